#include "ui/board/board_drawing.h"

#include <set>

#include "support.h"

namespace lele::test {

namespace {

constexpr std::array kDisplays{DisplayStyle{},
                               DisplayStyle{.theme = Theme::Contrast},
                               DisplayStyle{.colours = 8},
                               DisplayStyle{.colours = 8, .glyphs = Glyphs::Console},
                               DisplayStyle{.glyphs = Glyphs::Ascii},
                               DisplayStyle{.colours = 0},
                               DisplayStyle{.colours = 0, .glyphs = Glyphs::Ascii}};

BoardPlace place_for(int height) { return {{3, 1}, {height == 1 ? 3 : 2 * height + 2, height}}; }

// The characters on a square as the terminal gets them, without their colours.
std::u32string shapes_on(Square square, const BoardView& view, const DisplayStyle& display,
                         int height, bool with_right_edge = false) {
  Canvas canvas(120, 50);
  draw_board(canvas, display, place_for(height), view);
  const Rect rect = place_for(height).rect_of(square);
  std::u32string shapes;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right() + (with_right_edge ? 1 : 0); ++x)
      shapes += stand_in(canvas.at({x, y}).text[0], display.glyphs);
  }
  return shapes;
}

}  // namespace

TEST_CASE("kings and marks differ by shape at every size, but for tints in the default theme") {
  const Square square = Checkers::numbered(15);
  for (const DisplayStyle& display : kDisplays) {
    for (int height = 1; height <= 6; ++height) {
      INFO(display.colours << " colours, height " << height);
      std::set<std::u32string> looks;
      const bool has_tints = display.colours == 256 && display.theme == Theme::Auto &&
                             display.glyphs == Glyphs::Unicode;
      const auto add = [&](const BoardView& view) {
        const std::u32string shapes = shapes_on(square, view, display, height, true);
        CHECK(shapes.find(U'?') == shapes.npos);
        CHECK(looks.insert(shapes).second);
      };
      const auto view_of = [](std::string_view position, std::string_view move = "") {
        const Game game = played(game_at(position), move);
        BoardView view{&checkers(), game.position()};
        if (game.ply() > 0) view.last = game.played().back();
        return view;
      };
      for (const char* position : {"B:W32:B1", "B:W32:B15", "B:W32:BK15"}) add(view_of(position));
      if (display.colours == 0) {
        for (const char* position : {"B:W15:B1", "B:WK15:B1"}) add(view_of(position));
      }
      if (!has_tints) {
        add(view_of("B:W32:B11", "11-15"));
        add(view_of("B:W32:B15", "15-19"));
      }
      add(view_of("B:W15,32:B11", "11x18"));
      BoardView empty = view_of("B:W32:B1");
      empty.targets = square;
      add(empty);
      for (const auto mark : {&BoardView::movable, &BoardView::chosen, &BoardView::doomed,
                              &BoardView::threatened, &BoardView::hinted}) {
        BoardView view = view_of("B:W32:B15");
        view.*mark = square;
        if (!has_tints || (mark != &BoardView::movable && mark != &BoardView::chosen)) add(view);
      }
      BoardView pointed = view_of("B:W32:B15");
      pointed.cursor = square;
      add(pointed);
      pointed.hinted = square;
      add(pointed);
    }
  }
}

TEST_CASE("a stone about to be taken is crossed, though both its neighbours are marked") {
  const Square stone = square_at(3, 3);
  for (const DisplayStyle& display : kDisplays) {
    for (int height = 1; height <= 6; ++height) {
      BoardView view{.rules = &konane(),
                     .position = konane().start(),
                     .cursor = square_at(4, 3),
                     .chosen = square_at(2, 3)};
      const std::u32string before = shapes_on(stone, view, display, height);
      view.doomed = stone;
      CHECK(shapes_on(stone, view, display, height) != before);
    }
  }
}

TEST_CASE("square numbers change nothing on the squares that hold pieces") {
  const BoardView plain{&checkers(), checkers().start()};
  BoardView numbered = plain;
  numbered.numbers = true;
  for (const DisplayStyle& display : kDisplays) {
    for (const int height : {1, 2, 5}) {
      for (const Square square : plain.position.occupied())
        CHECK(shapes_on(square, numbered, display, height) ==
              shapes_on(square, plain, display, height));
      CHECK(shapes_on(square_at(1, 2), numbered, display, height)
                .ends_with(U"11" + std::u32string(1, stand_in(U'›', display.glyphs))));
    }
  }
}

}  // namespace lele::test
