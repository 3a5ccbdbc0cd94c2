// The phrases that the words for every kind of consequence are made of.
#pragma once

#include "ai/coach/wording.h"

namespace lele {

class Teller {
 public:
  Teller(const Consequence& consequence, const Wording& wording)
      : it_(consequence),
        text_(wording),
        gainer_(wording.sides[consequence.gainer]),
        loser_(wording.sides[other(consequence.gainer)]) {}

 protected:
  // Beyond this many moves, another defence as good as the line's may last a little longer.
  static constexpr int kMostMovesExact = 4;

  static std::string does(const PlayerName& name, const std::string& verb) {
    return name.inside() + ' ' + name.verb(verb);
  }

  // Two clauses, with the gainer named once if it is the subject of both.
  std::string joined(const std::string& one, const std::string& another) const {
    const std::string subject = gainer_.inside() + ' ';
    const bool is_shared = one.starts_with(subject) && another.starts_with(subject);
    return one + ", and " + another.substr(is_shared ? subject.size() : 0);
  }

  // The gainer's move at `cause_ply` as the subject of `verb`, after the move that leads up to it.
  std::string cause_does(const std::string& verb) const {
    const std::string move = text_(it_.line[it_.cause_ply]);
    if (it_.cause_ply == 0) return does(gainer_, verb);
    if (it_.cause_ply == 1) return gainer_.possessive() + ' ' + move + ' ' + verb + 's';
    const Move& before = it_.line[it_.cause_ply - 2];
    if (it_.line[it_.cause_ply].taken.any() && text_.rules->traits().material_counts) {
      return (it_.cause_ply == 2 ? does(gainer_, "start")
                                 : gainer_.possessive() + ' ' + text_(before) + " starts") +
             " an exchange that " + verb + 's';
    }
    // The loser's move in between is named, since another would be met in another way.
    const std::string meets = ' ' + text_(it_.line[it_.cause_ply - 1]) + " with " + move;
    return (it_.cause_ply == 2   ? does(gainer_, "meet") + meets
            : before.taken.any() ? does(gainer_, "play") + ' ' + move + " after an exchange"
            : it_.cause_ply == 3
                ? does(gainer_, "play") + ' ' + text_(before) + " and " + gainer_.verb("meet") +
                      meets
                : does(gainer_, "play") + ' ' + text_(before) + " and then " + move) +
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

  const Move& instead() const { return it_.instead.value(); }

  // Whether the gainer had that move before the line began.
  bool was_open(const Move& move) const {
    const Position position = it_.follows_better_move() ? it_.start : it_.start.passed();
    return std::ranges::count(text_.rules->moves(position), move) > 0;
  }

  const Consequence& it_;
  const Wording& text_;
  PlayerName gainer_;
  PlayerName loser_;
};

// The event and its cause as a clause, where a piece or a trade is gained.
std::string piece_words(const Consequence& consequence, const Wording& wording);
// Its part where the piece is hunted down.
std::string chase_words(const Consequence& consequence, const Wording& wording);
// Its part where no one thing is the cause.
std::string slow_loss_words(const Consequence& consequence, const Wording& wording);
// The same where a king is gained.
std::string king_words(const Consequence& consequence, const Wording& wording);
// The same where a sacrifice gains a piece or a king.
std::string sacrifice_words(const Consequence& consequence, const Wording& wording);
// The same where a game of checkers is won over several moves.
std::string finish_words(const Consequence& consequence, const Wording& wording);
// The same where a side runs short of moves, or out of them.
std::string shortage_words(const Consequence& consequence, const Wording& wording);

}  // namespace lele
