// What a game is. Searches use the static half, everything else the virtual one.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.h"
#include "engine/position.h"

namespace lele {

template <class R>
concept FastRules = requires(const Position& position, MoveList& moves) {
  { R::kHasDraws } -> std::convertible_to<bool>;
  R::generate(position, moves);
  { R::count_moves(position) } -> std::same_as<int>;
  { R::can_move(position) } -> std::same_as<bool>;
  // True when the mover's choice is narrowed to captures, so the position is not yet calm.
  { R::must_capture(position) } -> std::same_as<bool>;
};

enum class Colour : std::uint8_t { Dark, Light };

constexpr Colour other(Colour colour) {
  return colour == Colour::Dark ? Colour::Light : Colour::Dark;
}

// Squares go by the game's standard names, or by a1 to h8 on request.
enum class Naming : std::uint8_t { Standard, Coordinates };

struct GameTraits {
  std::string_view name;   // On the command line and in file names.
  std::string_view title;  // For people.
  std::string_view piece;
  std::string_view move;  // What the loser has run out of.
  std::string_view dark;
  std::string_view light;
  std::string_view pdn_type;  // Its GameType in PDN. A game without one is named by Variant.
  BySide<Squares> squares;    // Where each side's pieces can stand.
  bool has_kings;
  bool has_draws;
  bool material_counts;   // To be a piece ahead is a gain.
  bool has_numbers;       // The standard names are not the coordinates.
  bool has_home_rows;     // Each side has its own end of the board.
  bool has_ballots;       // Tournaments draw its openings by lot.
  bool either_may_start;  // The first mover may be painted either colour.

  std::string_view colour_name(Colour colour) const {
    return colour == Colour::Dark ? dark : light;
  }
};

class Rules {
 public:
  virtual ~Rules() = default;

  virtual const GameTraits& traits() const = 0;
  virtual Position start() const = 0;
  virtual MoveList moves(const Position& position) const = 0;
  virtual bool is_capture_forced(const Position& position) const = 0;
  virtual Path path(const Move& move) const = 0;
  // Whether one of the mover's moves takes the piece there.
  bool can_take(const Position& position, Square victim) const;

  virtual std::string square_name(Square square, Naming naming) const = 0;
  virtual std::string move_text(const Move& move, Naming naming) const = 0;
  // Takes either naming.
  virtual std::optional<Square> parse_square(std::string_view text) const = 0;
  virtual std::string position_text(const Position& position) const = 0;
  virtual Result<Position> parse_position(std::string_view text) const = 0;

  // Why play cannot start from this position.
  virtual Failure check(const Position& position) const = 0;
  // Why the mover's piece on `from` has no legal move, in plain words.
  virtual std::string why_stuck(const Position& position, Square from) const = 0;
  // Why that piece, which has a legal move, cannot go to `to`.
  virtual std::string why_not(const Position& position, Square from, Square to) const = 0;
};

std::span<const Rules* const> all_rules();
const Rules* rules_named(std::string_view name);

std::string coordinates(Square square);
std::optional<Square> parse_coordinates(std::string_view text);

}  // namespace lele
