// How a piece is won in checkers where no one thing is the cause, in words.

#include "ai/coach/causes.h"
#include "ai/coach/gain_teller.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

using Defence = Consequence::Defence;

class SlowLossTeller : public GainTeller {
 public:
  using GainTeller::GainTeller;

  std::string clause() const {
    if (it_.defence == Defence::Hopeless && starts_with_capture())
      return does(gainer_, "take") + " a piece with " + text_(it_.line[1]) +
             ", and it cannot be won back for good";
    const std::optional<std::size_t> choice = last_choice_in(it_);
    if (const auto blow = choice ? last_blow(*choice) : std::nullopt) return *blow;
    if (it_.defence == Defence::Hopeless)
      return does(gainer_, "win") + ' ' + prize() + " by force" + when() +
             (it_.crux ? "" : spelled() + first_threat());
    // The loser could hold on to it for longer than the line does.
    if (it_.is_proven) return does(gainer_, "win") + ' ' + prize() + " in the end";
    // The words have said enough of how it begins, and there is no room for more.
    if (it_.crux && it_.crux->kind != Consequence::Crux::Kind::Answer &&
        moves_after(it_.line.size()) > kLongestRun)
      return "that later costs " + loser_.inside() + ' ' + prize();
    if (is_given_by_choice(it_))
      return does(loser_, "have") + " to give up " + prize() + when() + ", or do worse";
    return "the best line found costs " + loser_.inside() + ' ' + prize() + when();
  }

 private:
  bool starts_with_capture() const {
    return !it_.follows_better_move() && it_.line.size() > kMostMovesSpelled + 1 &&
           it_.line[0].taken.none() && it_.line[1].taken.count() == 1 &&
           !Checkers::must_capture(it_.position_at(2));
  }

  // What the loser faces at the last choice. Far on, it is chance what that is, unless the piece
  // has been held for as long as it could be and has not moved.
  std::optional<std::string> last_blow(std::size_t choice) const {
    const bool is_near = moves_after(it_.line.size()) <= kLongestRun;
    const std::optional<Attack> attack = attack_in(it_.position_at(choice));
    if (!attack && choice == 2 && it_.line[1].taken.any() &&
        must_give_piece(it_.position_at(choice)))
      return "the capture leaves " + loser_.inside() + " no safe move, and wins " + prize();
    if (!attack || !attack->is_decisive) return is_near ? last_shot(choice) : std::nullopt;
    const bool stands = attack->victims.none() || is_in_place(attack->victims.first(), choice);
    if (!is_near && !(it_.defence == Defence::Clinging && stands)) return std::nullopt;
    Squares taken = kNoSquares;
    for (const Square square : it_.line.back().taken) taken |= it_.before_move(choice, square);
    const bool takes_it = attack->victims.count() == 1 && it_.gained - it_.given <= 1 &&
                          (taken & attack->victims).any();
    if (could_hold_on(it_))
      return last_attack(choice - 1) + ", and best play gives " +
             (takes_it ? "it up" : "up " + prize());
    return last_attack(choice - 1) + ", and " + gainer_.verb("win") + ' ' +
           (takes_it ? "it" : prize());
  }

  // "White plays 19-15, then attacks the piece on 14 with 22-17".
  std::string last_attack(std::size_t ply) const {
    std::vector<Move> steps;
    for (std::size_t each = it_.follows_better_move() ? 2 : 1; each < ply; each += 2) {
      if (it_.line[each].taken.none()) steps.push_back(it_.line[each]);
    }
    const bool names_step = steps.size() == 1 && !it_.crux && it_.line[1].taken.none();
    const std::string subject = names_step
                                    ? does(gainer_, "play") + ' ' + text_(steps[0]) + ", then"
                                : steps.empty() ? gainer_.inside()
                                                : gainer_.inside() + " later";
    return it_.line[ply].taken.none() || ply > 1 ? subject + ' ' + attacks_at(ply) + by_move_at(ply)
                                                 : subject + " also " + attacks_at(ply);
  }

  // The loser walks into it, for want of anything better.
  std::optional<std::string> last_shot(std::size_t choice) const {
    const std::size_t ply = it_.end_of_captures(choice + 1);
    if (ply == it_.line.size() || it_.position_at(ply).turn != it_.gainer ||
        winning_shot(it_.position_at(ply)) != it_.line[ply] || it_.gained - it_.given > 1)
      return std::nullopt;
    const std::string shot = "the shot " + text_(it_.line[ply]);
    if (ply == 3 && !it_.crux)
      return gainer_.possessive() + ' ' + text_(it_.line[1]) + " leaves " + loser_.inside() +
             " nothing better than " + text_(it_.line[2]) + ", which loses a piece to " + shot;
    return "best play leads to " + shot + ", which wins " + gainer_.inside() + " a piece" + when();
  }

  // Of a line that is too long to spell out.
  std::string first_threat() const {
    if (it_.follows_better_move() || it_.line.size() <= kMostMovesSpelled + 1) return "";
    const std::optional<Attack> made = attack_in(it_.position_at(2));
    return made ? ", which threatens " + attack_words(*made, text_) : "";
  }
};

}  // namespace

std::string slow_loss_words(const Consequence& consequence, const Wording& wording) {
  return SlowLossTeller(consequence, wording).clause();
}

}  // namespace lele
