#include "ui/screens/learn/play_out_screen.h"

#include <algorithm>

#include "ui/play/words.h"
#include "ui/screens/help.h"

namespace lele {
namespace {

constexpr int kMovesLeftToWarn = 20;

constexpr std::string_view kPlayOutKeys =
    "t\tHint: the piece, and then the move\n"
    "u\tTake back a move\n"
    "n, b\tOn to the next, or back to the one before\n";

}  // namespace

std::string lets_go(Verdict goal) { return "That lets the " + std::string(name_of(goal)) + " go."; }

PlayOutScreen::PlayOutScreen(App& app, const SideColours& colours)
    : app_(app), colours_(colours), game_(*colours.rules), board_(app, colours, game_) {}

// A change of screen drops the thinker's job.
void PlayOutScreen::on_show() {
  judging_ = false;
  ask_judge();
}

void PlayOutScreen::begin(const Position& start, const Terms& terms) {
  app_.thinker().cancel();
  judging_ = false;
  judge_ = nullptr;
  game_ = Game(game_.rules(), start);
  terms_ = terms;
  board_.face(terms.player);
  take_back();
}

void PlayOutScreen::set_judge(Judge judge, const Terms& terms) {
  if (terms.player != terms_.player) begin(Position(game_.start()), terms);
  terms_ = terms;
  judge_ = std::move(judge);
  ask_judge();
}

// To the player's last turn. The defence's first move stays, if it moves first.
void PlayOutScreen::take_back() {
  const std::size_t first = game_.start().turn == terms_.player ? 0 : 1;
  while (game_.ply() > first && game_.undo() && game_.turn() != terms_.player) {
  }
  words_.clear();
  go_on(game_.turn() == terms_.player ? State::Playing : State::Waiting, false);
}

void PlayOutScreen::go_on(State state, bool animated) {
  state_ = state;
  if (const auto outcome = game_.outcome(); outcome && state != State::Slipped) {
    const bool is_enough =
        outcome->winner ? outcome->winner == terms_.player : terms_.goal == Verdict::Draw;
    state_ = is_enough ? State::Won : State::Slipped;
    if (!is_enough) {
      words_ = lets_go(terms_.goal) + (outcome->winner ? " It is lost: " : " It is a draw: ") +
               ending_words(colours_, *outcome);
    }
  }
  hint_.reset();
  hints_ = 0;
  verdict_seen_ = false;
  board_.set(game_, animated);
  board_.allow_moves(state_ == State::Playing);
  if (state_ == State::Won) on_won();
  ask_judge();
}

// The first hint is found unasked, and a ruling that is under way is left to finish, because the
// judge may be computing a table.
void PlayOutScreen::ask_judge() {
  const bool wants_hint = state_ == State::Playing && !hint_ && (hints_ > 0 || game_.ply() == 0);
  if (!judge_ || !(state_ == State::Waiting || wants_hint) || std::exchange(judging_, true)) return;
  app_.thinker().start([this, judge = judge_, game = game_](Thinker& thinker) {
    const std::optional<Ruling> ruling = judge(game, thinker);
    if (!ruling) return;
    thinker.tell([this, game, ruling] {
      judging_ = false;
      if (std::ranges::equal(game.positions(), game_.positions())) hear(*ruling);
      ask_judge();
    });
  });
}

void PlayOutScreen::hear(const Ruling& ruling) {
  if (state_ == State::Playing) {
    hint_ = ruling.move;
    return show_hint();
  }
  if (ruling.move) game_.play(*ruling.move);
  words_ = ruling.words;
  go_on(ruling.state, ruling.move.has_value());
}

void PlayOutScreen::show_hint() {
  if (hint_ && hints_ > 0) board_.show_hint(*hint_, hints_ > 1);
}

void PlayOutScreen::on_key(const Key& key) {
  if (board_.skip_animation(key)) return;
  if (!board_.is_typing()) {
    if (key.is('?'))
      return open_help(app_, game_.rules(), std::string(kPlayOutKeys).append(own_keys()));
    if (key.is('n') || key.is('b')) return move_on(key.is('n') ? 1 : -1);
    if (key.is('m') || (key.cancels() && app_.depth() > 1 && !board_.has_piece_in_hand()))
      return app_.go_home();
    const bool goes_on = verdict_seen_ && key.chooses();
    if (key.is('u') || (state_ == State::Slipped && goes_on)) return take_back();
    if (state_ == State::Won && goes_on) return move_on(1);
    if (state_ == State::Playing && key.is('t')) {
      ++hints_;
      ask_judge();
      return show_hint();
    }
  }
  if (const auto move = board_.on_key(key)) {
    game_.play(*move);
    words_.clear();
    go_on(State::Waiting, false);
  }
}

std::string PlayOutScreen::status() const {
  const std::string words = words_.empty() ? "" : words_ + ' ';
  if (state_ == State::Won) return words + praise();
  if (state_ == State::Slipped) return words + "Enter takes it back.";
  if (state_ == State::Waiting || (hints_ > 0 && !hint_)) return "Working out the ending…";
  return words + "You are " + colours_.name(terms_.player) + ": " + board_.instruction() + '.';
}

void PlayOutScreen::draw_panel(Column& panel) const {
  const int moves_left = (kQuietPliesToDraw - game_.quiet_plies() + 1) / 2;
  if (moves_left <= kMovesLeftToWarn && moves_left > 0) {
    panel.paragraph("Forty-move rule: " + counted(moves_left, "move") + " left",
                    app_.display().warning());
    panel.gap();
  }
  draw_task(panel);
}

void PlayOutScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Layout layout = board_.draw(canvas, false);
  verdict_seen_ = true;
  draw_title(canvas, display, layout.title, game_.rules().traits().title, title());
  // Under the board there is little room, so the task has it only until play begins.
  const bool is_cramped = layout.panel.x == layout.status.x;
  const bool shows_task_alone = is_cramped && game_.ply() == 0;
  Rect room = layout.panel;
  if (shows_task_alone) room.height = layout.status.bottom() - room.y - 1;
  Column panel(canvas, room);
  draw_panel(panel);
  Rect below = layout.status;
  if (shows_task_alone) below = {below.x, below.bottom() - 1, below.width, 1};
  Column lines(canvas, below);
  if (state_ == State::Playing && game_.ply() > 0) lines.line(board_.last_move());
  board_.draw_status(lines, status(), state_ == State::Won ? display.accent() : kBold);

  std::vector<KeyHint> keys{{"Enter", "choose"}, {"t", "hint"}, {"u", "take back"}, {"n", "skip"}};
  if (state_ == State::Slipped) keys = {{"Enter", "take back"}};
  if (state_ == State::Won) keys = {{"Enter", "next"}};
  keys.insert(keys.end(), {{"m", "start menu"}, {"?", "help"}, {"q", "quit"}});
  draw_keys(canvas, display, layout.keys, keys);
}

}  // namespace lele
