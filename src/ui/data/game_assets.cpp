#include "ui/data/game_assets.h"

#include "base/embed.h"
#include "engine/games.h"

LELE_EMBED(konane_rules, "src/ui/data/konane-rules.txt")
LELE_EMBED(konane_history, "src/ui/data/konane-history.txt")
LELE_EMBED(konane_lessons, "src/ui/data/konane-lessons.txt")
LELE_EMBED(konane_puzzles, "src/ui/data/konane-puzzles.tsv")
LELE_EMBED(konane_good_play, "src/ui/data/konane-good-play.txt")
LELE_EMBED(konane_drills, "src/ui/data/konane-drills.txt")
LELE_EMBED(checkers_rules, "src/ui/data/checkers-rules.txt")
LELE_EMBED(checkers_lessons, "src/ui/data/checkers-lessons.txt")
LELE_EMBED(checkers_puzzles, "src/ui/data/checkers-puzzles.tsv")
LELE_EMBED(checkers_good_play, "src/ui/data/checkers-good-play.txt")
LELE_EMBED(checkers_drills, "src/ui/data/checkers-drills.txt")

namespace lele {
namespace {

// Coral and lava, on rock.
GameAssets own_assets(const Konane& /*rules*/) {
  return {.board = {.even_square = 243,
                    .lettered_even = 246,
                    .hollow = 240,
                    .last_move = 101,
                    .movable = 65},
          .has_hollows = true,
          .counts_moves = true,
          .rules = konane_rules(),
          .history = konane_history(),
          .lessons = konane_lessons(),
          .puzzles = konane_puzzles(),
          .good_play = konane_good_play(),
          .drills = konane_drills()};
}

// Wood.
GameAssets own_assets(const Checkers& /*rules*/) {
  return {.board = {.even_square = 94,
                    .odd_square = 180,
                    .lettered_even = 137,
                    .lettered_odd = 223,
                    .last_move = 136,
                    .movable = 65},
          .has_hollows = false,
          .counts_moves = false,
          .rules = checkers_rules(),
          .lessons = checkers_lessons(),
          .puzzles = checkers_puzzles(),
          .good_play = checkers_good_play(),
          .drills = checkers_drills()};
}

}  // namespace

GameAssets assets_of(const Rules& rules) {
  return with_game(rules, [](const auto& game) { return own_assets(game); });
}

}  // namespace lele
