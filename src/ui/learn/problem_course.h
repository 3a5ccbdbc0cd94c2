// The set-up positions of a file, as problems to solve.
#pragma once

#include "ui/learn/course.h"
#include "ui/store/profile.h"

namespace lele {

class ProblemCourse final : public Course {
 public:
  // There must be at least one, and all are problems of one game. It starts at the first unsolved.
  ProblemCourse(Profile& profile, std::vector<Record> records);

  Task task(Naming naming) const override;
  Job prepare(Thinker& thinker, const std::function<void()>& done) override;
  Ruling judge(const Game& game, Naming naming) override;
  std::string praise(const Game& game, Naming naming) const override;
  std::vector<Move> solution() const override { return problem_.solution; }
  void on_solved() override;
  bool move_on(int way) override;

  const std::vector<Record>& records() const { return records_; }
  std::size_t current() const { return current_; }
  bool is_solved(std::size_t index) const { return solved_[index]; }
  void go_to(std::size_t index);
  // "Light to win".
  std::string terms_words(const Terms& terms) const;

 private:
  Profile& profile_;
  std::vector<Record> records_;
  std::vector<bool> solved_;
  std::size_t current_ = 0;
  Problem problem_{};
  bool is_checked_ = false;
};

}  // namespace lele
