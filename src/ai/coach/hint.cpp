#include "ai/coach/hint.h"

#include <algorithm>

#include "ai/games.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr double kEffortForMove = 6;
constexpr double kEffortForAllOthers = 4;
constexpr double kEffortForRival = 2;
constexpr double kMostEffortForHint = 36;
constexpr int kTellingEnough = 3;
constexpr int kDull = 7;
// In shares of the point. Between the two, a move is called neither as good nor worse.
constexpr double kAsGood = 0.015;
constexpr double kWorse = 0.1;
constexpr int kWorseScore = 25;
constexpr double kFarBehind = 0.05;
constexpr double kOneSided = 0.25;  // From a half.
constexpr std::size_t kMostEqualsNamed = 2;
constexpr std::size_t kRoomInTwoRows = 150;
constexpr std::string_view kBestTry = " It is the best try in a bad position.";

// That some move puts a piece where it is simply taken is true nearly anywhere.
bool only_hangs(const Consequence& consequence) {
  return consequence.cause == Consequence::Cause::Capture && !consequence.follows_better_move() &&
         consequence.given == 0 && !consequence.was_threatened;
}

// A near event with a known cause teaches the most.
int dullness_of(const Consequence& consequence) {
  return (only_hangs(consequence) ? 6 : 0) + (consequence.may_be_regained ? 8 : 0) +
         (consequence.follows_better_move() || consequence.was_threatened ? 0 : 1) +
         (consequence.cause != Consequence::Cause::None ? 0
          : consequence.crux                            ? 6
                                                        : 12) +
         (consequence.event == Consequence::Event::FewerMoves ? 2 : 0) + consequence.moves_to_see();
}

bool is_worth_telling(const std::optional<Consequence>& consequence) {
  return consequence && !only_hangs(*consequence) &&
         (consequence->cause != Consequence::Cause::None ||
          (consequence->crux && consequence->moves_to_see() <= kDull));
}

class Adviser {
 public:
  Adviser(const Game& game, Assessor& assessor)
      : game_(game), assessor_(assessor), effort_before_(assessor.effort_spent()) {}

  // A move that gives a piece away must not pass for a safe one.
  Hint hint() {
    Hint hint = hint_with_reason();
    const std::optional<Consequence>& told = hint.consequence;
    const bool pays = told && told->follows_better_move() && told->is_explained();
    if (!game_.rules().traits().material_counts || hint.is_only_move || pays) return hint;
    BestLine line(assessor_, game_, best_);
    if (auto gift = gift_in(line)) {
      hint.aim = std::move(gift);
      hint.consequence.reset();
      hint.trap.reset();
    }
    return hint;
  }

 private:
  Hint hint_with_reason() {
    const MoveList moves = game_.legal_moves();
    const bool is_only_move = moves_other_than(game_, {moves.front()}).empty();
    best_ = is_only_move ? assessor_.assess(game_, moves, 0.1) : best_assessment();
    Hint hint{best_.line.front(), is_only_move, best_.verdict};
    if (best_.verdict && best_.score.has_length())
      hint.moves_to_end = (best_.score.plies() + 1) / 2;
    hint.is_far_behind = best_.share() < kFarBehind;
    hint.is_book_move = assessor_.book_choice(game_.position(), moves) == hint.move;
    BestLine line(assessor_, game_, best_);
    const Side mover = game_.turn();
    if (line.loser_by(1)) hint.consequence = plan_of(game_.rules(), line, mover);
    if (is_only_move || hint.consequence) return hint;

    const std::vector<Assessment> rivals = sort_out_others(hint.equals);
    // A win in checkers has a plan of its own. In Kōnane that is always to have the last jump.
    const bool is_won = best_.verdict == Verdict::Win;
    if (is_won && game_.rules().traits().material_counts)
      hint.consequence = plan_of(game_.rules(), line, mover);
    if (!hint.consequence) {
      hint.consequence = most_telling(line, rivals, Dwell::OnGain, [&](const Consequence& each) {
        return is_reason(each, hint.equals);
      });
    }
    if (is_won && !hint.consequence) hint.consequence = plan_of(game_.rules(), line, mover);
    if (is_won || (hint.consequence && dullness_of(*hint.consequence) <= kDull)) return hint;

    Game next = game_;
    next.play(hint.move);
    if (!next.outcome()) hint.trap = Adviser(next, assessor_).trap();
    if (hint.trap)
      hint.consequence.reset();
    else if (best_.verdict == Verdict::Loss)
      hint.consequence = plan_of(game_.rules(), line, other(mover));
    else if (game_.rules().traits().material_counts && !is_worth_telling(hint.consequence))
      look_along(line, rivals, hint);
    return hint;
  }

