// What every command that plays or shows a game is set up with.
#pragma once

#include <functional>

#include "base/line_reader.h"
#include "cli/guest.h"
#include "ui/app/app.h"
#include "ui/club/tournament_file.h"
#include "ui/plain/console.h"

namespace lele {

class FrontEnd {
 public:
  explicit FrontEnd(const Arguments& arguments, const Player& player = {});

  EventLoop& loop() { return loop_; }
  Profile& profile() { return profile_; }
  const Lobby& lobby() const { return lobby_; }
  Random& random() { return random_; }
  bool is_plain() const { return is_plain_; }
  void make_plain() { is_plain_ = true; }

  // Each returns once all is saved, or has said what is not.
  Status show(const std::function<void(App&)>& open, bool input_is_spent = false);
  Status converse(const std::function<void(Console&)>& open);
  // `open` takes an App or, with --plain, a Console.
  template <class Open>
  Status start(const Open& open) {
    return is_plain_ ? converse(open) : show(open);
  }
  // On the screen, or line by line with --plain.
  Status play(Result<OpenedMatch> match);
  Status organise(StoredTournament stored);

  // For --plain. Nothing if the input ends, or the answer is none of them.
  std::optional<std::size_t> choose(const std::vector<std::string>& options);
  bool confirm(const std::string& question);

 private:
  Status finish();

  EventLoop loop_;
  Profile profile_;
  SettingsOverride options_{profile_};
  Lobby lobby_;
  Random random_;
  LineReader input_;
  bool is_plain_;
};

}  // namespace lele
