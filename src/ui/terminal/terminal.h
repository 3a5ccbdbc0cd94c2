// The terminal, through curses. However the program ends, it is left as it was found.
#pragma once

#include <termios.h>

#include <cstdio>
#include <functional>
#include <map>
#include <memory>

#include "base/result.h"
#include "base/time.h"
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

  // What goes to the terminal with one picture.
  struct Extras {
    bool reports_mouse = false;
    bool rings = false;
    bool asks_for_sign = false;  // Of life. The answer comes among the keys, and is not one.
    std::string copied;          // By OSC 52, which a terminal may ignore, and never answers.
  };
  // Whether it can take more now.
  static bool is_ready();
  // False if the terminal stopped reading. Then the next picture is sent whole.
  bool show(const Canvas& canvas, Glyphs glyphs, const Extras& extras);
  void repaint();
  // Hands the terminal to the shell until the job is continued.
  void suspend();

 private:
  Terminal(screen* curses, std::FILE* input, const termios& modes);
  void put(const Canvas& canvas, Glyphs glyphs);
  void report_mouse(bool wanted);

  short pair_for(Style style);

  screen* curses_;
  std::FILE* input_;
  termios modes_;  // As they were found.
  // It doubles whenever it runs out, so that a line that is only slow gets its picture in the end.
  Milliseconds patience_{250};
  DisplayStyle display_;
  bool mouse_ = false;
  std::map<std::pair<Ink, Ink>, short> pairs_;
};

}  // namespace lele
