// How a side runs short of moves, or out of them, in words.
#include <algorithm>

#include "ai/coach/teller.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::size_t kMostChangesNamed = 2;

class ShortageTeller : public Teller {
 public:
  using Teller::Teller;

  std::string clause() const {
    if (it_.event == Consequence::Event::NoMove) return no_move();
    return (it_.is_bare_count() ? moves_words(it_.moves_to_see()) + " of best play leave "
                                : change() + ", leaving ") +
           count();
  }

 private:
  // "White's c3-c1 spoils your jumps a1-c1 and e3-c3".
  std::string change() const {
    const bool is_spoiled = it_.cause == Consequence::Cause::Spoiled;
    const PlayerName& owner = is_spoiled ? loser_ : gainer_;
    const std::size_t count = it_.changed.size();
    const std::string things =
        (is_of_reserve() ? "reserve " : "") + thing() + (count == 1 ? "" : "s");
    const std::string first = text_(it_.changed.front());
    const std::string named = count > kMostChangesNamed
                                  ? ", such as " + first
                                  : (is_spoiled ? " " : ", ") + first +
                                        (count == 1 ? "" : " and " + text_(it_.changed[1]));
    const std::string number = number_words(static_cast<int>(count));
    const std::string own =
        count > kMostChangesNamed ? number + " of " + owner.possessive() : owner.possessive();
    const bool is_own_doing = it_.cause_ply == 0 && !it_.follows_better_move();
    if (is_spoiled && is_own_doing && std::ranges::count(it_.changed, it_.line.front()) > 0)
      return does(loser_, "use") + " up a jump that " + gainer_.inside() + " could not spoil";
    if (is_spoiled && is_own_doing && count == 1 && it_.changed[0].from == it_.line[0].from)
      return does(loser_, "use") + " up a stone that had " + first + " in reserve";
    if (is_spoiled && is_own_doing)
      return does(loser_, "lose") + ' ' + (count > kMostChangesNamed ? number : "the") + ' ' +
             things + named;
    if (is_spoiled) return cause_does("spoil") + ' ' + own + ' ' + things + named;
    if (is_of_reserve() && count == 1 && was_open(it_.changed[0]))
      return loser_.inside() + " can no longer spoil " + gainer_.possessive() + " jump " + first;
    const std::string fresh =
        (count == 1 ? "a" : number) + (is_of_reserve() ? " " : " new ") + things + named;
    return it_.cause_ply == 0 ? does(gainer_, "get") + ' ' + fresh
                              : cause_does("open") + ' ' + fresh;
  }

  // "you 10 jumps to Black's 13; with f4-f6 it is 13 to 11". The player's own count always comes
  // first.
  std::string count() const {
    const Side mover = it_.start.turn;
    return text_.sides[mover].inside() + ' ' +
           (is_of_reserve() ? std::to_string(it_.moves[mover]) + " in reserve"
                            : counted(it_.moves[mover], thing())) +
           " to " + text_.sides[other(mover)].possessive() + ' ' +
           std::to_string(it_.moves[other(mover)]) + "; with " + text_(it_.key.value()) +
           " it is " + std::to_string(it_.moves_instead[mover]) + " to " +
           std::to_string(it_.moves_instead[other(mover)]);
  }

  bool is_of_reserve() const { return it_.counted == Counted::Reserve; }

  std::string thing() const { return text_.rules->traits().material_counts ? "safe move" : "jump"; }

  std::string how_opened() const {
    const Square landing = it_.line.front().to;
    const Move& jump = it_.key.value();
    return jump.taken.has(landing) ? "over that stone"
           : jump.from == landing  ? "with that stone"
                                   : "into the hole left";
  }

  std::string no_move() const {
    const std::string thing(text_.rules->traits().move);
    if (text_.rules->traits().material_counts && it_.line.size() > 2) {
      // One piece catches another in no other way.
      const bool is_duel = it_.start.occupied().count() == 2;
      return (is_duel ? does(gainer_, "have") + " the opposition, and " + gainer_.verb("trap") +
                            ' ' + loser_.possessive() + " piece"
                      : does(gainer_, "win") + " the game") +
             when();
    }
    const bool is_sure = it_.is_proven || moves_after(it_.line.size()) <= kMostMovesExact;
    const std::string runs_out = is_sure ? loser_.verb("run") + " out" : "will probably run out";
    const std::string end = it_.line.size() <= 2 ? does(loser_, "have") + " no " + thing + " left"
                                                 : loser_.inside() + ' ' + runs_out + " of " +
                                                       thing + 's' + (is_sure ? when() : " first");
    const std::string key = it_.key ? text_(*it_.key) : "";
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Reserve: return does(gainer_, "keep") + ' ' + key + " in reserve, and " + end;
      case TooLate:
        return forestalling_words(it_.line[1], it_.key.value(), text_, other(it_.gainer)) +
               ", and " + end;
      case Spoiled:
        if (it_.cause_ply == 0 && !it_.follows_better_move())
          return does(loser_, "lose") + " the jump " + key + ", and " + end;
        return cause_does("spoil") + ' ' + loser_.possessive() + " jump " + key + ' ' +
               how_spoiled(it_.line[it_.cause_ply], it_.key.value(), text_) + ", and " + end;
      case Opened:
        return does(gainer_, "get") + ' ' +
               (it_.changed.size() > 1 ? number_words(static_cast<int>(it_.changed.size())) +
                                             " extra jumps, such as " + key + ' '
                                       : "an extra jump, " + key + ", ") +
               how_opened() + ", and " + end;
      case Outnumbered:
        return does(gainer_, "have") + ' ' + counted(it_.moves[it_.gainer], thing) +
               (is_of_reserve() ? " in reserve" : "") + " to " + loser_.possessive() + ' ' +
               std::to_string(it_.moves[other(it_.gainer)]) + ", and " + end;
      case StoppedShort:
        return does(gainer_, "take") + " the stone that stopped, with " + key + ", and " + end;
      default:
        return it_.line.size() == 2
                   ? does(gainer_, "play") + ' ' + text_(it_.line[1]) + ", and " + end
                   : end;
    }
  }
};

}  // namespace

std::string shortage_words(const Consequence& consequence, const Wording& wording) {
  return ShortageTeller(consequence, wording).clause();
}

}  // namespace lele
