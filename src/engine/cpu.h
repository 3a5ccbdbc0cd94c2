// Getting the most from whatever processor we find ourselves on.
#pragma once

#include <algorithm>
#include <thread>
#include <vector>

namespace lele {

#if defined(__x86_64__)

inline const bool kHasAvx2 = [] {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("bmi2");
}();

template <class Work>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(const Work& work) {
  return work();
}

// Compiles `work` twice, and runs the better copy that this processor can.
template <class Work>
auto fastest(const Work& work) {
  return kHasAvx2 ? with_avx2(work) : work();
}

#else

template <class Work>
auto fastest(const Work& work) {
  return work();
}

#endif

inline int core_count() {
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

// Calls work(0) to work(threads - 1) side by side, and waits for them all.
template <class Work>
void in_parallel(int threads, const Work& work) {
  std::vector<std::thread> helpers;
  for (int i = 1; i < threads; ++i) helpers.emplace_back(work, i);
  work(0);
  for (std::thread& helper : helpers) helper.join();
}

}  // namespace lele
