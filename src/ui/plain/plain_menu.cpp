#include "ui/plain/plain_menu.h"

#include "ui/link/lobby_link.h"
#include "ui/plain/plain_exercise.h"
#include "ui/plain/plain_match.h"
#include "ui/plain/plain_study.h"
#include "ui/plain/plain_tournament.h"
#include "ui/play/words.h"

namespace lele {

std::string PlainMenu::help() const {
  return R"(konane, checkers: play the computer. Add a level from 1 to 10 if you like.
resume: an unfinished game.
games: step through a past game, or review it.
host konane, host checkers: open a game to a friend.
join, watch: a game or a tournament that someone has opened.
learn, lessons, drills, puzzles or daily, and konane or checkers: the rules, playing well, endings, puzzles, or today's puzzle.)";
}

std::string PlainMenu::prompt() {
  if (options_.empty())
    return "Start menu. Type konane or checkers to play, learn konane or learn checkers for the "
           "rules, join for a tournament or a friend's game, or help.";
  std::string text;
  for (std::size_t i = 0; i < options_.size(); ++i)
    text += std::to_string(i + 1) + ". " + options_[i].label + '\n';
  return text + "Type a number.";
}

Failure PlainMenu::obey(const Order& order) {
  const std::vector<Option> options = std::exchange(options_, {});
  if (const auto number = parse_number<std::size_t>(order.line, 1, options.size()))
    return options[*number - 1].act();
  if (const Rules* const rules = rules_named(order.verb)) return start(*rules, order.rest, false);
  if (order.verb == "resume") return offer_unfinished();
  if (order.verb == "games") return offer_finished();
  if (is_among(order.verb, "join friends watch")) return offer_open_games(order.verb != "watch");

  const Rules* const rules = order.rest.empty() ? console_.profile().settings()[setting::kGame]
                                                : rules_named(lower_case(order.rest));
  if (rules == nullptr) return order.unknown();
  if (order.verb == "host") return start(*rules, "", true);
  const auto open = way_to_learn(console_, *rules, order.verb);
  if (!open) return order.unknown();
  (*open)();
  return std::nullopt;
}

Failure PlainMenu::start(const Rules& rules, std::string_view level, bool hosts) {
  const Settings& settings = console_.profile().settings();
  const Result<LevelChoice> chosen =
      level.empty() ? settings[setting::kLevel] : parse_level_choice("the level", level);
  if (!chosen) return chosen.error();
  const MatchChoices choices{.opening = Game(rules),
                             .first_colour = settings.first_colour(rules),
                             .seats = seats_with_computer(Side::Second),
                             .names = {settings[setting::kName], ""},
                             .level = *chosen,
                             .seed = console_.random().below(1'000'000'000)};
  return play(linked(
      console_.loop(), console_.lobby(), console_.profile(),
      console_.profile().begin(hosts ? with_open_seat(choices, console_.lobby()) : choices)));
}

Failure PlainMenu::play(Result<OpenedMatch> match) {
  if (!match) return match.error();
  console_.open<PlainMatch>(std::move(*match));
  return std::nullopt;
}

Failure PlainMenu::offer(std::vector<Option> options, const std::string& if_none) {
  if (options.empty()) return Error{if_none};
  if (options.size() == 1) return options.front().act();
  options_ = std::move(options);
  return std::nullopt;
}

Failure PlainMenu::offer_unfinished() {
  std::vector<Option> options;
  for (const SavedGame& game : console_.profile().unfinished()) {
    const auto resume = [this, game] {
      Profile& profile = console_.profile();
      const Result<SavedGame> ours = game.is_open_elsewhere ? profile.take_over(game) : game;
      if (!ours) return Failure(ours.error());
      return play(linked(console_.loop(), console_.lobby(), profile, profile.resume(*ours)));
    };
    options.push_back({summary(game.match), resume});
    if (!game.is_open_elsewhere) continue;
    // So that it is never taken over unasked.
    options.back().label += ": take it over from another login";
    options.push_back({"Leave it there", [] { return Failure(); }});
  }
  return offer(std::move(options), "there is no unfinished game");
}

Failure PlainMenu::offer_finished() {
  std::vector<StoredGame> games = console_.profile().finished();
  if (games.empty()) return Error{"there is no past game"};
  console_.open<PlainStudy>(std::make_shared<Collection>(
      console_.profile(), "past games", std::move(games), std::vector<UnsavedNotes>()));
  return std::nullopt;
}

Failure PlainMenu::offer_open_games(bool to_join) {
  const Lobby& lobby = console_.lobby();
  Profile& profile = console_.profile();
  std::vector<Option> options;
  for (const OpenGame& game : OpenGameFilter{to_join, !to_join}.apply(
           LobbyScan(lobby).wait(), profile.friend_games(), lobby.us)) {
    options.push_back({game.label(), [this, &lobby, &profile, game] {
                         if (game.invitation.is_tournament()) {
                           console_.open<PlainParticipant>(game.invitation,
                                                           profile.settings()[setting::kName]);
                           return Failure();
                         }
                         return play(enter_game(console_.loop(), lobby, profile, game,
                                                profile.settings()[setting::kName]));
                       }});
  }
  return offer(std::move(options),
               to_join ? "no open game has a seat for you" : "there is no game to watch");
}

}  // namespace lele
