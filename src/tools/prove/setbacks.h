// The costly tries of a proof that came to nothing. The book holds only what is proven, so without
// these a run that is started again would make the same tries, and a short one would never get on.
// They decide only where to look, so no result depends on them.
#pragma once

#include <bit>
#include <map>
#include <mutex>

#include "ai/solver/proof_path.h"
#include "ai/word_file.h"

namespace lele {

class Setbacks {
 public:
  Failure read(std::string_view file) {
    const Result<Words> words = words_in(file, kHeader);
    if (!words) return words.error();
    if (words->size() % kWordsEach != 0) return Error{"the book is cut short"};
    for (std::size_t at = 0; at < words->size(); at += kWordsEach)
      goals_[(*words)[at]] = std::bit_cast<Entry>(std::array{(*words)[at + 1], (*words)[at + 2]});
    return std::nullopt;
  }

  void teach(ProofTables& tables) const {
    for (const auto& [key, entry] : goals_) {
      if (entry.estimate.proof_number == kDisproven)
        tables.results.store(key, /*wins=*/true, UINT64_MAX);
      else
        tables.estimates.store(key, entry.estimate);
    }
  }

  // A goal that a search has just left.
  void hear(const Goal& goal) {
    const std::lock_guard lock(mutex_);
    if (goal.proof_number == kProven)
      goals_.erase(goal.key);
    else
      goals_[goal.key] = {{goal.proof_number, goal.threshold, goal.risk}};
  }

  std::string file() {
    const std::lock_guard lock(mutex_);
    std::vector<std::uint64_t> words;
    for (const auto& [key, entry] : goals_) {
      const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(entry);
      words.insert(words.end(), {key, first, second});
    }
    return word_file(kHeader, words);
  }

 private:
  static constexpr std::string_view kHeader = "lele-setbacks 1\n";
  static constexpr std::size_t kWordsEach = 3;

  struct Entry {
    EstimateTable::Estimate estimate;
    std::uint32_t padding = 0;
  };

  std::mutex mutex_;
  std::map<std::uint64_t, Entry> goals_;
};

}  // namespace lele
