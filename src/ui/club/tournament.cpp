#include "ui/club/tournament.h"

#include <algorithm>
#include <bit>

#include "base/random.h"
#include "engine/checkers/openings.h"
#include "engine/notation.h"
#include "ui/store/settings.h"

namespace lele {

std::optional<Decision> decision_named(std::string_view result) {
  const auto* const found = std::ranges::find(kDecisionNames, result);
  if (found == kDecisionNames.end()) return std::nullopt;
  return static_cast<Decision>(found - kDecisionNames.begin());
}

Report Report::of(const Game& game) {
  const auto winner = game.outcome().value().winner;
  return {winner ? win_for(*winner) : Decision::Draw, line_text(game.rules(), game.played())};
}

std::optional<Side> Bout::side_of(std::size_t player) const {
  for (const Side side : kSides) {
    if (players[side] == player) return side;
  }
  return std::nullopt;
}

bool Tournament::is_round_over() const {
  return std::ranges::all_of(bouts, [](const Bout& bout) { return bout.decision.has_value(); });
}

bool Tournament::is_over() const {
  if (is_ended || bouts.empty() || !is_round_over()) return is_ended;
  if (round() >= (terms.format == Format::Swiss ? terms.rounds : kMostRounds)) return true;
  return terms.format == Format::Swiss ? field().active.size() < 2 : next_pairs().empty();
}

std::vector<Placing> Tournament::standings() const {
  Standings all;
  for (const Bout& bout : bouts) {
    all.add({name_of(bout.players.first), name_of(bout.players.second)},
            kDecisionNames[static_cast<int>(bout.decision.value_or(Decision::Void))]);
  }
  return all.table();
}

std::vector<std::string> Tournament::winners() const {
  const std::vector<std::size_t> left = field().active;
  if (terms.format == Format::Knockout && left.size() == 1) return {entrants[left.front()].name};
  std::vector<std::string> names;
  for (const Placing& row : standings()) {
    if (row.place == 1) names.push_back(row.name);
  }
  return names;
}

std::optional<std::size_t> Tournament::entrant_named(std::string_view name) const {
  const auto found = std::ranges::find(entrants, name_key(name),
                                       [](const Entrant& each) { return name_key(each.name); });
  return found == entrants.end() ? std::nullopt : std::optional(found - entrants.begin());
}

std::vector<std::size_t> Tournament::match_of(const Bout& bout) const {
  std::vector<std::size_t> games;
  for (std::size_t i = 0; i < bouts.size(); ++i) {
    if (bouts[i].round == bout.round && bouts[i].board == bout.board) games.push_back(i);
  }
  return games;
}

std::vector<std::vector<std::size_t>> Tournament::matches_of(int round) const {
  std::vector<std::vector<std::size_t>> matches;
  for (const Bout& bout : bouts) {
    if (bout.round == round && bout.number == 1) matches.push_back(match_of(bout));
  }
  return matches;
}

// By the sides of the match's first game.
BySide<int> Tournament::halves_in(std::span<const std::size_t> match) const {
  BySide<int> halves;
  for (const std::size_t index : match) {
    const Bout& bout = bouts[index];
    const Side leader = bout.side_of(bouts[match.front()].players.first).value();
    // A drawn play-off counts for the side that did not start.
    const bool breaks_tie = bout.number > terms.games.best_of && bout.decision == Decision::Draw;
    const auto decision = breaks_tie ? Decision::SecondWins : bout.decision;
    const int drawn = decision == Decision::Draw ? 1 : 0;
    halves.first += decision == win_for(leader) ? 2 : drawn;
    halves.second += decision == win_for(other(leader)) ? 2 : drawn;
  }
  return halves;
}

bool Tournament::needs_another_game(std::span<const std::size_t> match) const {
  const Bout& last = bouts[match.back()];
  if (!last.decision || last.decision == Decision::Void) return false;
  const BySide<int> halves = halves_in(match);
  const int games_left = terms.games.best_of - last.number;
  if (games_left > 0) return std::abs(halves.first - halves.second) <= 2 * games_left;
  return games_left == 0 && terms.format == Format::Knockout && halves.first == halves.second;
}

bool Tournament::is_knocked_out(std::size_t player) const {
  return terms.format == Format::Knockout && std::ranges::any_of(bouts, [&](const Bout& bout) {
           const auto side = bout.side_of(player);
           if (!side || bout.number > 1) return false;
           const std::vector<std::size_t> match = match_of(bout);
           const BySide<int> halves = halves_in(match);
           return bouts[match.back()].decision && halves[*side] <= halves[other(*side)];
         });
}

std::optional<std::size_t> Tournament::open_bout_of(std::size_t player) const {
  const auto found = std::ranges::find_if(
      bouts, [&](const Bout& bout) { return !bout.decision && bout.side_of(player); });
  return found == bouts.end() || is_ended ? std::nullopt : std::optional(found - bouts.begin());
}

std::uint32_t Tournament::id_of(const Bout& bout) const {
  return checksum(std::to_string(id) + ' ' + std::to_string(bout.round) + ' ' +
                  std::to_string(bout.board) + ' ' + std::to_string(bout.number));
}

std::optional<std::size_t> Tournament::bout_with(std::uint32_t bout_id) const {
  for (std::size_t i = bouts.size(); i-- > 0;) {
    if (id_of(bouts[i]) == bout_id) return i;
  }
  return std::nullopt;
}

bool Tournament::is_linked(const Bout& bout) const {
  return !bout.is_bye() && entrants[bout.players.first].login &&
         entrants[bout.players.second].login;
}

bool Tournament::is_at_this_keyboard(const Bout& bout) const {
  return !bout.is_bye() && !entrants[bout.players.first].login &&
         !entrants[bout.players.second].login;
}

MatchChoices Tournament::choices_for(const Bout& bout) const {
  const NamedOpening* const ballot = find_opening(rules(), std::to_string(bout.ballot));
  return {.opening = ballot != nullptr ? ballot->game : terms.games.opening,
          .first_colour = terms.games.first_colour,
          .names = {std::string(name_of(bout.players.first)),
                    std::string(name_of(bout.players.second))},
          .time_control = terms.games.time_control,
          .bout = id_of(bout)};
}

Failure Tournament::check_name(std::string_view name, std::size_t player) const {
  if (name.empty() || is_among(name_key(name), "? - bye"))
    return Error{name.empty() ? "type a name" : in_quotes(name) + " cannot be a player's name"};
  if (entrant_named(name).value_or(player) != player)
    return Error{"the name " + in_quotes(name) + " is taken"};
  return std::nullopt;
}

Failure Tournament::check_room() const {
  const auto playing = std::ranges::count(entrants, false, &Entrant::is_withdrawn);
  if (std::cmp_less(playing, kMostPlayers)) return std::nullopt;
  return Error{"the tournament is full, with " + counted(kMostPlayers, "player")};
}

Result<std::size_t> Tournament::enter(Entrant entrant) {
  const Result<std::string> name = parse_name(entrant.name);
  if (!name) return name.error();
  if (const Failure failure = check_name(*name, kNobody)) return *failure;
  if (is_over()) return Error{"the tournament is over"};
  if (const Failure failure = check_room()) return *failure;
  if (entrants.size() == kMostEntrants) return Error{"too many have entered this tournament"};
  entrant.name = *name;
  entrants.push_back(std::move(entrant));
  return entrants.size() - 1;
}

Failure Tournament::rename(std::size_t player, std::string_view name) {
  const Result<std::string> tidy = parse_name(name);
  if (!tidy) return tidy.error();
  if (Failure failure = check_name(*tidy, player)) return failure;
  entrants[player].name = *tidy;
  return std::nullopt;
}

Failure Tournament::set_withdrawn(std::size_t player, bool is_withdrawn) {
  if (entrants[player].is_withdrawn == is_withdrawn) return std::nullopt;
  if (Failure failure = is_withdrawn ? Failure() : check_room()) return failure;
  entrants[player].is_withdrawn = is_withdrawn;
  if (const auto open = open_bout_of(player); open && is_withdrawn)
    decide(*open, win_for(other(bouts[*open].side_of(player).value())), Bout::By::Forfeit);
  return std::nullopt;
}

Field Tournament::field() const {
  Field now{.points = std::vector<int>(entrants.size())};
  for (const Bout& bout : bouts) {
    if (bout.number == 1) now.past.push_back(bout.players);
    for (const Side side : kSides) {
      if (bout.players[side] == kNobody) continue;
      now.points[bout.players[side]] +=
          bout.decision == win_for(side) ? 2 : static_cast<int>(bout.decision == Decision::Draw);
    }
  }
  for (std::size_t player = 0; player < entrants.size(); ++player) {
    if (!entrants[player].is_withdrawn && !is_knocked_out(player)) now.active.push_back(player);
  }
  return now;
}

Pairs Tournament::next_pairs() const {
  const Field now = field();
  if (now.active.size() < 2) return {};
  return terms.format == Format::Swiss      ? pair_swiss(now)
         : terms.format == Format::Knockout ? pair_knockout(now)
                                            : pair_round_robin(now);
}

Failure Tournament::start_round() {
  if (is_over()) return Error{"the tournament is over"};
  if (!is_round_over()) return Error{"round " + std::to_string(round()) + " is still being played"};
  const Pairs pairs = next_pairs();
  if (pairs.empty()) return Error{"it takes two players to start"};
  if (terms.rounds == 0) terms.rounds = static_cast<int>(std::bit_width(field().active.size() - 1));
  const int next = round() + 1;
  int ballot = 0;
  if (terms.by_ballot) {
    std::vector<const NamedOpening*> deck = ballot_deck();
    Random(terms.games.seed).shuffle(deck);
    ballot = deck[next % deck.size()]->ballot;
  }
  for (int board = 0; const Pair& pair : pairs)
    add({.round = next, .board = ++board, .players = pair, .ballot = ballot});
  return std::nullopt;
}

void Tournament::add(Bout bout) {
  const Pair players = bout.players;
  bouts.push_back(std::move(bout));
  for (const Side side : {Side::Second, Side::First}) {
    if (players[side] == kNobody || entrants[players[side]].is_withdrawn)
      return decide(bouts.size() - 1, win_for(other(side)), Bout::By::Forfeit);
  }
}

void Tournament::report(std::size_t bout, Side by, const Report& report) {
  BySide<std::optional<Report>>& reports = bouts[bout].reports;
  if (bouts[bout].decision) return;
  reports[by] = report;
  if (reports.first == reports.second) decide(bout, report.decision, Bout::By::Play);
}

void Tournament::decide(std::size_t bout, Decision decision, Bout::By by) {
  bouts[bout].decision = decision;
  bouts[bout].by = by;
  std::vector<std::size_t> match = match_of(bouts[bout]);
  // After a correction, the game in hand may not be needed.
  if (!bouts[match.back()].decision) {
    if (!needs_another_game(std::span(match).first(match.size() - 1)))
      bouts.erase(bouts.begin() + static_cast<std::ptrdiff_t>(match.back()));
    return;
  }
  // A match of an earlier round stands as it is corrected, since its players have gone on.
  const Bout last = bouts[match.back()];
  if (last.round < round() || !needs_another_game(match)) return;
  add({.round = last.round,
       .board = last.board,
       .number = last.number + 1,
       .players = last.is_bye() ? last.players : Pair{last.players.second, last.players.first},
       .ballot = last.ballot});
}

}  // namespace lele
