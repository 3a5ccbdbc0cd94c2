// Plays a line of the coach's on the board, up to the point that its words name.
#pragma once

#include "ai/coach/commentary.h"
#include "ui/screens/action_screen.h"

namespace lele {

struct ShownLine {
  SideColours colours;
  BySide<PlayerName> players;
  Position start;
  Illustration moves;
  std::string words;
  bool is_from_second_side = false;  // As the board was seen before.
};

class LineScreen final : public BoardScreen {
 public:
  LineScreen(App& app, ShownLine line);

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;

 private:
  Actions actions() override;
  void on_move(const Move& /*move*/) override {}
  void go_to(std::size_t ply);
  Game game_at(std::size_t ply) const;
  void draw_commentary(Canvas& canvas, const Layout& layout, const Rect& rect) const;

  ShownLine line_;
  Commentary commentary_;
};

}  // namespace lele