  // No other move has a consequence that is worth telling, so this one's own line must do.
  void look_along(BestLine& line, const std::vector<Assessment>& rivals, Hint& hint) const {
    if (std::abs(best_.share() - 0.5) > kOneSided) {
      const Side mover = game_.turn();
      auto plan = plan_of(game_.rules(), line, best_.share() > 0.5 ? mover : other(mover));
      if (plan && (plan->is_explained() || plan->moves_to_see() <= kDull)) {
        hint.consequence = std::move(plan);
        return;
      }
    }
    hint.aim = aim_of(line, rivals, hint.equals);
    // So far on, one line says little about the move that it starts with.
    if (hint.aim || (hint.consequence && hint.consequence->moves_to_see() > kDull))
      hint.consequence.reset();
  }

  // A near loss that awaits a move which does not simply give a piece away.
  std::optional<Consequence> trap() {
    best_ = best_assessment();
    BestLine line(assessor_, game_, best_);
    std::vector<Move> equals;
    std::vector<Assessment> slips = sort_out_others(equals);
    std::erase_if(slips, [&](const auto& slip) { return best_.share() - slip.share() < kWorse; });
    return most_telling(line, slips, Dwell::OnLoss, [](const Consequence& each) {
      return !each.follows_better_move() && each.event != Consequence::Event::FewerMoves &&
             each.defence != Consequence::Defence::Clinging &&
             (each.cause != Consequence::Cause::Capture || each.was_threatened) &&
             dullness_of(each) <= kDull;
    });
  }

  // The book has its say first.
  Assessment best_assessment() {
    MoveList hopeful;
    for (const Move& move : game_.legal_moves()) {
      const auto verdict = assessor_.master().by_book(game_.position(), move);
      if (verdict == Verdict::Win) return {.verdict = verdict, .line = {move}};
      if (!verdict) hopeful.push_back(move);
    }
    if (hopeful.empty()) {
      Assessment lost = assessor_.assess(game_, game_.legal_moves(), 1);
      lost.verdict = Verdict::Loss;
      return lost;
    }
    Assessment best = assessor_.assess(game_, hopeful, kEffortForMove);
    if (best.score.is_forced() && best.verdict) return best;
    // The solver may know of a win that the search has missed.
    Assessment whole = assessor_.assess(game_, 1);
    if (whole.verdict && best.verdict != whole.verdict) return whole;
    if (!whole.verdict && best.verdict != Verdict::Win) best.verdict.reset();
    return best;
  }

  // Returns the moves that are clearly worse, with those that look best at a glance first.
  std::vector<Assessment> sort_out_others(std::vector<Move>& equals) {
    const MoveList others = moves_other_than(game_, {best_.line.front()});
    const double effort = kEffortForAllOthers / static_cast<double>(others.size() + 1);
    // With the same effort as the rest, so that the scores can be compared.
    const Assessment ours = best_.verdict && best_.verdict != Verdict::Loss
                                ? best_
                                : assessor_.assess(game_, {best_.line.front()}, effort);
    std::vector<Assessment> rivals;
    for (const Move& move : others) {
      Assessment rival = assessor_.assess(game_, {move}, effort);
      if (is_worse(rival, ours))
        rivals.push_back(std::move(rival));
      else if (best_.share() >= kFarBehind && is_as_good(rival, ours))
        equals.push_back(move);
    }
    std::ranges::stable_sort(rivals, {}, [&](const Assessment& rival) {
      return with_eval(game_.rules(), [&]<class Eval>(Eval) {
        return Eval::rule_of_thumb(game_.position().after(rival.line.front()));
      });
    });
    return rivals;
  }

  // In a game that is nearly won or lost, a piece makes little difference to the share.
  static bool is_worse(const Assessment& rival, const Assessment& ours) {
    if (ours.verdict && ours.verdict != Verdict::Loss)
      return ours.share() - rival.share() >= kWorse;
    return ours.share() - rival.share() >= kWorse ||
           ours.score - rival.score >= (ours.score.is_forced() ? 1 : kWorseScore);
  }

  // A slower win is not as good, since it may never get there.
  static bool is_as_good(const Assessment& rival, const Assessment& ours) {
    if (rival.verdict != ours.verdict) return false;
    if (ours.score.is_forced()) return rival.score >= ours.score;
    // Far from level, shares hide large differences.
    return ours.verdict || (std::abs(ours.share() - rival.share()) <= kAsGood &&
                            std::abs(ours.score - rival.score) <= Score::kPerLogOdds / 10);
  }

  bool is_reason(const Consequence& consequence, const std::vector<Move>& equals) const {
    if (only_hangs(consequence) && consequence.may_be_regained) return false;
    // Nothing is really gained in a lost game.
    if (best_.verdict == Verdict::Loss &&
        (consequence.follows_better_move() || consequence.may_be_regained ||
         consequence.event == Consequence::Event::FewerMoves))
      return false;
    // To keep a jump for later is no reason, if it may as well be played now.
    return consequence.cause != Consequence::Cause::Reserve ||
           std::ranges::count(equals, consequence.key) == 0;
  }

