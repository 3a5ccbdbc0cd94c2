// A place in a record: stepping through its moves, and into its variations.
#pragma once

#include <vector>

#include "engine/pdn/record.h"

namespace lele {

// A place that outlasts changes to the record. Where it no longer fits, it is as near as can be.
struct Bookmark {
  std::vector<std::size_t> choices;  // At each ply so far, and for the next move.
  std::size_t ply = 0;
};

class RecordCursor {
 public:
  struct Place {
    Line* line;
    std::size_t index;

    Ply& ply() const { return line->plies[index]; }
  };
  struct Step : Place {
    Place fork;  // The move that holds the variations from this position.
    std::size_t choice;
  };

  // The record must have a start. Once its moves or notes change, a new cursor is needed.
  explicit RecordCursor(Record& record, const Bookmark& bookmark = {});

  Bookmark bookmark() const;
  const Game& game() const { return game_; }
  // The line being followed, from the start to its end.
  const std::vector<Step>& steps() const { return steps_; }
  bool is_on_main_line() const;

  bool forward();
  bool back();
  // On the line being followed.
  void go_to(std::size_t ply);
  void go_to_main_line(std::size_t ply) { *this = RecordCursor(*record_, {.ply = ply}); }
  // Makes the move, if it is among the choices from `first` on.
  bool follow(const Move& move, std::size_t first = 0);

  // The record's choices for the next move, the main one first, and which is being followed.
  std::vector<const Ply*> choices() const;
  std::size_t choice() const { return is_at_end() ? 0 : steps_[game_.ply()].choice; }
  void switch_choice(int way);

  // Where the notes on the move just made are, or those on the start.
  std::vector<std::vector<Note>*> notes() const;
  std::string comment() const;

 private:
  bool is_at_end() const { return game_.ply() == steps_.size(); }
  static void add_branches(Place place, std::vector<Place>& found);
  std::vector<Place> branches() const;
  void choose(std::size_t choice);
  void set_steps(Step next);

  Record* record_;
  std::vector<Step> steps_;
  Game game_;
};

}  // namespace lele
