// How a piece in checkers is hunted down over several moves, in words.
#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/causes.h"
#include "ai/coach/gain_teller.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

class ChaseTeller : public GainTeller {
 public:
  using GainTeller::GainTeller;

  std::string clause() const {
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Race:
        if (it_.crux) return "the first king later wins " + gainer_.inside() + ' ' + prize();
        return gainer_.possessive() + " man on " + text_(crowner()) +
               " gets through to the first king, and that later wins " + prize();
      case Stranded: return stranded();
      case Overtaken: return overtaken();
      case DoubleCorner: return double_corner();
      default: return attacks() + ' ' + prize();
    }
  }

 private:
  std::string double_corner() const {
    const bool is_there = (it_.start.pieces(other(it_.gainer)) & kDoubleCorners).any();
    return (std::ranges::any_of(it_.line, &Move::crowns)
                ? does(gainer_, "crown") + " first, then " + gainer_.verb("drive")
                : does(gainer_, "drive")) +
           " the king out of " +
           (is_there ? "the double corner" : "any double corner that it runs to") + ", and " +
           gainer_.verb("take") + " it" + when();
  }

  // Whether the move at that ply is by a king that is still a man after the first move.
  bool is_new_kings(std::size_t ply) const {
    const Square from = it_.line[ply].from;
    return it_.position_at(ply).kings.has(from) &&
           !it_.position_at(1).kings.has(it_.origin_of(from, ply));
  }

  std::string stranded() const {
    const Move& move = it_.line[it_.cause_ply];
    const Attack attack = attack_at(it_.cause_ply);
    const Attack::Kind kind = attack.kind;
    const Square taken = it_.line[it_.cause_ply + 2].taken.first();
    const Square origin = it_.origin_of_victim(it_.cause_ply + 2);
    const Square attacked = it_.before_move(it_.cause_ply + 1, taken);
    const bool is_uncovered =
        move.taken.none() &&
        std::ranges::none_of(
            checkers().moves(it_.position_at(it_.cause_ply + 1).passed()),
            [&](const Move& jump) { return jump.from == move.to && jump.taken.has(attacked); });
    const std::string target =
        it_.takes_back_on(attacked, it_.cause_ply)
            ? "the piece that takes back on " + text_(attacked) + " becomes a target"
            : loser_.possessive() + " piece on " + text_(origin) +
                  (attacked == origin ? " becomes a target" : " is chased to " + text_(attacked));
    return target + ": " + gainer_.inside() + ' ' +
           (is_new_kings(it_.cause_ply) ? gainer_.verb("get") + " a king, " : "later ") +
           (is_uncovered ? gainer_.verb("uncover") + " an attack"
                         : gainer_.verb("attack") + " it" +
                               (kind == Attack::Kind::Fork ? " and another at once" : "")) +
           by_move_at(it_.cause_ply) + ", and " +
           (!attack.is_decisive || could_hold_on(it_) ? "best play gives it up"
            : kind == Attack::Kind::Trapped
                ? gainer_.verb("win") + " it, as it then cannot get away"
                : gainer_.verb("win") + " it");
  }

  std::string overtaken() const {
    const bool has_men = (it_.start.pieces(other(it_.gainer)) - it_.start.kings).count() > 1;
    const std::string rest = "comes up behind " + loser_.possessive() +
                             (has_men ? " men" : " man") + " and wins " + prize();
    const std::optional<std::size_t> ply = it_.first_crowning();
    if (!ply) return gainer_.possessive() + " king " + rest + when();
    if (moves_after(*ply + 1) > kLongestRun)
      return does(gainer_, "get") + " a king, which " + rest + when();
    return gainer_.possessive() + " man on " + text_(crowner()) +
           " gets through to a king, which later " + rest;
  }

  // Where the man that first crowns stands after the first move.
  Square crowner() const {
    const std::size_t ply = it_.first_crowning().value();
    return it_.origin_of(it_.line[ply].from, ply);
  }

  // "White attacks the piece on 14 with 15-10, then another with 25-22, and wins".
  std::string attacks() const {
    const auto [first, last] = it_.attacks;
    if (attack_at(first).victims.none() || attack_at(last).victims.none()) return shots();
    const auto is_kings = [&](std::size_t ply) {
      return it_.position_at(ply).kings.has(it_.line[ply].from);
    };
    const bool is_chased = has_one_victim(first, last) &&
                           attack_at(first).victims.first() != attack_at(last).victims.first();
    const std::string verb = is_chased ? "chase" : "attack";
    if (!is_kings(first) || !is_kings(last))
      return subject_at(first) + gainer_.verb(verb) + targets(first, last) + ", and " +
             gainer_.verb("win");
    return gainer_.possessive() + (it_.first_crowning() || is_new_kings(first) ? " new" : "") +
           " king " + verb + 's' + targets(first, last) + ", and wins";
  }

  // A move must not pass for one that can be played at once.
  std::string subject_at(std::size_t ply) const {
    return gainer_.inside() +
           (ply > std::max<std::size_t>(2, it_.end_of_captures(1)) ? " later " : " ");
  }

  // The same, where a threat is of a shot. A quiet move shows nothing of that by itself.
  std::string shots() const {
    const auto [first, last] = it_.attacks;
    const std::string one = attacks_at(first);
    const std::string another = attacks_at(last);
    return subject_at(first) + one + (first == 0 ? "" : by_move_at(first)) + ", then " +
           (one == another ? "again" : another) + " with " + text_(it_.line[last]) + ", and " +
           gainer_.verb("win");
  }

  // Whether the attacks at those plies are on the same piece.
  bool has_one_victim(std::size_t first, std::size_t last) const {
    const Squares victims = attack_at(last).victims;
    return victims.count() == 1 && it_.origin_of(victims.first(), last + 1) ==
                                       it_.origin_of(attack_at(first).victims.first(), first + 1);
  }

  // Of the attacks at those plies.
  std::string targets(std::size_t first, std::size_t last) const {
    const Square one = attack_at(first).victims.first();
    const Squares another = attack_at(last).victims;
    const std::string piece =
        is_in_place(one, first + 1) ? " the piece on " + text_(one) : " one piece";
    if (has_one_victim(first, last))
      return piece + (first == 0 ? ", and again" + by_move_at(last)
                                 : two_moves(it_.line[first], it_.line[last]));
    return piece + (first == 0 ? "" : by_move_at(first)) + ", then " +
           (another.count() > 1 ? number_words(another.count()) : "another") + " with " +
           text_(it_.line[last]);
  }
};

}  // namespace

std::string chase_words(const Consequence& consequence, const Wording& wording) {
  return ChaseTeller(consequence, wording).clause();
}

}  // namespace lele
