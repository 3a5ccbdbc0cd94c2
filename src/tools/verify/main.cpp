// Checks a Kōnane book, and proves its leaves again, on all cores.
#include <iostream>
#include <mutex>

#include "ai/solver/solver.h"
#include "base/files.h"
#include "base/mapped_file.h"
#include "base/random.h"
#include "base/text.h"
#include "tools/verify/book_check.h"
#include "tools/verify/leaf_log.h"
#include "tools/verify/plain_prover.h"

namespace lele {
namespace {

enum class Method : std::uint8_t { Solver, Plain };

// From an empty table, as `lele solve` would.
bool is_lost_by_solver(const Position& leaf) {
  constexpr std::size_t kMegabytes = 16;
  const auto solver = Solver::create(konane(), {built_in_weights(konane()), nullptr}, {kMegabytes});
  const std::optional<Proof> proof = solver->solve(leaf, {});
  return proof && proof->verdict == Verdict::Loss;
}

// Those that the log lacks. It stops at one that is not lost.
Failure prove_leaves(std::vector<Position> leaves, Method method, LeafLog& log) {
  std::erase_if(leaves, [&](const Position& leaf) { return log.time_of(leaf).has_value(); });
  std::cout << leaves.size() << " leaves to prove" << std::endl;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  Failure failure;
  in_parallel(core_count(), [&](int /*thread*/) {
    PlainProver plain(method == Method::Plain ? 24 : 1);
    for (std::size_t n = 0; (n = next++) < leaves.size();) {
      const auto start = Timer::now();
      const bool is_lost =
          method == Method::Plain ? !plain.mover_wins(leaves[n]) : is_lost_by_solver(leaves[n]);
      const std::lock_guard lock(mutex);
      if (failure) return;
      failure =
          is_lost
              ? log.add(leaves[n], since(start))
              : Error{"the book is wrong: " + konane().position_text(leaves[n]) + " is not lost"};
    }
  });
  return failure;
}

void sum_up(const std::vector<Position>& leaves, const LeafLog& log) {
  std::vector<Milliseconds> times;
  times.reserve(leaves.size());
  for (const Position& leaf : leaves) times.push_back(log.time_of(leaf).value());
  std::ranges::sort(times);
  const auto time_at = [&](int percent) {
    return times[(times.size() - 1) * percent / 100].count();
  };
  std::cout << leaves.size() << " leaves proven\nmilliseconds: median " << time_at(50) << ", 90% "
            << time_at(90) << ", 99% " << time_at(99) << ", most " << time_at(100) << '\n';
}

Failure verify(const fs::path& path, std::string_view method, std::size_t count,
               const fs::path& log_path) {
  const Result<MappedFile> file = MappedFile::open(path);
  if (!file) return file.error();
  const Result<BookCheck> book = BookCheck::of(file->bytes());
  if (!book) return Error{printable(path.string()) + ": " + book.error().message};
  std::vector<Position> leaves = book->leaves();
  std::cout << book->positions().size() << " positions, of which " << leaves.size()
            << " are leaves\nfirst moves that lose, if the leaves do:";
  const std::vector<Move> openings = book->lost_openings();
  for (const Move& move : openings) std::cout << ' ' << konane().move_text(move, Naming::Standard);
  std::cout << (openings.empty() ? " none" : "") << std::endl;

  Random(1).shuffle(leaves);
  leaves.resize(std::min(count, leaves.size()));
  if (leaves.empty()) return std::nullopt;
  Result<LeafLog> log = LeafLog::open(log_path, method);
  if (!log) return log.error();
  Failure failure = prove_leaves(leaves, method == "plain" ? Method::Plain : Method::Solver, *log);
  if (!failure) sum_up(leaves, *log);
  return failure;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  using namespace lele;
  constexpr int kAll = 1 << 30;
  const std::vector<std::string_view> given(argv, argv + argc);
  const bool has_method = (argc == 4 || argc == 5) && (given[2] == "solver" || given[2] == "plain");
  const auto count = !has_method         ? std::nullopt
                     : given[3] == "all" ? std::optional(kAll)
                                         : parse_number(given[3], 0, kAll);
  if (!count) {
    std::cerr << "usage: lele-verify BOOK solver|plain LEAVES|all [LOG]\n"
                 "Each leaf that is proven goes in LOG, and a later run passes over it.\n";
    return 2;
  }
  const Failure failure = verify(given[1], given[2], *count, argc == 5 ? given[4] : "/dev/null");
  if (failure) std::cerr << "lele-verify: " << failure->message << '\n';
  return failure ? 1 : 0;
}
