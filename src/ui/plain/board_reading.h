// A position and a game, in sentences that read well aloud. Each result is one or more lines.
#pragma once

#include <string>

#include "ai/coach/commentary.h"
#include "engine/game.h"
#include "ui/play/side_colours.h"

namespace lele {

class BoardReading {
 public:
  static constexpr std::string_view kHelp = R"(board: every rank, from 8 down.
pieces: where each side's pieces are.
square c3, rank 3, file c: what is there.
moves: the legal moves.
last, history: the last move, or all of them.)";

  BoardReading(const Game& game, const SideColours& colours, BySide<PlayerName> players,
               Naming naming)
      : game_(game), colours_(colours), players_(std::move(players)), naming_(naming) {}

  // To one of the questions in kHelp. Nothing if it is not one.
  std::optional<Result<std::string>> answer(std::string_view verb, std::string_view rest) const;

  std::string board() const;
  std::string pieces() const;
  // A square, with its neighbours and its moves; or a whole rank or file, by "rank 3" or "file c".
  Result<std::string> place(std::string_view kind, std::string_view name) const;
  std::string moves() const;
  std::string history() const;
  // The whole of one move, with what it took.
  std::string move_at(std::size_t ply) const;
  // The same, for every move from there on.
  std::string moves_from(std::size_t ply) const;
  // And for a line of the coach's, with its remarks.
  std::string what_if(const Illustration& line) const;
  // " A capture is forced.", with the choices, or the like. Mostly it is empty.
  std::string compulsion() const;

 private:
  const Rules& rules() const { return game_.rules(); }
  std::string name(Square square) const { return rules().square_name(square, naming_); }
  Squares playable() const;
  std::vector<Square> in_order(Squares squares) const;
  std::string names(Squares squares) const;
  std::string line(const std::string& title, Squares squares) const;
  std::string square(Square square) const;

  const Game& game_;
  SideColours colours_;
  BySide<PlayerName> players_;
  Naming naming_;
};

// If not, it was meant as a command.
bool looks_like_move(const Rules& rules, std::string_view text);

}  // namespace lele
