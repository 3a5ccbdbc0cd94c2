// Just enough of a terminal to know what text is on its screen.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lele::test {

class Emulator {
 public:
  Emulator(int columns, int rows) { resize(columns, rows); }

  void resize(int columns, int rows);
  void feed(std::string_view bytes);

  std::string text() const;
  std::pair<int, int> cursor() const { return {x_, y_}; }
  // Private modes, such as 1049 for the alternate screen and 1000 for the mouse.
  bool is_set(int mode) const { return modes_.contains(mode); }

 private:
  bool take_escape(std::string_view& bytes);
  void obey(std::string_view parameters, char command);
  void put(char32_t character);
  void scroll(int top, int count);

  std::vector<std::u32string> rows_;
  std::string waiting_;
  std::set<int> modes_;
  int x_ = 0;
  int y_ = 0;
  int top_ = 0;
  int bottom_ = 0;
  char32_t last_ = ' ';
};

}  // namespace lele::test
