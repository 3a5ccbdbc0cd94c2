// A long list to scroll, filter and choose from.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "base/result.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/screen_stack.h"

namespace lele {

struct Listing {
  struct Row {
    std::string name;  // Who played.
    std::string event;
    std::string opening;
    std::string date;
    std::string result;
  };

  std::string title;
  std::string_view noun = "game";
  bool is_numbered = true;
  std::vector<Row> rows;
  std::vector<std::size_t> numbers;  // If the rows do not simply count from 1.
  std::size_t selected = 0;
  std::function<void(std::size_t)> open;
  std::function<Failure(std::size_t)> discard;  // Optional.
};

class ListScreen : public Screen {
 public:
  ListScreen(ScreenStack& screens, Listing listing);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  bool takes_text() const override { return prompt_.has_value(); }

 protected:
  // The rows that the filter lets through.
  const std::vector<std::size_t>& shown() const { return shown_; }
  void select(std::size_t row);
  void set_row(std::size_t index, Listing::Row row);
  // Nothing if no row is shown.
  std::optional<std::size_t> selected_row() const;
  // Over the footer, until the next key.
  void say(std::string text) { message_ = std::move(text); }
  virtual Actions own_actions() { return {}; }

 private:
  using Widths = std::array<int, 5>;

  Actions actions();
  void move_to(int row);
  void click(Point where);
  void measure(const Listing::Row& whole);
  std::string number_of(std::size_t row) const;
  void on_filter_key(const Key& key);
  void refilter();
  void ask_to_discard();
  Widths column_widths(int room) const;

  ScreenStack& screens_;
  Listing listing_;
  Widths widest_{};  // Of each column's texts.
  std::vector<bool> discarded_;
  std::vector<std::string> haystacks_;  // Each row in lower case, once there has been a filter.
  std::vector<std::size_t> shown_;
  std::string filter_;
  std::optional<Prompt> prompt_;
  std::string message_;
  int selected_ = 0;
  int top_ = 0;
  Rect rows_;
};

}  // namespace lele
