#include "ui/screens/learn/exercise_screen.h"

#include <algorithm>

namespace lele {
namespace {

constexpr int kMovesLeftToWarn = 20;

}  // namespace

ExerciseScreen::ExerciseScreen(App& app, const std::shared_ptr<Course>& course,
                               ExerciseOptions options)
    : BoardScreen(app, course->colours()),
      options_(std::move(options)),
      settings_(app.profile()),
      exercise_(app.thinker(), app.settings(), course, [this] { update_board(); }) {
  if (options_.uses_square_numbers) settings_.use_square_numbers();
  exercise_.begin();
}

Actions ExerciseScreen::actions() {
  const Standing standing = exercise_.standing();
  const bool is_playing = standing == Standing::Playing;
  const bool stands_alone = !options_.on_end && !options_.choose;
  Actions all = board_.cursor_actions();
  append(all, {{.keys = "Enter Space",
                .footer = "try again",
                .is_enabled = standing == Standing::Wrong && is_verdict_seen_,
                .act = [this] { exercise_.take_back(); }},
               {.keys = "Enter Space",
                .footer = "next",
                .is_enabled = standing == Standing::Solved && is_verdict_seen_,
                .act = [this] { move_on(1); }},
               {.keys = "t",
                .footer = "hint",
                .help = "Hint: the piece, and then the move",
                .is_enabled = is_playing,
                .act = [this] { exercise_.ask_for_hint(); }},
               {.keys = "u",
                .footer = is_playing && exercise_.can_take_back() ? "undo" : "",
                .help = "Take back a move",
                .act = [this] { exercise_.take_back(); }}});
  if (!stands_alone) {
    append(all, {{.keys = "n",
                  .footer = is_playing ? "skip" : "",
                  .help = "On to the next",
                  .act = [this] { move_on(1); }},
                 {.keys = "b", .help = "Back to the one before", .act = [this] { move_on(-1); }}});
  }
  if (options_.choose) {
    all.push_back(
        {.keys = "o", .footer = "choose one", .help = "Choose what to solve", .act = [this] {
           options_.choose(exercise_);
         }});
  }
  append(all, board_.view_actions());
  all.push_back(stands_alone ? back_action()
                             : Action{.keys = app_.depth() > 1 ? "m Esc" : "m",
                                      .footer = "start menu",
                                      .act = [this] { app_.go_home(); }});
  append(all, {help_action(exercise_.game().rules()), quit_action()});
  return all;
}

void ExerciseScreen::move_on(int way) {
  if (exercise_.move_on(way)) return;
  options_.on_end ? options_.on_end() : app_.close();
}

// The player's own move lands at once, and the moves that answer it are played out.
void ExerciseScreen::update_board() {
  const Game& game = exercise_.game();
  if (!std::ranges::equal(game.positions(), board_.shown().positions())) {
    const bool is_own_move =
        game.ply() == board_.shown().ply() + 1 && game.turn() != exercise_.player();
    is_own_move && !board_.is_animating() ? board_.set(game) : board_.play_out(game);
  }
  board_.face(exercise_.player());
  board_.allow_moves(exercise_.standing() == Standing::Playing);
  if (const auto hint = exercise_.hint()) board_.show_hint(*hint, exercise_.hints_asked() > 1);
  is_verdict_seen_ = false;
}

std::string ExerciseScreen::status_words() const {
  if (!message_.empty()) return message_;
  const std::string& words = exercise_.words();
  if (exercise_.standing() == Standing::Waiting ||
      (exercise_.hints_asked() > 0 && !exercise_.hint()))
    return "Working out the answer…";
  if (exercise_.standing() != Standing::Playing) return words;
  if (board_.is_animating()) return words.empty() ? "Good." : words;
  return (words.empty() ? "" : words + ' ') + "You are " +
         exercise_.course().colours().name(exercise_.player()) + ": " + board_.instruction() + '.';
}

void ExerciseScreen::draw_task(Column& panel, const Task& task) const {
  const DisplayStyle display = app_.display();
  const int moves_left = (kQuietPliesToDraw - exercise_.game().quiet_plies() + 1) / 2;
  if (moves_left <= kMovesLeftToWarn && moves_left > 0)
    panel.paragraph("Forty-move rule: " + counted(moves_left, "move") + " left", display.warning());
  if (panel.rows_left() > 4 || !task.note.empty()) panel.paragraph(task.heading, display.accent());
  panel.paragraph(task.warning, display.warning());
  panel.gap();
  panel.paragraph(task.text);
  if (!task.text.empty()) panel.gap();
  panel.paragraph(task.note, display.quiet());
}

void ExerciseScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Task task = exercise_.course().task();
  Layout layout = board_.draw(canvas, display, false);
  is_verdict_seen_ = true;
  draw_title(canvas, display, layout.title, exercise_.game().rules().traits().title, task.title);

  // Under the board there is little room, so the task and the words on a move take turns.
  const bool is_playing = exercise_.standing() == Standing::Playing;
  if (layout.panel.x == layout.status.x) {
    const int bottom = layout.status.bottom();
    const int status_rows = !is_playing                  ? bottom - layout.panel.y
                            : exercise_.game().ply() > 0 ? 3
                                                         : 1;
    layout.status = {layout.status.x, bottom - status_rows, layout.status.width, status_rows};
    layout.panel.height = layout.status.y - layout.panel.y;
  }
  Column panel(canvas, layout.panel);
  draw_task(panel, task);

  Column status(canvas, layout.status);
  if (is_playing && board_.shown().ply() > 0)
    status.line(board_.last_move(exercise_.course().players()));
  board_.draw_status(status, display, status_words(),
                     exercise_.standing() == Standing::Solved ? display.accent() : kBold);
  if (is_playing) board_.draw_legend(status, display);
  draw_footer(canvas, display, layout.keys, actions());
}

}  // namespace lele
