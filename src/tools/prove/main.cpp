// Solves positions of Kōnane on all cores and writes the book, or estimates what that would cost.
#include <iostream>

#include "base/text.h"
#include "engine/notation.h"
#include "tools/prove/probe.h"
#include "tools/prove/prover.h"

namespace lele {
namespace {

constexpr std::string_view kProveUsage =
    "usage: lele-prove [--leaves MILLIONS] BOOK MEGABYTES [ROOT...]\n"
    "       lele-prove --estimate STONES PROBES ROOT\n"
    "A ROOT is a position, or moves from the start such as 'd5 d4'. With none, each line of the\n"
    "input is one. It carries on from what BOOK holds, and saves to it every minute.\n"
    "The proof under a leaf of the book has less than a million nodes, or than MILLIONS.\n"
    "An estimate solves a sample of the proof's positions with that many stones.\n";

constexpr std::size_t kLargestBook = 256 * kMegabyte;

Result<Position> root_named(const std::string& text) {
  const bool is_position = text.find('/') != text.npos;
  Result<Position> root = is_position ? konane().parse_position(text) : konane().start();
  if (!root) return root;
  const auto moves = parse_line(konane(), *root, is_position ? "" : text);
  if (!moves) return moves.error();
  for (const Move& move : *moves) *root = root->after(move);
  if (Konane::is_opening(*root)) return Error{in_quotes(text) + " is before the second removal"};
  return root;
}

Failure prove(const fs::path& path, const ProverOptions& options, std::vector<std::string> roots) {
  const Result<std::string> file = fs::exists(path) ? read_file(path, kLargestBook) : book_file({});
  if (!file) return file.error();
  const Result<Book> book = Book::in(*file);
  if (!book) return Error{printable(path.string()) + ": " + book.error().message};
  if (roots.empty()) {
    for (std::string line; std::getline(std::cin, line);) roots.push_back(line);
  }
  Prover prover(*book, path, options, std::cout);
  for (const std::string& text : roots) {
    const Result<Position> root = root_named(text);
    if (!root) return root.error();
    const auto verdict = prover.prove(*root, built_in_openings(konane()), {});
    if (!verdict) return verdict.error();
    std::cout << text << ": a " << name_of(verdict->value()) << " for the mover, after "
              << prover.nodes() << " nodes in all" << std::endl;
  }
  return std::nullopt;
}

Failure estimate(int stones, int probes, const std::string& text) {
  constexpr std::uint64_t kNodesForReply = 200'000;
  const Result<Position> root = root_named(text);
  if (!root) return root.error();
  Master master(konane(), master_knowledge(konane()));
  Random random(stones);
  double lines = 0;
  double nodes = 0;
  int lost = 0;
  for (int n = 1; n <= probes; ++n) {
    const Probe found =
        probe(*root, stones, built_in_openings(konane()), master, kNodesForReply, random);
    const auto solver = Solver::create(konane(), {built_in_weights(konane()), nullptr}, {256});
    lost += solver->solve(found.end, {}).value().verdict == Verdict::Loss ? 1 : 0;
    lines += found.lines;
    nodes += found.lines * static_cast<double>(solver->nodes());
    std::cout << std::setprecision(2) << lost << " of " << n << " lost, the last in "
              << solver->nodes() << " nodes: about " << lines / n << " lines, and " << nodes / n
              << " nodes if they shared nothing" << std::endl;
  }
  return std::nullopt;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  using namespace lele;
  std::vector<std::string> given(argv, argv + argc);
  const auto number = [&](std::size_t at) {
    return at < given.size() ? parse_number(given[at], 1, 1 << 20).value_or(0) : 0;
  };
  const auto starts_with = [&](std::string_view option) {
    return given.size() > 2 && given[1] == option;
  };
  ProverOptions options{.threads = core_count()};
  if (starts_with("--leaves")) {
    options.leaf_nodes *= number(2);
    given.erase(given.begin() + 1, given.begin() + 3);
  }
  const bool estimates = starts_with("--estimate");
  if (options.leaf_nodes == 0 || number(2) == 0 ||
      (estimates && (given.size() != 5 || number(3) == 0))) {
    std::cerr << kProveUsage;
    return 2;
  }
  options.megabytes = number(2);
  const Failure failure = estimates ? estimate(number(2), number(3), given[4])
                                    : prove(given[1], options, {given.begin() + 3, given.end()});
  if (failure) std::cerr << "lele-prove: " << failure->message << '\n';
  return failure ? 1 : 0;
}
