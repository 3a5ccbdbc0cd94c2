#include "ui/study/diagram.h"

#include <sstream>

#include "base/text.h"

namespace lele {
namespace {

constexpr int kSquareSize = 48;
constexpr int kBoardWidth = kBoardSize * kSquareSize;
constexpr int kMargin = 28;

constexpr std::size_t kCaptionLetters = 52;  // In a line of the picture.
constexpr int kLineHeight = 20;

// The file or the rank that is so many from the left or from the bottom.
int as_seen(const Diagram& diagram, int place) {
  return diagram.is_flipped ? kBoardSize - 1 - place : place;
}

std::string as_xml(std::string_view text) {
  std::string escaped;
  for (const char32_t c : decoded(printable(text))) {
    if (c == '&' || c == '<' || c == '>') {
      escaped += "&#" + std::to_string(c) + ';';
    } else {
      append(escaped, c == 0xFFFE || c == 0xFFFF ? kReplacement : c);
    }
  }
  return escaped;
}

std::vector<std::string> caption_lines(const Diagram& diagram) {
  std::vector<std::string> lines;
  for (const std::string_view word : words(diagram.caption)) {
    if (lines.empty() || decoded(lines.back()).size() + word.size() >= kCaptionLetters) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::string turn_caption(const Diagram& diagram) {
  return diagram.position.turn == diagram.black ? "Black to move" : "White to move";
}

char file_letter(int file) { return static_cast<char>('a' + file); }

char square_letter(const Diagram& diagram, Square square) {
  const auto& [rules, position, black, is_flipped, caption] = diagram;
  const bool is_king = position.kings.has(square);
  if (position.pieces(black).has(square)) return is_king ? 'B' : 'b';
  if (position.pieces(other(black)).has(square)) return is_king ? 'W' : 'w';
  const BySide<Squares>& used = rules.traits().squares;
  return (used[Side::First] | used[Side::Second]).has(square) ? '.' : ' ';
}

// About the middle of the square. It prints as well in grey as in colour.
void draw_svg_square(std::ostream& svg, const Diagram& diagram, Square square) {
  const auto& [rules, position, black, is_flipped, caption] = diagram;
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

}  // namespace

std::string text_diagram(const Diagram& diagram) {
  const std::string edge = "  +-----------------+\n";
  std::string text = edge;
  for (int row = kBoardSize - 1; row >= 0; --row) {
    const int rank = as_seen(diagram, row);
    text += std::to_string(rank + 1) + " |";
    for (int column = 0; column < kBoardSize; ++column)
      text += {' ', square_letter(diagram, square_at(as_seen(diagram, column), rank))};
    text += " |\n";
  }
  text += edge + "   ";
  for (int column = 0; column < kBoardSize; ++column)
    text += {' ', file_letter(as_seen(diagram, column))};
  return text + '\n' + turn_caption(diagram) + '\n' +
         (diagram.caption.empty() ? "" : printable(diagram.caption) + '\n');
}

std::string svg_diagram(const Diagram& diagram) {
  constexpr int kWidth = kBoardWidth + 2 * kMargin;
  const std::vector<std::string> caption = caption_lines(diagram);
  const int height = kWidth + kMargin + kLineHeight * static_cast<int>(caption.size());
  std::ostringstream svg;
  const auto label = [&](int x, int y, const auto& text) {
    svg << "<text x=\"" << x << "\" y=\"" << y << "\">" << text << "</text>\n";
  };
  const auto middle = [](int index) { return kMargin + index * kSquareSize + kSquareSize / 2; };
  svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << kWidth << R"(" height=")" << height
      << R"(" viewBox="0 0 )" << kWidth << ' ' << height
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
      draw_svg_square(svg, diagram,
                      square_at(as_seen(diagram, file), as_seen(diagram, kBoardSize - 1 - row)));
      svg << "</g>\n";
    }
    label(kMargin / 2, middle(row) + 5, as_seen(diagram, kBoardSize - 1 - row) + 1);
    label(middle(row), kWidth - 9, file_letter(as_seen(diagram, row)));
  }
  board(R"(fill="none" stroke="#000" stroke-width="2")");
  int y = kWidth + kMargin - 11;
  label(kWidth / 2, y, turn_caption(diagram));
  for (const std::string& line : caption) label(kWidth / 2, y += kLineHeight, as_xml(line));
  svg << "</svg>\n";
  return svg.str();
}

}  // namespace lele
