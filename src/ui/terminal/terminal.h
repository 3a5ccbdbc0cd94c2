// The terminal, through curses. However the program ends, it is left as it was found.
#pragma once

#include <cstdio>
#include <map>
#include <memory>

#include "base/result.h"
#include "ui/terminal/display_style.h"

struct screen;

namespace lele {

class Terminal {
 public:
  // Keys come from /dev/tty if standard input has been used for a file.
  static Result<std::unique_ptr<Terminal>> open(bool input_is_spent);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  int input() const { return fileno(input_); }
  // The most that this terminal can do.
  DisplayStyle display() const { return display_; }
  // Asks the terminal afresh.
  Point size();

  void show(const Canvas& canvas, Glyphs glyphs);
  void repaint();
  void ring();
  // By OSC 52, which a terminal may ignore, and never answers.
  static void copy(std::string_view text);
  void report_mouse(bool wanted);
  // Hands the terminal to the shell until the job is continued.
  void suspend();

 private:
  Terminal(screen* curses, std::FILE* input);

  short pair_for(Style style);

  screen* curses_;
  std::FILE* input_;
  DisplayStyle display_;
  bool mouse_ = false;
  std::map<std::pair<Ink, Ink>, short> pairs_;
};

}  // namespace lele
