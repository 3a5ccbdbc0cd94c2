#include "ai/coach/exchange_aims.h"

#include <algorithm>

#include "ai/coach/gains.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

// In plies.
constexpr std::size_t kFarthestClearing = 6;
constexpr std::size_t kFarthestReturn = 11;
constexpr std::size_t kFarthestGiftBack = 7;
constexpr std::size_t kLongestTrade = 6;

Aim gift_of(Aim::Kind kind, const BestLine& line, std::size_t plies) {
  return {kind, line.at(0), line.move(1), {}, line.moves(plies)};
}

// Whether the opponent gives a piece there by choice, which nobody can count on.
bool is_helped_at(std::size_t ply, const BestLine& line) {
  const Position position = line.at(ply);
  const Move& move = line.move(ply);
  if (position.turn == line.at(0).turn) return false;
  if (!Checkers::must_capture(position))
    return !is_safe(position, move) && !safe_moves(position).empty();
  return move.taken.count() - gain_by_exchange(position.after(move)) < gain_by_exchange(position);
}

bool is_about_to_lose(Side side, const Position& position) {
  return position.turn == side ? safe_moves(position).empty() : winning_shot(position).has_value();
}

// How the piece would be lost if it were held, where no move can save it.
std::optional<Aim> doom_in(const BestLine& line) {
  const Position start = line.at(0);
  const Side enemy = other(start.turn);
  if (gain_by_exchange(line.at(1)) != 1) return std::nullopt;
  const Siege siege = Siege::for_piece(enemy, start);
  Aim aim{Aim::Kind::Doomed, start, exchange_line(line.at(1)).front()};
  Position position = start;
  for (MoveList moves; !(moves = siege.best_moves(position)).empty();
       position = position.after(moves[0]))
    aim.line.push_back(moves[0]);
  return aim.line.size() > 2 && is_safe(start, aim.line[0]) ? std::optional(aim) : std::nullopt;
}

// The piece comes back only because the opponent finds that best, as the game is then about level.
std::optional<Aim> return_in(BestLine& line) {
  const Side mover = line.at(0).turn;
  if (line.share(mover) < kNearlyLevel || !line.reaches(3) || Checkers::must_capture(line.at(2)))
    return std::nullopt;
  Gains gains(line, mover, lead_of(mover, line.at(0)), 0);
  for (std::size_t ply = 3; ply <= kFarthestGiftBack && line.reaches(ply); ply += 2) {
    if (gains.keeps_piece_at(ply)) return gift_of(Aim::Kind::GetsBack, line, ply);
  }
  return std::nullopt;
}

bool is_near_side(Square square) {
  return file_of(square) < 2 || file_of(square) >= kBoardSize - 2;
}

}  // namespace

Aim with_exchange(Aim aim) {
  for (const Move& jump : exchange_line(after(aim.start, aim.line))) aim.line.push_back(jump);
  return aim;
}

std::optional<Aim> choice_over(const BestLine& line, const Move& other) {
  const Position start = line.at(0);
  const Position next = line.at(1);
  const Move move = line.move(0);
  if (move.taken.none() || other.same_result(move)) return std::nullopt;
  const std::optional<Attack> attack = attack_in(next);
  if (attack && attack->kind == Attack::Kind::Trapped && attack->shot.front() == other)
    return Aim{Aim::Kind::Defers, start, other, {}, {move}};
  const Position instead = start.after(other);
  for (const Move& step : safe_moves(instead)) {
    if (step.crowns && step.taken.none() && move.taken.has(step.from))
      return Aim{Aim::Kind::Intercepts, start, step, {}, {other, step}};
  }
  // Where either piece is taken in turn, that matters more than the square.
  if (other.taken == move.taken && !other.crowns && !checkers().can_take(next, move.to) &&
      !checkers().can_take(instead, other.to) &&
      gain_by_exchange(next) == gain_by_exchange(instead) && !is_near_side(move.to) &&
      is_near_side(other.to))
    return Aim{Aim::Kind::Centres, start, other, {}, {move}};
  if (move.taken.count() > other.taken.count() &&
      move.taken.count() - gain_by_exchange(next) > other.taken.count() - gain_by_exchange(instead))
    return Aim{Aim::Kind::TakesMore, start, other, {}, {move}};
  return std::nullopt;
}

std::optional<Aim> choice_in(const BestLine& line, const std::vector<Move>& equals) {
  for (const Move& other : checkers().moves(line.at(0))) {
    if (std::ranges::count(equals, other) > 0) continue;
    if (auto aim = choice_over(line, other)) return aim;
  }
  return std::nullopt;
}

