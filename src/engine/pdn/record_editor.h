// A record with a cursor in it, and changes that can be undone.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "engine/pdn/record_cursor.h"

namespace lele {

// A change is refused if the record could not then be read back.
class RecordEditor {
 public:
  // What the program adds by itself is not work that someone would be sorry to lose.
  enum class By : std::uint8_t { Person, Program };

  // The record must have a start.
  explicit RecordEditor(Record record, const Bookmark& bookmark = {}, bool has_work = false);
  RecordEditor(const RecordEditor&) = delete;
  RecordEditor& operator=(const RecordEditor&) = delete;

  const Record& record() const { return record_; }
  const std::string& text() const { return text_; }
  RecordCursor& cursor() { return cursor_; }
  const RecordCursor& cursor() const { return cursor_; }
  // Since it was last saved.
  bool has_work() const { return has_work_; }
  void mark_saved();

  // A move that the record lacks becomes a variation, or goes on from the end of one. It lengthens
  // the main line only of a game that has no result.
  Failure play(const Move& move, By by = By::Person);
  // In place of the main line's next move, or after its last. The later moves stay for as long as
  // they are still legal. The cursor must be on the main line.
  Failure correct(const Move& move);
  // Takes out the moves that the program has just played, if the cursor has left them again.
  void drop_moves_left_behind();
  // As a variation from here, with the comment at its end. The cursor stays.
  Failure add_line(std::span<const Move> moves, std::string_view comment);

  // These two are for the variation that is chosen, or else the one that the cursor is in.
  bool has_variation() const { return variation_start().has_value(); }
  Failure promote_variation();
  Failure delete_variation();
  // With all that follows it. A variation that stood beside it takes its place.
  Failure delete_last_move();

  // On the move just made. An empty text removes what was there.
  Failure set_comment(std::string_view text);
  Failure set_mark(std::string_view mark);
  Failure set_tag(std::string_view name, std::string_view value);
  // Any change that leaves the start as it is.
  Failure rewrite(const std::function<void(Record&)>& change, By by);
  Failure revert_to(const Record& saved);

  bool can_undo() const { return !earlier_.empty(); }
  bool can_redo() const { return !later_.empty(); }
  bool undo() { return step(earlier_, later_); }
  bool redo() { return step(later_, earlier_); }

 private:
  struct State {
    Record record;
    std::string text;
    Bookmark bookmark;
    bool has_work;
    std::optional<Bookmark> led_to;  // If what came next was a move by the program.
  };

  State state() const { return {record_, text_, cursor_.bookmark(), has_work_}; }
  void restore(State state);
  bool step(std::deque<State>& from, std::deque<State>& to);
  Failure edit(By by, const std::function<Bookmark()>& change);
  std::optional<std::size_t> variation_start() const;
  void enter(const Move& move, bool may_lengthen_game);
  void add_choice(const Move& move);
  Failure delete_from(std::size_t ply);

  Record record_;
  std::string text_;
  RecordCursor cursor_;
  bool has_work_;
  std::deque<State> earlier_;
  std::deque<State> later_;
};

// Whether the tag is one of those that say which game it is and where it starts.
bool is_setup_tag(std::string_view name);

// The tags that every game should have, in the standard's order.
inline constexpr std::array<std::string_view, 7> kUsualTags{"Event", "Site",  "Date",  "Round",
                                                            "Black", "White", "Result"};

}  // namespace lele
