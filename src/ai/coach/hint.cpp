#include "ai/coach/hint.h"

#include <algorithm>

#include "ai/coach/hint_reason.h"

namespace lele {
namespace {

constexpr double kEffortForReply = 0.5;
constexpr double kMostEffortForEquals = 100;

// Whether it tells only how the move fails, or gives away more than it need.
bool is_discouraging(const Reason& reason, const Move& move) {
  if (const auto* const aim = std::get_if<Aim>(&reason))
    return aim->kind == Aim::Kind::Finishes && aim->line.size() != kMostMovesSpelled;
  const auto* const told = std::get_if<Consequence>(&reason);
  return told != nullptr && !told->follows_better_move() && told->line.front() == move;
}

class Adviser {
 public:
  Adviser(const Game& game, Assessor& assessor)
      : game_(game), assessor_(assessor), choice_{game, assessor} {}

  Hint hint() {
    const MoveList moves = game_.legal_moves();
    const bool is_only_move = moves_other_than(game_, {moves.front()}).empty();
    choice_.best =
        is_only_move ? assessor_.assess(game_, moves, 0.1) : best_assessment(assessor_, game_);
    const bool lasts_longest = is_only_move || !choose_best_try();
    Hint hint{game_.position(), choice_.move(), is_only_move, choice_.best.verdict};
    if (choice_.best.verdict && choice_.best.score.has_length() && lasts_longest)
      hint.moves_to_end = (choice_.best.score.plies() + 1) / 2;
    hint.is_far_behind = choice_.best.share() < kFarBehind;
    hint.is_book_move = assessor_.book_choice(game_.position(), moves) == hint.move;
    BestLine line(assessor_, game_, choice_.best);
    if (line.loser_by(1)) {
      hint.reason = event_in(line, 1, Consequence::Event::NoMove, game_.turn());
    } else if (!is_only_move) {
      choice_.others = other_moves(assessor_, game_, choice_.best);
      check_equals(choice_);
      hint.equals = choice_.others.equals;
      hint.is_close = choice_.others.rivals.empty();
      hint.is_hopeless = choice_.best.verdict == Verdict::Loss && hint.is_close && lasts_longest;
      hint.reason = reason_for(choice_, line);
      if (teaches(hint.reason) || !(try_equals(hint) || try_long_shots(hint)))
        hint.deed = deed_beside(choice_, hint.reason, line);
    }
    return hint;
  }

 private:
  // To last longer is no use in Kōnane, if another move gives the opponent more ways to go wrong.
  // True if one does.
  bool choose_best_try() {
    if (!choice_.is_lost_race()) return false;
    const Move move = assessor_.best_try(game_, choice_.move(), kEffortForReply);
    // Nobody misses a jump that ends the game.
    const Position next = game_.position().after(move);
    const auto ends_game = [&](const Move& reply) {
      return konane().moves(next.after(reply)).empty();
    };
    if (move == choice_.move() || std::ranges::any_of(konane().moves(next), ends_game))
      return false;
    choice_.best = assessor_.assess(game_, {move}, 1);
    choice_.best.verdict = Verdict::Loss;
    return true;
  }

  bool teaches(const Reason& reason) const {
    return !is_dull(reason) && !(choice_.has_material() && is_discouraging(reason, choice_.move()));
  }

  // Makes the best move the hint's, if it has something to teach or that is not needed.
  bool adopt(Hint& hint, bool may_be_dull = false) {
    BestLine line(assessor_, game_, choice_.best);
    const Reason reason = reason_for(choice_, line);
    if (!may_be_dull && !teaches(reason)) return false;
    hint.move = line.move(0);
    hint.equals = choice_.others.equals;
    hint.is_book_move = false;
    hint.reason = reason;
    hint.deed = deed_beside(choice_, reason, line);
    return true;
  }

  // Of moves that are as good, the one with something to teach makes the better hint. True if one
  // does.
  bool try_equals(Hint& hint) {
    const Assessment first = choice_.best;
    for (std::size_t i = 0; i < hint.equals.size() && choice_.has_effort(kMostEffortForEquals);
         ++i) {
      choice_.others.equals = hint.equals;
      const Move move = std::exchange(choice_.others.equals[i], hint.move);
      if (hint.is_book_move && !assessor_.is_sound_by_book(game_.position(), move, kAsGoodScore))
        continue;
      choice_.best = assessor_.assess(game_, {move}, kEffortForRival);
      if (is_as_good(choice_.best, first) && adopt(hint)) return true;
    }
    choice_.best = first;
    choice_.others.equals = hint.equals;
    return false;
  }

  // Far behind in checkers, a move that poses a problem is a better try than one that only loses
  // more slowly. It must hold every piece. True if there is one.
  bool try_long_shots(Hint& hint) {
    if (!choice_.has_material() || !hint.is_far_behind) return false;
    const bool gives_needlessly =
        is_discouraging(hint.reason, hint.move) &&
        choice_.siege_after_move().plies_needed(game_.position().after(hint.move));
    const Assessment first = choice_.best;
    for (const Move& move : moves_other_than(game_, {hint.move})) {
      if (!choice_.has_effort(kMostEffortForEquals)) break;
      if (choice_.siege_after_move().plies_needed(game_.position().after(move))) continue;
      choice_.best = assessor_.assess(game_, {move}, kEffortForRival);
      if (first.verdict)
        choice_.best.verdict = first.verdict;
      else if (choice_.best.verdict || first.score - choice_.best.score > kScoreOfPiece / 2)
        continue;
      if (!adopt(hint, gives_needlessly)) continue;
      hint.moves_to_end = 0;
      hint.is_hopeless = false;
      return true;
    }
    choice_.best = first;
    return false;
  }

  const Game& game_;
  Assessor& assessor_;
  Choice choice_;
};

}  // namespace

Illustration Hint::line() const {
  if (const auto* const told = std::get_if<Consequence>(&reason)) return illustration_of(*told);
  if (const auto* const aim = std::get_if<Aim>(&reason)) return illustration_of(*aim, move);
  const auto* const trap = std::get_if<Trap>(&reason);
  if (trap == nullptr) return {};
  Illustration shown = illustration_of(trap->slip);
  shown.moves.insert(shown.moves.begin(), move);
  shown.favours_mover = true;
  return shown;
}

Hint hint_for(const Game& game, const CoachMeans& means) {
  Assessor assessor(game.rules(), means);
  // A record may play on past a draw, and its players then count afresh.
  const Game live = game.outcome() ? Game(game.rules(), game.position()) : game;
  return Adviser(live, assessor).hint();
}

}  // namespace lele
