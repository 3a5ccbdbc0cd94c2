// The board as a player uses it: the cursor, typed moves, clicks and animation. Games, exercises
// and the viewer all stand on it.
#pragma once

#include <deque>

#include "ui/board/layout.h"
#include "ui/board/move_picker.h"
#include "ui/store/profile.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompt.h"

namespace lele {

class BoardControl {
 public:
  using OnMove = std::function<void(const Move&)>;

  // `on_move` hears of each move that is chosen or typed.
  BoardControl(Profile& profile, const SideColours& colours, OnMove on_move);

  void set(const Game& game);
  // The same, but if `game` goes on from the one that shows, its new moves are played out in turn.
  void play_out(const Game& game);
  // The game as far as it has been played out.
  const Game& shown() const { return shown_; }
  bool is_animating() const { return !to_play_.empty(); }
  void finish_animation();
  std::optional<Timer::time_point> deadline() const;
  void on_time();

  // Whether a move may be made, and so whether the cursor and the marks show.
  void allow_moves(bool allowed) { allowed_ = allowed; }
  void allow_help(bool allowed) { may_help_ = allowed; }
  // While a clock runs, the player is not kept waiting.
  void set_hurried(bool is_hurried) { is_hurried_ = is_hurried; }
  // In place of the setting, for this screen and those over it. Typing a move does this too.
  void use_naming(Naming naming) { own_settings_.set(setting::kNotation, naming); }
  std::optional<Naming> typed_naming() const { return typed_naming_; }
  // Of the same game.
  void set_colours(const SideColours& colours) { colours_ = colours; }
  // Puts that side's home at the bottom, or only its name in a game where sides have no home.
  void face(Side side) { faced_ = side; }
  bool is_seen_by_second() const { return flipped_ != (faced_ == Side::Second); }
  // Marks a move's piece, or all of the move.
  void show_hint(const Move& move, bool whole);
  // As if it were about to be played, and with no other mark.
  void show_move(const Move& move) { proposed_ = move; }

  // True if the key starts a typed move or is part of one. It comes before any action.
  bool take_typing(const Key& key, bool letters_start_moves);
  static bool starts_move(const Key& key, bool letters_start_moves);
  // Choosing a move, and then the rest.
  Actions cursor_actions();
  Actions view_actions();
  bool is_typing() const { return prompt_.has_value(); }
  bool has_refusal() const { return !refusal_.empty(); }
  bool has_piece_in_hand() const { return picker_.stage() != MovePicker::Stage::Piece; }

  // Draws the board and names what is under the cursor, and says where the rest goes.
  Layout draw(Canvas& canvas, const DisplayStyle& display, bool with_players = true);
  // The prompt, or why the last try failed, or else `fallback`.
  void draw_status(Column& status, const DisplayStyle& display, std::string_view fallback,
                   Style style = {}) const;
  Naming naming() const { return profile_.settings().naming(rules()); }
  std::string last_move(const BySide<PlayerName>& players) const;
  // "c3: light man". It is empty while there is no cursor.
  std::string cursor_words() const;
  // What to do now, as a sentence. Until a piece is chosen, it starts with `whose_turn`.
  std::string instruction(const std::string& whose_turn) const;

 private:
  const Rules& rules() const { return *colours_.rules; }
  Milliseconds at_speed(Milliseconds usual) const;
  void show(const Game& game);
  void land();
  void offer(const std::optional<Move>& move);
  void finish_typing();
  void take_paste(std::string_view text);
  bool is_flipped() const;
  BoardView view() const;

  Profile& profile_;
  SettingsOverride own_settings_;
  SideColours colours_;
  OnMove on_move_;
  Game shown_;
  std::deque<Move> to_play_;
  std::optional<std::size_t> hop_;  // How far along its path the moving piece is.
  Timer::time_point next_frame_;
  Timer::time_point shown_since_;
  MovePicker picker_;
  // Where each side last left the cursor.
  BySide<Square> resting_{square_at(3, 3), square_at(4, 4)};
  Squares hinted_ = kNoSquares;
  std::optional<Move> proposed_;
  std::optional<Prompt> prompt_;
  std::string refusal_;
  bool follows_h_ = false;
  std::optional<Naming> typed_naming_;
  bool is_hurried_ = false;
  BoardPlace place_;
  bool allowed_ = true;
  bool may_help_ = true;
  bool flipped_ = false;
  Side faced_ = Side::First;
  bool seen_ = false;  // Keys sent before this position was drawn were meant for another.
};

Action numbers_action(Profile& profile);

}  // namespace lele
