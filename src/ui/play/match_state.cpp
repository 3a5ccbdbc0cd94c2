#include "ui/play/match_state.h"

#include <algorithm>
#include <ctime>

#include "base/random.h"

namespace lele {

BySide<Seat> seats_with_computer(std::optional<Side> side) {
  BySide<Seat> seats;
  if (side) seats[*side] = Seat::Computer;
  return seats;
}

std::string MatchState::new_id() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::string id(32, '\0');
  id.resize(std::strftime(id.data(), id.size(), "%Y.%m.%d-%H%M%S-", &local));
  return id + std::to_string(Random::fresh_seed());
}

void MatchState::choose_level(LevelChoice choice) {
  level = choice.value_or(level);
  level_is_auto = !choice;
}

MatchState MatchState::rematch() const {
  MatchState next{.game = Game(game.rules(), game.start()),
                  .first_colour = first_colour,
                  .seats = {seats.second, seats.first},
                  .level = level,
                  .level_is_auto = level_is_auto,
                  .names = {names.second, names.first},
                  .seed = seed + 1,
                  .opening_plies = opening_plies,
                  .earlier_wins = {wins(Side::Second), wins(Side::First)},
                  .earlier_draws = draws(),
                  .pairing = pairing};
  for (const Move& move : game.played().first(opening_plies)) next.game.play(move);
  if (clock) next.clock = Clock(clock->control());
  // Colours cannot name the players once they have changed hands.
  if (!computer() && next.names.second.empty()) next.names.second = "Player 1";
  if (!computer() && next.names.first.empty()) next.names.first = "Player 2";
  return next;
}

std::optional<Side> MatchState::side_of(Seat seat) const {
  for (const Side side : kSides) {
    if (seats[side] == seat) return side;
  }
  return std::nullopt;
}

std::string MatchState::player(Side side) const {
  // Two logins of one account have one name.
  if (!names[side].empty() && !(pairing && names.first == names.second)) return names[side];
  if (seats.first == seats.second) return colours().name(side);
  return seats[side] == Seat::Here ? "You" : computer() ? "Computer" : "Your friend";
}

int MatchState::wins(Side side) const {
  const auto outcome = game.outcome();
  return std::min(earlier_wins[side] + (outcome && outcome->winner == side ? 1 : 0), kLargestScore);
}

bool MatchState::has_score() const {
  return wins(Side::First) > 0 || wins(Side::Second) > 0 || draws() > 0;
}

int MatchState::draws() const {
  const auto outcome = game.outcome();
  return std::min(earlier_draws + (outcome && !outcome->winner ? 1 : 0), kLargestScore);
}

}  // namespace lele
