// What a sacrifice in checkers brings about, in words.
#include "ai/coach/causes.h"
#include "ai/coach/gain_teller.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

constexpr std::size_t kLongestCombination = 12;  // In plies.

class SacrificeTeller : public GainTeller {
 public:
  using GainTeller::GainTeller;

  std::string clause() const {
    const std::optional<std::string> means = combination();
    if (it_.event == Consequence::Event::King)
      return means.value_or(sacrifices()) + ", and " + gainer_.verb("break") +
             " through to a king" + when();
    // A combination that only wins the piece back is not why another falls long after it.
    if (means && it_.line.size() <= it_.cause_ply + kLongestCombination)
      return *means + ", and " + gainer_.verb("win") + ' ' + prize() + " in the end";
    const bool gives_one = gain_by_exchange(it_.position_at(it_.cause_ply + 1)) == 1;
    return (means && gives_one ? lends() : sacrifices() + follow_up()) +
           (it_.first_crowning() > it_.cause_ply
                ? ", " + gainer_.verb("break") + " through to a king"
                : "") +
           (is_given_by_choice(it_) ? ", and in the best line found " : ", and ") +
           gainer_.verb("come") + " out " + prize() +
           (lead_of(it_.gainer, it_.start) == 0 ? " ahead" : " better off") + when();
  }

 private:
  std::string sacrifices() const {
    if (it_.cause_ply > 2 && winning_shot(it_.position_at(it_.cause_ply)) == it_.key)
      return gainer_.inside() + " later " + gainer_.verb("get") + " the shot " +
             text_(it_.key.value()) +
             (safe_moves(it_.position_at(it_.cause_ply - 1)).empty()
                  ? ""
                  : ", which " + loser_.inside() + " can find no good way to stop");
    return does(gainer_, "sacrifice") +
           (it_.cause_ply == 0
                ? " a piece"
                : (it_.cause_ply > 2 ? " later with " : " with ") + text_(it_.key.value()));
  }

  // "Black gives a piece with 12-16, wins it back after 11-15".
  std::string lends() const {
    const std::size_t ply = it_.end_of_captures(it_.cause_ply + 1);
    return gainer_.inside() + (it_.cause_ply > 2 ? " later " : " ") + gainer_.verb("give") +
           " a piece" + (it_.cause_ply == 0 ? "" : " with " + text_(it_.key.value())) + ", " +
           gainer_.verb("win") + " it back" + back_by(it_.line[ply]);
  }

  // A combination may work only after the defence that the line shows.
  std::string defence() const {
    return it_.cause_ply == 2 && it_.line[1].taken.none() ? " after " + text_(it_.line[1]) : "";
  }

  // The gainer's next free move, if it forces a capture too.
  std::string follow_up() const {
    const std::size_t ply = it_.end_of_captures(it_.cause_ply + 1);
    const bool is_forcing = ply + 1 < it_.line.size() && it_.position_at(ply).turn == it_.gainer &&
                            it_.line[ply + 1].taken.any();
    return is_forcing && !it_.first_crowning()
               ? ", " + gainer_.verb("follow") + " up with " + text_(it_.line[ply])
               : "";
  }

  // How a sacrifice is made good, if the gainer's next free move does that by force.
  std::optional<std::string> combination() const {
    const std::size_t ply = it_.end_of_captures(it_.cause_ply + 1);
    if (ply == it_.line.size() || it_.position_at(ply).turn != it_.gainer) return std::nullopt;
    const Position next = it_.position_at(ply + 1);
    if (!Checkers::must_capture(next)) {
      if (!safe_moves(next).empty()) return std::nullopt;
      return sacrifices() + ", as " + text_(it_.line[ply]) + " then leaves " + loser_.inside() +
             " no safe move";
    }
    const Position before = it_.position_at(it_.cause_ply);
    const Position end = it_.position_at(it_.end_of_captures(ply + 1));
    if (lead_of(it_.gainer, end) != lead_of(it_.gainer, before)) return std::nullopt;
    const std::string count = number_words(before.own.count() - end.pieces(it_.gainer).count());
    return gainer_.inside() + (it_.cause_ply > 2 ? " later " : " ") + gainer_.verb("force") + ' ' +
           count + " for " + count + defence() + ',' +
           (it_.cause_ply == 0 ? " with " + text_(it_.line[ply]) + " to follow"
                               : two_moves(it_.key.value(), it_.line[ply]));
  }
};

}  // namespace

std::string sacrifice_words(const Consequence& consequence, const Wording& wording) {
  return SacrificeTeller(consequence, wording).clause();
}

}  // namespace lele
