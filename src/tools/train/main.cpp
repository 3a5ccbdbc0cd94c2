// Teaches a network, from nothing or from a weights file, by rounds of play and fitting. Everything
// is kept in FOLDER, so a run that is stopped carries on from its last finished step.
#include <algorithm>
#include <iostream>

#include "ai/games.h"
#include "base/mapped_file.h"
#include "base/text.h"
#include "tools/train/fit.h"
#include "tools/train/tasks.h"

namespace lele {
namespace {

// In a fixed number of parts, so that the games are the same on any number of cores.
template <class Task>
std::string play_round(const Task& task, std::string_view weights, std::size_t count, int round) {
  constexpr int kParts = 32;
  std::array<std::vector<typename Task::Sample>, kParts> parts;
  std::atomic<int> next = 0;
  in_parallel(core_count(), [&](int /*thread*/) {
    for (int part = 0; (part = next++) < kParts;) {
      Random random(round * kParts + part);
      parts[part] = task.play(weights, count / kParts, round, random);
    }
  });
  std::string bytes;
  for (const auto& part : parts)
    bytes.append(reinterpret_cast<const char*>(part.data()), std::span(part).size_bytes());
  return bytes;
}

fs::path file_of(const fs::path& folder, int round, const char* kind) {
  return folder / (std::to_string(round) + kind);
}

template <class Item>
Result<std::vector<Item>> read_samples(const fs::path& folder, int first_round, int last_round) {
  std::vector<Item> samples;
  for (int round = first_round; round <= last_round; ++round) {
    const auto file = MappedFile::open(file_of(folder, round, ".samples"));
    if (!file) return file.error();
    const auto* const first = reinterpret_cast<const Item*>(file->bytes().data());
    samples.insert(samples.end(), first, first + file->bytes().size() / sizeof(Item));
  }
  if (samples.empty()) return Error{printable(folder.string()) + " has lost its samples"};
  return samples;
}

template <class Task>
Failure train(const Task& task, typename Task::Learner& learner, const fs::path& folder,
              int rounds) {
  const std::span checkpoint = learner.checkpoint();
  if (Failure failure = write_file(file_of(folder, 0, ".weights"), learner.file())) return failure;
  for (int round = 1; round <= rounds; ++round) {
    const auto start = Timer::now();
    const auto saved = read_file(file_of(folder, round, ".floats"), checkpoint.size());
    if (saved && saved->size() == checkpoint.size()) {
      std::ranges::copy(*saved, checkpoint.begin());
      continue;
    }
    const Plan plan = Task::plan(round);
    if (const fs::path path = file_of(folder, round, ".samples"); !fs::exists(path)) {
      // Mapped, since the networks are quicker when their rows start on a cache line.
      const auto file = MappedFile::open(file_of(folder, round - 1, ".weights"));
      if (!file) return file.error();
      const Result<std::string_view> weights = weights_in(file->bytes(), learner.kind());
      if (!weights) return weights.error();
      if (Failure failure = write_file(path, play_round(task, *weights, plan.samples, round)))
        return failure;
    }
    const auto samples =
        read_samples<typename Task::Sample>(folder, plan.first_round_fitted, round);
    if (!samples) return samples.error();
    const Milliseconds playing = since(start);

    Random random(round);
    const double error =
        fit(learner, *samples, plan.draws_per_new_sample * plan.samples, plan.rate, random);
    Failure failure = write_file(file_of(folder, round, ".weights"), learner.file());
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

template <class Task>
Failure train_from_nothing(const Task& task, const fs::path& folder, int rounds) {
  Random first_weights(0);
  typename Task::Learner learner(first_weights);
  return train(task, learner, folder, rounds);
}

template <class Task>
Failure train_from_weights(const Task& task, const fs::path& folder, int rounds,
                           const fs::path& start) {
  const Result<MappedFile> file = MappedFile::open(start);
  if (!file) return file.error();
  const Result<std::string> weights = evaluation_in(file->bytes(), task.rules);
  if (!weights) return Error{printable(start.string()) + ": " + weights.error().message};
  Random unused(0);
  typename Task::Learner learner(unused);
  learner.start_from(*weights);
  return train(task, learner, folder, rounds);
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  using namespace lele;
  const auto rounds = argc == 4 || argc == 5 ? parse_number(argv[3], 1, 10'000) : std::nullopt;
  const Rules* const rules = rounds ? rules_named(argv[1]) : nullptr;
  if (!rounds || (rules == nullptr && (argc == 5 || std::string_view(argv[1]) != "solver"))) {
    std::cerr << "usage: lele-train checkers|konane FOLDER ROUNDS [WEIGHTS]\n"
                 "       lele-train solver FOLDER ROUNDS\n";
    return 2;
  }
  const auto evaluation = [&]<class Eval>(Eval) {
    const EvaluationTask<Eval> task{*rules};
    return argc == 5 ? train_from_weights(RefiningTask<Eval>{task}, argv[2], *rounds, argv[4])
                     : train_from_nothing(task, argv[2], *rounds);
  };
  const Failure failure = rules == nullptr ? train_from_nothing(ForecastTask{}, argv[2], *rounds)
                                           : with_eval(*rules, evaluation);
  if (failure) std::cerr << "lele-train: " << failure->message << '\n';
  return failure ? 1 : 0;
}
