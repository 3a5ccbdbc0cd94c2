#pragma once

#include <cstdint>
#include <string_view>

#include "ai/score.h"

namespace lele {

enum class Verdict : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

constexpr Verdict operator-(Verdict verdict) {
  return static_cast<Verdict>(-static_cast<int>(verdict));
}

constexpr std::string_view name_of(Verdict verdict) {
  return verdict == Verdict::Win ? "win" : verdict == Verdict::Loss ? "loss" : "draw";
}

constexpr Verdict verdict_of(Score score) {
  return score.is_win() ? Verdict::Win : score.is_loss() ? Verdict::Loss : Verdict::Draw;
}

// For a position that a conversion has just led to.
constexpr Score score_of(Verdict verdict) {
  return Score{static_cast<int>(verdict) * Score::conversion_in(0).value()};
}

}  // namespace lele
