#include "ai/coach/wording.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostChangesNamed = 2;
// Beyond this many moves, another defence as good as the line's may last a little longer.
constexpr int kMostMovesExact = 4;
constexpr int kLongestRun = 6;

class Teller {
 public:
  Teller(const Consequence& consequence, const Wording& wording)
      : it_(consequence),
        text_(wording),
        gainer_(wording.sides[consequence.gainer]),
        loser_(wording.sides[other(consequence.gainer)]) {}

  std::string clause() const {
    if (!it_.crux) return event();
    return it_.crux->kind == Consequence::Crux::Kind::Answer
               ? event() + missing_answer(*it_.crux)
               : move_let_in(*it_.crux) + ", and " + event();
  }

 private:
  // "White gets in 23-18, which 3-7 would stop".
  std::string move_let_in(const Consequence::Crux& crux) const {
    const std::string move = text_(crux.move);
    const std::string gainer = gainer_.inside() + (crux.ply > 2 ? " soon " : " ");
    const std::string gets_in = gainer + gainer_.verb("get") + " in " + move + ", which ";
    if (crux.kind == Consequence::Crux::Kind::Stopped)
      return gets_in + text_(crux.other) + " would " +
             (it_.follows_better_move() ? "spoil" : "stop");
    if (it_.follows_better_move()) return does(gainer_, "prepare") + ' ' + move;
    const auto takes_other = [&](const Move& each) { return each.taken.has(crux.other.to); };
    // That would tell nothing, if the other move's piece can be taken too.
    if (crux.move.taken.has(it_.line.front().to) &&
        std::ranges::none_of(text_.rules->moves(it_.start.after(crux.other)), takes_other))
      return gainer + gainer_.verb("take") + " the " + std::string(text_.rules->traits().piece) +
             " that moved, with " + move;
    if (was_open(crux.move)) return gets_in + "was not safe before";
    return gainer + gainer_.verb("get") + " a new " + std::string(text_.rules->traits().move) +
           ", " + move;
  }

  // "; after 3-7 you could answer 23-18 with 10-14". A count has just named the other move.
  std::string missing_answer(const Consequence::Crux& crux) const {
    return (it_.is_bare_count() ? ", as then " : "; after " + text_(crux.other) + ' ') +
           loser_.inside() + " could answer " +
           (crux.ply > 1 ? text_(it_.line[crux.ply - 1]) + ' ' : "") + "with " + text_(crux.move);
  }

  std::string event() const {
    switch (it_.event) {
      case Consequence::Event::PieceLost:
        return piece_lost() + (it_.may_be_regained ? ", though not for good" : "");
      case Consequence::Event::NoMove: return no_move();
      case Consequence::Event::FewerMoves:
        return (it_.is_bare_count() ? moves_words(it_.moves_to_see()) + " of best play leave "
                                    : change() + ", leaving ") +
               count();
      case Consequence::Event::Trade:
        return does(gainer_, "force") + " a trade of " + number_words(it_.given) + " for " +
               number_words(it_.gained) + when();
      case Consequence::Event::King: break;
    }
    if (it_.cause == Consequence::Cause::Shot)
      return does(gainer_, "give") + ' ' + number_words(it_.given) + ", " + gainer_.verb("take") +
             ' ' + number_words(it_.gained) + " and " + gainer_.verb("break") +
             " through to a king" + spelled();
    if (it_.cause == Consequence::Cause::Sacrifice)
      return sacrifices() + ", and " + gainer_.verb("break") + " through to a king" + when();
    const std::string square = square_name(it_.line.back().to);
    if (it_.cause == Consequence::Cause::BackRow)
      return does(gainer_, "crown") + " on " + square + ", the square left open," + when();
    // In a long line it is chance which man gets there.
    return (moves_after(it_.line.size()) > kLongestRun
                ? does(gainer_, "crown")
                : gainer_.possessive() + " man on " +
                      square_name(it_.origin_of(it_.line.back().from)) +
                      " gets through, and crowns on " + square) +
           when() +
           (it_.cause == Consequence::Cause::Race
                ? ", long before " + does(loser_, "get") + " a king"
                : "");
  }

