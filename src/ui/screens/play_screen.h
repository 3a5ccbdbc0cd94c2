// A game in progress, against the computer or a friend, or one that is only watched.
#pragma once

#include "ui/play/live_match.h"
#include "ui/screens/action_screen.h"

namespace lele {

class PlayScreen final : public BoardScreen, MatchClient {
 public:
  PlayScreen(App& app, OpenedMatch match);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override;
  void on_hide() override;
  // The viewer and the editor analyse.
  bool may_be_covered() const override { return !takes_text() && state().allows_help(); }

  bool awaits_friend() const override {
    return live_.link() != nullptr && live_.is_together() && !state().is_watched() &&
           match().waits_for(Seat::Elsewhere);
  }

 private:
  const Match& match() const { return live_.match(); }
  const MatchState& state() const { return match().state(); }
  const Game& game() const { return match().game(); }

  Actions actions() override;
  Actions game_actions();
  Actions link_actions();
  MenuItems choices();
  MenuItems ending_choices();
  MenuItems next_game_choice();
  Actions looking_actions();

  void on_move(const Move& move) override;
  void on_event(const Event& event) override;
  void on_news(const LinkNews& news) override;
  void update_board();
  void look_at(std::size_t ply);
  void ask_for_chat();
  bool can_show_hint() const;
  void ask_for_hint();
  std::string hint_text() const;
  void show_hint();
  void resign();
  void review();
  void start_afresh(LevelChoice level);
  void offer_export();

  LiveMatch live_;
  ChoiceRow choices_;
  std::optional<FriendGame> next_game_;  // Another that waits for the player.
  bool has_new_chat_ = false;
  bool is_looking_back_ = false;
  bool is_shown_ = false;
  std::optional<Hint> hint_;
  int hints_asked_ = 0;
};

}  // namespace lele
