#include "ui/guide.h"

#include "engine/embed.h"
#include "engine/konane.h"

LELE_EMBED(konane_rules, "src/ui/data/konane-rules.txt")
LELE_EMBED(konane_lessons, "src/ui/data/konane-lessons.txt")
LELE_EMBED(konane_puzzles, "src/ui/data/konane-puzzles.tsv")
LELE_EMBED(checkers_rules, "src/ui/data/checkers-rules.txt")
LELE_EMBED(checkers_lessons, "src/ui/data/checkers-lessons.txt")
LELE_EMBED(checkers_puzzles, "src/ui/data/checkers-puzzles.tsv")

namespace lele {
namespace {

constexpr Palette kCoralAndLava{.even_square = 241,
                                .odd_square = 244,
                                .dark_piece = 233,
                                .light_piece = 230,
                                .crown = 220,
                                .mark = 228,
                                .cursor_square = 32,
                                .chosen_square = 30,
                                .target_square = 65,
                                .doomed_square = 131,
                                .last_square = 101};

constexpr Palette kWood{.even_square = 94,
                        .odd_square = 180,
                        .dark_piece = 233,
                        .light_piece = 230,
                        .crown = 220,
                        .mark = 228,
                        .cursor_square = 32,
                        .chosen_square = 30,
                        .target_square = 65,
                        .doomed_square = 160,
                        .last_square = 101};

}  // namespace

Guide guide_to(const Rules& rules) {
  if (&rules == &konane())
    return {kCoralAndLava, konane_rules(), konane_lessons(), konane_puzzles()};
  return {kWood, checkers_rules(), checkers_lessons(), checkers_puzzles()};
}

}  // namespace lele
