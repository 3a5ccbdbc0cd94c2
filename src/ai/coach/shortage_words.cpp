// How a side runs short of moves, or out of them, in words.
#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/jump_words.h"
#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "ai/coach/teller.h"
#include "base/text.h"

namespace lele {
namespace {

class ShortageTeller : public Teller {
 public:
  using Teller::Teller;

  std::string clause() const {
    if (it_.event == Consequence::Event::NoMove) return no_move();
    if (it_.is_bare_count()) return best_play() + count();
    if (const auto hold = holding()) return *hold;
    if (it_.line.size() == it_.cause_ply + 1) return change() + ", leaving " + count();
    return change() + ", soon leaving " + count();
  }

 private:
  // What a move does to the moves that are left.
  std::string change() const {
    if (is_forestalled()) return forestalling_words(it_.line[1], instead(), text_, it_.start.turn);
    if (it_.cause == Consequence::Cause::Opened) return opening();
    if (it_.cause == Consequence::Cause::Spoiled)
      return text_.rules->traits().material_counts ? cramping() : spoiling();
    return going_on();
  }

  // Whether a count turns on a reply that spoils the better move, which would have stopped it.
  bool is_forestalled() const {
    return it_.event == Consequence::Event::FewerMoves && it_.cause_ply == 1 && it_.instead &&
           !text_.rules->traits().material_counts && !is_taken_at_once() && was_open(it_.line[1]) &&
           std::ranges::count(spoilers_of(instead(), it_.position_at(1)), it_.line[1]) > 0;
  }

  // A count that follows must bear out whose jumps the longer chain changes.
  std::string going_on() const {
    const Move& stop = it_.key.value();
    const Side loser = other(it_.gainer);
    if (it_.event != Consequence::Event::FewerMoves || it_.moves[loser] < it_.moves_instead[loser])
      return does(loser_, "spend") + ' ' + number_words(it_.line.front().taken.count()) +
             " jumps in one turn, instead of stopping on " + text_(stop.to);
    const std::string goes_on = does(loser_, "jump") + " on past " + text_(stop.to);
    for (const Move& jump : jumps_opened(it_.start, it_.line.front(), it_.gainer)) {
      if (!has_jump(it_.start.after(stop), it_.gainer, jump))
        return goes_on + ", which opens " + gainer_.possessive() + ' ' + text_(jump);
    }
    return goes_on + " to a worse cell";
  }

  // That the reply takes the stone which moved is the first thing that a player sees.
  bool is_taken_at_once() const {
    return !it_.follows_better_move() && it_.line.size() > 1 &&
           it_.line[1].taken.has(it_.line.front().to);
  }

  std::string takes_stone() const {
    return does(gainer_, "take") + " that stone with " + text_(it_.line[1]);
  }

  // The reply, by what the first move has to do with it, if anything.
  std::optional<std::string> new_reply() const {
    if (is_taken_at_once()) return takes_stone();
    const std::optional<Need> need =
        text_.rules->traits().material_counts || has_jump(it_.start, it_.gainer, it_.line[1])
            ? std::nullopt
            : unmet_need(it_.line[1], it_.start);
    if (!need) return std::nullopt;
    return does(gainer_, "use") + " the hole left on " + text_(need->cell) + " for " +
           text_(it_.line[1]);
  }

  // In checkers, that a piece is left with no safe step says more than any count.
  std::optional<std::string> holding() const {
    const Position next = it_.position_at(it_.cause_ply + 1);
    if (!text_.rules->traits().material_counts || next.turn == it_.gainer) return std::nullopt;
    const std::optional<Hold> hold = hold_on(it_.changed.front().from, next);
    if (!hold || hold->jump.from != it_.line[it_.cause_ply].to) return std::nullopt;
    return cause_does("hold") + ' ' + piece_on(hold->step.from, next, text_) +
           ", which is jumped wherever it steps; after " + text_(instead()) + " it could play " +
           text_(it_.changed.front());
  }

