#include "ui/screens/home_screen.h"

#include "engine/checkers/openings.h"
#include "engine/notation.h"
#include "ui/link/lobby_link.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/resuming.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/file_chooser.h"
#include "ui/screens/study/viewer_screen.h"
#include "ui/widgets/list_screen.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr int kMenuWidth = 46;
constexpr std::array<std::string_view, 3> kLogo{"█  ▄▀▀▄  █  ▄▀▀▄", "█  █▀▀▀  █  █▀▀▀",
                                                "▀▀  ▀▀▀  ▀▀  ▀▀▀"};

}  // namespace

const Rules& HomeScreen::rules() const { return *app_.settings()[setting::kGame]; }

SideColours HomeScreen::colours() const {
  const bool light =
      rules().traits().either_may_start && app_.settings()[setting::kFirst] == Colour::Light;
  return {&rules(), light ? Colour::Light : Colour::Dark};
}

void HomeScreen::on_show() {
  unfinished_ = app_.profile().unfinished();
  unsaved_notes_ = app_.profile().unsaved_notes().size();
  message_ = app_.profile().take_notices();
  open_.refresh();
}

MenuItems HomeScreen::items() {
  const std::string title(rules().traits().title);
  MenuItems items;
  if (!unfinished_.empty()) {
    items.push_back({.label = "Resume: " + summary(game_to_resume(unfinished_).match),
                     .act = [this] { report(resume(app_, game_to_resume(unfinished_))); },
                     .help = "Go on with your latest unfinished game.",
                     .shortcut = 'r'});
  }
  items.push_back({.label = "Play " + title,
                   .act = [this] { start_game(); },
                   .help = is_against_friend() ? "Two players at this keyboard." : results_words(),
                   .shortcut = 'p'});
  add_choices(items);
  items.emplace_back();
  items.push_back({.label = "Host " + title + " for a friend",
                   .act = [this] { host_game(); },
                   .help = "Play someone else who is logged in here, each on their own screen."});
  items.push_back(open_games_item());
  items.push_back({.label = "Learn " + title,
                   .act = [this] { offer_courses(app_, rules()); },
                   .help = "The rules in five minutes, how to play well, and ending drills."});
  items.push_back({.label = "Puzzles",
                   .act = [this] { open_puzzles(app_, rules()); },
                   .help = "Find the one move that wins."});
  if (!unfinished_.empty()) {
    items.push_back({.label = "Unfinished games (" + std::to_string(unfinished_.size()) + ")",
                     .act = [this] { list_unfinished(); },
                     .help = "Resume one, or discard it."});
  }
  if (app_.profile().allowances().keeps_games())
    items.push_back({.label = "Past games",
                     .act = [this] { open_games(app_, "Past games", app_.profile().finished()); },
                     .help = "Replay and review the games that you have finished."});
  if (app_.profile().allowances().may_open_files || unsaved_notes_ > 0)
    items.push_back(study_item());
  items.push_back({.label = "Set up a position",
                   .act = [this] { set_up_position(); },
                   .help = "To play or analyse a problem from a book."});
  items.push_back({.label = "Settings",
                   .act = [this] { open_settings(app_); },
                   .help = "Colours, marks, animation and the mouse."});
  return items;
}

MenuItem HomeScreen::choice_item(const Setting& setting) {
  MenuItem item = setting_item(app_.profile(), setting);
  item.label.insert(0, "  ");
  return item;
}

void HomeScreen::add_choices(MenuItems& items) {
  items.push_back(choice_item(setting::kGame));
  items.back().value = rules().traits().title;
  items.push_back(choice_item(setting::kOpponent));
  if (is_against_friend()) {
    items.push_back(name_item(setting::kName, colours().name(Side::First)));
    items.push_back(name_item(setting::kFriendName, colours().name(Side::Second)));
  } else {
    items.push_back(choice_item(setting::kLevel));
    items.back().help = results_words();
    items.push_back(choice_item(setting::kPlayAs));
    items.back().help = colours().name(Side::First) + " moves first.";
    const PlayAs side = app_.settings()[setting::kPlayAs];
    items.back().value = side == PlayAs::Random
                             ? "Either"
                             : colours().name(side == PlayAs::First ? Side::First : Side::Second);
  }
  items.push_back(choice_item(setting::kClock));
  if (rules().traits().has_ballots) items.push_back(opening_item());
}

MenuItem HomeScreen::opening_item() {
  MenuItem item = choice_item(setting::kOpening);
  if (const NamedOpening* const chosen = app_.settings()[setting::kOpening].chosen)
    item.value = chosen->name.empty() ? "Ballot " + item.value : std::string(chosen->name);
  item.act = [this] { list_openings(); };
  return item;
}

