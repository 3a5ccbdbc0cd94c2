#pragma once

#include <cmath>
#include <compare>
#include <cstdlib>

namespace lele {

// How good a position is for the side to move. An estimate is the log-odds of its expected
// result, in units of 1/kPerLogOdds. A forced result lies beyond every estimate.
class Score {
 public:
  static constexpr int kPerLogOdds = 100;
  static constexpr int kLargestEstimate = 5000;

  constexpr Score() = default;
  constexpr explicit Score(int value) : value_(value) {}

  static constexpr Score win_in(int plies) { return Score{kWin - plies}; }
  static constexpr Score loss_in(int plies) { return -win_in(plies); }
  // A proven win of unknown length.
  static constexpr Score win_sometime() { return win_in(kLongestWin - 1); }
  // A checkers win of unknown length, which within `plies` comes to a capture or a man's move that
  // keeps it. Any other win ranks above it.
  static constexpr Score conversion_in(int plies) { return win_in(kLongestWin + plies); }
  static constexpr Score infinite() { return Score{kWin + 1}; }

  constexpr int value() const { return value_; }
  constexpr bool is_win() const { return value_ > kWin - 2 * kLongestWin; }
  constexpr bool is_loss() const { return (-*this).is_win(); }
  constexpr bool is_forced() const { return is_win() || is_loss(); }
  bool has_length() const { return std::abs(value_) > win_sometime().value_; }
  // For a forced result: the most plies until the loser has no move, or until the conversion.
  int plies() const { return (kWin - std::abs(value_)) % kLongestWin; }

  // The same result, counted from `plies` earlier in the game.
  constexpr Score delayed(int plies) const {
    return Score{is_win() ? value_ - plies : is_loss() ? value_ + plies : value_};
  }

  constexpr Score operator-() const { return Score{-value_}; }
  constexpr Score operator+(int margin) const { return Score{value_ + margin}; }
  constexpr Score operator-(int margin) const { return Score{value_ - margin}; }
  constexpr int operator-(Score other) const { return value_ - other.value_; }
  auto operator<=>(const Score&) const = default;

 private:
  static constexpr int kWin = 30000;
  static constexpr int kLongestWin = 1000;

  int value_ = 0;
};

// The share of the point that a score stands for, from 0 to 1.
inline double expectation(Score score) {
  return 1 / (1 + std::exp(-static_cast<double>(score.value()) / Score::kPerLogOdds));
}

}  // namespace lele
