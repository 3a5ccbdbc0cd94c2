#include "ui/board/marks.h"

namespace lele {

Squares just_taken(const BoardView& view) {
  return view.last ? view.last->taken - view.position.occupied() : kNoSquares;
}

Marks marks_of(const BoardView& view, const Palette& palette, bool has_room) {
  const Squares moved =
      view.last && !view.last->is_removal() ? Squares{view.last->from} | view.last->to : kNoSquares;
  const auto shape = [&](std::u32string_view sides) { return palette.has_shapes ? sides : U""; };
  return {{{moved, palette.board.last_move, shape(U"()"), palette.mark},
           {just_taken(view), palette.board.last_move, U"", palette.mark},
           {view.movable, palette.board.movable, shape(U"›‹"), palette.mark},
           {view.doomed, std::nullopt, has_room ? U"" : U"××", palette.danger},
           {view.chosen, palette.chosen, shape(U"{}"), palette.mark},
           {view.hinted, std::nullopt, U"★★", palette.hint}}};
}

std::string marks_help(const Palette& palette) {
  const bool shapes = palette.has_shapes;
  return std::string(shapes ? "[ ]" : "two bars") + "\tThe cursor\n" + (shapes ? "› ‹" : "green") +
         "\tA piece that can move\n" + (shapes ? "+" : "a green dot") +
         "\tWhere the chosen piece can go\n" + (shapes ? "( )" : "a tint") + "\tThe last move\n" +
         "×\tA piece that was taken, or would be\n"
         "★\tThe hint\n"
         "!\tCan be taken next move, if Settings asks for that\n"
         "a crown\tA king, in checkers. In letters it is K, or a capital B or W.\n";
}

}  // namespace lele
