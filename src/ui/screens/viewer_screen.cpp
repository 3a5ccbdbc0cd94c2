#include "ui/screens/viewer_screen.h"

#include <algorithm>

#include "engine/notation.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/editor_screen.h"
#include "ui/screens/help.h"
#include "ui/screens/learn/retry_screen.h"
#include "ui/widgets/list_screen.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::string_view kViewerKeys =
    "←, →\tStep through the game. Home and End go to its ends.\n"
    "↑, ↓\tChoose among the variations for the next move\n"
    "Enter\tTry moves of your own, until Esc; u takes one back\n"
    "a\tAnalysis on or off\n"
    "v\tReview the game; Tab then goes to each mistake, and to the summary\n"
    "t\tAt a mistake: try again\n"
    "p\tPlay on from here\n"
    "m\tMenu: these, and saving, editing and the whole comment\n";

Listing::Row row_of(const Record& record) {
  std::string event(record.tag("Event"));
  const std::string date(record.tag("Date"));
  if (!date.empty() && is_digit(date.front())) event += ", " + date;
  std::string result(record.fault ? "faulty" : record.tag("Result"));
  if (!record.start) return {"?", event, "", result};

  // Our own games may have Light moving first, and then 1-0 would mislead.
  if (!record.tag("LeleFormat").empty() && (result == "1-0" || result == "0-1")) {
    result = player_in(record, result == "1-0" ? Side::First : Side::Second) + " won";
  }
  return {player_in(record, Side::First) + " v " + player_in(record, Side::Second), event,
          opening_words(record.game()), result};
}

void open_game(App& app, const Record& record) {
  if (record.start) {
    app.open<ViewerScreen>(record);
  } else {
    app.open<TextScreen>("This game cannot be shown", sentence(record.fault.value().text()));
  }
}

}  // namespace

void open_games(App& app, std::string title, std::vector<Record> records) {
  Listing listing{.title = std::move(title)};
  for (const Record& record : records) listing.rows.push_back(row_of(record));
  const auto games = std::make_shared<std::vector<Record>>(std::move(records));
  listing.open = [&app, games](std::size_t i) { open_game(app, (*games)[i]); };
  app.open<ListScreen>(std::move(listing));
  if (games->size() == 1 && app.depth() == 1) open_game(app, games->front());
}

ViewerScreen::ViewerScreen(App& app, Record record, bool review_at_once)
    : app_(app),
      record_(std::move(record)),
      colours_(colours_in(record_)),
      cursor_(record_),
      board_(app, colours_, game()),
      analysis_(app),
      reviewing_(app.loop()),
      review_at_once_(review_at_once) {
  board_.face(players_side_in(record_).value_or(Side::First));
}

void ViewerScreen::on_show() {
  reviewing_.resume();
  if (std::exchange(review_at_once_, false)) start_review();
  show_change();
}

void ViewerScreen::show_change() {
  board_.set(game());
  board_.allow_moves(trying_);
  if (const Mistake* const mistake = mistake_here(); mistake != nullptr && !trying_)
    board_.show_hint(mistake->better.front(), true);
  if (!reviewing_.is_running()) analysis_.follow(game());
}

void ViewerScreen::on_key(const Key& key) {
  message_.clear();
  if (reviewing_.is_running() && key.cancels()) {
    reviewing_.stop();
    message_ = "The review was stopped.";
    return show_change();
  }
  if (!board_.is_typing()) {
    if (on_step(key) || key.is('u') || key.is('r')) return show_change();
    if (key.is('?')) return open_help(app_, game().rules(), kViewerKeys);
    if (key.is('m')) {
      return app_.open<MenuBox>("Menu", "", [this] {
        MenuItems items = commands();
        for (MenuItem& item : items) item.act = after_closing(app_, item.act);
        return items;
      });
    }
    for (const MenuItem& command : commands()) {
      if (key.is(command.shortcut)) return command.act();
    }
    if (key.cancels() && !trying_) return app_.close();
    if (key.is(':') || key.is_digit() || key.is(Key::Kind::Paste) || key.is(Key::Kind::Click))
      board_.allow_moves(trying_ = true);
  }
  if (const auto move = board_.on_key(key)) {
    cursor_.try_move(*move);
    show_change();
  }
}

// True if the key changed what is on the board.
bool ViewerScreen::on_step(const Key& key) {
  if (key.is('u')) return cursor_.back();
  if (key.is('r')) return cursor_.forward();
  if (trying_) {
    trying_ = !key.cancels() || board_.has_piece_in_hand();
    return !trying_;
  }
  const Point way = key.arrow().value_or(Point{key.is(' ') ? 1 : 0, 0});
  if (way.x != 0) return way.x > 0 ? cursor_.forward() : cursor_.back();
  if (way.y != 0) {
    cursor_.switch_choice(way.y);
  } else if (key.is(Key::Kind::Enter)) {
    trying_ = true;
  } else if (key.is(Key::Kind::Home) || key.is(Key::Kind::End)) {
    cursor_.go_to(key.is(Key::Kind::Home) ? 0 : record_.line.plies.size());
  } else if (key.tab() != 0 && review_) {
    go_to_mistake(key.tab());
  } else {
    return false;
  }
  return true;
}

