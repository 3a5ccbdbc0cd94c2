#include "ui/club/tournament_words.h"

#include <algorithm>

namespace lele {
namespace {

std::string open_bout_note(const Tournament& tournament, const Bout& bout) {
  if (bout.is_disputed()) return "they disagree";
  if (bout.reports.first || bout.reports.second) return "one has reported";
  if (!tournament.is_linked(bout)) return tournament.terms.is_at_one_keyboard ? "" : "on a board";
  std::vector<std::string> away;
  for (const Side side : kSides) {
    const Entrant& player = tournament.entrants[bout.players[side]];
    if (!player.is_here) away.push_back(player.name);
  }
  if (!away.empty()) return away.size() == 1 ? away.front() + " is away" : "both are away";
  return bout.number > tournament.terms.games.best_of ? "play-off" : "playing";
}

}  // namespace

std::string_view format_title(Format format) {
  constexpr std::array<std::string_view, 3> kTitles{"Swiss", "Knockout", "Round robin"};
  return kTitles[static_cast<int>(format)];
}

std::string stage_words(const Tournament& tournament) {
  const TournamentTerms& terms = tournament.terms;
  const std::string format = std::string(format_title(terms.format)) + ", ";
  if (tournament.is_over()) return format + "finished";
  if (tournament.round() == 0) {
    return format + counted(std::ranges::count(tournament.entrants, false, &Entrant::is_withdrawn),
                            "player");
  }
  return format + "round " + std::to_string(tournament.round()) +
         (terms.format == Format::Swiss ? " of " + std::to_string(terms.rounds) : "");
}

std::string terms_words(const Tournament& tournament) {
  const TournamentTerms& terms = tournament.terms;
  const MatchChoices& games = terms.games;
  std::string text;
  if (games.best_of > 1)
    text += "Each round is the best of " + std::to_string(games.best_of) + ". ";
  if (games.time_control) text += "The clock is " + games.time_control->text() + ". ";
  if (terms.by_ballot) text += "Each round's ballot is played from both sides. ";
  if (games.opening.ply() > 0) text += "The opening is set. ";
  if (terms.format != Format::Knockout) return text.append(kTieBreakWords);
  const bool may_be_level = tournament.rules().traits().has_draws || games.best_of % 2 == 0;
  return text + "The loser of a match is out." +
         (may_be_level ? " A level match has one more game, and a draw in that counts for the "
                         "player who did not start."
                       : "");
}

std::string winner_words(const Tournament& tournament) {
  const std::vector<std::string> winners = tournament.winners();
  if (winners.empty()) return "The tournament is over.";
  return "The tournament is over. " + listed(winners) +
         (winners.size() == 1 ? " wins the tournament." : " share first place.");
}

std::string entrant_note(const Tournament& tournament, std::size_t player) {
  const Entrant& entrant = tournament.entrants[player];
  if (entrant.is_withdrawn) return "withdrawn";
  if (tournament.is_knocked_out(player)) return "out";
  if (!entrant.login) return tournament.terms.is_at_one_keyboard ? "" : "no login";
  return entrant.is_here ? "" : "away";
}

std::string MatchLine::text() const {
  if (names.second.empty()) return names.first + " has a bye";
  return names.first + ' ' + score + ' ' + names.second + (note.empty() ? "" : ", " + note);
}

MatchLine match_line(const Tournament& tournament, std::span<const std::size_t> match) {
  const Bout& first = tournament.bouts[match.front()];
  const Bout& last = tournament.bouts[match.back()];
  MatchLine line{.names = {std::string(tournament.name_of(first.players.first))}, .score = "bye"};
  if (first.is_bye()) return line;
  line.names.second = tournament.name_of(first.players.second);
  BySide<int> halves;
  for (const std::size_t index : match) {
    const Bout& bout = tournament.bouts[index];
    for (const Side side : kSides) {
      const bool has_won = bout.decision == win_for(bout.side_of(first.players[side]).value());
      halves[side] += has_won ? 2 : static_cast<int>(bout.decision == Decision::Draw);
    }
  }
  line.score = first.decision ? points_text(halves.first) + '-' + points_text(halves.second) : "v";
  line.note = !last.decision                    ? open_bout_note(tournament, last)
              : last.decision == Decision::Void ? "no result"
              : last.by == Bout::By::Forfeit    ? "forfeit"
                                                : "";
  return line;
}

std::string decision_words(const Tournament& tournament, const Bout& bout, Decision decision) {
  if (decision == Decision::Draw) return "a draw";
  if (decision == Decision::Void) return "no result";
  const Side winner = decision == Decision::FirstWins ? Side::First : Side::Second;
  return std::string(tournament.name_of(bout.players[winner])) + " won";
}

std::string reports_words(const Tournament& tournament, const Bout& bout) {
  std::string text;
  for (const Side side : kSides) {
    if (const auto& report = bout.reports[side]) {
      text += std::string(tournament.name_of(bout.players[side])) +
              " reports: " + decision_words(tournament, bout, report->decision) + ". ";
    }
  }
  return std::string(trimmed(text));
}

std::string players_words(const Tournament& tournament, std::size_t player) {
  if (tournament.is_over()) return winner_words(tournament);
  if (tournament.entrants[player].is_withdrawn)
    return "You are not being paired. The organiser can put you in.";
  if (tournament.round() == 0) return "You are in. Waiting for the organiser to start.";
  if (tournament.is_knocked_out(player)) return "You are out, and can watch the other games.";
  if (const auto open = tournament.open_bout_of(player)) {
    const Bout& bout = tournament.bouts[*open];
    const Side side = bout.side_of(player).value();
    const std::string opponent(tournament.name_of(bout.players[other(side)]));
    if (bout.is_disputed())
      return "You and " + opponent + " report different results. The organiser will decide.";
    if (bout.reports[side])
      return "Your result is in. Waiting for " + opponent + " or the organiser to confirm it.";
    const std::string colour =
        SideColours{&tournament.rules(), tournament.terms.games.first_colour}.name(side);
    return "You are " + colour + " against " + opponent +
           (tournament.is_linked(bout) ? "." : ", on a board. Tell the organiser the result.");
  }
  const bool has_bye = std::ranges::any_of(tournament.bouts, [&](const Bout& bout) {
    return bout.round == tournament.round() && bout.is_bye() && bout.side_of(player);
  });
  return std::string(has_bye ? "You have a bye, which counts as a win. " : "") +
         "Waiting for the next round.";
}

std::string spoken_standings(std::span<const Placing> table) {
  std::string text;
  for (const Placing& each : table) {
    text += std::to_string(each.place) + ". " + each.name + ": " + points_text(each.half_points()) +
            (each.half_points() == 2 ? " point" : " points") + ", " + std::to_string(each.wins) +
            " won, " + std::to_string(each.draws) + " drawn, " + std::to_string(each.losses()) +
            " lost; Buchholz " + points_text(each.buchholz) + ", Sonneborn-Berger " +
            points_text(each.sonneborn_berger, 4) + ".\n";
  }
  return text.empty() ? "No game has a result yet." : std::string(trimmed(text));
}

}  // namespace lele
