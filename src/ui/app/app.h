// The stack of screens, and what they share.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/coach/review.h"
#include "base/random.h"
#include "ui/app/screen.h"
#include "ui/link/lobby.h"
#include "ui/play/thinker.h"
#include "ui/store/profile.h"
#include "ui/terminal/display_style.h"

namespace lele {

class App;

// The start menu and the board lead to every other screen, and many lead back to them. They go back
// through this, so that no screens include each other in a circle.
class Navigator {
 public:
  virtual ~Navigator() = default;

  virtual std::unique_ptr<Screen> start_menu(App& app) const = 0;
  virtual std::unique_ptr<Screen> board(App& app, OpenedMatch match) const = 0;
  // It fails if the text is neither a position nor a game.
  virtual Failure offer_to_open(App& app, const std::string& pasted) const = 0;
};

class App final : EventLoop::Source {
 public:
  App(EventLoop& loop, Profile& profile, Lobby lobby, const Navigator& navigator)
      : Source(loop),
        loop_(loop),
        profile_(profile),
        lobby_(std::move(lobby)),
        navigator_(navigator) {}
  ~App() override;

  void push(std::unique_ptr<Screen> screen);
  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  void play(OpenedMatch match) { push(navigator_.board(*this, std::move(match))); }
  // In place of every other screen, unless it has failed to open.
  Failure play_alone(Result<OpenedMatch> match);
  // Closes every screen, and opens the start menu.
  void go_home();
  void close();
  void close_all();
  void close_above(const Screen* screen);
  // Until this, a screen that has closed may still be running the code that closed it.
  void drop_closed() { closed_.clear(); }
  bool is_running() const { return !screens_.empty(); }
  std::size_t depth() const { return screens_.size(); }

  // For the event loop.
  void on_key(const Key& key);
  void draw(Canvas& canvas);
  // Stops the clock and the thinking, as when the program is suspended.
  void hide();
  bool take_ring() { return std::exchange(rings_, false); }
  std::string take_copied() { return std::exchange(copied_, ""); }
  EventLoop& loop() const { return loop_; }
  void set_terminal(const DisplayStyle& display) { terminal_ = display; }

  DisplayStyle display() const;
  Profile& profile() const { return profile_; }
  const Settings& settings() const { return profile_.settings(); }
  Naming naming(const Rules& rules) const { return settings().naming(rules); }
  const Lobby& lobby() const { return lobby_; }
  // If the settings allow it.
  void ring() { rings_ = settings().bell; }
  // To the clipboard, if the terminal allows it.
  void copy(std::string text) { copied_ = std::move(text); }
  Thinker& thinker() { return thinker_; }
  Random& random() { return random_; }
  // Those finished in this run, by the start and the moves of their games.
  std::map<std::string, Review>& reviews() { return reviews_; }

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;
  void show();
  Failure take_paste(const Key& paste);

  EventLoop& loop_;
  Profile& profile_;
  Lobby lobby_;
  const Navigator& navigator_;
  DisplayStyle terminal_;
  Random random_{Random::fresh_seed()};
  Thinker thinker_{loop_};
  std::map<std::string, Review> reviews_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::string copied_;
  bool shown_ = false;
  bool fits_ = true;
  bool rings_ = false;
  std::string warning_;  // Over the last row, until the next key.
};

}  // namespace lele
