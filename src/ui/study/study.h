// One game being studied: stepping through it, trying moves, annotating it, and its analysis, its
// explorer and its review. It has no screen.
#pragma once

#include "engine/player_name.h"
#include "ui/play/side_colours.h"
#include "ui/store/save_format.h"
#include "ui/study/analysis.h"
#include "ui/study/explorer.h"
#include "ui/study/game_review.h"
#include "ui/study/review_tour.h"

namespace lele {

class Study {
 public:
  // What the arrows do: go through the game, move the cursor, choose in the explorer, or go from
  // one mistake of the review to the next.
  enum class Mode : std::uint8_t { Stepping, Trying, Exploring, Touring };

  // What its background work needs.
  struct Means {
    EventLoop& loop;
    Thinker& thinker;
    FinishedReviews& reviews;
    Profile& profile;
  };

  // The game must have a start. `on_change` is called after every command, and when a review has
  // news.
  Study(const Means& means, std::shared_ptr<Collection> collection, std::size_t index,
        std::function<void()> on_change);

  Collection& collection() const { return *collection_; }
  std::size_t index() const { return index_; }
  const RecordEditor& editor() const { return editor_; }
  const Record& record() const { return editor_.record(); }
  const RecordCursor& cursor() const { return editor_.cursor(); }
  const Game& game() const { return cursor().game(); }
  const SideColours& colours() const { return colours_; }
  BySide<PlayerName> players() const { return players_in(record()); }
  bool is_at_end() const;
  Mode mode() const;

  // The analysis and the review run only between these two.
  void resume();
  void pause();

  void step(int way);
  void choose(int way);
  void go_to_main_line(std::size_t ply);
  // "12" is after the first side's twelfth move, "12..." after the reply, and "0" is the start.
  Failure go_to_move(std::string_view number);
  void set_trying(bool is_trying);
  // The same, but each move then goes into the main line, in place of the one that was there.
  void start_entering();
  bool is_entering() const { return is_entering_; }

  Failure change(const std::function<Failure(RecordEditor&)>& edit);
  Failure play(const Move& move, RecordEditor::By by = RecordEditor::By::Person);
  // With -1 it redoes. With nothing to undo or redo it steps through the game, and is false.
  bool undo(int way);
  Failure discard_changes();

  const Analysis& analysis() const { return analysis_; }
  void toggle_analysis();
  Failure keep_best_line();

  const std::optional<Explorer>& explorer() const { return explorer_; }
  void toggle_explorer();

  // Null until one is started, and again once the main line changes.
  const GameReview* reviewing() const { return reviewing_ ? &*reviewing_ : nullptr; }
  bool is_reviewing() const { return reviewing_ && reviewing_->is_running(); }
  const Review* review() const { return reviewing_ ? reviewing_->result() : nullptr; }
  // There must be a review.
  ReviewTour tour() const { return {*review(), reviewing_.value().game(), record(), shows_all_}; }
  Wording wording(Naming naming) const { return {&game().rules(), players(), naming}; }
  bool is_at_summary() const { return stop_ && stop_->is_summary; }
  const Mistake* mistake_here() const;
  // Its notes are written with that naming.
  void start_review(Naming naming);
  void stop_review();
  // These three need a review. The summary is the stop before the first mistake and after the last.
  void go_to_summary() { stop_at({tour().summary_ply(), true}); }
  void go_to_mistake(int way);
  void show_all_mistakes();
  // To step through the game from its start.
  void leave_tour();

 private:
  // Where the review has led to.
  struct Stop {
    std::size_t ply;
    bool is_summary = false;
  };

  void changed();
  void explore();
  void take_review();
  void keep_own_mistakes();
  void refresh_review();
  void stop_at(Stop stop);

  Means means_;
  std::shared_ptr<Collection> collection_;
  std::size_t index_;  // Of the game in the collection.
  std::function<void()> on_change_;
  RecordEditor& editor_;
  SideColours colours_;
  bool is_trying_ = false;
  bool is_entering_ = false;
  std::optional<Stop> stop_;  // Until the cursor leaves it.
  bool has_opened_review_ = false;
  bool shows_all_ = false;
  Naming notes_naming_ = Naming::Standard;
  bool is_paused_ = true;
  Analysis analysis_;
  std::optional<Explorer> explorer_;
  std::optional<GameReview> reviewing_;
};

}  // namespace lele
