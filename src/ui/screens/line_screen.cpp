#include "ui/screens/line_screen.h"

#include "ui/board/panels.h"

namespace lele {

LineScreen::LineScreen(App& app, ShownLine line)
    : BoardScreen(app, line.colours),
      line_(std::move(line)),
      commentary_(commentary_on(line_.moves, line_.start,
                                {line_.colours.rules, line_.players, board_.naming()})) {
  board_.allow_moves(false);
  board_.face(line_.is_from_second_side ? Side::Second : Side::First);
  board_.set(game_at(0));
  board_.play_out(game_at(commentary_.size()));
}

Game LineScreen::game_at(std::size_t ply) const {
  Game game(*line_.colours.rules, line_.start);
  while (game.ply() < ply) game.play(commentary_[game.ply()].move);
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
  const bool is_at_end = ply == commentary_.size();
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

// Each move has a row, and its remark runs on from there. The move on the board stays in sight.
void LineScreen::draw_commentary(Canvas& canvas, const Layout& layout, const Rect& rect) const {
  constexpr int kIndent = 4;  // For the mover's piece.
  const DisplayStyle display = app_.display();
  const Rules& rules = *line_.colours.rules;
  const std::size_t played = board_.shown().ply();
  std::vector<std::vector<std::string>> texts;
  int below_played = 0;
  int total = 0;
  for (const auto& [move, remark] : commentary_) {
    texts.push_back(
        wrapped(rules.move_text(move, board_.naming()) + ' ' + remark, rect.width - kIndent));
    total += static_cast<int>(texts.back().size());
    if (texts.size() == played) below_played = total;
  }
  int y = rect.y - std::max(0, std::min(total, below_played + rect.height / 3) - rect.height);
  Side mover = line_.start.turn;
  for (std::size_t ply = 0; ply < texts.size(); ++ply, mover = other(mover)) {
    const Style style = ply + 1 == played ? kBold : ply < played ? Style{} : display.quiet();
    for (const std::string& text : texts[ply]) {
      const Point start{rect.x, y++};
      if (start.y < rect.y || start.y >= rect.bottom()) continue;
      if (&text == &texts[ply].front())
        draw_sample(canvas, display, layout.board, rules, line_.colours.colour(mover), start);
      canvas.write({start.x + kIndent, start.y}, text, style);
    }
  }
}

void LineScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  const Game& shown = board_.shown();
  const Layout layout = board_.draw(canvas, display, false);
  draw_title(canvas, display, layout.title, "What if",
             std::to_string(shown.ply()) + " of " + std::to_string(commentary_.size()));
  BySide<PlayerLine> players;
  for (const Side side : kSides)
    players[side] = {.name = line_.players[side].text, .is_to_move = shown.turn() == side};
  draw_commentary(canvas, layout,
                  draw_players(canvas, display, layout, line_.colours, shown.position(), players));
  Column status(canvas, layout.status);
  // The commentary has the move too, so the words come first.
  if (std::ssize(wrapped(line_.words, status.width())) < status.rows_left())
    status.line(board_.last_move(line_.players), kBold);
  status.paragraph(line_.words);
  draw_footer(canvas, display, layout.keys, actions());
}

}  // namespace lele
