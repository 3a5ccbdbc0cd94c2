// Studying a game: its moves, comments and variations, with analysis and the coach's review.
#pragma once

#include "ai/coach/review_notes.h"
#include "ui/board/board_control.h"
#include "ui/screens/analysis.h"
#include "ui/screens/study/annotating.h"
#include "ui/screens/study/background_review.h"
#include "ui/screens/study/explorer.h"
#include "ui/screens/study/game_list.h"
#include "ui/widgets/menu.h"

namespace lele {

struct ViewerOptions {
  bool review_at_once = false;
  bool analyses = false;
  bool explores = false;
};

class ViewerScreen final : public Screen {
 public:
  // The list's present game must have a start.
  ViewerScreen(App& app, std::shared_ptr<GameList> list, const ViewerOptions& options);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  void on_hide() override { reviewing_.pause(); }
  std::optional<Timer::time_point> deadline() const override { return board_.deadline(); }
  void on_time() override { board_.on_time(); }
  bool takes_text() const override { return board_.is_typing(); }
  bool takes_moves() const override { return true; }

 private:
  Collection& collection() const { return *list_->collection; }
  const Record& record() const { return editor_.record(); }
  RecordCursor& cursor() const { return editor_.cursor(); }
  const Game& game() const { return cursor().game(); }

  bool types_letters() const;
  bool may_start_square(const Key& key) const;
  bool on_step(const Key& key);
  MenuItems commands();
  void add_moving_commands(MenuItems& items);
  void show_change();
  bool lacks_tables() const;
  void explore();
  std::optional<std::size_t> neighbour(int way) const;
  void go_to_game(int way);
  Failure go_to_move(std::string_view text);

  // In viewer_editing.cpp.
  void add_editing_commands(MenuItems& items);
  Failure change(const std::function<Failure(RecordEditor&)>& edit);
  void change(Failure (RecordEditor::*edit)(), std::string done);
  void play(const Move& move, RecordEditor::By by);
  void undo(int way);
  void keep_best_line();
  void ask_to_save();
  void save_in_place();
  void save_as();
  void offer_copy(const Error& why);

  // In viewer_review.cpp.
  void start_review();
  void finish_review(const Review& review);
  void drop_outdated_review();
  void go_to_mistake(int way);
  void try_again(const Mistake& mistake);
  const Mistake* mistake_here() const;
  bool shows_summary() const;

  // In viewer_drawing.cpp.
  std::string move_label(const Ply& ply) const;
  std::string title_words() const;
  void draw_panel(Canvas& canvas, const Layout& layout) const;
  BySide<std::string> names() const;
  void draw_status(Column status) const;
  std::string mistake_words(const Mistake& mistake) const;
  std::string choice_words() const;
  std::string place_words() const;
  std::vector<KeyHint> key_hints() const;

  App& app_;
  std::shared_ptr<GameList> list_;
  std::size_t index_;  // Of the game in the collection.
  RecordEditor& editor_;
  SideColours colours_;
  BoardControl board_;
  Analysis analysis_;
  std::optional<Explorer> explorer_;
  std::optional<Game> reviewed_;  // The main line, while a review of it runs or stands.
  std::optional<Review> review_;
  BackgroundReview reviewing_;
  bool review_at_once_;
  bool trying_ = false;  // The arrows move the cursor, not through the game.
  std::string message_;
};

// A game that is in no file. It must have a start.
void open_game(App& app, Record record, const ViewerOptions& options = {});
// The list of its games, and over that `game`, or else the only game if nothing else is open.
void open_collection(App& app, const std::shared_ptr<Collection>& collection,
                     std::optional<std::size_t> game = {});
void open_games(App& app, std::string title, std::vector<StoredGame> games);
// The games whose main line reaches the position. It is a failure if there is none.
Failure list_games_reaching(App& app, const std::shared_ptr<Collection>& collection,
                            const Rules& rules, const Position& position);

}  // namespace lele
