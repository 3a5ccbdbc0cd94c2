#include "ui/screens/new_game_menu.h"

#include "ui/link/lobby_link.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/learn/progress_page.h"
#include "ui/widgets/list_screen.h"

namespace lele {
namespace {

constexpr std::array<std::string_view, 3> kOpponentNames{"Computer", "Same keyboard",
                                                         "Another login"};
constexpr std::array<std::string_view, 3> kOpponentHelp{
    "Or two people at this keyboard, or someone who is logged in here.",
    "Two people take turns at this keyboard.",
    "Play someone else who is logged in here, each on their own screen."};

std::unique_ptr<QuestionBox> name_box(App& app, std::string title, const Setting& setting,
                                      const std::string& typed = "") {
  return std::make_unique<QuestionBox>(
      app, std::move(title), typed.empty() ? app.settings().word(setting) : typed,
      [&app, &setting](const std::string& text) { return app.profile().choose(setting, text); });
}

}  // namespace

SideColours NewGameMenu::colours() const { return {&rules(), settings().first_colour(rules())}; }

MenuItems NewGameMenu::rows() {
  const Opponent opponent = settings()[setting::kOpponent];
  MenuItems items{setting_item(app_.profile(), setting::kGame),
                  setting_item(app_.profile(), setting::kOpponent)};
  items[0].value = rules().traits().title;
  items[1].value = kOpponentNames[static_cast<std::size_t>(opponent)];
  items[1].help = kOpponentHelp[static_cast<std::size_t>(opponent)];
  if (opponent == Opponent::SameKeyboard) {
    const std::string first = settings()[setting::kName];
    const std::string second = settings()[setting::kFriendName];
    items.push_back({.label = std::string(trimmed(kNamesLabel)),
                     .act = [this] { ask_for_names(); },
                     .value = (first + second).empty() ? "none yet"
                                                       : (first.empty() ? "?" : first) + " and " +
                                                             (second.empty() ? "?" : second),
                     .help = "To set the names, press Enter or just start typing."});
  } else {
    items.push_back(opponent == Opponent::Computer ? level_row() : invitee_row());
  }
  items.push_back(
      {.label = "More…",
       .act = [this] { app_.open<MenuBox>("More choices", "", [this] { return more_rows(); }); },
       .value = more_words(),
       .help = opponent == Opponent::SameKeyboard
                   ? "A match of several games, or a clock."
                   : "A match of several games, a clock, your side and your name."});
  for (MenuItem& item : items) item.label.insert(0, "  ");
  return items;
}

MenuItem NewGameMenu::level_row() {
  MenuItem item = setting_item(app_.profile(), setting::kLevel);
  if (const LevelChoice level = settings()[setting::kLevel]; level && has_name(*level))
    item.value = std::to_string(number_of(*level)) + ' ' + title_of(*level);
  item.help = record_words();
  return item;
}

MenuItem NewGameMenu::invitee_row() {
  const Login& us = app_.lobby().us;
  const bool is_guest = !us.guest.empty();
  const auto accept = [this, us, is_guest](const std::string& text) -> Failure {
    const std::string user(trimmed(text));
    invitee_.reset();
    if (is_guest && is_guest_name(user)) invitee_ = Login{us.account, user};
    if (!is_guest && !user.empty()) invitee_ = Login::of_user(user);
    if (user.empty() || invitee_) return std::nullopt;
    return Error{is_guest ? in_quotes(user) + " cannot be a guest's name"
                          : "there is no user " + in_quotes(user) + " on this host"};
  };
  if (us.is_nameless())
    return {.label = "For", .value = "any guest", .help = "Guests play each other."};
  const std::string question = is_guest ? "The guest's name" : "Their user name";
  return {
      .label = "For",
      .act = [this, question,
              accept] { app_.open<QuestionBox>(question + ", or nothing for anyone", "", accept); },
      .value = invitee_   ? invitee_->name()
               : is_guest ? "any guest"
                          : "anyone",
      .help = "Enter invites one friend. With no clock, they can answer another day."};
}

MenuItems NewGameMenu::more_rows() {
  Profile& profile = app_.profile();
  const Opponent opponent = settings()[setting::kOpponent];
  MenuItems items{setting_item(profile, setting::kBestOf), setting_item(profile, setting::kClock)};
  items[0].value = counted(settings()[setting::kBestOf], "game");
  if (opponent != Opponent::SameKeyboard) {
    MenuItem& side = items.emplace_back(setting_item(profile, setting::kPlayAs));
    const PlayAs chosen = settings()[setting::kPlayAs];
    side.value = chosen == PlayAs::Random
                     ? "Either"
                     : colours().name(chosen == PlayAs::First ? Side::First : Side::Second);
    side.help = colours().name(Side::First) + " moves first.";
    items.push_back(
        {.label = "Your name",
         .act = [this] { app_.push(name_box(app_, "Your name", setting::kName)); },
         .value = settings()[setting::kName].empty() ? "none yet" : settings()[setting::kName]});
  }
  if (rules().traits().has_ballots) {
    MenuItem& opening = items.emplace_back(setting_item(profile, setting::kOpening));
    if (const NamedOpening* const chosen = settings()[setting::kOpening].chosen)
      opening.value = chosen->name.empty() ? "Ballot " + opening.value : std::string(chosen->name);
    opening.act = [this] { list_openings(); };
  }
  if (opponent == Opponent::AnotherLogin)
    items.push_back(setting_item(profile, setting::kWatchers));
  items.insert(items.end(), {{}, {.label = "Done", .act = [this] { app_.close(); }}});
  return items;
}

// Whatever is not as usual, so that a choice in the box is not forgotten.
std::string NewGameMenu::more_words() const {
  std::string text;
  const auto add = [&](const Setting& setting, bool applies, const std::string& before) {
    const std::string_view word = settings().word(setting);
    if (applies && word != setting.usual)
      text += (text.empty() ? "" : ", ") + before + std::string(word);
  };
  const Opponent opponent = settings()[setting::kOpponent];
  add(setting::kBestOf, true, "best of ");
  add(setting::kClock, true, "clock ");
  add(setting::kPlayAs, opponent != Opponent::SameKeyboard, "play ");
  add(setting::kOpening, rules().traits().has_ballots, "opening ");
  add(setting::kWatchers, opponent == Opponent::AnotherLogin, "watchers ");
  return text.empty() ? "match, clock" : text;
}

std::string NewGameMenu::record_words() const {
  const Progress& progress = app_.profile().progress();
  const LevelChoice choice = settings()[setting::kLevel];
  const Level level = choice.value_or(progress.auto_level(rules()));
  const LevelRecord record = progress.results(rules(), level);
  return (choice ? "Level " : "Auto follows your results, and is at level ") +
         std::to_string(number_of(level)) + " of 10" +
         (record == LevelRecord{} ? "" : ": " + level_record_words(record)) + '.';
}

std::string NewGameMenu::help() const {
  if (app_.profile().progress().file().entries().empty())
    return "New to the game? Go down to Learn, for the rules in five minutes.";
  const Opponent opponent = settings()[setting::kOpponent];
  return opponent == Opponent::Computer
             ? record_words()
             : std::string(kOpponentHelp[static_cast<std::size_t>(opponent)]);
}

void NewGameMenu::ask_for_names(const std::string& typed) {
  auto first = name_box(app_, "Type the first player's name", setting::kName, typed);
  first->then(
      [this] { app_.push(name_box(app_, "Type the second player's name", setting::kFriendName)); });
  app_.push(std::move(first));
}

void NewGameMenu::list_openings() {
  Listing listing{.title = "Openings",
                  .noun = "choice",
                  .is_numbered = false,
                  .rows = {{"Free: no opening is set"}, {"A ballot, drawn by lot"}}};
  std::vector<std::string> choices{"free", "ballot"};
  for (const NamedOpening& opening : named_openings(rules())) {
    listing.rows.push_back(opening_row(opening));
    choices.push_back(setting::word_of(opening));
  }
  listing.open = [&app = app_, choices](std::size_t i) {
    std::ignore = app.profile().choose(setting::kOpening, choices[i]);
    app.close();
  };
  app_.open<ListScreen>(std::move(listing));
}

Failure NewGameMenu::start(Opponent opponent) {
  const OpeningChoice choice =
      rules().traits().has_ballots ? settings()[setting::kOpening] : OpeningChoice{};
  const NamedOpening* const opening =
      choice.by_lot ? app_.random().pick(ballot_deck()) : choice.chosen;
  const PlayAs play_as = settings()[setting::kPlayAs];
  const Side side = play_as == PlayAs::Random  ? app_.random().pick(kSides)
                    : play_as == PlayAs::First ? Side::First
                                               : Side::Second;

  MatchChoices choices = choices_from_settings(
      app_, opening != nullptr ? opening->game : Game(rules()), colours().first,
      opponent == Opponent::SameKeyboard ? std::nullopt : std::optional(side));
  choices.best_of = settings()[setting::kBestOf];
  if (opponent == Opponent::AnotherLogin) {
    choices =
        with_open_seat(std::move(choices), app_.lobby(),
                       {.partner = invitee_, .allows_watchers = settings()[setting::kWatchers]});
  }
  return app_.play_alone(
      linked(app_.loop(), app_.lobby(), app_.profile(), app_.profile().begin(std::move(choices))));
}

}  // namespace lele
