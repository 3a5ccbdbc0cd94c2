// Proves a position lost, and keeps the top of the proof in a book file. That file is all of its
// state, so a run that is killed carries on from the last save.
#pragma once

#include <iomanip>
#include <ostream>

#include "ai/solver/parallel_proof.h"
#include "base/files.h"
#include "tools/prove/book_builder.h"
#include "tools/prove/survey.h"

namespace lele {

struct ProverOptions {
  std::size_t megabytes;
  int threads;
  std::uint64_t leaf_nodes = 1'000'000;
  Milliseconds between_saves{60'000};
};

class Prover {
 public:
  Prover(const Book& so_far, fs::path path, const ProverOptions& options, std::ostream& log)
      : path_(std::move(path)),
        between_saves_(options.between_saves),
        log_(log),
        builder_(so_far, options.leaf_nodes),
        proof_({options.megabytes, options.threads},
               std::bind_front(&BookBuilder::hear, &builder_)) {
    // As if they had been very costly, so that the table never drops them.
    for (const Stones lost : so_far.positions())
      proof_.tables().results.store(ProofPath::key_of(lost), /*wins=*/false, UINT64_MAX);
  }

  // Whether it is proven. It is not if a limit comes first, or if the mover wins.
  Result<bool> prove(Stones root, Limits limits) {
    const auto start = Timer::now();
    const std::thread::id saver = std::this_thread::get_id();
    auto saved = start;
    Failure failure;
    std::atomic<bool> has_failed = false;
    limits.is_interrupted = [&] {
      if (std::this_thread::get_id() == saver && !failure && since(saved) >= between_saves_) {
        failure = write_file(path_, builder_.file());
        has_failed = failure.has_value();
        report(root, since(start));
        saved = Timer::now();
      }
      return has_failed.load();
    };
    const bool is_proven = proof_.prove_any({&root, 1}, limits).has_value();
    if (!failure)
      failure = write_file(path_, is_proven ? builder_.final_file(root) : builder_.file());
    if (failure) return *failure;
    return is_proven;
  }

  std::uint64_t nodes() const { return proof_.nodes(); }

 private:
  void report(Stones root, Milliseconds elapsed) {
    ProofTables nothing_known(1);
    const Progress now{static_cast<double>(elapsed.count()) / 60'000,
                       Survey(proof_.tables(), root).left() / Survey(nothing_known, root).left()};
    log_ << std::fixed << std::setprecision(1) << now.minutes << " minutes, " << nodes() / 1'000'000
         << " million nodes: " << 100 * now.left << "% of the forecast work is left";
    reports_.push_back(now);
    // By the latter half of the run, since it takes a while to find what earlier runs have done.
    const Progress& then = reports_[reports_.size() / 2];
    if (reports_.size() > kReportsToSettle && now.left < then.left) {
      const double rate = (then.left - now.left) / (now.minutes - then.minutes);
      log_ << ", or about " << std::lround(now.left / rate) << " minutes";
    }
    log_ << std::endl;
  }

  struct Progress {
    double minutes;
    double left;
  };

  static constexpr std::size_t kReportsToSettle = 5;

  std::vector<Progress> reports_;
  fs::path path_;
  Milliseconds between_saves_;
  std::ostream& log_;
  BookBuilder builder_;
  ParallelProof proof_;
};

}  // namespace lele
