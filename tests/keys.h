// Keys for the tests to press, on the screens alone or on a terminal.
#pragma once

#include <functional>
#include <string>

#include "support.h"

namespace lele::test {

inline const std::string kUp = "\x1B[A";
inline const std::string kDown = "\x1B[B";
inline const std::string kRight = "\x1B[C";
inline const std::string kLeft = "\x1B[D";
inline const std::string kEsc = "\x1B";

// These stand for going down a menu to the row that starts so, and for choosing it as well.
inline std::string row(const std::string& label) { return '\x1E' + label + '\x1E'; }
inline std::string pick(const std::string& label) { return row(label) + '\r'; }

inline const std::string kResign = 'm' + pick("Resign") + 'y';
inline const std::string kOfferDraw = 'm' + pick("Offer a draw");
inline const std::string kCopyGame = 'm' + pick("Copy the game");
inline const std::string kToStartMenu = 'm' + pick("Start menu");

// `press` is given plain keys, and gives the screen after them.
inline void press_with_rows(const std::string& keys,
                            const std::function<std::string(const std::string&)>& press) {
  for (bool is_row = true; const std::string_view part : split(keys, '\x1E')) {
    is_row = !is_row;
    std::string screen = press(is_row ? "" : std::string(part));
    for (int steps = 0; is_row && !has(joined(words(screen)), "▸ " + std::string(part)); ++steps) {
      REQUIRE_MESSAGE(steps < 40, part, ": ", screen);
      screen = press(kDown);
    }
  }
}

}  // namespace lele::test
