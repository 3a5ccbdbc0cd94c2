// How a game of checkers is brought to its end, in words.
#include "ai/coach/bind.h"
#include "ai/coach/tactics.h"
#include "ai/coach/teller.h"

namespace lele {
namespace {

class FinishTeller : public Teller {
 public:
  using Teller::Teller;

  std::string clause() const { return it_.is_hunt() ? last_hunt() : finish(); }

 private:
  // Whether the gainer forces captures from that ply on, until each side has one piece.
  bool is_traded_down_from(std::size_t ply) const {
    while (ply + 1 < it_.line.size() && it_.line[ply + 1].taken.any()) ply += 2;
    ply = it_.end_of_captures(ply);
    return ply < it_.line.size() && it_.position_at(ply).occupied().count() == 2;
  }

  // How a game of checkers is won against more than one piece.
  std::string finish() const {
    if (it_.is_rout()) return gainer_.possessive() + " extra pieces win the game" + when();
    for (std::size_t ply = it_.follows_better_move() ? 0 : 1; ply + 1 < it_.line.size(); ply += 2) {
      if (it_.line[ply].taken.any()) continue;
      const Position next = it_.position_at(ply + 1);
      const std::size_t end = it_.end_of_captures(ply + 1);
      if (end > ply + 1 && is_traded_down_from(ply))
        return does(gainer_, "trade") + " down" +
               (ply == 0 ? "" : " with " + text_(it_.line[ply])) + ", and " + gainer_.verb("use") +
               " the opposition to trap " + loser_.possessive() + " last piece" + when();
      if (ply > 0 && end > ply + 1 &&
          lead_of(it_.gainer, it_.position_at(end)) >= lead_of(it_.gainer, next))
        return gainer_.inside() + (ply > 2 ? " later " : " ") + gainer_.verb("force") +
               " an exchange with " + text_(it_.line[ply]) + ", and " + gainer_.verb("win") +
               " the game" + when();
      if (ply > 0 && end > ply + 1)
        return gainer_.inside() + (ply > 2 ? " later " : " ") + gainer_.verb("give") + ' ' +
               pieces_words(it_.line[ply + 1].taken.count()) + " with " + text_(it_.line[ply]) +
               ", and " + gainer_.verb("win") + " the game" + when();
      if (ply == 1 && end == 2 && safe_moves(next).empty())
        return gainer_.possessive() + ' ' + text_(it_.line[1]) + " leaves " + loser_.inside() +
               " no safe move, and wins the game";
    }
    return does(gainer_, "win") + " the game" + when();
  }

  std::string last_hunt() const {
    const Squares pieces = it_.start.pieces(other(it_.gainer));
    const Squares stuck = pieces.count() == 1 ? kNoSquares : pieces - it_.start.kings;
    const int given = it_.start.pieces(it_.gainer).count() -
                      after(it_.start, it_.line).pieces(it_.gainer).count();
    if (given > 0 && stuck.any())
      return does(gainer_, "trade") + " off " + loser_.possessive() + " king" + when() +
             ", and the " + (stuck.count() == 1 ? "man on " : "men on ") +
             squares_words(stuck, text_) + " cannot move";
    // In a longer hunt, a piece is given only because it is not needed.
    if (given > 0 && moves_after(it_.line.size()) <= kMostMovesExact)
      return gainer_.inside() + (gift() > 1 ? " later " : " ") + gainer_.verb("give") + ' ' +
             pieces_words(given) + (gift() > 0 ? " with " + text_(it_.line[gift()]) : "") +
             " to draw " + loser_.possessive() + " last one into a trap, and " +
             gainer_.verb("take") + " it" + when();
    const bool is_king = ((pieces - stuck) & it_.start.kings).any();
    const std::string prey = loser_.possessive() + (is_king ? " king" : " man");
    if (it_.start.occupied().count() > 2 && enters_corner(stuck))
      return does(gainer_, "step") + " into the double corner to drive " + prey + " out, and " +
             gainer_.verb("trap") + " it" + when();
    // One piece catches another in no other way.
    return (it_.start.occupied().count() == 2 ? does(gainer_, "use") + " the opposition to trap"
                                              : does(gainer_, "trap")) +
           ' ' + prey + when() + trap(stuck);
  }

  // The ply of the gainer's first move after which it loses a piece.
  std::size_t gift() const {
    std::size_t ply = it_.follows_better_move() ? 0 : 1;
    while (ply + 3 < it_.line.size() && it_.line[ply + 1].taken.none()) ply += 2;
    return ply;
  }

  // Where the hunted piece stands before the move at that ply, if it is still there.
  Squares prey_at(std::size_t ply, Squares stuck) const {
    return it_.position_at(ply).pieces(other(it_.gainer)) - stuck;
  }

  // Whether a hunter takes one square of a double corner while its prey is on the other.
  bool enters_corner(Squares stuck) const {
    for (std::size_t ply = 0; ply < it_.line.size(); ++ply) {
      for (const Squares corner : kEachDoubleCorner) {
        if (it_.position_at(ply).turn == it_.gainer && corner.has(it_.line[ply].to) &&
            (prey_at(ply, stuck) & corner).any())
          return true;
      }
    }
    return false;
  }

  // What it could not reach, or else how it is caught, if that is soon.
  std::string trap(Squares stuck) const {
    Squares visited = kNoSquares;
    for (std::size_t ply = 0; ply <= it_.line.size(); ++ply) visited |= prey_at(ply, stuck);
    if ((visited & kDoubleCorners).none()) return ", before it can shelter in a double corner";
    const std::size_t last = it_.line.size() - 2;
    const std::optional<Hold> hold = hold_on(it_.line[last].from, it_.position_at(last));
    if (!hold || moves_after(it_.line.size()) > kMostMovesExact) return "";
    return ": on " + text_(hold->step.from) + " it cannot get past the piece on " +
           text_(hold->jump.from);
  }
};

}  // namespace

std::string finish_words(const Consequence& consequence, const Wording& wording) {
  return FinishTeller(consequence, wording).clause();
}

}  // namespace lele
