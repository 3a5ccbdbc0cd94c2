// Proves that Black loses the corner opening of Kōnane, on all cores, and writes the book.
#include <iostream>

#include "base/text.h"
#include "tools/prove/prover.h"

namespace lele {
namespace {

constexpr std::size_t kLargestBook = 256 * kMegabyte;

Failure prove_corner(const fs::path& path, std::size_t megabytes) {
  const Result<std::string> file = fs::exists(path) ? read_file(path, kLargestBook) : book_file({});
  if (!file) return file.error();
  const Result<Book> book = Book::in(*file);
  if (!book) return Error{printable(path.string()) + ": " + book.error().message};
  Prover prover(*book, path, {megabytes, core_count()}, std::cout);
  const Result<bool> is_lost = prover.prove(Stones(corner_opening()), {});
  if (!is_lost) return is_lost.error();
  std::cout << (*is_lost ? "White" : "Black") << " wins, after " << prover.nodes() << " nodes\n";
  return std::nullopt;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  const auto megabytes = argc == 3 ? lele::parse_number(argv[2], 1, 1 << 20) : std::nullopt;
  if (!megabytes) {
    std::cerr << "usage: lele-prove BOOK MEGABYTES\n"
                 "Carries on from what BOOK holds, and saves to it every minute.\n";
    return 2;
  }
  const lele::Failure failure = lele::prove_corner(argv[1], *megabytes);
  if (failure) std::cerr << "lele-prove: " << failure->message << '\n';
  return failure ? 1 : 0;
}
