#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace lele {

// The standard fixes its generators but not its distributions, so the few that we need are here:
// a seed gives the same game with every library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : generator_(seed) {}

  static std::uint64_t fresh_seed() {
    thread_local std::random_device device;  // Making one is slow in a virtual machine.
    return device();
  }

  std::uint64_t next() { return generator_(); }
  std::size_t below(std::size_t bound) { return next() % bound; }
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  bool chance(int percent) { return between(0, 99) < percent; }

  template <class List>
  auto pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  void shuffle(List& list) {
    for (std::size_t i = list.size(); i > 1; --i) std::swap(list[i - 1], list[below(i)]);
  }

 private:
  std::mt19937_64 generator_;
};

}  // namespace lele
