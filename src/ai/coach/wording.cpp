#include "ai/coach/wording.h"

#include <array>

#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostMovesSpelled = 3;
// Beyond this many moves, another defence as good as the line's may last a little longer.
constexpr int kMostMovesExact = 4;

std::string in_words(int number) {
  constexpr std::array<std::string_view, 13> kWords{"no",   "one",    "two",   "three", "four",
                                                    "five", "six",    "seven", "eight", "nine",
                                                    "ten",  "eleven", "twelve"};
  return number < std::ssize(kWords) ? std::string(kWords[number]) : std::to_string(number);
}

class Teller {
 public:
  Teller(const Consequence& consequence, const Wording& wording)
      : it_(consequence),
        text_(wording),
        gainer_(wording.sides[consequence.gainer]),
        loser_(wording.sides[other(consequence.gainer)]) {}

  std::string clause() const {
    switch (it_.event) {
      case Consequence::Event::PieceLost:
        return piece_lost() + (it_.may_be_regained ? ", though not for good" : "");
      case Consequence::Event::NoMove: return no_move();
      case Consequence::Event::FewerJumps: return count();
      case Consequence::Event::Trade:
        return does(gainer_, "force") + " a trade of " + in_words(it_.given) + " for " +
               in_words(it_.gained) + when();
      case Consequence::Event::King: break;
    }
    if (it_.cause == Consequence::Cause::Shot)
      return does(gainer_, "give") + ' ' + in_words(it_.given) + ", " + gainer_.verb("take") + ' ' +
             in_words(it_.gained) + " and " + gainer_.verb("break") + " through to a king" +
             spelled();
    return does(gainer_, "get") + " a king" + when() +
           (it_.cause == Consequence::Cause::BackRow ? ", on the square that this move leaves open"
                                                     : "");
  }

 private:
  static std::string does(const PlayerName& name, const std::string& verb) {
    return name.inside() + ' ' + name.verb(verb);
  }

  // The moves that the gainer makes after the line's first.
  int moves_after(std::size_t plies) const {
    return static_cast<int>(plies - (it_.follows_better_move() ? 1 : 0) + 1) / 2;
  }
  std::string when() const {
    const int moves = moves_after(it_.line.size());
    return moves == 0 ? "" : (moves > kMostMovesExact ? " in about " : " in ") + moves_words(moves);
  }

  std::string prize() const {
    const int count = it_.gained - it_.given;
    return count > 1 ? in_words(count) + " pieces" : "a piece";
  }

  // The captures, if they are few, and otherwise the first of the gainer's moves.
  std::string spelled() const {
    const auto rest = std::span(it_.line).subspan(1);
    if (rest.empty()) return "";
    if (rest.size() <= kMostMovesSpelled) return ": " + line_text(*text_.rules, rest, text_.naming);
    return it_.follows_better_move() ? "" : ", starting with " + text_(rest.front());
  }

  std::string piece_lost() const {
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Shot:
        return does(gainer_, "give") + ' ' + in_words(it_.given) + " and " + gainer_.verb("take") +
               ' ' + in_words(it_.gained) + spelled();
      case Capture:
        return does(gainer_, "take") + ' ' +
               (it_.given == 0 ? prize() + " for nothing"
                               : in_words(it_.gained) + " and " + gainer_.verb("give") +
                                     " back only " + in_words(it_.given)) +
               spelled() +
               (it_.key ? "; only after " + text_(*it_.key) + " can that be made good" : "");
      case Threat:
        if (it_.cause_ply == 0)
          return loser_.inside() + " cannot meet the threat, and " + loser_.verb("lose") + ' ' +
                 prize() + when();
        return (it_.cause_ply == 1
                    ? gainer_.possessive() + ' ' + text_(it_.key.value()) + " makes a threat"
                    : does(gainer_, "prepare") + ' ' + text_(it_.key.value()) + ", a threat") +
               " that cannot be met, and " + does(loser_, "lose") + ' ' + prize() + when();
      case NoSafeMove:
        return does(loser_, "run") + " out of safe moves, and must give up " + prize() + when();
      case DoubleCorner:
        return does(gainer_, "drive") + " the king out of the double corner, and " +
               gainer_.verb("take") + " it" + when();
      case KingFirst:
        return does(gainer_, "get") + " a king, and then " + gainer_.verb("win") + ' ' + prize() +
               when();
      default:
        if (moves_after(it_.line.size()) <= kMostMovesExact)
          return loser_.inside() + " must give up " + prize() + when() + ", or face worse";
        return does(loser_, "stand") + " worse, and in the best line found " + loser_.verb("lose") +
               ' ' + prize() + when();
    }
  }

  // "Black's g4-e4 leaves you 10 jumps to 13, against 13 to 11 after f4-f6".
  std::string count() const {
    // The player's own count always comes first.
    const Side mover = it_.start.turn;
    const PlayerName& player = text_.sides[mover];
    const int moves = moves_after(it_.line.size());
    const std::string jumps = counted(it_.jumps[mover], "jump") + " to " +
                              text_.sides[other(mover)].possessive() + ' ' +
                              std::to_string(it_.jumps[other(mover)]);
    const std::string now = it_.line.size() == 2
                                ? gainer_.possessive() + ' ' + text_(it_.line[1]) + " leaves " +
                                      player.inside() + ' ' + jumps
                                : does(player, "have") + ' ' + jumps +
                                      (moves == 0 ? "" : ", " + moves_words(moves) + " on");
    return now + "; after " + text_(it_.key.value()) + " it would be " +
           std::to_string(it_.jumps_instead[mover]) + " to " +
           std::to_string(it_.jumps_instead[other(mover)]);
  }

  std::string no_move() const {
    const std::string thing(text_.rules->traits().move);
    if (text_.rules->traits().material_counts && it_.line.size() > 2)
      return does(gainer_, "win") + " the game" + when();
    const bool is_sure = it_.is_proven || moves_after(it_.line.size()) <= kMostMovesExact;
    const std::string runs_out = is_sure ? loser_.verb("run") + " out" : "will probably run out";
    const std::string end = it_.line.size() <= 2 ? does(loser_, "have") + " no " + thing + " left"
                                                 : loser_.inside() + ' ' + runs_out + " of " +
                                                       thing + 's' + (is_sure ? when() : " first");
    const std::string key = it_.key ? text_(*it_.key) : "";
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Reserve: return does(gainer_, "keep") + ' ' + key + " in reserve, and " + end;
      case Spoiled:
        return (it_.follows_better_move() ? loser_.possessive() + " jump " + key + " is spoiled"
                                          : gainer_.possessive() + ' ' + text_(it_.line[1]) +
                                                " spoils " + loser_.possessive() + " jump " + key) +
               ", and " + end;
      case Opened: return does(gainer_, "have") + " a new jump, " + key + ", and " + end;
      case StoppedShort:
        return does(gainer_, "take") + " the stone that stopped, with " + key + ", and " + end;
      default:
        return it_.line.size() == 2
                   ? does(gainer_, "play") + ' ' + text_(it_.line[1]) + ", and " + end
                   : end;
    }
  }

  const Consequence& it_;
  const Wording& text_;
  PlayerName gainer_;
  PlayerName loser_;
};

}  // namespace

std::string consequence_words(const Consequence& consequence, const Wording& wording) {
  return Teller(consequence, wording).clause();
}

std::string consequence_sentence(const Consequence& consequence, const Wording& wording) {
  return "After " + wording(consequence.line.front()) + ", " +
         consequence_words(consequence, wording) + '.';
}

std::string moves_words(int count) { return in_words(count) + (count == 1 ? " move" : " moves"); }

}  // namespace lele
