#include "ai/coach/tactics.h"

#include <algorithm>

namespace lele {
namespace {

constexpr int kSacrifices = 2;
constexpr int kPliesToWinBack = 3;
constexpr int kFewestPliesToRemember = 2;

MoveList moves_in(const Position& position) {
  MoveList moves;
  Checkers::generate(position, moves);
  return moves;
}

Squares victims_in(const Position& position) {
  Squares victims = kNoSquares;
  for (const Move& move : moves_in(position)) victims |= move.taken;
  return victims;
}

struct Shot {
  int gain;
  std::optional<Move> first;
};

// What the mover wins by forced captures, which each side may also force by so many sacrifices.
Shot best_shot(const Position& position, int own_sacrifices, int enemy_sacrifices) {
  const bool is_forced = Checkers::must_capture(position);
  Shot best{is_forced ? -2 * Checkers::kMostPieces : 0};
  if (!is_forced && own_sacrifices == 0) return best;
  for (const Move& move : moves_in(position)) {
    const Position next = position.after(move);
    if (!is_forced && !Checkers::must_capture(next)) continue;
    const int gain = move.taken.count() -
                     best_shot(next, enemy_sacrifices, own_sacrifices - (is_forced ? 0 : 1)).gain;
    if (gain > best.gain) best = {gain, move};
  }
  return best;
}

}  // namespace

int kings_won(Position position, std::span<const Move> moves) {
  const Side mover = position.turn;
  int count = 0;
  for (const Move& move : moves) {
    count += (position.turn == mover ? 1 : -1) * (move.taken & position.kings).count();
    position = position.after(move);
  }
  return count;
}

bool is_legal(const Position& position, const Move& move) {
  return std::ranges::count(moves_in(position), move) > 0;
}

std::optional<Position> after_if_legal(Position position, std::span<const Move> moves) {
  for (const Move& move : moves) {
    if (!is_legal(position, move)) return std::nullopt;
    position = position.after(move);
  }
  return position;
}

bool lands_on(const Move& move, Square square) {
  const Path path = checkers().path(move);
  return move.taken.any() && std::count(path.begin() + 1, path.end(), square) > 0;
}

Square first_victim(const Move& jump) { return between(jump.from, checkers().path(jump)[1]); }

int gain_by_exchange(const Position& position) { return best_shot(position, 0, 0).gain; }

std::vector<Move> exchange_line(Position position) {
  std::vector<Move> line;
  while (const std::optional<Move> jump = best_shot(position, 0, 0).first) {
    line.push_back(*jump);
    position = position.after(*jump);
  }
  return line;
}

std::optional<Move> winning_shot(const Position& position) {
  const bool is_forced = Checkers::must_capture(position);
  for (const Move& move : moves_in(position)) {
    const Position next = position.after(move);
    if ((is_forced || Checkers::must_capture(next)) &&
        move.taken.count() > best_shot(next, 0, kSacrifices - (is_forced ? 0 : 1)).gain)
      return move;
  }
  return std::nullopt;
}

std::optional<Move> threat_in(const Position& position) {
  return Checkers::must_capture(position) ? std::nullopt : winning_shot(position.passed());
}

std::vector<Move> shot_line(Position position) {
  const Side gainer = position.turn;
  const int lead = lead_of(gainer, position);
  int sacrifices = kSacrifices;
  std::vector<Move> line;
  for (std::optional<Move> move = winning_shot(position); move;) {
    if (move->taken.none()) --sacrifices;
    line.push_back(*move);
    position = position.after(*move);
    if (!Checkers::must_capture(position) && lead_of(gainer, position) > lead) break;
    const int own = position.turn == gainer ? sacrifices : 0;
    move = best_shot(position, own, sacrifices - own).first;
  }
  return line;
}

MoveList safe_moves(const Position& position) {
  MoveList safe;
  for (const Move& move : moves_in(position)) {
    if (!winning_shot(position.after(move))) safe.push_back(move);
  }
  return safe;
}

bool is_safe(const Position& position, const Move& move) {
  return is_legal(position, move) && !winning_shot(position.after(move));
}

bool has_free_run(const Position& position, Square man, int steps) {
  if (steps == 0 || position.kings.has(man)) return false;
  return std::ranges::any_of(moves_in(position), [&](const Move& step) {
    const Position next = position.after(step);
    return step.from == man && (step.crowns || (!checkers().can_take(next, step.to) &&
                                                has_free_run(next.passed(), step.to, steps - 1)));
  });
}

Siege Siege::for_king(Side gainer, const Position& position) {
  Siege siege = for_piece(gainer, position);
  siege.kings_ = (position.kings & position.pieces(gainer)).count() + 1;
  return siege;
}

bool Siege::is_reached(const Position& position) const {
  const bool has_king = kings_ && (position.kings & position.pieces(gainer_)).count() >= *kings_;
  const int lead = lead_ - (has_king ? 1 : 0);
  if (lead_of(gainer_, position) < lead) return false;
  if (!must_last_) return true;
  Siege recovery(other(gainer_), 1 - lead);
  recovery.must_last_ = false;
  return !recovery.succeeds(position, kPliesToWinBack);
}

bool Siege::succeeds(const Position& position, int plies) const {
  if (Checkers::must_capture(position)) return succeeds_by_a_move(position, plies);
  if (plies < kFewestPliesToRemember)
    return is_reached(position) || (plies > 0 && succeeds_by_a_move(position, plies - 1));
  Bounds& needed = known_[position];
  if (plies < needed.least || plies >= needed.most) return plies >= needed.most;
  if (is_reached(position) || succeeds_by_a_move(position, plies - 1)) {
    needed.most = std::min(needed.most, plies);
    return true;
  }
  needed.least = plies + 1;
  return false;
}

bool Siege::succeeds_by_a_move(const Position& position, int plies_after) const {
  const auto succeeds_after = [&](const Move& move) {
    return succeeds(position.after(move), plies_after);
  };
  const MoveList moves = moves_in(position);
  return position.turn == gainer_ ? std::ranges::any_of(moves, succeeds_after)
                                  : std::ranges::all_of(moves, succeeds_after);
}

std::optional<int> Siege::plies_needed(const Position& position, int most) const {
  for (int plies = 0; plies <= most; ++plies) {
    if (succeeds(position, plies)) return plies;
  }
  return std::nullopt;
}

MoveList Siege::best_moves(const Position& position, int most) const {
  const bool is_quiet = !Checkers::must_capture(position);
  const std::optional<int> needed = plies_needed(position, most);
  if (!needed || (is_quiet && *needed == 0)) return {};
  const int left = *needed - (is_quiet ? 1 : 0);
  MoveList best;
  MoveList gifts;  // To give a piece away would hide what was threatened.
  for (const Move& move : moves_in(position)) {
    const Position next = position.after(move);
    if (position.turn == gainer_ ? !succeeds(next, left) : left > 0 && succeeds(next, left - 1))
      continue;
    const bool is_gift =
        position.turn != gainer_ && (victims_in(next) - victims_in(position.passed())).any();
    (is_gift ? gifts : best).push_back(move);
  }
  return best.empty() ? gifts : best;
}

}  // namespace lele
