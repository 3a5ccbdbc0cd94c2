// The stack of screens, with what they share: the profile, the lobby and the thinker.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "ui/link/lobby.h"
#include "ui/play/thinker.h"
#include "ui/store/profile.h"
#include "ui/study/game_review.h"
#include "ui/widgets/screen_stack.h"

namespace lele {

class App;

// The start menu and the board lead to every other screen, and many lead back to them. They go back
// through this, so that no screens include each other in a circle.
class Navigator {
 public:
  virtual ~Navigator() = default;

  virtual std::unique_ptr<Screen> start_menu(App& app, bool follows_game) const = 0;
  virtual std::unique_ptr<Screen> board(App& app, OpenedMatch match) const = 0;
  virtual void analyse(App& app, Record record) const = 0;
  // It fails if the text is neither a position nor a game.
  virtual Failure offer_to_open(App& app, const std::string& pasted) const = 0;
};

class App final : public ScreenStack {
 public:
  App(EventLoop& loop, Profile& profile, Lobby lobby, const Navigator& navigator)
      : ScreenStack(loop), profile_(profile), lobby_(std::move(lobby)), navigator_(navigator) {}
  ~App() override;

  // For a screen that needs more than the stack.
  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  void play(OpenedMatch match) { push(navigator_.board(*this, std::move(match))); }
  // In place of every other screen, unless it has failed to open.
  Failure play_alone(Result<OpenedMatch> match);
  void analyse(Record record) { navigator_.analyse(*this, std::move(record)); }
  // Closes every screen, and opens the start menu.
  void go_home();

  // For the event loop.
  void on_key(const Key& key);
  void draw(Canvas& canvas);
  bool take_ring() { return std::exchange(rings_, false); }
  std::string take_copied() { return std::exchange(copied_, ""); }
  void set_terminal(const DisplayStyle& display) { terminal_ = display; }

  DisplayStyle display() const override;
  Profile& profile() const { return profile_; }
  const Settings& settings() const { return profile_.settings(); }
  Naming naming(const Rules& rules) const { return settings().naming(rules); }
  const Lobby& lobby() const { return lobby_; }
  // If the settings allow it.
  void ring() { rings_ = settings()[setting::kBell]; }
  // To the clipboard, if the terminal allows it.
  void copy(std::string text) { copied_ = std::move(text); }
  Thinker& thinker() { return thinker_; }
  Random& random() { return random_; }
  Presence& presence() { return presence_; }
  FinishedReviews& reviews() { return reviews_; }

 private:
  Failure take_paste(const Key& paste);

  Profile& profile_;
  Lobby lobby_;
  const Navigator& navigator_;
  DisplayStyle terminal_;
  Random random_{Random::fresh_seed()};
  Thinker thinker_{loop()};
  FinishedReviews reviews_;
  Presence presence_;
  std::string copied_;
  bool fits_ = true;
  bool rings_ = false;
  std::string warning_;  // Over the last row, until the next key.
};

}  // namespace lele
