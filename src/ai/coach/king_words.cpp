// How a king is won in checkers, in words.
#include "ai/coach/gain_teller.h"

namespace lele {
namespace {

class KingTeller : public GainTeller {
 public:
  using GainTeller::GainTeller;

  std::string clause() const {
    if (it_.cause == Consequence::Cause::Shot)
      return does(gainer_, "give") + ' ' + number_words(it_.given) + ", " + gainer_.verb("take") +
             ' ' + number_words(it_.gained) + " and " + gainer_.verb("break") +
             " through to a king" + spelled();
    const std::string square = text_(it_.line.back().to);
    if (it_.cause == Consequence::Cause::Unguarded)
      return loser_.inside() + " can no longer meet " + text_(it_.line[it_.cause_ply]) + " with " +
             text_(it_.key.value()) +
             (it_.cause_ply + 1 == it_.line.size()
                  ? ", and " + does(gainer_, "get") + " a king"
                  : ", and the man on " + text_(it_.line[it_.cause_ply].from) + " crowns" + when());
    const bool is_second = it_.first_crowning() != it_.line.size() - 1;
    if (it_.cause == Consequence::Cause::BackRow)
      return does(gainer_, "crown") + (is_second ? " a second man" : "") + " on " + square +
             ", the square left open" + (is_straight_run() ? ',' + when() : ", later on");
    if (it_.line.size() == 2)
      return does(gainer_, "crown") + " at once, with " + text_(it_.line.back());
    if (is_second) return does(gainer_, "get") + " a second king" + when();
    return (moves_after(it_.line.size()) > kLongestRun
                ? does(gainer_, "crown")
                : gainer_.possessive() + " man on " + text_(it_.origin_of(it_.line.back().from)) +
                      " gets through, and crowns on " + square) +
           when() +
           (it_.cause == Consequence::Cause::Race
                ? ", long before " + does(loser_, "get") + " a king"
                : "");
  }

 private:
  // Whether the man that crowns makes all the gainer's moves. If not, it may be able to come
  // sooner.
  bool is_straight_run() const {
    for (std::size_t ply = it_.line.size() - 1; ply >= 2; ply -= 2) {
      if (it_.line[ply].from != it_.line[ply - 2].to) return false;
    }
    return true;
  }
};

}  // namespace

std::string king_words(const Consequence& consequence, const Wording& wording) {
  return KingTeller(consequence, wording).clause();
}

}  // namespace lele
