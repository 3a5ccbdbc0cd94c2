// How a piece is won in checkers, or a trade is forced, in words.
#include <algorithm>
#include <array>

#include "ai/coach/attack.h"
#include "ai/coach/bind.h"
#include "ai/coach/gain_teller.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

// Each with the squares round it.
constexpr std::array kSingleCorners{Squares{Checkers::numbered(4)} | Checkers::numbered(3) |
                                        Checkers::numbered(8) | Checkers::numbered(12),
                                    Squares{Checkers::numbered(29)} | Checkers::numbered(21) |
                                        Checkers::numbered(25) | Checkers::numbered(30)};

class PieceTeller : public GainTeller {
 public:
  using GainTeller::GainTeller;

  std::string clause() const {
    if (it_.cause == Consequence::Cause::KingForMan) return king_for_man() + spelled();
    if (it_.cause == Consequence::Cause::Simplifies)
      return does(gainer_, "get") + " an even trade, which helps the side that is ahead" +
             spelled();
    if (it_.event == Consequence::Event::Trade)
      return planned_trade() + ", which helps the side that is ahead";
    const std::string loss = with_first_blow(piece_lost());
    if (it_.is_lent_instead) return loss + loan_instead();
    return loss + shared_attack() +
           (it_.may_be_regained ? ", and " + does(loser_, "get") + " it back" +
                                      (it_.regain ? back_by(*it_.regain) + ", but" : " only") +
                                      " in a worse position"
                                : "");
  }

 private:
  // A slow loss must not hide the capture or the shot that it starts with.
  std::string with_first_blow(const std::string& loss) const {
    using enum Consequence::Cause;
    const bool is_slow = it_.cause == None || it_.cause == NoSafeMove || it_.cause == Stranded ||
                         it_.cause == Attacks || it_.cause == Overtaken || it_.cause == Race;
    if (!is_slow || it_.follows_better_move() || it_.crux || it_.line.size() <= 2 ||
        it_.line[0].taken.any() ||
        (it_.cause == None && it_.defence == Consequence::Defence::Hopeless))
      return loss;
    const Position next = it_.position_at(1);
    const Move& reply = it_.line[1];
    if (Checkers::must_capture(next) ? reply.taken.count() <= gain_by_exchange(next.after(reply))
                                     : winning_shot(next) != reply)
      return loss;
    const std::string blow = tactic_words(std::span(it_.line).subspan(1, 1), text_);
    // The better move is not named, since it may be the solution of an exercise.
    if (it_.instead && winning_shot(it_.start.after(instead())) == it_.line[1])
      return blow + " would follow a better move too, but now " + loss;
    const std::size_t end = it_.end_of_captures(it_.end_of_captures(2) + 1);
    if (reply.taken.none() && end < it_.line.size() &&
        lead_of(it_.gainer, it_.position_at(end)) <= lead_of(it_.gainer, it_.start))
      return loser_.inside() + " only just " + loser_.verb("survive") + ' ' + blow + ", and " +
             loss;
    if (reply.taken.any() && is_level_again())
      return does(loser_, "win") + " back what " + blow + " takes, but " + loss;
    return joined(does(gainer_, "strike") + " at once with " + blow, loss);
  }

  bool is_level_again() const {
    for (std::size_t ply = 3; ply < it_.line.size(); ++ply) {
      if (it_.line[ply].taken.none() &&
          lead_of(it_.gainer, it_.position_at(ply)) <= lead_of(it_.gainer, it_.start))
        return true;
    }
    return false;
  }

  // "you bring a piece to 7 to back up the trade 19-16".
  std::string planned_trade() const {
    const Move& offer = it_.line[it_.cause_ply];
    const Move& recapture = it_.line.back();
    if (offer.taken.any())
      return "best play leads to a trade of " + number_words(it_.given) + " for " +
             number_words(it_.gained) + when();
    if (it_.given > 1 || !it_.line[it_.cause_ply + 1].taken.has(offer.to) ||
        moves_after(it_.line.size()) > kLongestRun)
      return does(gainer_, "force") + " a trade of " + number_words(it_.given) + " for " +
             number_words(it_.gained) + when();
    const bool is_brought = !it_.start.pieces(it_.gainer).has(recapture.from);
    return (it_.cause_ply == 0 ? does(gainer_, "force")
            : is_brought
                ? does(gainer_, "bring") + " a piece to " + text_(recapture.from) + " to back up"
                : does(gainer_, "work") + " up to") +
           " the trade " +
           line_text(checkers(), std::span(it_.line).subspan(it_.cause_ply), text_.naming);
  }

