#include "ui/board/board_drawing.h"

#include <algorithm>

#include "ui/board/marks.h"
#include "ui/board/piece_art.h"

namespace lele {
namespace {

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
               const BoardView& view)
      : canvas_(canvas),
        display_(display),
        place_(place),
        view_(view),
        palette_(palette_for(display, *view.rules)),
        art_(display, *view.rules, place.cell),
        marks_(marks_of(view, palette_, art_.has_discs())),
        has_hollows_(assets_of(*view.rules).has_hollows) {}

  void draw() {
    draw_coordinates();
    for (const Square square : kAllSquares) draw_square(square);
    if (view_.numbers) draw_numbers();
    for (const Mark& mark : marks_) {
      for (const Square square : mark.sides.empty() ? kNoSquares : mark.squares)
        draw_sides(square, mark.sides, {mark.ink, ground_of(square), display_.colours < 256});
    }
    if (view_.cursor) draw_cursor(*view_.cursor);
    for (const Square square : view_.threatened) {
      const Rect rect = place_.rect_of(square);
      canvas_.put({rect.x, rect.bottom() - 1}, U'!',
                  {.fore = palette_.light_piece, .back = palette_.danger, .bold = true});
    }
  }

 private:
  Squares playable() const {
    const auto& squares = view_.rules->traits().squares;
    return squares.first | squares.second;
  }
  Rect area() const {
    return {place_.origin.x, place_.origin.y, kBoardSize * place_.cell.x,
            kBoardSize * place_.cell.y};
  }
  Ink ground_of(Square square) const {
    Ink ground = has_hollows_ || kEvenSquares.has(square) ? palette_.board.even_square
                                                          : palette_.board.odd_square;
    for (const Mark& mark : marks_) {
      if (mark.squares.has(square)) ground = mark.ground.value_or(ground);
    }
    return ground;
  }

  // Of the square to the left on the screen, with -1, or to the right. There may be none.
  Ink ground_beside(Square square, int way) const {
    const int file = file_of(square) + (place_.flipped ? -way : way);
    return on_board(file, 0) ? ground_of(square_at(file, rank_of(square))) : kDefaultInk;
  }

  void draw_coordinates() {
    const Style style = display_.glyphs == Glyphs::Ascii ? Style{} : display_.quiet();
    for (int i = 0; i < kBoardSize; ++i) {
      const Square diagonal = square_at(i, i);
      const Rect rect = art_.inside(place_.rect_of(diagonal));
      const std::string name = coordinates(diagonal);
      canvas_.write_centred(rect, area().bottom(), name.substr(0, 1), style);
      canvas_.write({place_.origin.x - 2, rect.y + (rect.height - 1) / 2}, name.substr(1), style);
    }
  }

  void draw_square(Square square) {
    const Rect rect = place_.rect_of(square);
    const Rect inside = art_.inside(rect);
    const Ink ground = ground_of(square);
    const Position& position = view_.position;
    const Colour colour =
        position.pieces(Side::First).has(square) ? view_.first_colour : other(view_.first_colour);
    canvas_.fill(rect, {.fore = palette_.dark_piece, .back = ground});
    if (art_.has_discs()) draw_edges(square);

    if (position.occupied().has(square)) {
      art_.draw_piece(canvas_, inside, ground, colour, position.kings.has(square));
      if (view_.doomed.has(square)) art_.cross_out(canvas_, inside, colour);
    } else if (view_.targets.has(square)) {
      art_.draw_target(canvas_, inside, ground);
    } else if (just_taken(view_).has(square)) {
      art_.draw_taken(canvas_, inside, ground);
    } else if (palette_.has_shapes && view_.last && view_.last->from == square) {
      canvas_.write_centred(inside, inside.y + (inside.height - 1) / 2, arrow_of(*view_.last),
                            {palette_.mark, ground});
    } else if (has_hollows_) {
      art_.draw_hollow(canvas_, inside, ground);
    } else if (display_.colours == 0 && !playable().has(square)) {
      const std::u32string shade(rect.width, display_.glyphs == Glyphs::Ascii ? U':' : U'░');
      for (int y = rect.y; y < rect.bottom(); ++y) canvas_.write({rect.x, y}, encoded(shade));
    }
  }