MenuItems ViewerScreen::commands() {
  MenuItems items;
  const auto add = [&](std::string label, char shortcut, std::function<void()> act) {
    items.push_back({.label = std::move(label), .act = std::move(act), .shortcut = shortcut});
  };
  if (const Mistake* const mistake = mistake_here())
    add("Try again", 't', [this, mistake] { try_again(*mistake); });
  if (!game().legal_moves().empty())
    add("Play on from here", 'p', [this] {
      // It goes on against the same level.
      ask_to_play_on(app_, game(), colours_, level_named(record_.tag("LeleLevel")));
    });
  add(analysis_.is_on() ? "Stop the analysis" : "Analyse", 'a', [this] {
    analysis_.toggle();
    show_change();
  });
  if (!review_ && !reviewing_.is_running() && !record_.line.plies.empty())
    add("Review the game", 'v', [this] { start_review(); });
  if (!cursor_.comment().empty())
    add("Read the whole comment", 'c',
        [this] { app_.open<TextScreen>("Comment", cursor_.comment()); });
  add("Edit this position", 'e', [this] { app_.open<EditorScreen>(colours_, game().position()); });
  if (app_.profile().allowances().has_shell)
    add("Save as a file", 's', [this] {
      Record whole = record_;
      whole.add_line(game().played());
      ask_to_save(app_, whole, [this](std::string report) { message_ = std::move(report); });
    });
  add("Show the position as text", 'x',
      [this] { show_position(app_, game().rules(), game().position()); });
  add("Settings", 'o', [this] { open_settings(app_); });
  return items;
}

void ViewerScreen::start_review() {
  const Game whole = record_.game();
  const std::string key =
      whole.rules().position_text(whole.start()) + ' ' + line_text(whole.rules(), whole.played());
  if (const auto known = app_.reviews().find(key); known != app_.reviews().end())
    return finish_review(known->second);

  app_.thinker().cancel();
  reviewing_.start(whole, [this, key](const std::optional<Review>& review) {
    if (review) return finish_review(app_.reviews()[key] = *review);
    message_ = "There is not enough memory for a review.";
  });
}

void ViewerScreen::finish_review(const Review& review) {
  review_ = review;
  trying_ = false;
  annotate(record_, review, {colours_.name(Side::First), colours_.name(Side::Second)});
  // The player's own mistakes matter more to them than the other side's.
  const Game whole = record_.game();
  auto first = std::ranges::find_if(review.mistakes, [&](const Mistake& mistake) {
    return whole.positions()[mistake.ply].turn == players_side_in(record_);
  });
  if (first == review.mistakes.end()) first = review.mistakes.begin();
  cursor_.go_to(first == review.mistakes.end() ? whole.ply() : first->ply);
  show_change();
}

// The summary, at the end of the game, is the stop after the last.
void ViewerScreen::go_to_mistake(int way) {
  std::vector<std::size_t> stops;
  for (const Mistake& mistake : review_.value().mistakes) stops.push_back(mistake.ply);
  stops.push_back(record_.line.plies.size());
  // From inside a better line, the count starts where that line left the game.
  while (!cursor_.is_on_main_line()) cursor_.back();
  const auto earlier = std::ranges::count_if(
      stops, [&](std::size_t ply) { return ply < game().ply() + (way > 0 ? 1 : 0); });
  cursor_.go_to(stops[(earlier + stops.size() - (way > 0 ? 0 : 1)) % stops.size()]);
}

void ViewerScreen::try_again(const Mistake& mistake) {
  message_ = "Setting the exercise…";
  app_.thinker().start([this, game = game(), mistake,
                        played = record_.line.plies[mistake.ply].move](Thinker& thinker) {
    thinker.tell([this, start = game.position(), played,
                  found = attempts(thinker.computer(game.rules()).master(), game, played, mistake,
                                   {.stop = thinker.stop()})] {
      message_.clear();
      app_.open<RetryScreen>(colours_, start, played, found);
    });
  });
}

bool ViewerScreen::shows_summary() const {
  return review_ && cursor_.is_on_main_line() && game().ply() == record_.line.plies.size();
}

Wording ViewerScreen::wording() const { return {names(), app_.naming(game().rules())}; }

const Mistake* ViewerScreen::mistake_here() const {
  if (!review_ || !cursor_.is_on_main_line()) return nullptr;
  const auto found = std::ranges::find(review_->mistakes, game().ply(), &Mistake::ply);
  return found == review_->mistakes.end() ? nullptr : &*found;
}

}  // namespace lele
