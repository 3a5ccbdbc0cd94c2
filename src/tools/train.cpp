// Learns a game's evaluation from nothing, by rounds of self-play and fitting. Everything is kept
// in FOLDER, so a run that is stopped carries on from its last finished step.
#include <algorithm>
#include <iostream>
#include <numbers>

#include "ai/built_in.h"
#include "ai/games.h"
#include "engine/text.h"
#include "tools/learner.h"

namespace lele {
namespace {

using Samples = std::vector<Sample>;

// Early networks are soon outgrown, so early rounds are small and quick.
struct Plan {
  explicit Plan(int round)
      : samples(std::min(100'000 * round, 1'000'000)),
        nodes(std::min(200 + 50 * round, 1000)),
        oldest_round(std::max({1, round / 2, round - 5})),
        draws(15 * samples) {}

  std::size_t samples;  // New in this round.
  std::uint64_t nodes;  // For each move.
  int oldest_round;     // The first whose samples are still fitted.
  std::size_t draws;    // How many samples the fitting looks at.
};

// In a fixed number of parts, so that the games are the same on any number of cores.
Samples play(const Rules& rules, const std::string& weights, const Plan& plan, int round) {
  constexpr int kParts = 32;
  std::array<Samples, kParts> parts;
  std::atomic<int> next = 0;
  in_parallel(core_count(), [&](int /*thread*/) {
    for (int part = 0; (part = next++) < kParts;) {
      const auto search = Search::create(rules, {weights, &built_in_endgames()}, 1);
      Random random(round * kParts + part);
      while (parts[part].size() < plan.samples / kParts)
        play_for_samples(rules, *search, plan.nodes, random, parts[part]);
    }
  });
  Samples samples;
  for (const Samples& part : parts) samples.insert(samples.end(), part.begin(), part.end());
  return samples;
}

fs::path file_of(const fs::path& folder, int round, const char* kind) {
  return folder / (std::to_string(round) + kind);
}

Result<Samples> read_samples(const fs::path& folder, int first_round, int last_round) {
  Samples samples;
  for (int round = first_round; round <= last_round; ++round) {
    const auto file = MappedFile::open(file_of(folder, round, ".samples"));
    if (!file) return file.error();
    const auto* const first = reinterpret_cast<const Sample*>(file->bytes().data());
    samples.insert(samples.end(), first, first + file->bytes().size() / sizeof(Sample));
  }
  return samples;
}

// The rate rises briefly, then falls along a cosine. Returns the error at the end.
template <class Eval>
double fit(Learner<Eval>& learner, const Samples& samples, const Plan& plan, Random& random) {
  const std::size_t steps = plan.draws / Learner<Eval>::kBatch;
  double error = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    const double done = static_cast<double>(step) / static_cast<double>(steps);
    const double rate = 0.001 * std::min(1.0, done * 30) * (1 + std::cos(std::numbers::pi * done));
    error += 0.02 * (learner.step(samples, static_cast<float>(rate), random) - error);
  }
  return error;
}

template <class Eval>
Failure train(const Rules& rules, const fs::path& folder, int rounds) {
  Random first_weights(0);
  Learner<Eval> learner(first_weights);
  const std::span checkpoint = learner.checkpoint();
  for (int round = 1; round <= rounds; ++round) {
    const auto start = Timer::now();
    const auto saved = read_file(file_of(folder, round, ".floats"), checkpoint.size());
    if (saved && saved->size() == checkpoint.size()) {
      std::ranges::copy(*saved, checkpoint.begin());
      continue;
    }
    const Plan plan(round);
    Random random(round);
    if (const fs::path path = file_of(folder, round, ".samples"); !fs::exists(path)) {
      const Samples fresh = play(rules, learner.weights_file(), plan, round);
      const std::string_view bytes(reinterpret_cast<const char*>(fresh.data()),
                                   fresh.size() * sizeof(Sample));
      if (Failure failure = write_file(path, bytes)) return failure;
    }
    const auto samples = read_samples(folder, plan.oldest_round, round);
    if (!samples) return samples.error();
    const Milliseconds playing = since(start);

    const double error = fit(learner, *samples, plan, random);
    Failure failure = write_file(file_of(folder, round, ".weights"), learner.weights_file());
    if (!failure)
      failure =
          write_file(file_of(folder, round, ".floats"), {checkpoint.data(), checkpoint.size()});
    if (failure) return failure;
    std::cout << "round " << round << ": " << playing.count() / 1000 << " s playing, "
              << (since(start) - playing).count() / 1000 << " s fitting " << samples->size()
              << " samples, error " << error << std::endl;
  }
  return std::nullopt;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  using namespace lele;
  const Rules* const rules = argc == 4 ? rules_named(argv[1]) : nullptr;
  const auto rounds = argc == 4 ? parse_number(argv[3], 1, 10'000) : std::nullopt;
  if (rules == nullptr || !rounds) {
    std::cerr << "usage: lele-train GAME FOLDER ROUNDS\n";
    return 2;
  }
  const Failure failure =
      with_eval(*rules, [&]<class Eval>(Eval) { return train<Eval>(*rules, argv[2], *rounds); });
  if (failure) std::cerr << "lele-train: " << failure->message << '\n';
  return failure ? 1 : 0;
}
