#include "ui/screens/study/viewer_screen.h"

#include <algorithm>
#include <numeric>

#include "engine/pdn/lexer.h"
#include "engine/pdn/writer.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/help.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/table_offer.h"
#include "ui/store/save_format.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::string_view kViewerKeys =
    "←, →\tStep through the game. Home and End go to its ends.\n"
    "↑, ↓\tChoose among the variations for the next move, which has a + in the list\n"
    "Enter\tTry moves, until Esc. They become a variation.\n"
    "c, !, i\tWrite a comment; mark the move; edit the tags\n"
    "+, d\tPromote the variation; delete it\n"
    "u, r\tUndo a change; redo it\n"
    "s\tSave. Until then your changes are kept, even if you quit.\n"
    "a, =\tAnalysis on or off; keep its best line as a variation\n"
    "v\tReview the game; Tab then goes to each mistake, and to the summary\n"
    "t\tAt a mistake: try again\n"
    "o\tOpening explorer: what the file's games play from here\n"
    "/\tList the games that reach this position\n"
    "g\tGo to a move by its number\n"
    "n, b\tOn to the next game, or back to the one before\n"
    "p, e\tPlay on from here; edit the position\n"
    "x, y\tCopy the position; copy the game\n"
    "m\tMenu: all that can be done here\n";

void view_from_list(App& app, const std::shared_ptr<GameList>& list) {
  const Record& record = list->collection->record(list->game());
  if (record.start) return app.open<ViewerScreen>(list, ViewerOptions{});
  app.open<TextScreen>("This game cannot be shown", sentence(record.fault.value().text()));
}

}  // namespace

void open_game(App& app, Record record, const ViewerOptions& options) {
  const auto collection = std::make_shared<Collection>(app.profile(), "this game",
                                                       std::vector<StoredGame>{{std::move(record)}},
                                                       app.profile().unsaved_notes());
  app.open<ViewerScreen>(std::make_shared<GameList>(GameList{collection, {0}}), options);
}

void open_collection(App& app, const std::shared_ptr<Collection>& collection,
                     std::optional<std::size_t> game) {
  GameList all{collection, std::vector<std::size_t>(collection->games().size())};
  std::iota(all.games.begin(), all.games.end(), 0);
  if (const std::vector<std::size_t> unsaved = collection->visited(); !unsaved.empty())
    all.place = unsaved.front();
  if (all.games.size() == 1 && !app.is_running()) game = 0;
  auto list = std::make_unique<GameListScreen>(app, collection->title(), all, view_from_list);
  GameListScreen& opened = *list;
  app.push(std::move(list));
  if (game) opened.open_row(*game);
  if (const std::size_t count = collection->notes_left_out()) {
    tell(app,
         "This file has " + counted(count, "more unsaved annotation") +
             ", from another login or from before it changed. See Open a file, in the start menu.");
  }
}

void open_games(App& app, std::string title, std::vector<StoredGame> games) {
  open_collection(app,
                  std::make_shared<Collection>(app.profile(), std::move(title), std::move(games),
                                               app.profile().unsaved_notes()));
}

Failure list_games_reaching(App& app, const std::shared_ptr<Collection>& collection,
                            const Rules& rules, const Position& position) {
  GameList found{.collection = collection, .sought = position};
  for (std::size_t game = 0; game < collection->games().size(); ++game) {
    const Record& record = collection->record(game);
    if (record.rules == &rules && record.ply_at(position)) found.games.push_back(game);
  }
  if (found.games.empty())
    return Error{"no game in " + collection->title() + " reaches this position"};
  app.open<GameListScreen>("This position in " + collection->title(), std::move(found),
                           view_from_list);
  return std::nullopt;
}

ViewerScreen::ViewerScreen(App& app, std::shared_ptr<GameList> list, const ViewerOptions& options)
    : app_(app),
      list_(std::move(list)),
      index_(list_->game()),
      editor_(collection().editor(index_)),
      colours_(colours_in(record())),
      board_(app, colours_, game()),
      analysis_(app),
      reviewing_(app.loop()),
      review_at_once_(options.review_at_once) {
  board_.face(players_side_in(record()).value_or(Side::First));
  if (list_->sought) cursor().go_to_main_line(record().ply_at(*list_->sought).value_or(0));
  if (options.analyses) analysis_.toggle();
  if (options.explores) explore();
  if (editor_.has_work())
    message_ = "This game has changes that are not saved yet. Press s to save.";
}

