// The commands that open the front end.
#include <iostream>

#include "cli/commands.h"
#include "cli/front_end.h"
#include "cli/match_options.h"
#include "cli/operands.h"
#include "ui/learn/problem_course.h"
#include "ui/link/lobby_link.h"
#include "ui/plain/plain_exercise.h"
#include "ui/plain/plain_menu.h"
#include "ui/plain/plain_study.h"
#include "ui/plain/plain_tournament.h"
#include "ui/play/words.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/resuming.h"
#include "ui/screens/study/file_chooser.h"
#include "ui/screens/study/viewing.h"

namespace lele {
namespace {

Pairing terms_of(const Arguments& arguments) {
  Pairing terms{.allows_watchers = !arguments.has("no-watchers")};
  if (const auto user = arguments.value("for")) {
    terms.partner = Login::of_user(*user);
    if (!terms.partner) fail("there is no user " + in_quotes(*user) + " on this host");
  }
  return terms;
}

Status start(FrontEnd& front, const MatchChoices& choices, const Arguments& arguments) {
  return front.play(linked(front.loop(), front.lobby(), front.profile(),
                           front.profile().begin(choices, record_path(arguments))));
}

// Only a regular file can be saved into. From a pipe, the games are read as they come.
std::vector<StoredGame> games_operand(const std::string& file) {
  if (std::error_code ignored; file != "-" && fs::is_regular_file(file, ignored)) {
    Result<std::vector<StoredGame>> games = read_games(file);
    if (!games) fail(games.error().message);
    return std::move(*games);
  }
  std::vector<StoredGame> games;
  const Failure failure =
      for_each_record(file, [&](Record& record, long) { games.push_back({std::move(record)}); });
  if (failure) fail(failure->message);
  return games;
}

Status open_start_menu(FrontEnd& front) {
  if (!front.is_plain()) return front.show(&App::go_home);
  return front.converse([](Console& console) { console.open<PlainMenu>(); });
}

Status status_of(const Player& player) {
  const EventLoop loop;
  Profile profile(player.folders, loop, player.allowances, player.login);
  Status status = Status::Failed;
  for (const FriendGame& game : profile.friend_games()) {
    if (!game.waits()) continue;
    std::cout << printable(game.words()) << '\n';
    status = Status::Success;
  }
  for (const std::string& notice : profile.notices()) complain(notice);
  return status;
}

// The latest game, unless that can only wait for a friend while another waits for the player.
Result<SavedGame> game_meant(Profile& profile, const std::string& user) {
  const std::vector<SavedGame> games = profile.unfinished();
  std::vector<FriendGame> with_friends = profile.friend_games(games);
  std::erase_if(with_friends, [&](const FriendGame& game) {
    return game.news == FriendGame::News::Invitation ||
           (!user.empty() && game.latest.choices.pairing.value().partner.value().name() != user);
  });
  const bool one_waits = !with_friends.empty() && with_friends.front().waits();
  if (!user.empty() && with_friends.empty())
    return Error{"you have no game with " + in_quotes(user)};
  if (!user.empty() || (games.empty() && one_waits)) return with_friends.front().saved;
  if (games.empty()) return Error{"there is no unfinished game to resume"};

  const SavedGame& latest = game_to_resume(games);
  const bool is_idle = std::ranges::any_of(with_friends, [&](const FriendGame& game) {
    return game.saved.path == latest.path && !game.waits() && !game.latest.clock;
  });
  const bool turns_away = is_idle && one_waits && !are_one_game(latest, with_friends.front().saved);
  return turns_away ? with_friends.front().saved : latest;
}

// With one game that fits, there is nothing to ask.
Status enter_open_game(const Arguments& arguments, OpenGameFilter filter) {
  if (arguments.words.size() > 1) filter.player = arguments.words[1];
  FrontEnd front(arguments);
  const std::string name = own_name(arguments);
  const fs::path record = record_path(arguments);
  const std::vector<OpenGame> games = filter.apply(
      LobbyScan(front.lobby()).wait(), front.profile().friend_games(), front.lobby().us);
  if (games.size() != 1 && !front.is_plain()) {
    return front.show([&](App& app) {
      app.open<LobbyScreen>(filter,
                            [&](const OpenGame& game) { return enter(app, game, name, record); });
    });
  }
  if (games.empty()) {
    fail(std::string(filter.to_join ? "no open game has a seat for you"
                                    : "there is no game to watch") +
         " (looked in " + printable(front.lobby().folder.string()) + ')');
  }
  std::vector<std::string> labels;
  labels.reserve(games.size());
  for (const OpenGame& game : games) labels.push_back(game.label());
  const auto chosen = games.size() == 1 ? 0 : front.choose(labels);
  if (!chosen) fail("no game was chosen");
  if (const Invitation& invitation = games[*chosen].invitation; invitation.is_tournament()) {
    if (!record.empty())
      bad_usage("--record is for a game; the organiser keeps a tournament's file");
    if (front.is_plain())
      return front.converse(
          [&](Console& console) { console.open<PlainParticipant>(invitation, name); });
    return front.show([&](App& app) { std::ignore = enter(app, games[*chosen], name); });
  }
  return front.play(
      enter_game(front.loop(), front.lobby(), front.profile(), games[*chosen], name, record));
}

}  // namespace

Status show_menu(const Arguments& arguments) {
  FrontEnd front(arguments);
  return open_start_menu(front);
}

Status play(const Arguments& arguments) {
  FrontEnd front(arguments);
  const Rules& rules = game_operand(arguments.words[0]);
  return start(front, new_match(rules, arguments, front.profile().settings(), front.random()),
               arguments);
}

Status host(const Arguments& arguments) {
  FrontEnd front(arguments);
  const Rules& rules = game_operand(arguments.words[1]);
  const MatchChoices choices =
      new_match(rules, arguments, front.profile().settings(), front.random());
  return start(front, with_open_seat(choices, front.lobby(), terms_of(arguments)), arguments);
}

Status join(const Arguments& arguments) { return enter_open_game(arguments, {.to_watch = false}); }
Status watch(const Arguments& arguments) { return enter_open_game(arguments, {.to_join = false}); }

Status serve_guest(const Arguments& arguments) {
  const GuestRequest request = guests_request();
  if (request.is_for_status) return status_of(admit_guest(arguments));
  FrontEnd front(arguments, admit_guest(arguments));
  if (request.is_plain) front.make_plain();
  if (request.rules == nullptr) return open_start_menu(front);
  return start(front,
               new_match(*request.rules, arguments, front.profile().settings(), front.random()),
               arguments);
}

Status print_status(const Arguments& /*arguments*/) { return status_of({}); }

Status resume_latest(const Arguments& arguments) {
  FrontEnd front(arguments);
  Profile& profile = front.profile();
  Result<SavedGame> game =
      game_meant(profile, arguments.words.size() > 1 ? arguments.words[1] : "");
  // A tournament comes before any of its own games.
  if (std::vector<StoredTournament> open = unfinished_tournaments(profile);
      !open.empty() && arguments.words.size() == 1 && (!game || game->match.choices.bout))
    return front.organise(std::move(open.front()));
  if (!game) {
    for (const std::string& notice : profile.notices()) complain(notice);
    fail(game.error().message);
  }
  if (game->is_open_elsewhere && !front.is_plain()) {
    return front.show([&](App& app) {
      app.go_home();
      if (const Failure failure = resume(app, *game, record_path(arguments)))
        fail(failure->message);
    });
  }
  if (game->is_open_elsewhere &&
      front.confirm(summary(game->match) + " is still open in another login. Take it over?"))
    game = profile.take_over(*game);
  if (!game) fail(game.error().message);
  return front.play(linked(front.loop(), front.lobby(), front.profile(),
                           profile.resume(*game, record_path(arguments))));
}

Status view(const Arguments& arguments) {
  const std::string& file = arguments.words[1];
  refuse_input_twice(arguments, file);
  std::vector<StoredGame> games = games_operand(file);
  FrontEnd front(arguments);
  if (front.is_plain()) {
    return front.converse([&](Console& console) {
      console.follow_naming(Naming::Standard);
      console.open<PlainStudy>(std::make_shared<Collection>(front.profile(), file, std::move(games),
                                                            std::vector<UnsavedNotes>(),
                                                            Collection::Origin::File));
    });
  }
  return front.show(
      [&](App& app) {
        if (!games.front().file)
          return open_games(app, fs::path(file).filename(), std::move(games),
                            Collection::Origin::File);
        open_collection(app, collection_of_file(app.profile(), std::move(games)));
      },
      file == "-");
}

Status learn(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  return FrontEnd(arguments).start(
      [&](auto& client) { open_course(client, rules, CourseKind::Rules); });
}

Status set_puzzles(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  const auto day = arguments.has("daily") ? std::optional(today()) : std::nullopt;
  if (arguments.words.size() == 2)
    return FrontEnd(arguments).start([&](auto& client) { open_puzzles(client, rules, day); });
  if (day) bad_usage("--daily and a file cannot go together");

  const std::string& file = arguments.words[2];
  refuse_input_twice(arguments, file);
  std::vector<Record> problems;
  const Failure failure = for_each_record(file, [&](Record& record, long number) {
    if (!record.start && record.fault) complain_of_game(file, number, record.fault->text());
    if (record.rules == &rules && is_problem(record)) problems.push_back(std::move(record));
  });
  if (failure) fail(failure->message);
  if (problems.empty()) {
    fail(file + ": there is no set-up " + std::string(rules.traits().name) +
         " position in it, with a move to make");
  }
  FrontEnd front(arguments);
  if (front.is_plain()) {
    return front.converse([&](Console& console) {
      console.follow_naming(Naming::Standard);
      console.open<PlainExercise>(
          std::make_shared<ProblemCourse>(front.profile(), std::move(problems)));
    });
  }
  return front.show([&](App& app) { open_problems(app, std::move(problems)); }, file == "-");
}

}  // namespace lele
