// A player's view of a tournament between games. Each game opens over it.
#pragma once

#include "ui/club/participant.h"
#include "ui/screens/club/tournament_screen.h"

namespace lele {

class ParticipantScreen final : public TournamentScreen {
 public:
  ParticipantScreen(App& app, const Invitation& invitation, const std::string& name);

  void on_time() override;
  bool awaits_friend() const override { return participant_.is_waiting_for_others(); }

 private:
  const Tournament* tournament() const override { return participant_.tournament(); }
  std::string status_words() const override;
  std::size_t own_player() const override { return participant_.player(); }
  Actions actions() override;
  void ask_for_name();

  Participant participant_;
  bool has_asked_ = false;
};

}  // namespace lele
