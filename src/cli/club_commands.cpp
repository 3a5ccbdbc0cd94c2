// The commands for a club night.
#include <iostream>

#include "cli/commands.h"
#include "cli/front_end.h"
#include "cli/match_options.h"
#include "cli/operands.h"

namespace lele {
namespace {

// Those that shape the tournament, and not only how it is shown.
std::string options_text(const Arguments& arguments) {
  std::string text;
  for (const auto& [name, value] : arguments.options) {
    if (!is_among(name, "plain theme ascii no-mouse"))
      text += " --" + name + ' ' + printable(value);
  }
  return std::string(trimmed(text));
}

Tournament tournament_from(const Rules& rules, const Arguments& arguments, FrontEnd& front) {
  TournamentTerms terms{
      .games = new_match(rules, arguments, front.profile().settings(), front.random()),
      .by_ballot = arguments.has("ballot"),
      .allows_watchers = !arguments.has("no-watchers"),
      .is_at_one_keyboard = arguments.has("players")};
  if (terms.by_ballot) terms.games.opening = Game(rules);
  if (terms.games.opening.outcome()) fail("the game is over in that position");
  const std::string format = arguments.value("format").value_or("swiss");
  const auto* const named = std::ranges::find(kFormatNames, lower_case(format));
  if (named == kFormatNames.end())
    bad_usage("--format is swiss, knockout or round-robin, not " + in_quotes(format));
  terms.format = static_cast<Format>(named - kFormatNames.begin());
  if (const auto rounds = arguments.value("rounds")) {
    if (terms.format != Format::Swiss)
      bad_usage("--rounds is for a Swiss; the other formats take as many as they need");
    terms.rounds = number_operand("--rounds", *rounds, 1, kMostRounds);
  }

  Tournament made = new_tournament(std::move(terms));
  if (const auto players = arguments.value("players")) {
    for (const std::string_view name : split(*players, ',')) {
      if (const auto added = made.enter({std::string(name)}); !added)
        bad_usage("--players: " +
                  (trimmed(name).empty() ? "a name is empty" : added.error().message));
    }
    if (const Failure failure = made.start_round()) bad_usage("--players: " + failure->message);
  }
  return made;
}

}  // namespace

// The command that began a tournament, or one with no options, goes on with it.
Status organise(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  FrontEnd front(arguments);
  const std::string options = options_text(arguments);
  const fs::path record = record_path(arguments);
  StoredTournament stored{tournament_from(rules, arguments, front),
                          record.empty() ? record : fs::absolute(record), options};
  for (StoredTournament& earlier : unfinished_tournaments(front.profile())) {
    if (&earlier.tournament.rules() != &rules || (!options.empty() && earlier.options != options))
      continue;
    stored = std::move(earlier);
    break;
  }
  return front.organise(std::move(stored));
}

Status print_standings(const Arguments& arguments) {
  Status status = Status::Success;
  Standings standings;
  for (const std::string& file : std::span(arguments.words).subspan(1)) {
    const Failure failure = for_each_record(file, [&](const Record& record, long number) {
      if (record.fault) complain_of_game(file, number, record.fault->text());
      standings.add(record);
    });
    if (!failure) continue;
    complain(failure->message);
    status = Status::Failed;
  }
  for (const Placing& row : standings.table()) {
    std::cout << row.place << '\t' << row.name << '\t' << points_text(row.half_points()) << '\t'
              << row.games << '\t' << row.wins << '\t' << row.draws << '\t' << row.losses() << '\n';
  }
  return status;
}

}  // namespace lele