  // "White's 22-18 makes 9-14 lose a piece to 18x9x2".
  std::string cramping() const {
    const Position next = it_.position_at(it_.cause_ply + 1);
    const Position losers = next.turn == it_.gainer ? next.passed() : next;
    const Move& move = it_.changed.front();
    if (!is_legal(losers, move)) return spoiling();
    const std::vector<Move> shot = shot_line(losers.after(move));
    const Square left = it_.line.front().from;
    const bool uses_hole = !it_.follows_better_move() && lands_on(shot.front(), left);
    const std::string loses =
        " lose " + cost_words(shot, text_) + (uses_hole ? ", as " + text_(left) + " is open" : "");
    return it_.cause_ply == 0 && !it_.follows_better_move()
               ? text_(move) + " would" + loses
               : cause_does("make") + ' ' + text_(move) + loses;
  }

  // "White's c3-c1 spoils your jump c2-c4 by taking c2".
  std::string spoiling() const {
    const Move& move = it_.line[it_.cause_ply];
    const Move& first = it_.changed.front();
    const bool is_own_doing = it_.cause_ply == 0 && !it_.follows_better_move();
    if (is_own_doing && has_same_jump(it_.changed, move)) return spending();
    if (is_own_doing && it_.changed.size() == 1 && first.from == move.from)
      return does(loser_, "use") + " up a stone that had " + text_(first) + " in reserve";

    if (const auto escape = escape_words()) return *escape;
    if (const auto reply = it_.cause_ply == 1 ? new_reply() : std::nullopt)
      return *reply + ", which spoils " + spoiled();

    const auto lost = commonest_need(it_.position_at(it_.cause_ply + 1));
    const std::string how = lost ? ' ' + spoiling_words(lost->need, move) : "";
    const std::string example = it_.changed.size() == 1 ? "" : which(lost);
    if (!is_own_doing) return cause_does("spoil") + ' ' + spoiled() + example + how;
    return does(loser_, "lose") + ' ' +
           (it_.changed.size() == 1 ? "the " + things() + ' ' + text_(first)
                                    : changed_count() + ' ' + things()) +
           example + how;
  }

  // The better move is not named, since it may be the solution of an exercise.
  std::string spending() const {
    const MoveList spoilers = spoilers_of(instead(), it_.start.passed());
    if (const int jumps = it_.line.front().taken.count(); jumps > 1 && spoilers.empty())
      return does(loser_, "spend") + ' ' + number_words(jumps) + " jumps in one turn";
    return does(loser_, "spend") +
           (spoilers.empty() ? " a reserve jump, and " + loser_.verb("get") + " less for it"
                             : " a safe jump while " + gainer_.possessive() + ' ' +
                                   text_(spoilers.front()) + " threatens another");
  }

  // "your jump c2-c4", or "two of your jumps".
  std::string spoiled() const {
    return it_.changed.size() == 1
               ? loser_.possessive() + ' ' + things() + ' ' + text_(it_.changed.front())
               : changed_count() + " of " + loser_.possessive() + ' ' + things();
  }

  // Where the better move spoils a jump that would have taken its own stone.
  std::optional<std::string> escape_words() const {
    const Square stone = it_.line.front().from;
    const auto threat =
        std::ranges::find_if(it_.changed, [&](const Move& jump) { return jump.taken.has(stone); });
    if (!it_.follows_better_move() || it_.cause_ply > 0 || threat == it_.changed.end())
      return std::nullopt;
    return does(gainer_, "jump") + " before " + loser_.possessive() + ' ' + text_(*threat) +
           " can take " + text_(stone) +
           (it_.changed.size() == 1 ? "" : ", which spoils " + changed_count() + ' ' + things());
  }

