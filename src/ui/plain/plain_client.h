// A match played line by line, with no control codes: for screen readers, braille displays and
// scripts.
#pragma once

#include "base/line_reader.h"
#include "base/queued_output.h"
#include "ui/plain/board_reading.h"
#include "ui/play/live_match.h"
#include "ui/store/profile.h"

namespace lele {

class PlainClient final : MatchClient, EventLoop::Source {
 public:
  static constexpr std::size_t kLongestLine = 1000;

  // `invitation` is what a host tells the friend to type.
  PlainClient(EventLoop& loop, Profile& profile, OpenedMatch match, std::string invitation,
              LineReader& in, int out);

  // Until `quit`, the end of the input, or a signal. It fails if the output has.
  Failure run();

 private:
  const Match& match() const { return live_.match(); }
  const MatchState& state() const { return match().state(); }
  const Game& game() const { return match().game(); }
  Naming naming() const {
    return state().choices.naming.value_or(profile_.settings().naming(game().rules()));
  }
  BoardReading reading() const { return {game(), state().colours(), naming()}; }

  void add_to(Watch& watch) const override;
  void on_event(const Event& event) override;
  void on_news(const LinkNews& news) override;
  void on_signal(int signal);

  bool is_busy() const;
  Failure obey(std::string_view line);
  std::optional<Result<std::string>> answer_to(const std::string& verb,
                                               std::string_view rest) const;
  Failure play(std::string_view text);
  Failure ask_for_hint();
  std::string clock_line() const;
  std::string turn_line() const;
  std::string play_line() const;
  std::string ending_lines() const;
  void say_changes();
  void warn_of_time();
  void say(std::string_view lines);

  EventLoop& loop_;
  Profile& profile_;
  std::string invitation_;
  LineReader& in_;
  QueuedOutput out_;
  Presence presence_;
  Thinker thinker_;
  LiveMatch live_;
  std::string standing_;  // What was last said of whose turn it is.
  std::string unsaved_;
  Timer::time_point busy_until_;
  BySide<Milliseconds> warned_at_;  // 0 if not yet.
  bool is_signalled_ = false;
  bool is_introduced_ = false;
  bool awaits_hint_ = false;
  bool is_done_ = false;
};

}  // namespace lele
