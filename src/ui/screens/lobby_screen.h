// The player's own games with friends, and those that other logins have open to join or to watch.
#pragma once

#include "ui/app/app.h"
#include "ui/club/tournament_file.h"
#include "ui/link/open_games.h"
#include "ui/widgets/actions.h"

namespace lele {

// Opens it in place of every other screen.
Failure enter(App& app, const OpenGame& game, const std::string& name,
              const fs::path& record_path = {});

class LobbyScreen final : public Screen {
 public:
  using Enter = std::function<Failure(const OpenGame&)>;

  using Host = std::function<Failure()>;

  // With `host`, the list also has the player's own games, and a row that opens a new one.
  LobbyScreen(App& app, const OpenGameFilter& filter, Enter enter, Host host = {});

  void draw(Canvas& canvas) override;
  void on_key(const Key& key) override;
  std::optional<Timer::time_point> deadline() const override;
  void on_time() override;

 private:
  Actions actions();
  MenuItems items();
  void look_for_a_while();
  void choose(const OpenGame& game);
  void choose(const FriendGame& game);
  void read_post() { with_friends_ = app_.profile().friend_games(); }

  App& app_;
  OpenGameFilter filter_;
  Enter enter_;
  Host host_;
  OpenGames open_;
  std::vector<FriendGame> with_friends_;
  std::vector<StoredTournament> tournaments_;  // The player's own, unfinished.
  Menu menu_;
  Failure failure_;
  Timer::time_point next_look_;
  Timer::time_point last_look_;
};

}  // namespace lele