  // The way that the move set out, as the screen has it.
  std::string arrow_of(const Move& move) const {
    const Path path = view_.rules->path(move);
    const Rect from = place_.rect_of(path[0]);
    const Rect to = place_.rect_of(path[1]);
    const auto way = [](int before, int after) {
      return after < before ? 0 : after == before ? 1 : 2;
    };
    constexpr std::u32string_view kArrows = U"↖↑↗← →↙↓↘";
    return encoded(kArrows.substr(3 * way(from.y, to.y) + way(from.x, to.x), 1));
  }

  // The columns in which two squares meet.
  void draw_edges(Square square) {
    const Rect rect = place_.rect_of(square);
    const Ink left = ground_beside(square, -1);
    const Ink own = ground_of(square);
    for (int y = rect.y; y < rect.bottom(); ++y) {
      if (left != own) canvas_.put({rect.x, y}, U'▐', {own, left});
      if (rect.right() == area().right()) canvas_.put({rect.right(), y}, U'▌', {own, kDefaultInk});
    }
  }

  // Each stands on the unused square to the left of its own, so that it covers no piece.
  void draw_numbers() {
    for (const Square square : playable()) {
      const Rect rect = place_.rect_of(square);
      const std::string number = view_.rules->square_name(square, Naming::Standard) + "›";
      const Style style = rect.x > place_.origin.x
                              ? Style{palette_.dark_piece, palette_.board.odd_square}
                              : Style{};
      canvas_.write({rect.x - 3, rect.bottom() - 1},
                    std::string(3 - width_of(number), ' ') + number, style);
    }
  }

  void draw_sides(Square square, std::u32string_view signs, Style style) {
    const Rect inside = art_.inside(place_.rect_of(square));
    // One star a side is enough.
    for (int y = inside.y; y < (signs[0] == U'★' ? inside.y + 1 : inside.bottom()); ++y) {
      canvas_.put({inside.x - 1, y}, signs[0], style);
      canvas_.put({inside.right(), y}, signs[1], style);
    }
  }

  // Two bars at the sides of the square, which leave its tint and its piece in sight.
  void draw_cursor(Square square) {
    const Rect inside = art_.inside(place_.rect_of(square));
    if (!palette_.has_shapes && art_.has_discs()) {
      for (int y = inside.y; y < inside.bottom(); ++y) {
        canvas_.put({inside.x - 1, y}, U'▐', {palette_.cursor, ground_beside(square, -1)});
        canvas_.put({inside.right(), y}, U'▌', {palette_.cursor, ground_beside(square, 1)});
      }
    } else {
      draw_sides(square, U"[]",
                 {palette_.dark_piece, palette_.cursor, false, display_.colours == 0});
    }
    if (view_.hinted.has(square))
      canvas_.put({inside.right(), inside.y}, U'★', {palette_.hint, ground_of(square)});
    canvas_.cursor = Point{inside.height == 1 ? inside.x : inside.x - 1, inside.y};
  }

  Canvas& canvas_;
  const DisplayStyle& display_;
  const BoardPlace& place_;
  const BoardView& view_;
  Palette palette_;
  PieceArt art_;
  Marks marks_;
  bool has_hollows_;
};

}  // namespace

Rect BoardPlace::rect_of(Square square) const {
  const int column = flipped ? kBoardSize - 1 - file_of(square) : file_of(square);
  const int row = flipped ? rank_of(square) : kBoardSize - 1 - rank_of(square);
  return {origin.x + column * cell.x, origin.y + row * cell.y, cell.x, cell.y};
}

std::optional<Square> BoardPlace::square_at(Point point) const {
  for (const Square square : kAllSquares) {
    if (rect_of(square).has(point)) return square;
  }
  return std::nullopt;
}

void draw_board(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
                const BoardView& view) {
  BoardPainter(canvas, display, place, view).draw();
}

Point draw_sample(Canvas& canvas, const DisplayStyle& display, const BoardPlace& place,
                  const Rules& rules, Colour colour, Point where) {
  const Palette palette = palette_for(display, rules);
  const Ink ground = palette.board.even_square;
  const PieceArt art(display, rules, {3, 1});
  if (is_lettered(display) && place.cell.y > 1)
    return canvas.write(where, colour == Colour::Dark ? "(##)" : "(  )",
                        art.style_of(colour, ground));
  const Rect rect{where.x, where.y, 3, 1};
  canvas.fill(rect, {.fore = palette.dark_piece, .back = ground});
  art.draw_piece(canvas, art.inside(rect), ground, colour, false);
  return {rect.right(), where.y};
}

}  // namespace lele
