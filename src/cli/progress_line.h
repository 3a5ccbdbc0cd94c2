#pragma once

#include <unistd.h>

#include <iostream>
#include <string>

namespace lele {

// One line on standard error that is written over and then wiped. Silent unless it is a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  void wipe() {
    if (width_ > 0) std::cerr << '\r' << std::string(width_, ' ') << '\r';
    width_ = 0;
    shown_.clear();
  }

  void show(std::string text) {
    if (isatty(STDERR_FILENO) == 0) return;
    width_ = std::max(width_, text.size());
    text.resize(width_, ' ');
    if (text != shown_) std::cerr << '\r' + text;
    shown_ = std::move(text);
  }

  void show_bar(double done, const std::string& text) {
    constexpr int kWidth = 40;
    std::string bar(static_cast<std::size_t>(done * kWidth), '#');
    bar.resize(kWidth, '.');
    show('[' + bar + "] " + std::to_string(static_cast<int>(done * 100)) + "% " + text);
  }

 private:
  std::size_t width_ = 0;
  std::string shown_;
};

}  // namespace lele
