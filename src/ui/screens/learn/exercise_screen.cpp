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
  const bool is_playing = exercise_.standing() == Standing::Playing;
  choices_.set(choices());
  Actions all = choices_.actions();
  append(all, board_.cursor_actions());
  append(all, {{.keys = "t",
                .label = "Hint",
                .footer = is_playing ? "hint" : "",
                .help = "Hint: the piece, and then the move",
                .is_enabled = is_playing || exercise_.standing() == Standing::Wrong,
                .act = [this] { exercise_.ask_for_hint(); }},
               {.keys = "u",
                .label = exercise_.can_take_back() ? "Undo" : "",
                .help = "Undo",
                .act = [this] { exercise_.take_back(); }}});
  append(all, {{.keys = is_playing ? "" : "a",
                .label = is_playing ? "Give up, and analyse" : "Analyse",
                .footer = is_playing ? "" : "analyse",
                .act = [this] { app_.analyse(exercise_.give_up()); }}});
  if (!stands_alone()) {
    append(all, {{.keys = "n",
                  .label = "Next",
                  .footer = is_playing ? "skip" : "",
                  .act = [this] { move_on(1); }},
                 {.keys = "p", .label = "Previous", .act = [this] { move_on(-1); }}});
  }
  if (options_.choose)
    all.push_back({.keys = "/", .label = "Choose what to solve", .act = [this] {
                     options_.choose(exercise_);
                   }});
  all.emplace_back();
  append(all, board_.view_actions());
  Action back = back_action();
  if (app_.depth() == 1) back.act = [this] { app_.go_home(); };
  append(all, {settings_action(),
               {.label = "Start menu", .act = [this] { app_.go_home(); }},
               back,
               help_action(exercise_.game().rules()),
               menu_action(),
               quit_action()});
  return all;
}

MenuItems ExerciseScreen::choices() {
  const auto next = [this] { move_on(1); };
  MenuItems items;
  if (exercise_.standing() == Standing::Solved) {
    items = {{.label = stands_alone() ? "Back to the review" : "Next", .act = next}};
  } else if (exercise_.standing() == Standing::Wrong) {
    items = {{.label = "Try again", .act = [this] { exercise_.take_back(); }},
             {.label = "Hint", .act = [this] { exercise_.ask_for_hint(); }},
             {.label = stands_alone() ? "Back" : "Skip", .act = next}};
  }
  if (!items.empty() && options_.choose)
    items.push_back({.label = "Choose…", .act = [this] { options_.choose(exercise_); }});
  return items;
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
  board_.set_colours(exercise_.course().colours());
  board_.face(exercise_.player());
  board_.allow_moves(exercise_.standing() == Standing::Playing);
  if (const auto hint = exercise_.hint()) board_.show_hint(*hint, exercise_.hints_asked() > 1);
}

std::string ExerciseScreen::status_words() const {
  if (!message_.empty()) return message_;
  const std::string& words = exercise_.words();
  if (exercise_.standing() == Standing::Waiting ||
      (exercise_.hints_asked() > 0 && !exercise_.hint()))
    return "Working out the answer…";
  if (exercise_.standing() != Standing::Playing) return words;
  if (board_.is_animating()) return words.empty() ? "Good." : words;
  const Course& course = exercise_.course();
  const PlayerName player = course.players()[exercise_.player()];
  const std::string whose_turn = player.is_you     ? "Your turn"
                                 : !stands_alone() ? "You are " + player.text
                                                   : player.text + " to move";
  return (words.empty() ? "" : words + ' ') + board_.instruction(whose_turn);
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
  const Task task = exercise_.task();
  Layout layout = board_.draw(canvas, display, false);
  const Actions keys = actions();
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
  if (!canvas.is_covered) draw_task(panel, task);

  Column status(canvas, layout.status);
  if (is_playing && board_.shown().ply() > 0)
    status.line(board_.last_move(exercise_.course().players()), display.quiet());
  const Style style = exercise_.standing() == Standing::Solved ? display.accent() : kBold;
  const int room = status.rows_left() - choices_.rows_needed(status.width());
  // A verdict that is too long for its place goes under the task.
  const bool is_long =
      !board_.is_typing() && std::ssize(wrapped(status_words(), status.width())) > room;
  if (is_long && !choices_.is_empty() && layout.panel.height > 0) {
    canvas.fill(layout.panel);
    Column(canvas, layout.panel).paragraph(status_words(), style);
  } else {
    Column verdict = status.take_rows(room);
    board_.draw_status(verdict, display, status_words(), style);
  }
  choices_.draw(status, display);
  draw_footer(canvas, display, layout.keys, keys);
}

}  // namespace lele