  static std::string does(const PlayerName& name, const std::string& verb) {
    return name.inside() + ' ' + name.verb(verb);
  }

  std::string square_name(Square square) const {
    return text_.rules->square_name(square, text_.naming);
  }

  // The gainer's move at `cause_ply` as the subject of `verb`, after the move that leads up to it.
  std::string cause_does(const std::string& verb) const {
    const std::string move = text_(it_.line[it_.cause_ply]);
    if (it_.cause_ply == 0) return does(gainer_, verb);
    if (it_.cause_ply == 1) return gainer_.possessive() + ' ' + move + ' ' + verb + 's';
    // A count needs the room.
    if (it_.event == Consequence::Event::FewerMoves)
      return gainer_.possessive() + " next move, " + move + ", " + verb + 's';
    const Move& before = it_.line[it_.cause_ply - 2];
    if (it_.line[it_.cause_ply].taken.any() && text_.rules->traits().material_counts) {
      return (it_.cause_ply == 2 ? does(gainer_, "start")
                                 : gainer_.possessive() + ' ' + text_(before) + " starts") +
             " an exchange that " + verb + 's';
    }
    return does(gainer_, "play") + ' ' +
           (it_.cause_ply == 2   ? move + " next"
            : before.taken.any() ? move + " after an exchange"
                                 : text_(before) + " and then " + move) +
           ", which " + verb + 's';
  }

  // The moves that the gainer makes after the line's first.
  int moves_after(std::size_t plies) const {
    return static_cast<int>(plies - (it_.follows_better_move() ? 1 : 0) + 1) / 2;
  }
  std::string when() const {
    const int moves = moves_after(it_.line.size());
    return moves == 0 ? "" : (moves > kMostMovesExact ? " in about " : " in ") + moves_words(moves);
  }

  std::string prize() const { return pieces_words(std::max(1, it_.gained - it_.given)); }

  // The captures, if they are few, and otherwise the first of the gainer's moves.
  std::string spelled() const {
    const auto rest = std::span(it_.line).subspan(1);
    if (rest.empty()) return "";
    if (rest.size() <= kMostMovesSpelled) return ": " + line_text(*text_.rules, rest, text_.naming);
    return it_.follows_better_move() ? "" : ", starting with " + text_(rest.front());
  }

  std::string if_clinging() const {
    return it_.defence == Consequence::Defence::Clinging
               ? "if " + does(loser_, "give") + " nothing away, "
               : "";
  }

  bool gets_first_king() const {
    const auto crowning = std::ranges::find_if(it_.line, &Move::crowns);
    return crowning != it_.line.end() && (it_.start.kings & it_.start.pieces(it_.gainer)).none() &&
           ((crowning - it_.line.begin()) % 2 == 0) == it_.follows_better_move();
  }

  std::string sacrifices() const {
    return does(gainer_, "sacrifice") +
           (it_.cause_ply == 0
                ? " a piece"
                : (it_.cause_ply > 2 ? " later with " : " with ") + text_(it_.key.value()));
  }

