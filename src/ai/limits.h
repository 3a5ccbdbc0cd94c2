// How much thinking is allowed.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "base/time.h"

namespace lele {

inline constexpr int kDeepest = 100;
inline constexpr int kUsualMovesToGo = 20;
inline constexpr Milliseconds kMasterTime{1000};

struct Limits {
  std::optional<Milliseconds> time;
  int depth = kDeepest;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  bool any_proof_will_do = false;  // Stop at a forced result, without seeking a quicker one.
  int contempt = 0;                // How much worse than level the mover counts a draw.
  const std::atomic<bool>* stop = nullptr;  // Another thread may set it at any moment.
  std::function<bool()> is_interrupted;     // Asked often. Once true, it must stay so.
};

// Work that has no use for a search cut short by `stop` throws this, rather than go on without it.
struct Stopped {};

// A fair share of a clock for one move, with something kept back for the link.
inline Milliseconds time_for_move(Milliseconds left, Milliseconds increment,
                                  long long moves_to_go = kUsualMovesToGo) {
  const Milliseconds usable = std::max(left - Milliseconds{30}, left / 4);
  return std::min<Milliseconds>(usable / moves_to_go + increment * 3 / 4, usable * 3 / 4);
}

// Counts nodes, and notices when a limit is reached.
class Budget {
 public:
  Budget() = default;
  explicit Budget(const Limits& limits) : limits_(limits) {}

  void spend(std::uint64_t nodes = 1) {
    nodes_ += nodes;
    if (nodes_ < next_look_) return;
    // The clock is slow to read, so it is read only now and then.
    next_look_ = std::min(nodes_ + 256, limits_.nodes);
    if (nodes_ >= limits_.nodes || is_called_off()) spent_ = true;
  }

  bool is_spent() const { return spent_; }
  bool is_called_off() const {
    return (limits_.stop != nullptr && *limits_.stop) ||
           (limits_.is_interrupted && limits_.is_interrupted()) ||
           (limits_.time && elapsed() >= *limits_.time);
  }
  std::uint64_t nodes() const { return nodes_; }
  Milliseconds elapsed() const { return since(start_); }

  // The limits for a part of the work: `percent` of the time that is left.
  Limits share(int percent = 100) const {
    Limits part = limits_;
    if (part.time) part.time = std::max(*part.time - elapsed(), Milliseconds{0}) * percent / 100;
    return part;
  }

 private:
  Limits limits_;
  Timer::time_point start_ = Timer::now();
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = std::min<std::uint64_t>(256, limits_.nodes);
  bool spent_ = false;
};

}  // namespace lele
