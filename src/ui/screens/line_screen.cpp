#include "ui/screens/line_screen.h"

#include "ui/board/panels.h"

namespace lele {

LineScreen::LineScreen(App& app, ShownLine line)
    : BoardScreen(app, line.colours), line_(std::move(line)) {
  board_.allow_moves(false);
  board_.face(line_.is_from_second_side ? Side::Second : Side::First);
  board_.set(game_at(0));
  board_.play_out(game_at(line_.moves.size()));
}

Game LineScreen::game_at(std::size_t ply) const {
  Game game(*line_.colours.rules, line_.start);
  while (game.ply() < ply) game.play(line_.moves[game.ply()]);
  return game;
}

void LineScreen::go_to(std::size_t ply) { board_.set(game_at(ply)); }

// A key that hurries the line to its end does nothing else, so that the end is seen.
void LineScreen::on_key(const Key& key) {
  const bool hurries = board_.is_animating() && !key.cancels() && key.arrow() != Point{-1, 0};
  if (hurries) return board_.finish_animation();
  dispatch(actions(), key);
}

Actions LineScreen::actions() {
  const std::size_t ply = board_.shown().ply();
  const bool is_at_end = ply == line_.moves.size();
  return {{.keys = "←",
           .footer = "step back",
           .help = "Step back through the line",
           .act = [this, ply] { go_to(ply - std::min<std::size_t>(ply, 1)); }},
          {.keys = "→ Enter t",
           .footer = board_.is_animating() ? "skip"
                     : is_at_end           ? "return"
                                           : "step",
           .help = "Step on, and at the end return",
           .act = [this, ply, is_at_end] { is_at_end ? app_.close() : go_to(ply + 1); }},
          back_action(),
          help_action(*line_.colours.rules),
          quit_action()};
}

void LineScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Rules& rules = *line_.colours.rules;
  const Game& shown = board_.shown();
  const Layout layout = board_.draw(canvas, display, false);
  draw_title(canvas, display, layout.title, "What if",
             std::to_string(shown.ply()) + " of " + std::to_string(line_.moves.size()));
  BySide<PlayerLine> players;
  for (const Side side : kSides)
    players[side] = {.name = line_.players[side].text, .is_to_move = shown.turn() == side};
  Column panel(canvas,
               draw_players(canvas, display, layout, line_.colours, shown.position(), players));
  draw_moves(panel, display, line_.start.turn, line_.moves.size(), shown.ply(),
             [&](std::size_t ply) { return rules.move_text(line_.moves[ply], board_.naming()); });
  Column status(canvas, layout.status);
  status.line(board_.last_move(line_.players), kBold);
  status.paragraph(line_.words);
  draw_footer(canvas, display, layout.keys, actions());
}

}  // namespace lele
