// Setting up a position, piece by piece.
#pragma once

#include "ui/play/match_state.h"
#include "ui/screens/action_screen.h"
#include "ui/study/analysis.h"

namespace lele {

class EditorScreen final : public ActionScreen {
 public:
  // Lists the games that reach a position.
  using Find = std::function<Failure(const Position&)>;

  EditorScreen(App& app, const SideColours& colours, const Position& position, Find find = {})
      : ActionScreen(app),
        colours_(colours),
        given_(position),
        position_(position),
        find_(std::move(find)),
        analysis_(app.thinker(), app.profile().allowances().analysis_nodes) {}

  void draw(Canvas& canvas) override;
  void on_hide() override { analysis_.pause(); }
  void on_show() override { follow(); }

 private:
  const Rules& rules() const { return *colours_.rules; }

  Actions actions() override;
  Actions editing_actions();
  void set(const Position& position);
  void put(std::optional<Side> side, bool king);
  void place(Side side);
  void cycle();
  Failure fault() const;
  bool lacks_tables() const;
  void follow();

  SideColours colours_;
  Position given_;
  Position position_;
  Find find_;
  Analysis analysis_;
  Square cursor_ = square_at(3, 3);
  BoardPlace place_;
  bool flipped_ = false;
};

}  // namespace lele
