// What a study looks like: the title, the board, the panel beside it and the status under it.
#pragma once

#include "ui/app/app.h"
#include "ui/board/board_control.h"
#include "ui/study/study.h"
#include "ui/widgets/choice_row.h"

namespace lele {

// It is made for one picture.
class StudyView {
 public:
  StudyView(const Study& study, BoardControl& board, ChoiceRow& choices, const App& app,
            std::string message, bool lacks_tables)
      : study_(study),
        board_(board),
        choices_(choices),
        app_(app),
        display_(app.display()),
        players_(study.players()),
        message_(std::move(message)),
        lacks_tables_(lacks_tables) {}

  // `place` says which game of its list this is.
  Layout draw(Canvas& canvas, const std::string& place) const;

 private:
  const Record& record() const { return study_.record(); }
  const RecordCursor& cursor() const { return study_.cursor(); }
  const Game& game() const { return study_.game(); }

  void draw_panel(Canvas& canvas, const Layout& layout) const;
  void draw_status(Column status, const Rect& panel) const;
  void draw_progress(Column& column) const;
  void draw_notes(Column& status, const Rect& panel) const;
  void draw_coaching(Column& status, const Rect& panel, const std::string& heading,
                     const std::string& text) const;
  Rect status_rect(const Layout& layout) const;
  std::string move_label(const Ply& ply) const;
  std::string choice_words() const;
  std::string place_words() const;

  const Study& study_;
  BoardControl& board_;
  ChoiceRow& choices_;
  const App& app_;
  DisplayStyle display_;
  BySide<PlayerName> players_;
  std::string message_;
  bool lacks_tables_;
};

}  // namespace lele