void HomeScreen::list_openings() {
  Listing listing{.title = "Openings",
                  .noun = "choice",
                  .is_numbered = false,
                  .rows = {{"Free: no opening is set"}, {"A ballot, drawn by lot"}}};
  std::vector<std::string> choices{"free", "ballot"};
  for (const NamedOpening& opening : named_openings(rules())) {
    const bool is_ballot = opening.ballot > 0;
    listing.rows.push_back(
        {is_ballot ? opening_of(opening.game).short_words() : std::string(opening.name),
         line_text(rules(), opening.game.played()), "",
         is_ballot && !opening.is_in_deck ? "barred" : ""});
    choices.push_back(setting::word_of(opening));
  }
  listing.open = [&app = app_, choices](std::size_t i) {
    std::ignore = app.profile().choose(setting::kOpening, choices[i]);
    app.close();
  };
  app_.open<ListScreen>(std::move(listing));
}

MenuItem HomeScreen::name_item(const Setting& setting, const std::string& label) {
  const std::string name(app_.settings().word(setting));
  const auto accept = [this, &setting](const std::string& text) {
    return app_.profile().choose(setting, text);
  };
  return {.label = "  " + label,
          .act = [this, name, label,
                  accept] { app_.open<QuestionBox>(label + "'s name", name, accept); },
          .value = name.empty() ? "(no name)" : name,
          .help = "Enter changes the name."};
}

// Of the chosen level alone, since there is no room for all ten.
std::string HomeScreen::results_words() const {
  const Progress& progress = app_.profile().progress();
  const LevelChoice choice = app_.settings()[setting::kLevel];
  const Level level = choice.value_or(progress.auto_level(rules()));
  const std::string place = std::to_string(number_of(level)) + " of 10";
  std::string text = (choice ? "Level " : "Auto follows your results, and is at level ") + place;
  const LevelRecord results = progress.results(rules(), level);
  if (results == LevelRecord{}) return text + ". Your record will show here.";

  const auto any = [](int count, const char* what) {
    return count > 0 ? std::to_string(count) + what : "";
  };
  text += ": " + std::to_string(results.wins) + " won, " +
          any(results.aided_wins, " won with hints or undo, ") + any(results.draws, " drawn, ") +
          std::to_string(results.losses) + " lost.";
  const auto next = choice ? progress.suggestion(rules(), level) : std::nullopt;
  return next ? text + " Ready for " + title_of(*next) + "?" : text;
}

// Always one row, so that nothing moves under the cursor when a game opens or closes.
MenuItem HomeScreen::open_games_item() {
  const auto enter_one = [&app = app_](const OpenGame& game) {
    return enter(app, game, app.settings()[setting::kName]);
  };
  const std::vector<OpenGame>& games = open_.games();
  if (games.size() == 1) {
    return {.label = games[0].label(),
            .act = [this, enter_one, game = games[0]] { report(enter_one(game)); },
            .help = "Another login has this game open."};
  }
  return {.label = "Join or watch" +
                   (games.empty() ? " a game" : ": " + counted(games.size(), "open game")),
          .act = [this, enter_one] { app_.open<LobbyScreen>(OpenGameFilter{}, enter_one); },
          .help = "The games that other logins have open."};
}

// A guest cannot name a file, but may have left notes on a game.
MenuItem HomeScreen::study_item() {
  const bool has_files = app_.profile().allowances().may_open_files;
  const std::string unsaved = "unsaved notes (" + std::to_string(unsaved_notes_) + ')';
  const OnOpened show = [&app = app_](const auto& collection, std::optional<std::size_t> game) {
    open_collection(app, collection, game);
  };
  return {.label = !has_files           ? capitalised(unsaved)
                   : unsaved_notes_ > 0 ? "Open a file, or " + unsaved
                                        : "Open a file",
          .act = [&app = app_, has_files,
                  show] { has_files ? ask_for_file(app, show) : list_unsaved_notes(app, show); },
          .help = has_files ? "Replay, annotate and search the games of a PDN file."
                            : "Go on with the notes that you were making on a game.",
          .shortcut = 'o'};
}

void HomeScreen::set_up_position() {
  // No file is open yet, so a search asks for one.
  const auto find = [&app = app_, &rules = rules()](const Position& position) {
    ask_for_file(app, [&app, &rules, position](const auto& collection, auto /*game*/) {
      if (const Failure failure = list_games_reaching(app, collection, rules, position))
        tell(app, sentence(failure->message));
    });
    return Failure();
  };
  app_.open<EditorScreen>(SideColours{&rules()}, rules().start(),
                          app_.profile().allowances().may_open_files ? find : EditorScreen::Find());
}

