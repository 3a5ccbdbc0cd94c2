// A match, line by line.
#pragma once

#include "ui/plain/board_reading.h"
#include "ui/plain/console.h"
#include "ui/play/live_match.h"

namespace lele {

class PlainMatch final : public Activity, MatchClient {
 public:
  PlainMatch(Console& console, OpenedMatch match);

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;
  bool is_busy() const override;
  std::optional<Timer::time_point> deadline() const override;
  void set_visible(bool is_visible) override;
  bool survives_lack_of_memory() override { return std::exchange(awaits_hint_, false); }

 private:
  const Match& match() const { return live_.match(); }
  const MatchState& state() const { return match().state(); }
  const Game& game() const { return match().game(); }
  Naming naming() const { return console_.naming(game().rules()); }
  BoardReading reading() const { return {game(), state().colours(), state().players(), naming()}; }

  void on_event(const Event& event) override;
  void on_news(const LinkNews& news) override;
  std::optional<Result<std::string>> answer_to(const Order& order) const;
  Failure play(const Order& order);
  Failure ask_for_hint();
  Failure show_hint();
  Failure review();
  std::string clock_line() const;
  std::string turn_line() const;
  std::string play_line() const;
  std::string ending_lines() const;
  void introduce();
  void warn_of_time();
  void say(std::string_view lines) { console_.say(lines); }

  Console& console_;
  LiveMatch live_;
  std::optional<Hint> hint_;
  Timer::time_point busy_until_;
  BySide<Milliseconds> warned_at_;  // 0 if not yet.
  bool is_introduced_ = false;
  bool awaits_hint_ = false;
};

}  // namespace lele
