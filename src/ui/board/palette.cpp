#include "ui/board/palette.h"

namespace lele {
namespace {

enum : Ink {
  Black,
  Red,
  Green,
  Yellow,
  Blue,
  Magenta,
  Cyan,
  White,
  BrightRed = 9,
  BrightYellow = 11,
  BrightCyan = 14,
  BrightWhite
};

// The cursor changes at every key, so it uses one of the first sixteen colours, whose codes are
// short.
constexpr Palette kFullColour{.dark_piece = 233,
                              .light_piece = 230,
                              .dark_crown = 220,
                              .light_crown = 160,
                              .cursor = BrightCyan,
                              .mark = 187,
                              .target = 120,
                              .danger = BrightRed,
                              .hint = BrightYellow,
                              .chosen = 71,
                              .has_shapes = false};

// Blue and orange stay apart for every common kind of colour blindness, and pure black and white
// both stand out on each.
constexpr Palette kContrast{.board = {.even_square = 27,
                                      .odd_square = 153,
                                      .lettered_even = 33,
                                      .lettered_odd = 153,
                                      .hollow = 17,
                                      .last_move = 67,
                                      .movable = 27},
                            .dark_piece = 16,
                            .light_piece = 231,
                            .dark_crown = 226,
                            .light_crown = 16,
                            .cursor = 226,
                            .mark = 231,
                            .target = 231,
                            .danger = 202,
                            .hint = 226,
                            .chosen = 166};

constexpr Palette kEightColours{.board = {.even_square = Red,
                                          .odd_square = Yellow,
                                          .hollow = Black,
                                          .last_move = Red,
                                          .movable = Red},
                                .dark_piece = Black,
                                .light_piece = White,
                                .dark_crown = Yellow,
                                .light_crown = Red,
                                .cursor = Cyan,
                                .mark = White,
                                .target = White,
                                .danger = Magenta,
                                .hint = Yellow,
                                .chosen = Green};

// Without red against green.
constexpr Palette kEightContrast{.board = {.even_square = Magenta,
                                           .odd_square = Cyan,
                                           .hollow = Black,
                                           .last_move = Magenta,
                                           .movable = Magenta},
                                 .dark_piece = Black,
                                 .light_piece = White,
                                 .dark_crown = Yellow,
                                 .light_crown = Black,
                                 .cursor = Green,
                                 .mark = White,
                                 .target = White,
                                 .danger = Red,
                                 .hint = Yellow,
                                 .chosen = Blue};

}  // namespace

Palette palette_for(const DisplayStyle& display, const Rules& rules) {
  if (display.colours == 0) return {};
  const bool contrast = display.theme == Theme::Contrast;
  if (display.colours < 256) return contrast ? kEightContrast : kEightColours;

  Palette palette = contrast ? kContrast : kFullColour;
  if (!contrast) palette.board = assets_of(rules).board;
  if (display.glyphs != Glyphs::Ascii) return palette;

  // Thin black letters need a paler ground than discs do, and --ascii is for those who count bytes.
  palette.has_shapes = true;
  palette.dark_piece = palette.board.hollow = Black;
  palette.light_piece = palette.mark = palette.target = BrightWhite;
  palette.board.even_square = palette.board.movable = palette.board.lettered_even;
  palette.board.odd_square = palette.board.lettered_odd;
  return palette;
}

}  // namespace lele
