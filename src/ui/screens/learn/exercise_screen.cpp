#include "ui/screens/learn/exercise_screen.h"

#include <algorithm>

#include "ui/screens/help.h"

namespace lele {
namespace {

constexpr Milliseconds kPause{700};

constexpr std::string_view kHintKey = "t\tHint: the piece, and then the move\n";
constexpr std::string_view kMoveOnKeys = "n, b\tOn to the next, or back to the one before\n";

}  // namespace

ExerciseScreen::ExerciseScreen(App& app, const SideColours& colours)
    : app_(app), colours_(colours), game_(*colours.rules), board_(app, colours, game_) {}

void ExerciseScreen::begin(const Position& start, std::vector<std::vector<Move>> lines,
                           bool plays_forced_moves) {
  game_ = Game(*colours_.rules, start);
  lines_ = std::move(lines);
  plays_forced_moves_ = plays_forced_moves;
  board_.face(start.turn);
  retry();
}

// Goes back to the last position from which the player was still right.
void ExerciseScreen::retry() {
  app_.thinker().cancel();
  to_show_.clear();
  while (line_with(std::nullopt) == nullptr && game_.undo()) {
  }
  state_ = State::Asking;
  hints_ = 0;
  board_.set(game_);
  board_.allow_moves(true);
}

// A line that agrees with the moves so far and, if it is given, with the next.
const std::vector<Move>* ExerciseScreen::line_with(const std::optional<Move>& next) const {
  std::vector<Move> played(game_.played().begin(), game_.played().end());
  if (next) played.push_back(*next);
  const auto found = std::ranges::find_if(lines_, [&](const std::vector<Move>& line) {
    return line.size() >= played.size() &&
           std::ranges::equal(played, std::span(line).first(played.size()), &Move::same_result);
  });
  return found == lines_.end() ? nullptr : &*found;
}

void ExerciseScreen::judge(const Move& move) {
  const std::vector<Move>* const line = line_with(move);
  game_.play(move);
  board_.set(game_);
  board_.allow_moves(false);
  hints_ = 0;
  verdict_seen_ = false;
  if (line == nullptr) {
    state_ = State::Wrong;
    return on_wrong(move);
  }

  std::vector<Move> automatic;
  for (Position position = game_.position();
       const Move& next : std::span(*line).subspan(game_.ply())) {
    const bool is_forced = plays_forced_moves_ && game_.rules().moves(position).size() == 1;
    if (position.turn == game_.start().turn && !is_forced) break;
    automatic.push_back(next);
    position = position.after(next);
  }
  show_line(automatic);
  if (game_.ply() + automatic.size() < line->size()) return;
  state_ = State::Solved;
  on_solved();
}

void ExerciseScreen::show_line(const std::vector<Move>& line) {
  to_show_ = line;
  next_show_ = Timer::now() + kPause / 2;
}

void ExerciseScreen::play_next() {
  game_.play(to_show_.front());
  to_show_.erase(to_show_.begin());
  board_.set(game_, true);
  board_.allow_moves(to_show_.empty() && state_ == State::Asking);
  next_show_ = Timer::now() + kPause;
}

std::optional<Timer::time_point> ExerciseScreen::deadline() const {
  return board_.deadline() || to_show_.empty() ? board_.deadline() : next_show_;
}

void ExerciseScreen::on_time() {
  board_.on_time();
  if (!to_show_.empty() && !board_.deadline() && Timer::now() >= next_show_) play_next();
}

void ExerciseScreen::on_key(const Key& key) {
  while (!to_show_.empty()) play_next();
  if (board_.skip_animation(key)) return;
  if (!board_.is_typing()) {
    if (key.is('?'))
      return open_help(app_, game_.rules(),
                       std::string(kHintKey).append(stands_alone() ? "" : kMoveOnKeys));
    if (key.is('n') || key.is('b')) return move_on(key.is('n') ? 1 : -1);
    if (key.is('m') || (key.cancels() && app_.depth() > 1 &&
                        !(state_ == State::Asking && board_.has_piece_in_hand())))
      return stands_alone() ? app_.close() : app_.go_home();
    if (state_ == State::Wrong && verdict_seen_ && (key.chooses() || key.is('u'))) return retry();
    if (state_ == State::Solved && verdict_seen_ && key.chooses()) return move_on(1);
    if (state_ == State::Asking && key.is('t')) {
      on_hint();
      return board_.show_hint((*line_with(std::nullopt))[game_.ply()], ++hints_ > 1);
    }
  }
  if (const auto move = board_.on_key(key)) judge(*move);
}

void ExerciseScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Layout layout = board_.draw(canvas, false);
  verdict_seen_ = true;
  draw_title(canvas, display, layout.title, game_.rules().traits().title, title());
  // Under the board there is little room, so the task and the status share it.
  const bool shared = layout.panel.x == layout.status.x;
  Rect room = layout.panel;
  if (shared) room.height = layout.status.bottom() - room.y;
  Column panel(canvas, room);
  if (!shared || state_ == State::Asking) draw_panel(panel);
  Column own_status(canvas, layout.status);
  Column& status = shared ? panel : own_status;
  if (state_ != State::Asking) {
    board_.draw_status(status, verdict(), state_ == State::Solved ? display.accent() : kBold);
  } else {
    if (!board_.last_move().empty()) status.line(board_.last_move());
    const std::string task =
        "You are " + colours_.name(game_.start().turn) + ": " + board_.instruction() + '.';
    board_.draw_status(status, to_show_.empty() ? task : "Good.", kBold);
    board_.draw_legend(status);
  }

  std::vector<KeyHint> keys{{"←↑↓→", "move"}, {"Enter", "choose"}, {"t", "hint"}, {"n", "skip"}};
  if (state_ != State::Asking) keys = {{"Enter", state_ == State::Solved ? "next" : "try again"}};
  keys.insert(keys.end(), {stands_alone() ? KeyHint{"Esc", "back"} : KeyHint{"m", "start menu"},
                           {"?", "help"},
                           {"q", "quit"}});
  draw_keys(canvas, display, layout.keys, keys);
}

}  // namespace lele
