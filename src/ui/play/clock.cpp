#include "ui/play/clock.h"

#include "base/text.h"

namespace lele {
namespace {

std::string thousandths_text(long long thousandths) {
  std::string text = std::to_string(thousandths / 1000) + '.' +
                     std::to_string(1000 + thousandths % 1000).substr(1);
  while (text.ends_with('0')) text.pop_back();
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
  const auto parts = split(text, '+');
  const auto minutes = parse_thousandths(trimmed(parts[0]));
  const auto seconds = parts.size() > 1 ? parse_thousandths(trimmed(parts[1])) : 0;
  if (parts.size() > 2 || !minutes || !seconds || *minutes == 0) return std::nullopt;
  const TimeControl control{Milliseconds{*minutes * 60}, Milliseconds{*seconds}};
  if (std::max(control.start, control.increment) > std::chrono::hours{24}) return std::nullopt;
  return control;
}

std::string TimeControl::text() const {
  return thousandths_text(start.count() / 60) + '+' + thousandths_text(increment.count());
}

Milliseconds Clock::left(Side side, Timer::time_point now) const {
  if (running_ != side || now < since_) return left_[side];
  return std::max(Milliseconds{0},
                  left_[side] - std::chrono::duration_cast<Milliseconds>(now - since_));
}

std::optional<Timer::time_point> Clock::end() const {
  // Nanoseconds could not count all the time that a clock may hold.
  constexpr Milliseconds kFarOff = std::chrono::hours{24 * 365};
  return running_ ? std::optional(since_ + std::min(left_[*running_], kFarOff)) : std::nullopt;
}

std::optional<Timer::time_point> Clock::next_tick(Timer::time_point now) const {
  if (!running_ || left(*running_, now).count() == 0) return std::nullopt;
  return now + (left(*running_, now) - Milliseconds{1}) % 1000 + Milliseconds{1};
}

void Clock::run(std::optional<Side> side, Timer::time_point now) {
  if (running_) left_[*running_] = left(*running_, now);
  running_ = side;
  since_ = now;
}

void Clock::take_back_increment(Side side) {
  const Milliseconds least = std::min(left_[side], Milliseconds{1000});
  left_[side] = std::max(left_[side] - control_.increment, least);
}

std::string clock_text(Milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  return std::to_string(seconds / 60) + ':' + std::to_string(100 + seconds % 60).substr(1);
}

}  // namespace lele