void ViewerScreen::on_show() {
  drop_outdated_review();
  reviewing_.resume();
  if (std::exchange(review_at_once_, false)) start_review();
  show_change();
}

void ViewerScreen::show_change() {
  editor_.drop_moves_left_behind();
  collection().keep(index_);
  board_.set(game());
  board_.allow_moves(trying_);
  if (explorer_ && explorer_->position() != game().position()) explore();
  if (const Mistake* const mistake = mistake_here(); mistake != nullptr && !trying_)
    board_.show_hint(mistake->better.front(), true);
  if (!reviewing_.is_running()) analysis_.follow(game());
}

bool ViewerScreen::lacks_tables() const {
  return analysis_.is_on() && analysis_lacks_tables(app_, game().rules(), game().position());
}

void ViewerScreen::explore() {
  Explorer& explorer = explorer_.emplace(collection(), game().rules(), game().position());
  if (game().ply() < cursor().steps().size())
    explorer.choose(cursor().steps()[game().ply()].ply().move);
}

void ViewerScreen::on_key(const Key& key) {
  message_.clear();
  if (reviewing_.is_running() && key.cancels()) {
    reviewing_.stop();
    message_ = "The review was stopped.";
    return show_change();
  }
  if (!board_.is_typing() && may_start_square(key)) {
    message_ = "Go on with the square, or press Esc for the commands.";
  } else if (!board_.is_typing()) {
    if (on_step(key)) return show_change();
    if (key.is('u') || key.is('r')) return undo(key.is('u') ? 1 : -1);
    if (key.is('n') || key.is('b')) return go_to_game(key.is('n') ? 1 : -1);
    if (key.is('?')) return open_help(app_, game().rules(), kViewerKeys);
    if (key.is('m')) return offer(app_, "Menu", "", commands());
    for (const MenuItem& command : commands()) {
      if (command.shortcut != 0 && key.is(command.shortcut)) return command.act();
    }
    if (key.cancels() && !trying_) return app_.close();
    if (key.is(':') || key.is_digit() || key.is(Key::Kind::Paste) || key.is(Key::Kind::Click))
      board_.allow_moves(trying_ = true);
  }
  if (const auto move = board_.on_key(key)) play(*move, RecordEditor::By::Person);
}

bool ViewerScreen::types_letters() const {
  return trying_ && app_.naming(game().rules()) == Naming::Coordinates;
}

// So that d5-f5 does not delete a variation. The board has its own use for f and h.
bool ViewerScreen::may_start_square(const Key& key) const {
  return types_letters() &&
         std::ranges::any_of(std::string_view("abcdeg"), [&](char file) { return key.is(file); });
}

// True if the key changed what is on the screen.
bool ViewerScreen::on_step(const Key& key) {
  if (trying_) {
    trying_ = !key.cancels() || board_.has_piece_in_hand();
    return !trying_;
  }
  const Point way = key.arrow().value_or(Point{key.is(' ') ? 1 : 0, 0});
  const auto explored = explorer_ ? explorer_->chosen() : std::nullopt;
  if (explored && (way.x > 0 || key.is(Key::Kind::Enter))) {
    // To follow other games is to look, not to annotate.
    if (!cursor().follow(*explored)) play(*explored, RecordEditor::By::Program);
  } else if (way.x != 0) {
    return way.x > 0 ? cursor().forward() : cursor().back();
  } else if (way.y != 0) {
    explorer_ ? explorer_->step(way.y) : cursor().switch_choice(way.y);
  } else if (explorer_ && key.cancels()) {
    explorer_.reset();
  } else if (key.is(Key::Kind::Enter)) {
    trying_ = true;
  } else if (key.is(Key::Kind::Home) || key.is(Key::Kind::End)) {
    cursor().go_to_main_line(key.is(Key::Kind::Home) ? 0 : record().line.plies.size());
  } else if (key.tab() != 0 && review_) {
    go_to_mistake(key.tab());
  } else {
    return false;
  }
  return true;
}

