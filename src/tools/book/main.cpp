// Grows an opening book on all cores. It saves as it goes, so it can be killed and run again.
#include <fstream>
#include <iostream>

#include "ai/built_in.h"
#include "base/files.h"
#include "base/text.h"
#include "engine/checkers/openings.h"
#include "engine/pdn/reader.h"
#include "tools/book/grower.h"

namespace lele {
namespace {

constexpr std::size_t kLargestOpeningBook = 2'000'000;
constexpr std::size_t kRoomForBatch = 50'000;
constexpr std::size_t kLeavesEachThread = 16;

Result<BookScores> read_scores(const Rules& rules, const fs::path& path) {
  if (!fs::exists(path)) return BookScores();
  const Result<std::string> file = read_file(path, kLargestOpeningBook);
  if (!file) return file.error();
  const Result<OpeningBook> book = OpeningBook::in(rules, *file);
  if (!book) return Error{printable(path.string()) + ": " + book.error().message};
  return book->scores();
}

Failure grow(const Rules& rules, const fs::path& path, int minutes, const char* lost_games) {
  Result<BookScores> scores = read_scores(rules, path);
  if (!scores) return scores.error();
  std::ifstream in(lost_games != nullptr ? lost_games : "/dev/null");
  if (!in) return file_error(lost_games);
  PdnReader reader(in);
  std::vector<Position> roots{rules.start()};
  for (const NamedOpening& opening : named_openings(rules))
    roots.push_back(opening.game.position());
  Knowledge knowledge = master_knowledge(rules);
  knowledge.openings = nullptr;
  BookGrower grower(rules, knowledge, std::move(*scores), roots, {.threads = core_count()});

  for (const auto start = Timer::now(); since(start) < std::chrono::minutes{minutes};) {
    const auto record = reader.next();
    if (record && (record->rules != &rules || !record->start)) continue;
    const std::vector<Position> leaves = record
                                             ? grower.leaves_along(record->game())
                                             : grower.next_leaves(kLeavesEachThread * core_count());
    grower.expand(leaves);
    const std::string file = opening_book_file(grower.scores());
    if (Failure failure = write_file(path, file)) return failure;
    std::cout << grower.scores().size() << " positions" << std::endl;
    if ((!record && leaves.empty()) || file.size() + kRoomForBatch > kLargestOpeningBook) break;
  }
  return std::nullopt;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) {
  const bool has_operands = argc == 4 || argc == 5;
  const lele::Rules* const rules = has_operands ? lele::rules_named(argv[1]) : nullptr;
  const auto minutes = has_operands ? lele::parse_number(argv[3], 1, 1'000'000) : std::nullopt;
  if (rules == nullptr || !minutes) {
    std::cerr
        << "usage: lele-book GAME BOOK MINUTES [GAMES]\n"
           "Grows BOOK for so long. It first deepens it along the games of the PDN file GAMES.\n";
    return 2;
  }
  const lele::Failure failure = lele::grow(*rules, argv[2], *minutes, argv[4]);
  if (failure) std::cerr << "lele-book: " << failure->message << '\n';
  return failure ? 1 : 0;
}