  std::string piece_lost() const {
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Shot:
        return does(gainer_, "give") + ' ' + number_words(it_.given) + " and " +
               gainer_.verb("take") + ' ' + number_words(it_.gained) + spelled();
      case Capture:
        return does(gainer_, "take") + ' ' +
               (it_.given == 0 ? prize() + " for nothing"
                               : number_words(it_.gained) + " and " + gainer_.verb("give") +
                                     " back only " + number_words(it_.given)) +
               spelled() +
               (it_.key
                    ? "; after " + text_(*it_.key) + ' ' + loser_.inside() + " could take one back"
                    : "");
      case Threat:
        return if_clinging() + cause_does("threaten") + ' ' + tactic_words(it_.key.value(), text_) +
               (it_.gained - it_.given > 1 ? ", and " + does(loser_, "lose") + ' ' + prize()
                : it_.defence != Consequence::Defence::Best
                    ? ", and every answer loses a piece"
                    : ", and " + loser_.possessive() + " best defence is to give up a piece");
      case NoSafeMove:
        if (!it_.has_near_cause())
          return does(loser_, "run") + " out of safe moves, and must give up a piece" + when();
        return if_clinging() + cause_does("leave") + ' ' + loser_.inside() + " no safe move" +
               (it_.gained - it_.given > 1 ? ", at a cost of " + prize()
                                           : ": each one loses a piece");
      case Sacrifice:
        return sacrifices() +
               (gets_first_king() ? ", " + gainer_.verb("break") + " through to a king" : "") +
               ", and " + gainer_.verb("come") + " out " + prize() + " ahead" + when();
      case Stranded:
        return loser_.possessive() + " piece on " +
               square_name(it_.origin_of(it_.key->taken.first())) +
               " becomes a target: in the best line found " + does(gainer_, "close") + " in with " +
               text_(it_.line[it_.cause_ply]) + ", and " + gainer_.verb("win") + " it";
      case Overtaken:
        return (gets_first_king() ? does(gainer_, "get") + " a king, which"
                                  : gainer_.possessive() + " king") +
               " comes up behind " + loser_.possessive() + " men and wins " + prize() + when();
      case DoubleCorner:
        return (std::ranges::any_of(it_.line, &Move::crowns)
                    ? does(gainer_, "crown") + " first, then " + gainer_.verb("drive")
                    : does(gainer_, "drive")) +
               " the king out of the double corner, and " + gainer_.verb("take") + " it" + when();
      default:
        if (it_.defence == Consequence::Defence::Hopeless)
          return does(gainer_, "win") + ' ' + prize() + " by force" + when() + spelled();
        if (it_.defence == Consequence::Defence::Clinging)
          return gainer_.possessive() + " threats win " + prize() + when();
        // So soon, a loss that cannot be forced is the loser's own choice.
        if (const int moves = moves_after(it_.line.size());
            moves >= 1 && moves <= kMostMovesExact && it_.gained - it_.given == 1)
          return loser_.possessive() + " best defence is to give up " + prize() +
                 (moves > 1 ? when() : "");
        return (it_.is_proven ? does(gainer_, "win")
                              : "the best line found costs " + loser_.inside()) +
               ' ' + prize() + when();
    }
  }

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

  // Whether the gainer had that move before the line began.
  bool was_open(const Move& move) const {
    const Position position = it_.follows_better_move() ? it_.start : it_.start.passed();
    return std::ranges::count(text_.rules->moves(position), move) > 0;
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
        return gainer_.possessive() + ' ' + text_(it_.line[1]) +
               (it_.line[1].taken.has(it_.key.value().from)
                    ? " takes " + square_name(it_.key.value().from) + " before it can jump"
                    : " gets away before " + loser_.inside() + " can jump it") +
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
  const std::string first = wording(consequence.line.front());
  return (consequence.cause == Consequence::Cause::TooLate ? first + " could have waited. Now "
          : consequence.was_threatened                     ? first + " overlooks a threat, and "
                                                           : "After " + first + ", ") +
         consequence_words(consequence, wording) + '.';
}

std::string number_words(int number) {
  constexpr std::array<std::string_view, 13> kWords{"no",   "one",    "two",   "three", "four",
                                                    "five", "six",    "seven", "eight", "nine",
                                                    "ten",  "eleven", "twelve"};
  return number < std::ssize(kWords) ? std::string(kWords[number]) : std::to_string(number);
}

std::string pieces_words(int count) {
  return count == 1 ? "a piece" : number_words(count) + " pieces";
}

std::string tactic_words(const Move& first, const Wording& wording) {
  return (first.taken.any() ? "" : "the shot ") + wording(first);
}

std::string how_spoiled(const Move& spoiler, const Move& jump, const Wording& wording) {
  return spoiler.taken.has(jump.from)
             ? "by taking " + wording.rules->square_name(jump.from, wording.naming)
             : "by moving out of its way";
}

std::string moves_words(int count) {
  return number_words(count) + (count == 1 ? " move" : " moves");
}

}  // namespace lele
