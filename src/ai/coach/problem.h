// A position from a book, to be played out against the best defence. Proofs come first, then the
// book's own solution, and then the search. Like the tables, the proofs ignore the draw rules.
#pragma once

#include "ai/coach/assessor.h"
#include "engine/pdn/record.h"

namespace lele {

// Who is to do what.
struct Terms {
  Side player;
  Verdict goal;  // A win or a draw.

  bool operator==(const Terms&) const = default;
};

struct Problem {
  Position start;
  Terms terms;
  bool is_proven = false;
  std::optional<Terms> claimed;  // By the book's result, if it gives one.
  std::vector<Move> solution;    // The book's, if it gives one and that may be right.

  bool is_book_wrong() const { return claimed && claimed != terms; }
};

struct ProblemRuling {
  enum class Kind : std::uint8_t { GoesOn, Failed, Solved };

  Kind kind = Kind::GoesOn;
  bool is_proven = false;
  bool is_books_move = false;
  std::optional<Move> reply;
  std::optional<Move> books_mistake;  // The book's move, if it is another and provably fails.
};

// Whether it starts from a set-up position, in which there is a move.
bool is_problem(const Record& record);
// As the book has it.
Problem problem_in(const Record& record);

// It has a Master of its own and counts effort in nodes, so a ruling does not depend on what was
// tried before. Each takes about a second at most.
class ProblemJudge {
 public:
  ProblemJudge(const Rules& rules, const CoachMeans& means)
      : master_(rules, means.knowledge, kCoachMegabytes), stop_(means.stop) {}

  // With the terms that are proven, if any are, or that the search sees if the book gives none.
  Problem checked(const Rules& rules, Problem problem);
  // For the player, who is to move.
  Move hint(const Problem& problem, const Game& game);
  // On the player's last move, with the defence to move and the game not over.
  ProblemRuling rule_on(const Problem& problem, const Game& game);

 private:
  struct Trial {
    std::optional<Proof> proof;  // For the defence.
    Move defence;
    double share;  // The player's, by the search.
    bool keeps;
  };

  std::optional<Proof> prove(const Position& position);
  SearchResult search(const Game& game);
  Trial try_move(const Problem& problem, const Game& before, const Move& move);
  bool seems_to_keep(const Problem& problem, const Game& before, const Move& move, double share);

  Master master_;
  const std::atomic<bool>* stop_;
};

}  // namespace lele
