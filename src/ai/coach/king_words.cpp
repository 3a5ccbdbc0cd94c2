// How a king is won in checkers, in words.
#include "ai/coach/bind.h"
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
    const bool is_sure = it_.defence == Consequence::Defence::Hopeless;
    const bool is_second = it_.first_crowning() != it_.line.size() - 1;
    if (it_.cause == Consequence::Cause::BackRow)
      return does(gainer_, "crown") + (is_second ? " a second man" : "") + " on " + square +
             ", the square left open" +
             (is_sure || is_straight_run() ? ',' + when() : ", later on");
    if (it_.line.size() == 2)
      return does(gainer_, "crown") + " at once, with " + text_(it_.line.back());
    if (is_second && !is_sure) return does(gainer_, "get") + " a second king" + when();
    const std::string crowns =
        (moves_after(it_.line.size()) > kLongestRun
             ? does(gainer_, "crown")
             : gainer_.possessive() + " man on " + text_(it_.origin_of(it_.line.back().from)) +
                   (is_sure ? " gets through" : " pushes on") + way_through() +
                   (is_sure ? ", and crowns on "
                            : ", and the best defence found lets it crown on ") +
                   square) +
        when();
    if (is_barred_instead(it_))
      return crowns + "; after " + text_(instead()) + ", " + bar_words(it_.start, instead(), text_);
    return it_.cause == Consequence::Cause::Race && !it_.crux
               ? crowns + ", long before " + does(loser_, "get") + " a king"
               : crowns;
  }

 private:
  // The gainer's move that starts an exchange in which that man jumps.
  std::string way_through() const {
    const Square man = it_.origin_of(it_.line.back().from);
    for (std::size_t ply = it_.follows_better_move() ? 2 : 1; ply + 2 < it_.line.size(); ply += 2) {
      const Move& jump = it_.line[ply + 2];
      if (it_.line[ply].taken.none() && it_.line[ply + 1].taken.any() && jump.taken.any() &&
          it_.origin_of(jump.from, ply + 2) == man && !(it_.crux && it_.crux->ply == ply))
        return (ply == 2 ? " by meeting " + text_(it_.line[1]) + " with" : std::string(" by")) +
               " the exchange " + text_(it_.line[ply]);
    }
    return "";
  }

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
