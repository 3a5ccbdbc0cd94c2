// The phrases that the words for a piece and for a king are both made of.
#pragma once

#include <algorithm>

#include "ai/coach/attack.h"
#include "ai/coach/teller.h"
#include "engine/notation.h"

namespace lele {

class GainTeller : public Teller {
 public:
  using Teller::Teller;

 protected:
  // In moves. In a longer line it is chance which man gets to a king.
  static constexpr int kLongestRun = 6;

  std::string prize() const { return pieces_words(std::max(1, it_.gained - it_.given)); }

  // The move at that ply must make one.
  Attack attack_at(std::size_t ply) const { return attack_in(it_.position_at(ply + 1)).value(); }

  // A player can find a piece only where it stands now, or where an exchange that comes at once
  // leaves it. It is on `square` before the move at that ply.
  bool is_in_place(Square square, std::size_t ply) const {
    return it_.origin_of(square, ply) == square || ply == it_.end_of_captures(1) + 1;
  }

  // "traps the piece on 23": what the gainer does with the move at that ply.
  std::string attacks_at(std::size_t ply) const {
    const Attack attack = attack_at(ply);
    if (attack.victims.none()) return gainer_.verb("threaten") + ' ' + attack_words(attack, text_);
    const std::string verb = gainer_.verb(attack.kind == Attack::Kind::Trapped ? "trap" : "attack");
    if (attack.kind == Attack::Kind::Fork)
      return verb + ' ' + pieces_words(attack.victims.count()) + " at once";
    const Square victim = attack.victims.first();
    if (is_in_place(victim, ply + 1)) return verb + " the piece on " + text_(victim);
    const bool is_near = moves_after(ply) < kLongestRun;
    return verb + (is_near ? " the piece that comes to " + text_(victim) : " a piece");
  }

  // " with 22-17", or " by an exchange that ends in 22x15".
  std::string by_move_at(std::size_t ply) const {
    return (it_.line[ply].taken.none() ? " with " : " by an exchange that ends in ") +
           text_(it_.line[ply]);
  }

  // The move that wins a piece back. A step only starts to.
  std::string back_by(const Move& move) const {
    return (move.taken.any() ? " with " : " after ") + text_(move);
  }

  std::string two_moves(const Move& first, const Move& second) const {
    return first == second ? " twice with " + text_(first)
                           : " with " + text_(first) + " and then " + text_(second);
  }

  // The captures, if they are few, and otherwise how the gainer starts and what for.
  std::string spelled() const {
    const auto rest = std::span(it_.line).subspan(1);
    if (rest.empty()) return "";
    if (rest.size() <= kMostMovesSpelled) return ": " + line_text(*text_.rules, rest, text_.naming);
    if (it_.follows_better_move()) return chain_from(2, ", by setting up ");
    // After a capture that is forced, the gainer's next free move is the one to find.
    const std::size_t ply = it_.end_of_captures(1);
    const bool goes_on = ply > 1 && ply < it_.line.size() && ply % 2 == 1;
    return ", starting with " + text_(rest.front()) +
           (goes_on ? " and then " + text_(it_.line[ply]) : "") + chain_from(3, ", to set up ");
  }

 private:
  // The gainer's longest chain from that ply on, if the line is all one combination.
  std::string chain_from(std::size_t ply, const char* lead_in) const {
    if ((it_.cause != Consequence::Cause::Shot && it_.cause != Consequence::Cause::Capture) ||
        it_.may_be_regained)
      return "";
    std::optional<Move> chain;
    for (; ply < it_.line.size(); ply += 2) {
      if (it_.line[ply].taken.count() >= (chain ? chain->taken.count() : 2)) chain = it_.line[ply];
    }
    return chain ? lead_in + text_(*chain) : "";
  }
};

}  // namespace lele
