// Solves positions, and keeps the top of the proof in a book file. That and a file of setbacks are
// all of its state, so a run that is killed carries on from the last save.
#pragma once

#include <iomanip>
#include <numeric>
#include <ostream>

#include "ai/solver/parallel_proof.h"
#include "base/files.h"
#include "base/text.h"
#include "tools/prove/book_builder.h"
#include "tools/prove/parts.h"
#include "tools/prove/setbacks.h"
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
        leaf_nodes_(options.leaf_nodes),
        log_(log),
        builder_(so_far, options.leaf_nodes),
        proof_({options.megabytes, options.threads}, std::bind_front(&Prover::hear, this)) {
    // As if they had been very costly, so that the table never drops them. The book has only one
    // of a position's mirror images, and the table tells small ones apart.
    for (const Stones lost : so_far.positions()) {
      for (int which = 0; which < Stones::kSymmetries; ++which)
        proof_.tables().results.store(ProofPath::key_of(lost.symmetry(which)), /*wins=*/false,
                                      UINT64_MAX);
    }
  }

  // For the mover, once both stones are removed. Nothing if a part takes more than `limits`.
  // The book gets an answer to each of the loser's moves, so this also deepens it under a leaf.
  Result<std::optional<Verdict>> prove(const Position& root, const OpeningBook& openings,
                                       const Limits& limits) {
    if (const Failure failure = recall_setbacks()) return *failure;
    limits_ = limits;
    saved_ = started_ = Timer::now();
    reports_.clear();
    parts_ = Partition(openings, root).parts();
    const std::optional<Verdict> verdict = solve_parts();
    if (!failure_) failure_ = save();
    if (failure_) return *failure_;
    std::error_code ignored;
    if (verdict) fs::remove(setbacks_path(), ignored);
    return verdict;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::size_t kLargestSetbacks = 256 * kMegabyte;

  fs::path setbacks_path() const { return path_.string() + ".setbacks"; }

  Failure recall_setbacks() {
    if (!fs::exists(setbacks_path())) return std::nullopt;
    const Result<std::string> file = read_file(setbacks_path(), kLargestSetbacks);
    if (!file) return file.error();
    if (const Failure failure = setbacks_.read(*file))
      return Error{printable(setbacks_path().string()) + ": " + failure->message};
    setbacks_.teach(proof_.tables());
    return std::nullopt;
  }

  Failure save() {
    const Failure failure = write_file(path_, builder_.file());
    return failure ? failure : write_file(setbacks_path(), setbacks_.file());
  }

  void hear(const Goal& goal, std::span<const Branch> branches, std::uint64_t nodes) {
    if (goal.proof_number == kProven) builder_.hear(goal.stones, branches, nodes);
    if (nodes >= leaf_nodes_) setbacks_.hear(goal);
  }

  std::optional<Verdict> solve_parts() {
    std::optional<Stones> lost;
    for (part_ = 0; part_ < parts_.size(); ++part_) {
      lost = find_lost(parts_[part_].position);
      if (!lost) return std::nullopt;
    }
    --part_;
    for (const Stones next : lost.value().successors()) {
      if (!find_lost(next.position())) return std::nullopt;
    }
    builder_.prune(*lost);
    return *lost == Stones(parts_.back().position) ? Verdict::Loss : Verdict::Win;
  }

  std::optional<Stones> find_lost(const Position& position) {
    const std::thread::id saver = std::this_thread::get_id();
    std::atomic<bool> has_failed = false;
    Limits limits = limits_;
    limits.is_interrupted = [&] {
      if (std::this_thread::get_id() == saver && !failure_ && since(saved_) >= between_saves_) {
        failure_ = save();
        has_failed = failure_.has_value();
        report();
        saved_ = Timer::now();
      }
      return has_failed.load();
    };
    const std::optional<Stones> lost = proof_.prove_any(goals_of(position), limits);
    nodes_ += proof_.nodes();
    if (lost) builder_.add(*lost);
    return failure_ ? std::nullopt : lost;
  }

  double share_left() {
    const auto nodes_from = [&](std::size_t first) {
      return std::accumulate(parts_.begin() + static_cast<std::ptrdiff_t>(first), parts_.end(), 0.0,
                             [](double sum, const Part& part) { return sum + part.nodes; });
    };
    const std::vector<Stones> goals = goals_of(parts_[part_].position);
    ProofTables nothing_known(1);
    // A part that has turned out larger than its forecast is no more than all left.
    const double of_part =
        std::min(1.0, Survey(proof_.tables(), goals).left() / Survey(nothing_known, goals).left());
    return (of_part * parts_[part_].nodes + nodes_from(part_ + 1)) / nodes_from(0);
  }

  void report() {
    const Progress now{static_cast<double>(since(started_).count()) / 60'000, share_left()};
    log_ << std::fixed << std::setprecision(2) << now.minutes << " minutes, part " << part_ + 1
         << " of " << parts_.size() << ": " << 100 * now.left << "% of the forecast work is left";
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
  std::uint64_t leaf_nodes_;
  std::ostream& log_;
  Setbacks setbacks_;
  BookBuilder builder_;
  ParallelProof proof_;
  Limits limits_;
  std::vector<Part> parts_;
  std::size_t part_ = 0;  // The one in hand.
  std::uint64_t nodes_ = 0;
  Timer::time_point started_;
  Timer::time_point saved_;
  Failure failure_;
};

}  // namespace lele
