#include "engine/konane/konane.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "engine/checkers/fen.h"
#include "engine/checkers/setting.h"

namespace lele {
namespace {

constexpr GameTraits kKonaneTraits{
    .name = "konane",
    .title = "Kōnane",
    .piece = "stone",
    .move = "jump",
    .dark = "Black",
    .light = "White",
    .pdn_type = "",
    .squares = Konane::kCells,
    .has_kings = false,
    .has_draws = Konane::kHasDraws,
    .material_counts = false,  // Every move takes, and none gains.
    .has_numbers = false,
    .has_home_rows = false,
    .has_ballots = false,
    .either_may_start = false,
};

constexpr std::string_view kPositionForm =
    "a position is eight rows joined by /, a space, and b or w to move";
constexpr Squares kCornersAndCentre{0x8100001818000081};

Direction way_between(Square from, Square to) {
  if (file_of(from) == file_of(to)) return to > from ? Direction::Up : Direction::Down;
  return to > from ? Direction::Right : Direction::Left;
}

Squares neighbours(Squares cells) {
  Squares found = kNoSquares;
  for (const Direction way : Konane::kWays) found |= cells.shifted(way);
  return found;
}

// A diagram has its rows on lines of their own, and perhaps spaces between the cells.
Result<std::string> joined_rows(std::string_view diagram) {
  std::string rows;
  for (int cells = 0; cells < kSquareCount; ++cells) {
    diagram = trimmed(diagram);
    if (diagram.empty() || std::string_view("bwo.").find(lower_case(diagram[0])) == diagram.npos)
      return Error{std::string(kPositionForm)};
    if (cells > 0 && cells % kBoardSize == 0) rows += '/';
    rows += diagram[0];
    diagram.remove_prefix(1);
  }
  const std::string rest = lower_case(diagram);
  const std::vector<std::string_view> parts = words(rest);
  const bool is_phrase = parts.size() == 3 && parts[1] == "to";
  if (parts.size() != 1 && !is_phrase)
    return Error{"after the rows comes b or w, the side to move"};
  const auto side = side_called(parts[0]);
  return rows + ' ' + (!side ? std::string(parts[0]) : side == Side::First ? "b" : "w");
}

Failure parse_row(std::string_view row, int rank, BySide<Squares>& stones) {
  const std::string place = "rank " + std::to_string(rank + 1);
  for (int file = 0; const char cell : row.substr(0, kBoardSize)) {
    const Square square = square_at(file++, rank);
    switch (lower_case(cell)) {
      case 'b': stones.first |= square; break;
      case 'w': stones.second |= square; break;
      case '.':
      case 'o': break;
      default: return Error{place + " is " + in_quotes(row) + ", but a cell is b, w or a dot"};
    }
  }
  if (row.size() == kBoardSize) return std::nullopt;
  return Error{place + " has " + counted(row.size(), "cell") + ", not 8"};
}

}  // namespace

const Konane& konane() {
  static const Konane rules;
  return rules;
}

const GameTraits& Konane::traits() const { return kKonaneTraits; }

Position Konane::start() const { return Position::of(kCells, kNoSquares, Side::First); }

Squares Konane::removable(const Position& position) {
  const Squares gap = position.empty();
  return position.own & (gap.none() ? kCornersAndCentre : neighbours(gap));
}

MoveList Konane::moves(const Position& position) const {
  MoveList moves;
  generate(position, moves);
  return moves;
}

Path Konane::path(const Move& move) const {
  Path path{move.from};
  while (path.back() != move.to) {
    path.push_back(step(path.back(), way_between(move.from, move.to), 2));
  }
  return path;
}

std::string Konane::square_name(Square square, Naming /*naming*/) const {
  return coordinates(square);
}

std::string Konane::move_text(const Move& move, Naming /*naming*/) const {
  if (move.is_removal()) return coordinates(move.from);
  return coordinates(move.from) + '-' + coordinates(move.to);
}

std::optional<Square> Konane::parse_square(std::string_view text) const {
  return parse_coordinates(text);
}

std::string Konane::position_text(const Position& position) const {
  std::string text;
  for (int rank = kBoardSize - 1; rank >= 0; --rank) {
    for (int file = 0; file < kBoardSize; ++file) {
      const Square cell = square_at(file, rank);
      text += position.empty().has(cell) ? '.' : kCells.first.has(cell) ? 'b' : 'w';
    }
    text += rank > 0 ? '/' : ' ';
  }
  return text + (position.turn == Side::First ? 'b' : 'w');
}

Result<Position> Konane::parse_position(std::string_view text) const {
  if (is_startpos(text)) return start();
  if (text.find('/') == text.npos) {
    const Result<std::string> rows = joined_rows(text);
    return rows ? parse_position(*rows) : rows.error();
  }
  const auto parts = words(text);
  if (parts.size() < 2 || !std::ranges::all_of(std::span(parts).subspan(2), is_counter))
    return Error{std::string(kPositionForm)};
  const auto rows = split(parts[0], '/');
  if (rows.size() != kBoardSize)
    return Error{"there are " + counted(rows.size(), "row") + ", not 8"};

  BySide<Squares> stones{kNoSquares, kNoSquares};
  for (int rank = kBoardSize; const std::string_view row : rows) {
    if (Failure failure = parse_row(row, --rank, stones)) return *failure;
  }
  const std::string mover = lower_case(parts[1]);
  if (mover != "b" && mover != "w") {
    return Error{"the side to move is b or w, not " + in_quotes(parts[1])};
  }
  const bool is_mirrored = stones.first.any() && stones.second.any() &&
                           (stones.first & kCells.first).none() &&
                           (stones.second & kCells.second).none();
  if (is_mirrored) {
    return Error{"this is a board with Black on a1, and ours has Black on a8: reverse the rows"};
  }
  const auto position = Position::of(stones, kNoSquares, mover == "b" ? Side::First : Side::Second);
  if (Failure failure = check(position)) return *failure;
  return position;
}

Failure Konane::check(const Position& position) const {
  for (const Side side : kSides) {
    const Squares astray = position.pieces(side) - kCells[side];
    if (astray.none()) continue;
    return Error{std::string(side == Side::First ? "a black" : "a white") +
                 " stone cannot stand on " + coordinates(astray.first()) +
                 ": stones keep to the cells of their own colour"};
  }
  const Squares gaps = position.empty();
  if (gaps.none() && position.turn != Side::First) {
    return Error{"on a full board it is Black's turn"};
  }
  if (gaps.count() == 1 && (position.turn != Side::Second || (gaps & kCells.first).none())) {
    return Error{"with 63 stones, the missing one is black and it is White's turn"};
  }
  return std::nullopt;
}

std::string Konane::why_stuck(const Position& position, Square from) const {
  if (position.empty().none()) return "the first stone comes from a corner or the centre";
  if (is_opening(position)) return "the second stone must be next to the gap";
  if ((neighbours(from) & position.enemy).none())
    return "that stone has no enemy beside it to jump";
  return "that stone has no empty cell to land on beyond its neighbours";
}

std::string Konane::why_not(const Position& position, Square from, Square to) const {
  if (is_opening(position)) return "the game opens with each side removing a stone, not jumping";
  if (from == to) return "only the first two moves remove a stone; now it must jump";
  const int across = std::abs(file_of(to) - file_of(from));
  const int along = std::abs(rank_of(to) - rank_of(from));
  if (across != 0 && along != 0) {
    return "a stone jumps straight up, down, left or right, and never turns";
  }
  if ((across + along) % 2 != 0) return "a stone jumps over an enemy, to the cell just beyond it";
  const Direction way = way_between(from, to);
  for (Square at = from; at != to; at = step(at, way, 2)) {
    if (!position.enemy.has(step(at, way))) {
      return "there is no stone to jump on " + coordinates(step(at, way));
    }
    if (!position.empty().has(step(at, way, 2))) {
      return coordinates(step(at, way, 2)) + " is not empty";
    }
  }
  return "that stone does not pass those cells";
}

}  // namespace lele
