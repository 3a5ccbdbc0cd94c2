// A tournament as everyone sees it: a round's pairings beside the standings. The organiser's screen
// and a player's each add what they can do.
#pragma once

#include "ui/club/tournament.h"
#include "ui/screens/action_screen.h"

namespace lele {

class TournamentScreen : public ActionScreen {
 public:
  void draw(Canvas& canvas) override;

 protected:
  using ActionScreen::ActionScreen;

  // Null until it is known.
  virtual const Tournament* tournament() const = 0;
  virtual std::string status_words() const = 0;
  // Whose rows stand out.
  virtual std::size_t own_player() const { return kNobody; }

  // The games of the match under the cursor. Empty before the start.
  std::vector<std::size_t> chosen_match() const;
  // For the start of a screen's list, and for its end.
  Actions moving_actions();
  Actions common_actions();
  void watch(std::size_t bout);

 private:
  int shown_round() const;
  void draw_entrants(Canvas& canvas, const Rect& rect) const;
  void draw_pairings(Canvas& canvas, const Rect& rect);
  void draw_standings(Canvas& canvas, const Rect& rect) const;

  std::optional<int> earlier_round_;  // While the player looks back.
  std::size_t row_ = 0;
  std::size_t top_ = 0;
  int round_seen_ = 0;
};

}  // namespace lele
