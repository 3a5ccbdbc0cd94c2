// A position to take elsewhere: as text for a forum, or as a picture for print.
#include <iostream>
#include <sstream>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/operands.h"

namespace lele {
namespace {

constexpr int kSquareSize = 48;
constexpr int kBoardWidth = kBoardSize * kSquareSize;
constexpr int kMargin = 28;

struct Diagram {
  const Rules& rules;
  Position position;
  Side black;  // The side that is drawn dark.
};

std::string turn_caption(const Diagram& diagram) {
  return diagram.position.turn == diagram.black ? "Black to move" : "White to move";
}

char file_letter(int file) { return static_cast<char>('a' + file); }

char square_letter(const Diagram& diagram, Square square) {
  const auto& [rules, position, black] = diagram;
  const bool is_king = position.kings.has(square);
  if (position.pieces(black).has(square)) return is_king ? 'B' : 'b';
  if (position.pieces(other(black)).has(square)) return is_king ? 'W' : 'w';
  const BySide<Squares>& used = rules.traits().squares;
  return (used[Side::First] | used[Side::Second]).has(square) ? '.' : ' ';
}

std::string text_diagram(const Diagram& diagram) {
  const std::string edge = "  +-----------------+\n";
  std::string text = edge;
  for (int rank = kBoardSize - 1; rank >= 0; --rank) {
    text += std::to_string(rank + 1) + " |";
    for (int file = 0; file < kBoardSize; ++file)
      text += {' ', square_letter(diagram, square_at(file, rank))};
    text += " |\n";
  }
  return text + edge + "    a b c d e f g h\n" + turn_caption(diagram) + '\n';
}

// About the middle of the square. It prints as well in grey as in colour.
void draw_svg_square(std::ostream& svg, const Diagram& diagram, Square square) {
  const auto& [rules, position, black] = diagram;
  const bool is_dark = rules.traits().squares[Side::First].has(square);
  const char letter = square_letter(diagram, square);
  if (rules.traits().has_home_rows && is_dark)
    svg << R"(<rect x="-24" y="-24" width="48" height="48" fill="#b58d62"/>)";
  if (!rules.traits().has_home_rows) svg << R"(<circle r="21" fill="#cdb48c"/>)";
  if (rules.traits().has_numbers && is_dark) {
    svg << R"(<text x="-22.5" y="-16" font-size="8" text-anchor="start">)"
        << rules.square_name(square, Naming::Standard) << "</text>";
  }
  if (letter == '.' || letter == ' ') return;
  const bool is_black = position.pieces(black).has(square);
  svg << R"(<circle r="17" stroke="#000" stroke-width="1.5" fill=")" << (is_black ? "#222" : "#fff")
      << R"("/>)";
  if (position.kings.has(square)) {
    svg << R"(<path d="M-9 8 -11-6 -5 0 0-10 5 0 11-6 9 8Z" fill=")" << (is_black ? "#fff" : "#222")
        << R"("/>)";
  }
}

std::string svg_diagram(const Diagram& diagram) {
  constexpr int kWidth = kBoardWidth + 2 * kMargin;
  constexpr int kHeight = kWidth + kMargin;
  std::ostringstream svg;
  const auto label = [&](int x, int y, const auto& text) {
    svg << "<text x=\"" << x << "\" y=\"" << y << "\">" << text << "</text>\n";
  };
  const auto middle = [](int index) { return kMargin + index * kSquareSize + kSquareSize / 2; };
  svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << kWidth << R"(" height=")"
      << kHeight << R"(" viewBox="0 0 )" << kWidth << ' ' << kHeight
      << R"(" font-family="sans-serif" font-size="15" text-anchor="middle">)"
      << "\n<title>" << diagram.rules.position_text(diagram.position) << "</title>\n"
      << R"(<rect width="100%" height="100%" fill="#fff"/>)" << '\n';
  const auto board = [&](std::string_view paint) {
    svg << "<rect x=\"" << kMargin << "\" y=\"" << kMargin << "\" width=\"" << kBoardWidth
        << "\" height=\"" << kBoardWidth << "\" " << paint << "/>\n";
  };
  board(R"(fill="#f0dfc0")");
  for (int row = 0; row < kBoardSize; ++row) {
    for (int file = 0; file < kBoardSize; ++file) {
      svg << "<g transform=\"translate(" << middle(file) << ' ' << middle(row) << ")\">";
      draw_svg_square(svg, diagram, square_at(file, kBoardSize - 1 - row));
      svg << "</g>\n";
    }
    label(kMargin / 2, middle(row) + 5, kBoardSize - row);
    label(middle(row), kWidth - 9, file_letter(row));
  }
  board(R"(fill="none" stroke="#000" stroke-width="2")");
  label(kWidth / 2, kHeight - 11, turn_caption(diagram));
  svg << "</svg>\n";
  return svg.str();
}

}  // namespace

Status draw_diagram(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  const Position position = position_operand(rules, arguments.words[2]);
  const Side black =
      first_colour(rules, arguments, Colour::Dark) == Colour::Dark ? Side::First : Side::Second;
  std::cout << (arguments.has("svg") ? svg_diagram : text_diagram)({rules, position, black});
  return Status::Success;
}

}  // namespace lele
