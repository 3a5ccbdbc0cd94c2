// Getting the most from whatever processor we find ourselves on.
#pragma once

#include <algorithm>
#include <thread>
#include <vector>

#include "base/thread.h"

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
auto cpu_dispatch(const Work& work) {
  return kHasAvx2 ? with_avx2(work) : work();
}

#else

template <class Work>
auto cpu_dispatch(const Work& work) {
  return work();
}

#endif

inline int core_count() {
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

// Calls work(0) to work(threads - 1) side by side, and waits for them all. Where the host allows
// fewer threads the later calls are left out, so work(0) must be able to do the whole job.
template <class Work>
void in_parallel(int threads, const Work& work) {
  std::vector<Thread> helpers(threads - 1);
  for (int i = 1; i < threads; ++i) {
    if (helpers[i - 1].start([&work, i] { work(i); }).failed()) break;
  }
  work(0);
  for (Thread& helper : helpers) helper.join();
}

}  // namespace lele