std::optional<Aim> trade_at(std::size_t ply, BestLine& line) {
  if (Checkers::must_capture(line.at(ply)) || !Checkers::must_capture(line.at(ply + 1)))
    return std::nullopt;
  const Side mover = line.at(0).turn;
  for (std::size_t end = ply + 2;
       end <= ply + kLongestTrade && line.reaches(end) && !is_helped_at(end - 1, line); ++end) {
    if (line.move(end - 1).taken.none() || Checkers::must_capture(line.at(end)) ||
        is_about_to_lose(mover, line.at(end)) ||
        lead_of(mover, line.at(end)) != lead_of(mover, line.at(ply)))
      continue;
    Aim trade{Aim::Kind::Trades, line.at(0), line.move(ply), {}, line.moves(end)};
    trade.is_fleeting =
        lead_of(mover, trade.start) > 0 && !Gains(line, mover, 0).keeps_piece_at(end);
    return trade;
  }
  return std::nullopt;
}

std::optional<Aim> repayment_in(BestLine& line) {
  const Side mover = line.at(0).turn;
  if (line.is_proven() && line.loser_by(kFarthestReturn) == other(mover))
    return gift_of(Aim::Kind::Finishes, line, line.length());
  for (std::size_t ply = 2;
       ply <= kFarthestReturn && line.reaches(ply) && !is_helped_at(ply - 1, line); ++ply) {
    if (!Checkers::must_capture(line.at(ply)) &&
        lead_of(mover, line.at(ply)) >= lead_of(mover, line.at(0)))
      return gift_of(Aim::Kind::Lends, line, ply);
    const Move step = line.move(ply - 1);
    const bool gives_king = (line.move(1).taken & line.at(1).kings).any();
    if (ply <= kFarthestClearing && step.crowns && step.to == line.move(1).from && !gives_king)
      return gift_of(Aim::Kind::Clears, line, ply);
  }
  return std::nullopt;
}

std::optional<Aim> dethroning_in(BestLine& line) {
  const Side enemy = other(line.at(0).turn);
  const auto kings_at = [&](std::size_t ply) {
    return (line.at(ply).kings & line.at(ply).pieces(enemy)).count();
  };
  if (kings_at(0) != 1) return std::nullopt;
  for (std::size_t ply = 3;
       ply < kLongestTrade && line.reaches(ply) && line.move(ply - 2).taken.any(); ply += 2) {
    if (kings_at(ply) == 0 && !Checkers::must_capture(line.at(ply)))
      return gift_of(Aim::Kind::Dethrones, line, ply);
  }
  return std::nullopt;
}

std::optional<Aim> offer_in(BestLine& line) {
  if (auto trade = trade_at(0, line)) return trade;
  if (Checkers::must_capture(line.at(0)) || !Checkers::must_capture(line.at(1)) ||
      gain_by_exchange(line.at(1)) > 0)
    return std::nullopt;
  const Aim trade =
      with_exchange({Aim::Kind::Trades, line.at(0), line.move(0), {}, {line.move(0)}});
  return is_about_to_lose(trade.start.turn, after(trade.start, trade.line)) ? std::nullopt
                                                                            : std::optional(trade);
}

std::optional<Aim> gift_in(BestLine& line) {
  const Position start = line.at(0);
  if (Checkers::must_capture(start) || gain_by_exchange(line.at(1)) <= 0) return std::nullopt;
  if (auto trade = trade_at(0, line)) return trade;
  if (auto aim = repayment_in(line)) return aim;
  if (auto aim = dethroning_in(line)) return aim;
  if (line.is_proven() && line.share(start.turn) == 1 && !safe_moves(start).empty())
    return with_exchange(gift_of(Aim::Kind::Finishes, line, 2));
  if (auto aim = doom_in(line)) return aim;
  if (auto aim = return_in(line)) return aim;
  Aim gift = gift_of(safe_moves(start).empty() ? Aim::Kind::MustGive : Aim::Kind::Gives, line, 2);
  // The best reply may be a capture that wins nothing, and would not show the gift.
  if (gain_by_exchange(line.at(2)) >= gift.key.taken.count()) {
    gift.line = shot_line(line.at(1));
    gift.key = gift.line.front();
    gift.line.insert(gift.line.begin(), line.move(0));
  }
  return with_exchange(gift);
}

}  // namespace lele
