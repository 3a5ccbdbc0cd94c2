// The set-up positions of a file, as problems to solve.
#pragma once

#include "ui/screens/learn/play_out_screen.h"

namespace lele {

class ProblemScreen final : public PlayOutScreen {
 public:
  // There must be at least one, and all are problems of one game. It starts at the first unsolved.
  ProblemScreen(App& app, std::vector<Record> records);

  void on_key(const Key& key) override;
  void on_show() override;

 private:
  const Record& record() const { return records_[current_]; }

  void set_problem(std::size_t index);
  void check_problem();
  Judge judge() const;
  void list_problems();
  std::string terms_words(const Terms& terms) const;

  std::string title() const override;
  std::string_view own_keys() const override { return "o\tChoose from the list of problems\n"; }
  void draw_task(Column& panel) const override;
  std::string praise() const override;
  void on_won() override;
  void move_on(int way) override;

  std::vector<Record> records_;
  std::vector<bool> solved_;
  std::size_t current_ = 0;
  Problem problem_{};
  bool is_checked_ = false;
};

}  // namespace lele