MenuItems ViewerScreen::commands() {
  MenuItems items;
  if (const Mistake* const mistake = mistake_here())
    items.push_back(action_item("Try again", 't', [this, mistake] { try_again(*mistake); }));
  if (!game().legal_moves().empty()) {
    items.push_back(action_item("Play on from here", 'p', [this] {
      // It goes on against the same level.
      ask_to_play_on(app_, game(), colours_, level_named(record().tag("LeleLevel")));
    }));
  }
  items.push_back(action_item(analysis_.is_on() ? "Stop the analysis" : "Analyse", 'a', [this] {
    analysis_.toggle();
    show_change();
  }));
  if (lacks_tables())
    items.push_back(action_item("Get the six-piece tables", 'z', [this] { offer_tables(app_); }));
  if (!review_ && !reviewing_.is_running() && !record().line.plies.empty())
    items.push_back(action_item("Review the game", 'v', [this] { start_review(); }));
  items.emplace_back();
  add_editing_commands(items);
  items.emplace_back();
  add_moving_commands(items);
  items.push_back(action_item("Copy the position", 'x',
                              [this] { copy_position(app_, game().rules(), game().position()); }));
  items.push_back(action_item("Copy the game", 'y', [this] { copy_game(app_, record()); }));
  items.push_back(action_item("Settings", 0, [this] { open_settings(app_); }));
  return items;
}

void ViewerScreen::add_moving_commands(MenuItems& items) {
  EditorScreen::Find find;
  if (collection().games().size() > 1 || collection().games().front().file) {
    find = [this](const Position& position) {
      return list_games_reaching(app_, list_->collection, game().rules(), position);
    };
    items.push_back(action_item(explorer_ ? "Close the explorer" : "Opening explorer", 'o', [this] {
      explorer_ ? explorer_.reset() : explore();
      trying_ = false;
      show_change();
    }));
    items.push_back(action_item("Find this position", '/', [this, find] {
      if (const Failure failure = find(game().position())) message_ = sentence(failure->message);
    }));
  }
  items.push_back(action_item("Go to a move", 'g', [this] {
    app_.open<QuestionBox>("Go to move number", "",
                           [this](const std::string& text) { return go_to_move(text); });
  }));
  if (neighbour(1)) items.push_back(action_item("Next game", 'n', [this] { go_to_game(1); }));
  if (neighbour(-1)) items.push_back(action_item("Previous game", 'b', [this] { go_to_game(-1); }));
  items.push_back(action_item("Edit this position", 'e', [this, find] {
    app_.open<EditorScreen>(colours_, game().position(), find);
  }));
}

// The nearest place in the list, that way, of a game that can be shown.
std::optional<std::size_t> ViewerScreen::neighbour(int way) const {
  for (std::size_t place = list_->place + way; place < list_->games.size(); place += way) {
    if (collection().record(list_->games[place]).start) return place;
  }
  return std::nullopt;
}

void ViewerScreen::go_to_game(int way) {
  const auto place = neighbour(way);
  if (!place) {
    message_ = way > 0 ? "This is the last game." : "This is the first game.";
    return;
  }
  list_->place = *place;
  app_.close();
  app_.open<ViewerScreen>(
      list_, ViewerOptions{.analyses = analysis_.is_on(), .explores = explorer_.has_value()});
}

// "12" is after the first side's twelfth move, "12..." after the reply, and "0" is the start.
Failure ViewerScreen::go_to_move(std::string_view text) {
  text = trimmed(text);
  const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
  const std::string_view dots = trimmed(text.substr(digits));
  const auto number = parse_number<std::size_t>(text.substr(0, digits), 0, kMostTokens);
  const bool is_reply = dots == ".." || dots == "..." || dots == "…";
  if (!number || !(is_reply || dots.empty() || dots == "."))
    return Error{"type a move's number, as in 12, or 12... for the reply"};

  const Side first = game().start().turn;
  const std::size_t skipped = (is_reply ? 0 : 1) + (first == Side::Second ? 1 : 0);
  const std::size_t ply = 2 * *number - std::min(2 * *number, skipped);
  const std::size_t length = cursor().steps().size();
  if (ply > length) {
    return Error{length == 0
                     ? "there are no moves"
                     : "move " + move_number(first, length - 1) + " is the last of this line"};
  }
  cursor().go_to(ply);
  return std::nullopt;
}

}  // namespace lele
