// The program line by line, with no control codes: for screen readers, braille displays and
// scripts. It holds a stack of activities, as the App holds screens, and the top one hears the
// lines.
#pragma once

#include <memory>

#include "base/line_reader.h"
#include "base/queued_output.h"
#include "base/random.h"
#include "ui/link/lobby.h"
#include "ui/store/profile.h"
#include "ui/study/game_review.h"

namespace lele {

// A line that was typed.
struct Order {
  std::string_view line;
  std::string verb;  // Its first word, in lower case.
  std::string_view rest;

  // Why it cannot be obeyed, if nothing else has taken it.
  Error unknown() const;
};

class Activity {
 public:
  virtual ~Activity() = default;
  // Its own commands, a line for each.
  virtual std::string help() const = 0;
  virtual Failure obey(const Order& order) = 0;
  // What it now waits for. This is said whenever it changes, and again after an empty line.
  virtual std::string prompt() = 0;
  // A script sends its lines all at once, so each waits until the last has been answered.
  virtual bool is_busy() const { return false; }
  // When it will stop being busy by itself.
  virtual std::optional<Timer::time_point> deadline() const { return std::nullopt; }
  // For one that goes on under others. This is called whenever anything may have changed.
  virtual void on_wake() {}
  // Nothing unless it takes that line, which was typed to an activity over it.
  virtual std::optional<Failure> answer_from_beneath(const Order& /*order*/) {
    return std::nullopt;
  }
  // Then a player who types nothing is not idle.
  virtual bool awaits_others() const { return false; }
  virtual void set_visible(bool /*is_visible*/) {}
  // Whether it can go on after a job has run out of memory.
  virtual bool survives_lack_of_memory() { return false; }
};

class Console final : EventLoop::Source {
 public:
  static constexpr std::size_t kLongestLine = 1000;

  Console(EventLoop& loop, Profile& profile, const Lobby& lobby, Random& random, LineReader& in,
          int out);
  ~Console() override;

  // Until `quit`, the end of the input, or a signal. It fails if the output has.
  Failure run();

  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  // The top activity.
  void close();
  void close_above(const Activity* activity);
  bool is_on_top(const Activity* activity) const { return !stack_.empty() && &top() == activity; }
  void say(std::string_view lines);
  // Even if it has not changed.
  void prompt_again() { prompt_.clear(); }

  Naming naming(const Rules& rules) const;
  // As moves are typed, unless the player has asked for one naming.
  void follow_naming(Naming naming) { naming_ = is_naming_chosen_ ? naming_ : naming; }
  std::optional<Naming> own_naming() const { return naming_; }

  EventLoop& loop() const { return loop_; }
  Profile& profile() const { return profile_; }
  const Lobby& lobby() const { return lobby_; }
  Random& random() const { return random_; }
  Thinker& thinker() { return thinker_; }
  Presence& presence() { return presence_; }
  FinishedReviews& reviews() { return reviews_; }

 private:
  Activity& top() const { return *stack_.back(); }
  bool is_done() const { return is_leaving_ || stack_.empty(); }
  void push(std::unique_ptr<Activity> activity);
  void add_to(Watch& watch) const override;
  std::optional<Timer::time_point> idle_deadline() const;
  void wait();
  void on_signal(int signal);
  Failure obey(std::string_view line);
  void say_changes();

  EventLoop& loop_;
  Profile& profile_;
  const Lobby& lobby_;
  Random& random_;
  LineReader& in_;
  QueuedOutput out_;
  Presence presence_;
  Thinker thinker_;
  FinishedReviews reviews_;
  SettingsOverride settings_;
  std::vector<std::unique_ptr<Activity>> stack_;
  std::vector<std::unique_ptr<Activity>> closed_;  // One may close itself, so they go later.
  std::optional<Naming> naming_;
  bool is_naming_chosen_ = false;
  std::string prompt_;  // As last said.
  std::string unsaved_;
  Timer::time_point last_line_ = Timer::now();
  bool is_leaving_ = false;
  bool is_in_haste_ = false;  // It does not wait for its output to be read.
};

}  // namespace lele
