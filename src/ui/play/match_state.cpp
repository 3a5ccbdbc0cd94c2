#include "ui/play/match_state.h"

#include <algorithm>
#include <ctime>

#include "base/random.h"
#include "base/text.h"
#include "engine/notation.h"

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

namespace {

// Colours cannot name the players once they change hands.
void name_the_players(MatchChoices& choices) {
  if (choices.seats != BySide<Seat>{Seat::Here, Seat::Here}) return;
  if (choices.names.first.empty()) choices.names.first = "Player 1";
  if (choices.names.second.empty()) choices.names.second = "Player 2";
}

}  // namespace

MatchState::MatchState(MatchChoices chosen, MatchScore score_so_far)
    : choices(std::move(chosen)),
      earlier(score_so_far),
      game(choices.opening),
      level(choices.level.value_or(Level::Medium)) {
  if (choices.time_control) clock.emplace(*choices.time_control);
  if (choices.time_control) turn_began_with = choices.time_control->start;
  if (choices.best_of > 1) name_the_players(choices);
}

MatchScore MatchState::score() const {
  MatchScore sum = earlier;
  if (const auto outcome = game.outcome()) {
    int& count = outcome->winner ? sum.wins[*outcome->winner] : sum.draws;
    count = std::min(count + 1, kLargestScore);
  }
  return sum;
}

bool MatchState::is_decided() const {
  const MatchScore sum = score();
  const long long games_left = choices.best_of - sum.games();
  return choices.best_of > 1 && game.outcome() &&
         (games_left <= 0 || std::abs(sum.wins.first - sum.wins.second) > games_left);
}

std::optional<Side> MatchState::winner() const {
  if (!is_decided()) return game.outcome().value().winner;
  const BySide<int> wins = score().wins;
  if (wins.first == wins.second) return std::nullopt;
  return wins.first > wins.second ? Side::First : Side::Second;
}

MatchState MatchState::rematch() const {
  MatchChoices next = choices;
  MatchScore sum = is_decided() ? MatchScore{.games_before = number() + 1} : score();
  name_the_players(next);
  std::swap(next.seats.first, next.seats.second);
  std::swap(next.names.first, next.names.second);
  std::swap(sum.wins.first, sum.wins.second);
  ++next.seed;
  MatchState match(std::move(next), sum);
  match.talk = talk.with_sides_swapped();
  match.follows = checksum(line_text(game.rules(), game.played()));
  return match;
}

// An invitation to a game with a clock lasts only while its host waits. A tournament's games are
// played there and then.
bool MatchState::goes_by_post() const {
  const auto& pairing = choices.pairing;
  return pairing && pairing->partner && !pairing->partner->is_nameless() && !is_watched() &&
         !choices.bout && (pairing->has_begun || !clock);
}

std::optional<Side> MatchState::side_of(Seat seat) const {
  for (const Side side : kSides) {
    if (choices.seats[side] == seat) return side;
  }
  return std::nullopt;
}

PlayerName MatchState::player(Side side) const {
  const BySide<std::string>& names = choices.names;
  // Two logins of one account have one name.
  if (!names[side].empty() && !(choices.pairing && names.first == names.second))
    return {names[side]};
  if (choices.seats.first == choices.seats.second) return {colours().name(side)};
  if (choices.seats[side] == Seat::Here) return PlayerName::you();
  return {computer() ? title_of(level) : "Your friend"};
}

}  // namespace lele
