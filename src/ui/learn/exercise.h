// A course being worked through: the player's moves, the rulings on them, hints and takebacks. It
// has no screen.
#pragma once

#include <memory>

#include "engine/pdn/record.h"
#include "ui/learn/course.h"
#include "ui/store/settings.h"

namespace lele {

class Exercise {
 public:
  // `on_change` is called after every change, also those that a slow ruling makes later.
  Exercise(Thinker& thinker, const Settings& settings, std::shared_ptr<Course> course,
           std::function<void()> on_change)
      : thinker_(thinker),
        settings_(settings),
        course_(std::move(course)),
        on_change_(std::move(on_change)),
        game_(course_->rules()) {}

  const Course& course() const { return *course_; }
  Task task() const { return course_->task(naming()); }
  const Game& game() const { return game_; }
  Side player() const { return player_; }
  Standing standing() const { return standing_; }
  // On the player's last move.
  const std::string& words() const { return words_; }
  // Nothing until it has been asked for, and found.
  std::optional<Move> hint() const { return hints_asked_ > 0 ? hint_ : std::nullopt; }
  int hints_asked() const { return hints_asked_; }
  bool can_take_back() const { return !turns_.empty(); }
  // Whether something that the player has asked for is still being worked out.
  bool is_busy() const;

  // The course's present task, from its start.
  void begin();
  // False if the course is over.
  bool move_on(int way);
  // The standing must be Playing.
  void play(const Move& move);
  // The same, or Wrong: the wrong move is then taken back.
  void ask_for_hint();
  void take_back();
  // The task for analysis: its solution if one is known, or else the moves so far. To look at it
  // before it is solved is to have had help.
  Record give_up();

 private:
  Naming naming() const { return settings_.naming(game_.rules()); }
  void restart();
  void enter(Standing standing, std::string words = "");
  void consult();
  void hear(const Ruling& ruling);

  Thinker& thinker_;
  const Settings& settings_;
  std::shared_ptr<Course> course_;
  std::function<void()> on_change_;
  Game game_;
  Side player_ = Side::First;
  std::vector<std::size_t> turns_;  // The plies at which the player has moved.
  Standing standing_ = Standing::Playing;
  std::string words_;
  std::optional<Move> hint_;
  int hints_asked_ = 0;
  bool is_prepared_ = false;
  Job preparation_;
  std::optional<Job> ruling_;
};

}  // namespace lele