  std::optional<Consequence> most_telling(BestLine& line, const std::vector<Assessment>& rivals,
                                          Dwell dwell, const auto& will_do) {
    std::optional<Consequence> best;
    for (const Assessment& glanced : rivals) {
      const bool is_needed = !best && dwell == Dwell::OnGain;
      if (assessor_.effort_spent() - effort_before_ > (is_needed ? 2 : 1) * kMostEffortForHint)
        break;
      const Assessment rival = assessor_.assess(game_, {glanced.line.front()}, kEffortForRival);
      if (!is_worse(rival, best_)) continue;
      BestLine worse(assessor_, game_, rival);
      auto found = consequence_of(game_.rules(), line, worse, dwell);
      if (!found || !will_do(*found)) continue;
      if (!best || dullness_of(*found) < dullness_of(*best)) best = std::move(found);
      if (dullness_of(*best) <= kTellingEnough) break;
    }
    return best;
  }

  const Game& game_;
  Assessor& assessor_;
  double effort_before_;
  Assessment best_;
};

std::string verdict_words(const Hint& hint) {
  if (hint.is_only_move) return " It is the only legal move.";
  if (hint.verdict == Verdict::Draw) return " It holds the draw.";
  if (hint.verdict == Verdict::Loss) {
    return hint.moves_to_end > 0 ? " The game is lost, but this lasts longest."
                                 : " The game is lost, but this is the best try.";
  }
  if (hint.is_far_behind) return std::string(kBestTry);
  if (!hint.verdict) return hint.is_book_move && !hint.consequence ? " It is the book move." : "";
  return hint.moves_to_end == 0 ? " It wins by force."
                                : " It wins within " + moves_words(hint.moves_to_end) + '.';
}

std::string equals_words(const Hint& hint, const Wording& wording) {
  if (hint.equals.empty()) return "";
  if (hint.equals.size() > kMostEqualsNamed)
    return ' ' + capitalised(moves_words(static_cast<int>(hint.equals.size()))) + " are as good, " +
           wording(hint.equals.front()) + " among them.";
  std::vector<std::string> moves;
  for (const Move& move : hint.equals) moves.push_back(wording(move));
  return ' ' + listed(moves) + (moves.size() == 1 ? " is" : " are") + " as good.";
}

std::string trap_words(const Consequence& trap, const Wording& wording) {
  const std::string reply = wording(trap.line.front());
  const PlayerName& opponent = wording.sides[trap.start.turn];
  return (trap.was_threatened ? " It makes a threat: after " + reply + ", say, "
                              : " If " + opponent.inside() + ' ' + opponent.verb("slip") +
                                    " with " + reply + ", ") +
         consequence_words(trap, wording) + '.';
}

}  // namespace

Illustration Hint::line() const {
  if (aim) return {aim->line};
  if (!trap) return consequence ? illustration_of(*consequence) : Illustration();
  Illustration shown = illustration_of(*trap);
  shown.moves.insert(shown.moves.begin(), move);
  return shown;
}

Hint hint_for(const Game& game, const CoachMeans& means) {
  Assessor assessor(game.rules(), means);
  return Adviser(game, assessor).hint();
}

std::string hint_words(const Hint& hint, const Wording& wording) {
  const std::string start = "Hint: " + wording(hint.move) + '.';
  const std::string verdict = verdict_words(hint);
  const std::string reason = hint.aim           ? ' ' + aim_words(*hint.aim, wording)
                             : hint.trap        ? trap_words(*hint.trap, wording)
                             : hint.consequence ? consequence_words(*hint.consequence, wording)
                                                : "";
  std::string equals = equals_words(hint, wording);
  if ((start + verdict + equals + reason).size() > kRoomInTwoRows) equals.clear();
  if (hint.aim) return start + verdict + reason + equals;
  if (hint.trap) return start + verdict + equals + reason;
  if (!hint.consequence) {
    return start + verdict + equals +
           (verdict.empty() && equals.empty()
                ? " A deep search prefers it, but the reason is too far off to show."
                : "");
  }
  const Consequence& consequence = *hint.consequence;
  if (!consequence.follows_better_move()) {
    if (consequence.line.front() == hint.move)
      return start + (verdict.empty() ? std::string(kBestTry) : verdict) + " Even so, " + reason +
             '.';
    const std::string rival = wording(consequence.line.front());
    return start + verdict + equals +
           (consequence.was_threatened ? " It meets a threat. After " + rival + ", say, "
                                       : " Avoid " + rival + ": then ") +
           reason + '.';
  }
  if (consequence.event == Consequence::Event::NoMove && consequence.line.size() == 1)
    return start + " It wins at once: " + reason + '.';
  // The reason says that it wins, and when.
  const bool tells_end = consequence.event == Consequence::Event::NoMove;
  return start + (tells_end ? "" : verdict) + " With it, " + reason + '.' + equals;
}

}  // namespace lele