MatchChoices HomeScreen::chosen_match(bool on_both_sides) {
  const Settings& settings = app_.settings();
  const NamedOpening* const opening = !rules().traits().has_ballots ? nullptr
                                      : settings[setting::kOpening].by_lot
                                          ? app_.random().pick(ballot_deck())
                                          : settings[setting::kOpening].chosen;
  Side side = settings[setting::kPlayAs] == PlayAs::Second ? Side::Second : Side::First;
  if (settings[setting::kPlayAs] == PlayAs::Random) side = app_.random().pick(kSides);
  return choices_from_settings(app_, opening != nullptr ? opening->game : Game(rules()),
                               colours().first, on_both_sides ? std::nullopt : std::optional(side));
}

void HomeScreen::start_game() {
  report(app_.play_alone(app_.profile().begin(chosen_match(is_against_friend()))));
}

void HomeScreen::host_game() {
  const MatchChoices hosted = with_open_seat(chosen_match(false), app_.lobby());
  report(app_.play_alone(linked(app_.loop(), app_.lobby(), app_.profile().begin(hosted))));
}

void HomeScreen::list_unfinished() {
  Listing listing{.title = "Unfinished games"};
  for (const SavedGame& saved : unfinished_) {
    listing.rows.push_back({summary(saved.match), "", opening_of(saved.match.game).short_words(),
                            std::string(split(saved.match.id, '-').front())});
  }
  listing.open = [&app = app_, games = unfinished_](std::size_t i) {
    if (const Failure failure = resume(app, games[i]))
      app.open<TextScreen>("Cannot resume", failure->message);
  };
  listing.discard = [&app = app_, games = unfinished_](std::size_t i) {
    return app.profile().discard(games[i]);
  };
  app_.open<ListScreen>(std::move(listing));
}

Actions HomeScreen::actions() {
  const auto use_menu = [this](const Key& key) { menu_.on_key(key, items()); };
  const auto start = [this](const Key& key) {
    app_.profile().choose(setting::kOpponent, key.is('2') ? Opponent::Friend : Opponent::Computer);
    start_game();
  };
  return {{.keys = "↑↓ Tab", .footer = "move", .on_key = use_menu},
          {.keys = "←→", .footer = "change", .on_key = use_menu},
          {.keys = "Enter Space click r p o", .footer = "choose", .on_key = use_menu},
          {.keys = "1 2", .help = "Start a game for one player, or for two", .on_key = start},
          help_action(rules()),
          quit_action()};
}

void HomeScreen::on_key(const Key& key) {
  open_.refresh();
  ActionScreen::on_key(key);
}

void HomeScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const MenuItems all = items();
  const Rect page = canvas.area().centred(std::min(canvas.area().width - 2, 76), 26);
  const bool has_logo = page.height >= 24 && display.glyphs != Glyphs::Ascii;
  int y = page.y + (page.height > 24 ? 1 : 0);
  if (has_logo) {
    for (const std::string_view row : kLogo) canvas.write_centred(page, y++, row, display.accent());
  } else {
    canvas.write_centred(page, y++, "l e l e", display.accent());
  }
  const std::string& guest = app_.lobby().us.guest;
  const std::string welcome = app_.profile().allowances().keeps_games()
                                  ? "Welcome, " + guest
                                  : guest + ": games are not kept";
  canvas.write_centred(page, y++, guest.empty() ? "Kōnane and checkers" : welcome, display.quiet());
  if (page.height >= 22) ++y;

  const std::vector<Error> unsaved = app_.profile().unsaved();
  const std::string warning =
      !unsaved.empty() && message_.empty() ? "Not being saved: " + unsaved[0].message : message_;
  const std::vector<std::string> help =
      wrapped(warning.empty() ? menu_.selected(all).help : warning, page.width);
  const int help_rows = std::clamp(static_cast<int>(help.size()), 2, 5);
  const int help_top = page.bottom() - 1 - help_rows;
  const Rect column = page.centred(kMenuWidth, page.height);
  menu_.draw(canvas, display, {column.x, y, column.width, help_top - y}, all);
  for (int row = 0; row < help_rows && row < std::ssize(help); ++row) {
    canvas.write_centred(page, help_top + row, help[row],
                         warning.empty() ? display.quiet() : display.warning());
  }
  const Rect keys = page.centred(52, page.height);
  draw_footer(canvas, display, {keys.x, page.bottom() - 1, keys.width, 1}, actions());
}

}  // namespace lele