  // "White gets three new jumps into the hole left on b4".
  std::string opening() const {
    const std::string adjective = is_of_reserve() ? "" : "new ";
    const std::string first = text_(it_.changed.front());
    const bool is_one = it_.changed.size() == 1;
    if (is_of_reserve() && is_one && was_open(it_.changed.front()) &&
        has_jump(it_.position_at(1), it_.gainer, it_.changed.front()))
      return loser_.inside() + " can no longer spoil " + gainer_.possessive() + " jump " + first;
    if (const auto reply = it_.cause_ply == 1 ? new_reply() : std::nullopt)
      return *reply + ", which opens " +
             (is_one ? "the " + adjective + things() + ' ' + first
                     : changed_count() + ' ' + adjective + things());
    if (!is_one && is_taken_at_once() && has_same_jump(it_.changed, it_.line[1]) && it_.instead &&
        it_.punishes_landing(*text_.rules, it_.line[1]))
      return takes_stone() + ", one of " + changed_count() + ' ' + adjective + things();
    const auto met = commonest_need(it_.position_at(it_.cause_ply));
    const std::string gets = it_.cause_ply == 0 ? does(gainer_, "get") : cause_does("open");
    const std::string how = met ? ' ' + opening_words(met->need) : "";
    if (is_one) return gets + " a " + adjective + things() + ", " + first + (met ? ',' + how : "");
    // Only one of them can be played, so they must not pass for so many moves.
    if (met && met->jumps == std::ssize(it_.changed))
      return gets + ' ' + changed_count() + " ways to jump" + how + ", such as " + first;
    return gets + ' ' + changed_count() + ' ' + adjective + things() + which(met) + how;
  }

  struct SharedNeed {
    Need need;
    Move first;
    int jumps;
  };

  // What most of the changed jumps lack there. A stone that moves always loses its old jumps, and
  // a jump may have changed only by becoming safe.
  std::optional<SharedNeed> commonest_need(const Position& position) const {
    if (text_.rules->traits().material_counts) return std::nullopt;
    std::optional<SharedNeed> commonest;
    for (const Move& jump : it_.changed) {
      const std::optional<Need> need = telling_need(jump, position);
      if (!need || jump.from == it_.line[it_.cause_ply].from) continue;
      const auto jumps = static_cast<int>(std::ranges::count_if(
          it_.changed, [&](const Move& each) { return has_need(each, *need); }));
      if (!commonest || jumps > commonest->jumps) commonest = {*need, jump, jumps};
    }
    return commonest;
  }

  // What the other move would provide too is not why this one opens a jump.
  std::optional<Need> telling_need(const Move& jump, const Position& position) const {
    if (it_.cause != Consequence::Cause::Opened || it_.cause_ply > 0 || !it_.instead)
      return unmet_need(jump, position);
    return unmet_need(jump, position, it_.start.after(instead()));
  }

  // Which of several changed jumps the words go on to speak of.
  std::string which(const std::optional<SharedNeed>& shared) const {
    if (!shared || shared->jumps == 1)
      return ", such as " + text_(shared ? shared->first : it_.changed.front());
    return shared->jumps == std::ssize(it_.changed)
               ? ""
               : ", " + number_words(shared->jumps) + " of them";
  }

  std::string changed_count() const { return number_words(static_cast<int>(it_.changed.size())); }

  std::string things() const {
    return (is_of_reserve() ? "reserve " : "") + thing() + (it_.changed.size() == 1 ? "" : "s");
  }

  // An exchange that fills the line is all that happens in it.
  std::string best_play() const {
    const std::size_t ply = it_.follows_better_move() ? 0 : 1;
    const auto takes = [](const Move& move) { return move.taken.any(); };
    if (takes(it_.line[ply]) || !std::ranges::all_of(std::span(it_.line).subspan(ply + 1), takes))
      return moves_words(it_.moves_to_see()) + " of best play leave ";
    if (it_.crux && it_.crux->ply == ply) return "that leaves ";
    return does(gainer_, "force") + " an exchange" +
           (ply == 0 ? "" : " with " + text_(it_.line[ply])) + ", leaving ";
  }

  // "you 10 jumps to Black's 13; with f4-f6 it is 13 to 11". The player's own count always comes
  // first.
  std::string count() const {
    const Side mover = it_.start.turn;
    return text_.sides[mover].inside() + ' ' +
           (is_of_reserve() ? std::to_string(it_.moves[mover]) + " in reserve"
                            : counted(it_.moves[mover], thing())) +
           " to " + text_.sides[other(mover)].possessive() + ' ' +
           std::to_string(it_.moves[other(mover)]) + "; with " + text_(instead()) + " it is " +
           std::to_string(it_.moves_instead[mover]) + " to " +
           std::to_string(it_.moves_instead[other(mover)]);
  }

  bool is_of_reserve() const { return it_.counted == Counted::Reserve; }

  std::string thing() const { return text_.rules->traits().material_counts ? "safe move" : "jump"; }

