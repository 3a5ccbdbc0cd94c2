// Running a tournament, on a screen that a room can follow.
#pragma once

#include "ui/club/organiser.h"
#include "ui/screens/club/tournament_screen.h"

namespace lele {

class OrganiserScreen final : public TournamentScreen {
 public:
  OrganiserScreen(App& app, std::unique_ptr<Organiser> organiser, bool is_resumed)
      : TournamentScreen(app), organiser_(std::move(organiser)) {
    if (is_resumed) message_ = kResumedWords;
  }

  bool awaits_friend() const override { return organiser_->is_waiting_for_others(); }

 private:
  const Tournament* tournament() const override { return &organiser_->tournament(); }
  std::string status_words() const override;
  Actions actions() override;
  void offer_match(const std::vector<std::size_t>& match);
  void offer_game(std::size_t index);
  void offer_players();
  void offer_player(std::size_t player);
  void ask_for_player();
  void save_games();

  std::unique_ptr<Organiser> organiser_;
};

// In place of every other screen.
Failure run_tournament(App& app, StoredTournament stored);
// Asks for its terms, which start as the start menu's choices.
void ask_for_tournament(App& app);

}  // namespace lele