  std::string king_for_man() const {
    if (it_.given == 1) return does(gainer_, "get") + " a king for a man";
    const std::string count = number_words(it_.given);
    return does(gainer_, "trade") + ' ' + count + " for " + count + ", and " + gainer_.verb("get") +
           " a king for a man";
  }

  std::string piece_lost() const {
    using enum Consequence::Cause;
    switch (it_.cause) {
      case Shot:
        return does(gainer_, "give") + ' ' + number_words(it_.given) + " and " +
               gainer_.verb("take") + ' ' + number_words(it_.gained) + spelled() +
               (!it_.is_lent_instead && has_choice_of_captures()
                    ? ", and no other capture does better"
                    : "");
      case Capture:
        if (const std::optional<Square> victim = left_unbacked())
          return "the piece on " + text_(*victim) + " is no longer backed up from " +
                 text_(it_.line[0].from) + ", and " + does(gainer_, "take") + ' ' + prize() +
                 spelled();
        return does(gainer_, "take") + ' ' +
               (it_.given == 0 ? prize() + price()
                               : number_words(it_.gained) + " and " + gainer_.verb("give") +
                                     " back only " + number_words(it_.given)) +
               spelled() + (it_.is_lent_instead ? "" : lesser_capture());
      case Threat: return cause_does("threaten") + ' ' + threat();
      case NoSafeMove:
        if (!it_.has_near_cause()) return squeeze();
        if (const auto trap = trap_words(it_.position_at(it_.cause_ply + 1), text_);
            trap && it_.cause_ply <= 1)
          return it_.cause_ply == 0
                     ? *trap
                     : does(gainer_, "play") + ' ' + text_(it_.line[1]) + ", and " + *trap;
        return cause_does("leave") + ' ' + loser_.inside() + " no safe move" +
               (it_.gained - it_.given > 1 ? ": " + does(loser_, "lose") + ' ' + prize()
                                           : ": each one loses a piece");
      case LeftOpen:
        return "square " + text_(it_.line.front().from) + " is left open for " +
               gainer_.possessive() +
               (it_.start.pieces(it_.gainer).has(it_.key.value().from) ? "" : " later") + " jump " +
               text_(it_.key.value()) + ", and that costs " + loser_.inside() + ' ' +
               (it_.gained - it_.given > it_.key->taken.count()
                    ? "at least " + pieces_words(it_.key->taken.count())
                    : prize() + when());
      case Race:
      case Stranded:
      case Overtaken:
      case DoubleCorner:
      case Attacks: return chase_words(it_, text_);
      default: return slow_loss_words(it_, text_);
    }
  }

  // Of a piece that is simply taken. Best play may pass over a shot that would win it back.
  const char* price() const {
    if (!it_.follows_better_move() && it_.line[0].taken.any()) return " back";
    return it_.may_be_regained || winning_shot(after(it_.start, it_.line)) ? "" : " for nothing";
  }

  // The piece that can be jumped only because the first move has left the square behind it.
  std::optional<Square> left_unbacked() const {
    const Move& step = it_.line.front();
    if (it_.follows_better_move() || step.taken.any() || it_.given > 0 || it_.is_lent_instead)
      return std::nullopt;
    const Square victim = first_victim(it_.line[1]);
    return victim != step.to && checkers().path(it_.line[1])[1] == step.from ? std::optional(victim)
                                                                             : std::nullopt;
  }

  std::string squeeze() const {
    const std::string runs_out = does(loser_, "run") + " out of safe moves";
    if (it_.crux) return runs_out + when();
    if (is_penned())
      return does(gainer_, "pen") + ' ' + loser_.inside() + " in the single corner: " + runs_out +
             when();
    const std::string why = cramp();
    return why.empty() ? runs_out + ", and must give up a piece" + when()
                       : why + ", and " + runs_out + when();
  }

