#include "ui/plain/board_reading.h"

#include <algorithm>
#include <cstdlib>

#include "engine/notation.h"
#include "engine/pdn/writer.h"
#include "ui/play/words.h"

namespace lele {
namespace {

std::string with_commas(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : ", ").append(item);
  return text;
}

}  // namespace

Squares BoardReading::playable() const {
  return rules().traits().squares.first | rules().traits().squares.second;
}

// By name, which is the order in which a listener can follow them.
std::vector<Square> BoardReading::in_order(Squares squares) const {
  std::vector<Square> all;
  for (const Square each : squares) all.push_back(each);
  std::ranges::sort(all, {}, [&](Square each) { return std::pair{name(each).size(), name(each)}; });
  return all;
}

std::string BoardReading::names(Squares squares) const {
  std::vector<std::string> all;
  for (const Square each : in_order(squares)) all.push_back(name(each));
  return with_commas(all);
}

// Only the squares with something on them are read.
std::string BoardReading::line(const std::string& title, Squares squares) const {
  std::vector<std::string> parts;
  for (const Square each : squares& game_.position().occupied()) {
    const std::string piece = piece_words(colours_, game_.position(), each);
    parts.push_back(name(each) + ' ' +
                    (rules().traits().has_kings ? piece : piece.substr(0, piece.find(' '))));
  }
  return title + ": " + (parts.empty() ? "empty" : with_commas(parts)) + '.';
}

std::optional<Result<std::string>> BoardReading::answer(std::string_view verb,
                                                        std::string_view rest) const {
  if (verb == "square" || verb == "rank" || verb == "file") return place(verb, rest);
  if (verb == "board") return board();
  if (verb == "pieces") return pieces();
  if (verb == "moves") return moves();
  if (verb == "history") return history();
  if (verb == "last") return game_.ply() == 0 ? history() : move_at(game_.ply() - 1);
  return std::nullopt;
}

std::string BoardReading::board() const {
  std::string text;
  for (int rank = kBoardSize - 1; rank >= 0; --rank)
    text += line("Rank " + std::to_string(rank + 1), Squares::rank(rank)) + '\n';
  return text + players_[game_.turn()].text + (players_[game_.turn()].is_you ? " are" : " is") +
         " to move.";
}

std::string BoardReading::pieces() const {
  const Position& position = game_.position();
  const GameTraits& traits = rules().traits();
  std::string text;
  for (const Side side : kSides) {
    const Squares men = position.pieces(side) - position.kings;
    const Squares kings = position.pieces(side) & position.kings;
    text += (text.empty() ? "" : "\n") + players_[side].does("have") + ' ' +
            counted(position.pieces(side).count(), traits.piece) + '.';
    if (men.any()) text += (traits.has_kings ? " Men: " : " They are on ") + names(men) + '.';
    if (kings.any()) text += " Kings: " + names(kings) + '.';
  }
  // While there are few gaps, they say the most.
  const Squares gaps = playable() & position.empty();
  return gaps.any() && gaps.count() < position.occupied().count()
             ? text + "\nEmpty: " + names(gaps) + '.'
             : text;
}

std::string BoardReading::square(Square square) const {
  const Position& position = game_.position();
  if (!playable().has(square)) return name(square) + " is a light square, which is never used.";
  std::string text = name(square) + ": " + piece_words(colours_, position, square) + '.';

  std::vector<std::string> neighbours;
  for (const Square each : in_order(playable())) {
    const int across = std::abs(file_of(each) - file_of(square));
    const int along = std::abs(rank_of(each) - rank_of(square));
    // Where every square is used, pieces jump straight; where half are, diagonally.
    if (playable() == kAllSquares ? across + along == 1 : across == 1 && along == 1)
      neighbours.push_back(name(each) + ' ' + piece_words(colours_, position, each));
  }
  text += " Next to it: " + with_commas(neighbours) + '.';
  for (const Move& move : game_.legal_moves()) {
    if (move.from != square) continue;
    text += move.is_removal() ? " It may be removed."
                              : (move.taken.any() ? " It can jump " : " It can move ") +
                                    journey_words(rules(), move, naming_) + '.';
  }
  return text;
}

Result<std::string> BoardReading::place(std::string_view kind, std::string_view name) const {
  if (kind == "square") {
    if (const auto found = rules().parse_square(name)) return square(*found);
  } else if (const auto found = parse_coordinates(kind == "rank" ? 'a' + std::string(name)
                                                                 : std::string(name) + '1')) {
    return line(capitalised(kind) + ' ' + lower_case(name),
                kind == "rank" ? Squares::rank(rank_of(*found)) : Squares::file(file_of(*found)));
  }
  return Error{"there is no " + std::string(kind) + ' ' + in_quotes(name)};
}

std::string BoardReading::moves() const {
  const MoveList legal = game_.legal_moves();
  std::vector<std::string> all;
  for (const Square from : in_order(game_.position().own)) {
    for (const Move& move : legal) {
      if (move.from != from) continue;
      const bool takes = move.taken.any() && !move.is_removal();
      all.push_back(rules().move_text(move, naming_) +
                    (takes ? " takes " + std::to_string(move.taken.count()) : ""));
    }
  }
  return players_[game_.turn()].does("have") + ' ' + counted(all.size(), "move") +
         (all.empty() ? "" : ": " + with_commas(all)) + '.';
}

std::string BoardReading::history() const {
  std::string text;
  for (std::size_t ply = 0; ply < game_.ply(); ++ply) {
    const Side mover = game_.positions()[ply].turn;
    const bool starts_line = ply == 0 || mover == Side::First;
    if (starts_line)
      text += (ply == 0 ? "" : "\n") +
              std::string(split(move_number(game_.start().turn, ply), '.').front()) + '.';
    text += (starts_line ? " " : ", ") + players_[mover].text + ' ' +
            rules().move_text(game_.played()[ply], naming_);
  }
  return text.empty() ? "No move has been played." : text;
}

std::string BoardReading::move_at(std::size_t ply) const {
  return move_words(game_.rules(), players_[game_.positions()[ply].turn], game_.played()[ply],
                    naming_);
}

std::string BoardReading::moves_from(std::size_t ply) const {
  std::string text;
  for (; ply < game_.ply(); ++ply) text += (text.empty() ? "" : "\n") + move_at(ply);
  return text;
}

std::string BoardReading::what_if(const Illustration& line) const {
  std::string text = "Suppose this were played.\n";
  Side mover = game_.turn();
  for (const auto& [move, remark] :
       commentary_on(line, game_.position(), {&rules(), players_, naming_})) {
    Move bare = move;
    bare.crowns = move.crowns && remark.empty();  // A remark tells of the king.
    text += move_words(rules(), players_[mover], bare, naming_) +
            (remark.empty() ? "" : " That " + remark + '.') + '\n';
    mover = other(mover);
  }
  return text + "The board is as it was.";
}

std::string BoardReading::compulsion() const {
  if (rules().is_capture_forced(game_.position())) return " A capture is forced. " + moves();
  const MoveList legal = game_.legal_moves();
  return !legal.empty() && legal.front().is_removal() ? " Remove a stone. " + moves() : "";
}

bool looks_like_move(const Rules& rules, std::string_view text) {
  return parse_path(rules, text) || std::ranges::any_of(text, is_digit);
}

}  // namespace lele
