// The start menu's choices for a new game, and the game that they describe.
#pragma once

#include "ui/app/app.h"
#include "ui/widgets/menu.h"

namespace lele {

class NewGameMenu {
 public:
  explicit NewGameMenu(App& app) : app_(app) {}

  static constexpr std::string_view kNamesLabel = "  Names";

  // Always four, so that no row moves when a choice changes.
  MenuItems rows();
  // What Play would start.
  std::string help() const;
  Failure start(Opponent opponent);
  // `typed` is the start of the first name, if the player has begun to type it.
  void ask_for_names(const std::string& typed = "");

 private:
  const Settings& settings() const { return app_.settings(); }
  const Rules& rules() const { return *settings()[setting::kGame]; }
  SideColours colours() const;

  MenuItem level_row();
  MenuItem invitee_row();
  MenuItems more_rows();
  std::string more_words() const;
  std::string record_words() const;
  void list_openings();

  App& app_;
  std::optional<Login> invitee_;
};

}  // namespace lele
