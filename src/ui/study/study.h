// One game being studied: stepping through it, trying moves, annotating it, and its analysis, its
// explorer and its review. It has no screen.
#pragma once

#include "engine/player_name.h"
#include "ui/play/side_colours.h"
#include "ui/store/save_format.h"
#include "ui/study/analysis.h"
#include "ui/study/explorer.h"
#include "ui/study/game_review.h"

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
    std::uint64_t analysis_nodes;
  };

  // The game must have a start. `on_change` is called after every command, and when a review ends.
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
  // Those that the review leads to. In a game of the player's own, the other side's are left out.
  std::vector<const Mistake*> mistakes() const;
  const Mistake* mistake_here() const;
  // Its notes are written with that naming.
  void start_review(Naming naming);
  void stop_review();
  // The summary, at the end of the game, is the stop after the last.
  void go_to_mistake(int way);
  // Into the line that should have been played, at a mistake.
  void show_better_move();

 private:
  void changed();
  void explore();
  void take_review(Naming naming);
  void stop_at(std::size_t ply);

  Means means_;
  std::shared_ptr<Collection> collection_;
  std::size_t index_;  // Of the game in the collection.
  std::function<void()> on_change_;
  RecordEditor& editor_;
  SideColours colours_;
  bool is_trying_ = false;
  std::optional<std::size_t>
      stop_;  // The ply that the review has led to, until the cursor leaves it.
  bool is_paused_ = true;
  Analysis analysis_;
  std::optional<Explorer> explorer_;
  std::optional<GameReview> reviewing_;
};

}  // namespace lele