  std::string forestalling() const {
    const Move& reply = it_.line[1];
    const Move& jump = it_.key.value();
    if (!reply.taken.has(jump.from) && is_taken_at_once())
      return takes_stone() + ", which escapes " + loser_.possessive() + " jump over " +
             text_(reply.from);
    if (reply.taken.has(jump.from) && is_taken_at_once())
      return gainer_.possessive() + ' ' + text_(reply) + " takes both that stone and " +
             text_(jump.from) + ", which had still to jump";
    if (has_jump(it_.start, it_.gainer, reply) || !reply.taken.has(jump.from))
      return forestalling_words(reply, jump, text_, other(it_.gainer));
    return does(gainer_, "get") + " a new jump, " + text_(reply) + ", which takes " +
           text_(jump.from) + " before it can jump";
  }

  // The gainer's lead, and what the first move does to keep it.
  std::string outnumbering() const {
    const std::string lead = counted(it_.moves[it_.gainer], "jump") +
                             (is_of_reserve() ? " in reserve" : "") + " to " + loser_.possessive() +
                             ' ' + std::to_string(it_.moves[other(it_.gainer)]);
    return is_of_reserve() ? keeping(lead) : does(gainer_, "have") + ' ' + lead;
  }

  // The jump to use first is the one that cannot wait.
  std::string keeping(const std::string& reserve) const {
    const MoveList spoilers = spoilers_of(it_.line.front(), it_.start.passed());
    if (!it_.follows_better_move() || spoilers.empty())
      return does(gainer_, "keep") + ' ' + reserve;
    return does(gainer_, "use") + " a jump that " + text_(spoilers.front()) + " could spoil, " +
           gainer_.verb("keep") + ' ' + reserve;
  }

  // A worse move may make the jump safe by giving up the way to spoil it.
  std::string reserving() const {
    const std::string key = text_(it_.key.value());
    const MoveList spoilers = spoilers_of(*it_.key, it_.start);
    if (it_.follows_better_move() || spoilers.empty()) return keeping(key + " in reserve");
    return loser_.inside() + " can no longer spoil " + gainer_.possessive() + ' ' + key + " with " +
           text_(spoilers.front());
  }

  std::string no_move() const {
    const std::string thing(text_.rules->traits().move);
    const bool is_sure = it_.is_proven || moves_after(it_.line.size()) <= kMostMovesExact;
    const std::string runs_out = is_sure ? loser_.verb("run") + " out" : "will probably run out";
    const std::string end = it_.line.size() <= 2 ? does(loser_, "have") + " no " + thing + " left"
                                                 : loser_.inside() + ' ' + runs_out + " of " +
                                                       thing + 's' + (is_sure ? when() : " first");
    const std::string key = it_.key ? text_(*it_.key) : "";
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Reserve: return reserving() + ", and " + end;
      case TooLate: return forestalling() + ", and " + end;
      case Spoiled:
      case Opened:
      case WentOn: return change() + ", and " + end;
      case Outnumbered: return outnumbering() + ", and " + end;
      case StoppedShort:
        return does(gainer_, "take") + " the stone that stopped, with " + key + ", and " + end;
      default: return last_replies() + end;
    }
  }

  // Where the end is so near, the reply and what it leaves are the whole story.
  std::string last_replies() const {
    constexpr std::size_t kLastPlies = 6;
    constexpr int kMostJumpers = 2;
    if (it_.follows_better_move() || it_.line.size() < 2 || it_.line.size() > kLastPlies ||
        it_.crux)
      return "";
    const std::string reply = text_(it_.line[1]);
    if (it_.line.size() == 2) return does(gainer_, "play") + ' ' + reply + ", and ";
    Squares jumpers = kNoSquares;
    for (const Move& jump : text_.rules->moves(it_.position_at(2))) jumpers |= jump.from;
    if (jumpers.count() > kMostJumpers) return "";
    return gainer_.possessive() + ' ' + reply + " leaves " + loser_.inside() + " only " +
           squares_words(jumpers, text_) + " to jump with, and ";
  }
};

}  // namespace

std::string shortage_words(const Consequence& consequence, const Wording& wording) {
  return ShortageTeller(consequence, wording).clause();
}

}  // namespace lele
