// A game in progress, against the computer or a friend, or one that is only watched.
#pragma once

#include "ui/board/board_control.h"
#include "ui/play/live_match.h"
#include "ui/widgets/menu.h"

namespace lele {

class PlayScreen final : public Screen, MatchClient {
 public:
  PlayScreen(App& app, OpenedMatch match);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  void on_hide() override;
  std::optional<Timer::time_point> deadline() const override { return board_.deadline(); }
  void on_time() override { board_.on_time(); }
  bool takes_text() const override { return board_.is_typing(); }
  bool takes_moves() const override { return true; }
  // The viewer and the editor analyse.
  bool may_be_covered() const override {
    return !takes_text() && (!state().pairing || match().is_over());
  }

 private:
  const Match& match() const { return live_.match(); }
  const MatchState& state() const { return match().state(); }
  const Game& game() const { return match().game(); }
  const Game& shown_game() const { return past_ ? *past_ : game(); }

  bool look_back(const Key& key);
  bool on_command(const Key& key);
  void send(const Command& command);
  void send(Verb verb) { send({match().side_here(), verb}); }
  void on_event(const Event& event) override;
  void on_news(const LinkNews& news) override;
  bool is_asked() const;
  bool on_link_key(const Key& key);
  void ask_for_chat();
  void ask_about_draw(const Command& offer);
  void show_change(bool animated = false);
  void update_board();
  void ask_for_hint();
  void show_hint();

  MenuItems menu_items();
  void resign();

  // False if there was no room for the chat.
  bool draw_panel(Canvas& canvas, const Layout& layout) const;
  void draw_status(Column status, bool with_chat) const;
  void draw_choices(Column& status) const;
  void draw_invitation(Canvas& canvas) const;
  std::string last_move() const;
  std::string link_line() const;
  std::string turn_words() const;
  std::string ending_line() const;
  std::vector<KeyHint> key_hints() const;

  App& app_;
  LiveMatch live_;
  BoardControl board_;
  std::string message_;
  std::string chat_;
  std::optional<Game> past_;  // While the player looks back: the game as it then stood.
  bool is_shown_ = false;
  std::optional<Hint> hint_;
  int hints_asked_ = 0;
};

}  // namespace lele
