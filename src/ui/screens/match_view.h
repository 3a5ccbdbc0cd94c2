// What a match looks like: the title, the board, the panel beside it and the status under it.
#pragma once

#include "ui/app/app.h"
#include "ui/board/board_control.h"
#include "ui/play/live_match.h"
#include "ui/widgets/choice_row.h"

namespace lele {

// It is made for one picture.
class MatchView {
 public:
  MatchView(const LiveMatch& live, BoardControl& board, ChoiceRow& choices, const App& app,
            std::string message, bool has_new_chat, bool is_looking_back)
      : live_(live),
        board_(board),
        choices_(choices),
        app_(app),
        display_(app.display()),
        message_(std::move(message)),
        has_new_chat_(has_new_chat),
        is_looking_back_(is_looking_back) {}

  Layout draw(Canvas& canvas) const;
  // If the seat is still open.
  void draw_invitation(Canvas& canvas) const;

 private:
  const Match& match() const { return live_.match(); }
  const MatchState& state() const { return match().state(); }
  const Game& game() const { return match().game(); }
  const Game& shown_game() const { return board_.shown(); }

  // False if there was no room for the chat.
  bool draw_panel(Canvas& canvas, const Layout& layout) const;
  bool draw_chat(Column& panel) const;
  void draw_status(Column status, bool with_chat) const;
  std::string title_words() const;
  bool shows_ending() const {
    return match().is_over() && !board_.is_animating() && !is_looking_back_;
  }
  bool is_win() const;
  std::string last_move() const { return board_.last_move(state().players()); }
  std::string link_line() const;
  std::string turn_words() const;
  std::string ending_line() const;

  const LiveMatch& live_;
  BoardControl& board_;
  ChoiceRow& choices_;
  const App& app_;
  DisplayStyle display_;
  std::string message_;
  bool has_new_chat_;
  bool is_looking_back_;
};

}  // namespace lele
