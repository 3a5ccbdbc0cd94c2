// Practising an opening. Each task is one line of a repertoire, with the other side played for the
// player, and the lines are steered towards the moves that were missed and are due again.
#pragma once

#include <memory>
#include <set>

#include "engine/checkers/openings.h"
#include "ui/learn/course.h"
#include "ui/learn/repertoire.h"
#include "ui/store/profile.h"
#include "ui/store/puzzle_progress.h"

namespace lele {

class OpeningCourse final : public Course {
 public:
  // The repertoire must have a question.
  OpeningCourse(Profile& profile, const SideColours& colours, Repertoire repertoire,
                std::string title, Day day);

  Task task(Naming naming) const override;
  Ruling judge(const Game& game, Naming naming) override;
  std::string praise(const Game& /*game*/, Naming /*naming*/) const override {
    return "That is the end of this line.";
  }
  void on_hint() override { is_aided_ = true; }
  bool move_on(int way) override;

 private:
  // The move that leads towards the question that should be asked soonest. Null where a line ends.
  const Move* most_urgent(const Game& game) const;
  void note_answer(const Position& question, bool is_right);

  Profile& profile_;
  Repertoire repertoire_;
  std::string title_;
  Day day_;
  int line_ = 1;
  std::map<std::uint64_t, int> asked_in_line_;  // Of this sitting: when each was last answered.
  std::set<std::uint64_t> missed_in_line_;
  bool is_aided_ = false;
};

// The lines of the built-in book, from a ballot or a named opening.
std::shared_ptr<OpeningCourse> course_from_book(Profile& profile, const NamedOpening& opening,
                                                Side player, Day day);

}  // namespace lele
