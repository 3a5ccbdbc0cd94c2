// Setting up a position, piece by piece.
#pragma once

#include "ui/play/match_state.h"
#include "ui/screens/analysis.h"

namespace lele {

class EditorScreen final : public Screen {
 public:
  // Lists the games that reach a position.
  using Find = std::function<Failure(const Position&)>;

  EditorScreen(App& app, const SideColours& colours, const Position& position, Find find = {})
      : app_(app), colours_(colours), position_(position), find_(std::move(find)), analysis_(app) {}

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  void on_show() override { follow(); }

 private:
  const Rules& rules() const { return *colours_.rules; }

  bool edit(const Key& key);
  void put(std::optional<Side> side, bool king);
  void place(Side side);
  void cycle();
  Failure fault() const;
  bool lacks_tables() const;
  void follow();

  App& app_;
  SideColours colours_;
  Position position_;
  Find find_;
  Analysis analysis_;
  Square cursor_ = square_at(3, 3);
  BoardPlace place_;
  bool flipped_ = false;
  std::string refusal_;
};

}  // namespace lele
