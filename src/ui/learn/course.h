// A series of exercises, and the judge of them. Lessons, drills, puzzles, problems and "try again"
// are each one of these, and an Exercise plays any of them.
#pragma once

#include "ai/coach/problem.h"
#include "ai/coach/review.h"
#include "ai/coach/wording.h"
#include "ui/play/side_colours.h"
#include "ui/play/thinker.h"

namespace lele {

enum class Standing : std::uint8_t { Playing, Waiting, Wrong, Solved };

struct Task {
  Position start;
  Side player = start.turn;
  std::optional<Verdict> goal;  // If the position is played out, and the game's end may decide.
  std::string title;            // "lesson 2 of 7".
  std::string heading;
  std::string warning;
  std::string text;
  std::string note;
};

struct Ruling {
  Standing standing = Standing::Playing;
  std::string words;
  // The moves that follow on the board. With the player to move, the first is a hint instead.
  std::vector<Move> line;
  // Slow work for the thinker's thread, which gives the rest of the ruling unless it is stopped.
  std::function<std::optional<Ruling>(Thinker&)> later;
};

class Course {
 public:
  explicit Course(const SideColours& colours) : colours_(colours) {}
  virtual ~Course() = default;

  // Both are of the present task.
  virtual SideColours colours() const { return colours_; }
  virtual BySide<PlayerName> players() const { return colours_.names(); }
  const Rules& rules() const { return *colours_.rules; }

  virtual Task task(Naming naming) const = 0;
  // Any slow work that must come before the first ruling. It may change the task.
  virtual Job prepare(Thinker& /*thinker*/, const std::function<void()>& done) {
    done();
    return {};
  }
  // On the player's last move, or with the player to move, for a hint.
  virtual Ruling judge(const Game& game, Naming naming) = 0;
  virtual std::string praise(const Game& /*game*/, Naming /*naming*/) const { return ""; }
  // From the task's start, if one is known.
  virtual std::vector<Move> solution() const { return {}; }
  virtual void on_hint() {}
  virtual void on_solved() {}
  // On to the next task, or with -1 back to the one before. False if the course is over.
  virtual bool move_on(int way) = 0;

 private:
  SideColours colours_;
};

// For a task with known solutions, each of which alternates the player's moves and the answers.
// Nothing if the game has left them all. With `plays_forced_moves`, the player is not asked for an
// only legal move.
std::optional<Ruling> follow_solutions(const Game& game, std::span<const std::vector<Move>> lines,
                                       bool plays_forced_moves = false);

// Adds what a move that was tried leads to, or else the defender's reply, in words and on the
// board.
Ruling answered(Ruling ruling, const Attempt& tried, Side defender, const Wording& wording);
// "That lets the win go."
std::string lets_go(Verdict goal);
// "lesson 2 of 7", for `index` 1.
std::string place_words(std::string_view noun, std::size_t index, std::size_t count);

}  // namespace lele
