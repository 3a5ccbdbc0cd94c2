// A game as a file holds it: tags, moves, comments and variations.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"

namespace lele {

struct Note;

struct Ply {
  Move move;
  std::vector<Note> notes;

  // "!?", or empty.
  std::string_view mark() const;
  // The same, or else what a glyph from $1 to $7 stands for.
  std::string_view shown_mark() const;
};

struct Line {
  std::vector<Note> preface;  // What comes before the first move.
  std::vector<Ply> plies;
};

struct Note {
  enum class Kind : std::uint8_t { Mark, Glyph, Comment, Variation };

  Kind kind;
  std::string text;  // "!?", "$7", or a comment without its braces.
  Line variation;    // Played instead of the move that holds this note.

  // It keeps its lines and its spacing, but nothing that could end it early.
  static Note comment(std::string_view text);
};

struct Tag {
  std::string name;
  std::string value;
};

struct Fault {
  long line;
  std::string cause;
  std::string unread;  // The moves from there on, as text.

  std::string text() const { return "line " + std::to_string(line) + ": " + cause; }
};

struct Record {
  const Rules* rules = nullptr;
  std::vector<Tag> tags;
  std::optional<Position> start;  // Missing when the game cannot be set up.
  Line line;                      // As far as it is legal.
  std::optional<Fault> fault;

  // With the tags that say which game it is, where it starts and how it ended.
  static Record of(const Game& game);

  // Empty if there is no such tag.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string_view value);
  // Leaves the main line, with its comments and marks.
  void drop_variations();
  // Sets the tags that name the game and its start.
  void describe_setup();

  // At the end of the main line, or after so many plies of it. There must be a start.
  Game game(std::size_t most_plies = SIZE_MAX) const;
  Position last_position() const;
  // What to say if the main line ends with a side unable to move, and Result has it otherwise.
  std::optional<std::string> result_conflict() const;
  // After how many plies the main line first stands at the position, if it ever does.
  std::optional<std::size_t> ply_at(const Position& position) const;
};

// "1-0" when the first mover won, "0-1", "1/2-1/2", or "*".
std::string_view result_text(const std::optional<Outcome>& outcome);

}  // namespace lele
