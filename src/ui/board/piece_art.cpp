#include "ui/board/piece_art.h"

#include "base/text.h"

namespace lele {
namespace {

// Its rows are parted by line ends. Spaces leave what is there.
void draw_figure(Canvas& canvas, const Rect& rect, std::string_view figure, Style style) {
  const std::vector<std::string_view> rows = split(figure, '\n');
  int y = rect.y + (rect.height - static_cast<int>(rows.size())) / 2;
  for (const std::string_view row : rows) {
    const std::u32string cells = decoded(row);
    int x = rect.x + (rect.width - static_cast<int>(cells.size())) / 2;
    for (const char32_t cell : cells) {
      if (cell != U' ') canvas.put({x, y}, cell, style);
      ++x;
    }
    ++y;
  }
}

std::string_view crown_for(Point size, bool fine) {
  if (!fine) return size.y < 4 ? "K" : "█ █ █\n▀▀▀▀▀";
  if (size.x == 3) return "♛";
  switch (size.y) {
    case 2: return "◣▲◢";
    case 3: return "\n◣▲◢\n▔▔▔";
    case 4: return "▖ ▄ ▗\n▜███▛";
    case 5: return "▖  ▄  ▗\n█▄▟█▙▄█\n▝▀▀▀▀▀▘";
    default: return "▙  ▟█▙  ▟\n▜███████▛";
  }
}

// A stone is a little flatter than a man, so that a full board has gaps between its rows.
Disc piece_for(Point size, bool is_stone, bool fine) {
  if (size.x == 3) return {size, 1.55, 1.6, fine};
  if (is_stone && fine)
    return {size, size.y == 2 ? 2 : size.y - 0.4, size.y == 2 ? 1.7 : size.y - 0.6, true};
  const double radius = size.y > 3 ? size.y - 0.3 : size.y == 3 ? 2.85 : 2;
  return {size, fine ? radius : radius + 0.3, radius, fine};
}

Disc dot_for(Point size, double share, bool fine) {
  const double radius = std::max(0.55, share * (size.x - 1) / 2);
  return {size, radius, radius, fine};
}

}  // namespace

bool is_lettered(const DisplayStyle& display) {
  return display.colours == 0 || display.glyphs == Glyphs::Ascii;
}

PieceArt::PieceArt(const DisplayStyle& display, const Rules& rules, Point cell)
    : display_(display),
      palette_(palette_for(display, rules)),
      has_hollows_(assets_of(rules).has_hollows),
      has_discs_(cell.y > 1 && !is_lettered(display)),
      is_fine_(has_discs_ && display.glyphs == Glyphs::Unicode),
      size_{cell.x - (has_discs_ ? 1 : 2), cell.y},
      disc_(piece_for(size_, has_hollows_, is_fine_)),
      hollow_(dot_for(size_, 0.22, true)),
      target_(dot_for(size_, size_.x == 3 ? 0.8 : 0.5, true)) {}

Style PieceArt::style_of(Colour colour, Ink ground) const {
  if (colour == Colour::Dark)
    return {.fore = palette_.dark_piece, .back = ground, .bold = display_.colours == 0};
  // Letters in two inks are hard to tell apart, so the light ones are on a solid patch.
  if (is_lettered(display_)) return {.fore = palette_.dark_piece, .back = palette_.light_piece};
  // Bold brightens an ink but not a background, and a fine disc is made of both.
  return {.fore = palette_.light_piece, .back = ground, .bold = display_.colours == 8 && !is_fine_};
}

Style PieceArt::crown_style(Colour colour) const {
  if (colour == Colour::Dark)
    return {.fore = palette_.dark_crown, .back = palette_.dark_piece, .bold = true};
  return {
      .fore = palette_.light_crown, .back = palette_.light_piece, .bold = display_.colours != 8};
}

void PieceArt::draw_piece(Canvas& canvas, const Rect& inside, Ink ground, Colour colour,
                          bool king) const {
  if (inside.height == 1) return draw_letter(canvas, {inside.x, inside.y}, ground, colour, king);
  if (!has_discs_) return draw_lettered(canvas, inside, ground, colour, king);
  disc_.draw(canvas, {inside.x, inside.y}, style_of(colour, ground));
  if (king) draw_figure(canvas, inside, crown_for(size_, is_fine_), crown_style(colour));
}

void PieceArt::cross_out(Canvas& canvas, const Rect& inside, Colour colour) const {
  if (!has_discs_) return;
  const Style style{.fore = palette_.danger, .back = crown_style(colour).back, .bold = true};
  if (inside.height > 3) return draw_figure(canvas, inside, "▄ ▄\n▄▀▄", style);
  canvas.write_centred(inside, inside.y + 1, "X", style);
}

// It is small, so that a gap cannot be taken for a stone.
void PieceArt::draw_hollow(Canvas& canvas, const Rect& inside, Ink ground) const {
  const Style style{palette_.board.hollow, ground};
  if (is_fine_) return hollow_.draw(canvas, {inside.x, inside.y}, style);
  draw_figure(canvas, inside, "·", style);
}

void PieceArt::draw_target(Canvas& canvas, const Rect& inside, Ink ground) const {
  const Style style{palette_.target, ground};
  if (is_fine_ && !palette_.has_shapes) return target_.draw(canvas, {inside.x, inside.y}, style);
  const std::string_view figure = inside.height == 1  ? "+"
                                  : !has_discs_       ? "++\n++"
                                  : inside.height < 3 ? "▄█▄\n▀"
                                                      : "▄\n▄▄█▄▄\n█";
  draw_figure(canvas, inside, figure, style);
}

void PieceArt::draw_taken(Canvas& canvas, const Rect& inside, Ink ground) const {
  const std::string_view figure = inside.height > 3 && has_discs_ ? "▄   ▄\n▀▄▀\n▄▀ ▀▄" : "×";
  draw_figure(canvas, inside, figure, {palette_.mark, ground});
}

void PieceArt::draw_letter(Canvas& canvas, Point where, Ink ground, Colour colour,
                           bool king) const {
  // A man, a king and a stone.
  std::u32string_view letters = display_.glyphs == Glyphs::Console ? U"■K■" : U"●♛●";
  if (is_lettered(display_)) letters = colour == Colour::Dark ? U"bB#" : U"wWo";
  canvas.put(where,
             letters[king           ? 1
                     : has_hollows_ ? 2
                                    : 0],
             king ? crown_style(colour) : style_of(colour, ground));
}

// A dark piece is hatched, and a light one is open.
void PieceArt::draw_lettered(Canvas& canvas, const Rect& inside, Ink ground, Colour colour,
                             bool king) const {
  if (inside.width == 2) {
    const std::string_view man = colour == Colour::Dark ? "##\n##" : "/\\\n\\/";
    const std::string_view crowned = colour == Colour::Dark ? "KK\n##" : "KK\n\\/";
    return draw_figure(canvas, inside, king ? crowned : man, style_of(colour, ground));
  }
  for (int y = inside.y; y < inside.bottom(); ++y) {
    const bool top = y == inside.y;
    const bool bottom = y == inside.bottom() - 1;
    // The left, the middle and the right of the row.
    std::u32string_view parts = top ? U"/#\\" : bottom ? U"\\#/" : U"|#|";
    if (colour == Colour::Light) parts = top ? U"╭─╮" : bottom ? U"╰─╯" : U"│ │";
    if (colour == Colour::Light && display_.glyphs == Glyphs::Ascii)
      parts = top ? U"/\"\\" : bottom ? U"\\_/" : U"| |";
    canvas.write({inside.x, y},
                 encoded(parts[0] + std::u32string(inside.width - 2, parts[1]) + parts[2]),
                 style_of(colour, ground));
  }
  if (king)
    draw_figure(canvas, inside, inside.height < 4 ? "KK" : "WWWW\nKING", crown_style(colour));
}

}  // namespace lele