  // Which of the loser's pieces are stuck, or which few are not, if the other move differs in that.
  std::string cramp() const {
    if (const std::optional<Bind> bind = bind_in(it_)) return bind_words(*bind, it_, text_);
    const Side loser = other(it_.gainer);
    Squares free = few_free_in(it_.position_at(1), loser);
    // The reply may set another piece free before the loser has to move.
    if (!it_.follows_better_move() && (few_free_in(it_.position_at(2), loser) - free).any())
      free = kNoSquares;
    const Squares free_instead =
        it_.instead ? few_free_in(it_.start.after(instead()), loser) : kNoSquares;
    return free.any() && (free_instead.none() || free_instead.count() > free.count())
               ? free_words(free, loser_, text_)
               : "";
  }

  // Men that have not left home are not penned there.
  bool is_penned() const {
    const Position end = it_.position_at(it_.cause_ply + 1);
    return (end.own & end.kings).any() && std::ranges::any_of(kSingleCorners, [&](Squares corner) {
             return (end.own - corner).none();
           });
  }

  std::string loan_instead() const {
    const std::string other = "; " + text_(instead());
    if (it_.follows_better_move())
      return other + " wins one too, but " + does(loser_, "get") + " it back";
    if (it_.cause != Consequence::Cause::Capture && it_.cause != Consequence::Cause::Shot)
      return other + " allows that too, but gets enough in return";
    if (it_.regain && it_.regain->taken.any())
      return "; after " + text_(instead()) + ' ' + loser_.inside() + " would take back, with " +
             text_(*it_.regain);
    const Position twin = it_.start.after(instead());
    const bool is_one = gain_by_exchange(twin) < 2;
    const std::string back = is_one ? ", but wins the piece back" : ", but fights back";
    return other +
           (is_legal(twin, it_.line[1])     ? " allows that too"
            : !Checkers::must_capture(twin) ? " allows a shot too"
            : is_one                        ? " gives one too"
                                            : " gives pieces too") +
           (it_.regain           ? back + back_by(*it_.regain)
            : it_.crowns_instead ? ", but breaks through to a king"
                                 : ", but gets enough in return");
  }

  std::string lesser_capture() const {
    if (!it_.follows_better_move() || !it_.instead) return "";
    const int taken = instead().taken.count();
    return taken > 0 && taken < it_.line.front().taken.count()
               ? "; " + text_(instead()) + " takes only " + number_words(taken)
               : "";
  }

  // Whether the loser could take the first piece of a shot in another way.
  bool has_choice_of_captures() const {
    return text_.rules->moves(it_.position_at(it_.cause_ply + 1)).size() > 1;
  }

  std::string threat() const {
    const Attack made = attack_at(it_.cause_ply);
    // A shot is spelled out, if the words have named few moves so far.
    const bool is_spelled = made.victims.none() && it_.cause_ply <= 1;
    const std::string what = is_spelled ? threat_words(made, text_) : attack_words(made, text_);
    if (made.kind == Attack::Kind::Trapped)
      return threat_words(made, text_,
                          (made.victims & it_.position_at(1).pieces(other(it_.gainer))).any());
    const MoveList safe = safe_moves(it_.position_at(it_.cause_ply + 1));
    if (safe.empty())
      return what + ", and every answer loses " +
             (it_.gained - it_.given > 1 ? "at least a piece" : "a piece");
    // The search would rather give the piece, and a player will wonder why.
    return what + ". It can be met by " + text_(safe.front()) + ", but that is as bad as losing " +
           prize();
  }

  // Where the other move attacks the same piece as the line's first.
  std::string shared_attack() const {
    using enum Consequence::Cause;
    const bool attacks_at_once =
        it_.cause == Threat ? it_.cause_ply == 0 : it_.cause == Attacks && it_.attacks.front() == 0;
    if (!it_.instead || !it_.follows_better_move() || !attacks_at_once) return "";
    const Position twin = it_.start.after(instead());
    const std::optional<Attack> made = attack_in(twin);
    const std::optional<Attack> own = attack_in(it_.position_at(1));
    if (!made || !own || made->is_decisive || (made->victims & own->victims).none()) return "";
    return "; " + text_(instead()) +
           (it_.cause == Threat ? " can be met by " + text_(safe_moves(twin).front())
                                : " has no such follow-up");
  }
};

}  // namespace

std::string piece_words(const Consequence& consequence, const Wording& wording) {
  return PieceTeller(consequence, wording).clause();
}

}  // namespace lele
