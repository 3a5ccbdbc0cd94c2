#include "ai/built_in.h"

#include <unistd.h>

#include <cerrno>
#include <deque>
#include <mutex>
#include <stdexcept>

#include "ai/endgame/wdl_builder.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"
#include "ai/solver/book.h"
#include "ai/solver/forecast.h"
#include "base/cpu.h"
#include "base/embed.h"
#include "base/text.h"

LELE_EMBED(konane_weights, "src/ai/eval/konane.weights")
LELE_EMBED(checkers_weights, "src/ai/eval/checkers.weights")
LELE_EMBED(forecast_weights, "src/ai/solver/solver.weights")
LELE_EMBED(konane_book, "src/ai/solver/konane.book")
LELE_EMBED(konane_openings, "src/ai/openings/konane.openings")
LELE_EMBED(checkers_openings, "src/ai/openings/checkers.openings")
LELE_EMBED(small_tables, LELE_TABLES)

namespace lele {
namespace {

std::string_view file_of(KonaneEval /*game*/) { return konane_weights(); }
std::string_view file_of(CheckersEval /*game*/) { return checkers_weights(); }

std::string_view openings_of(KonaneEval /*game*/) { return konane_openings(); }
std::string_view openings_of(CheckersEval /*game*/) { return checkers_openings(); }

std::string_view checked_weights(std::string_view file, const NetworkKind& kind) {
  const Result<std::string_view> weights = weights_in(file, kind);
  if (!weights)
    throw std::logic_error("built with a wrong weights file: " + weights.error().message);
  return *weights;
}

const Endgames& latest_endgames(bool look_again) {
  static std::mutex mutex;
  // A Master may still be reading an earlier set.
  static std::deque<Endgames> sets;
  const std::lock_guard lock(mutex);
  if (sets.empty() || look_again) sets.push_back(find_endgames());
  return sets.back();
}

}  // namespace

const Endgames& built_in_endgames() {
  static const Endgames endgames = [] {
    Endgames tables;
    tables.add_built_in(small_tables());
    return tables;
  }();
  return endgames;
}

Endgames find_endgames(std::size_t spare_bytes) {
  Endgames tables;
  tables.add_built_in(small_tables());
  tables.add_folder(cache_folder(), spare_bytes);
  for (const fs::path& folder : shared_data_folders()) tables.add_folder(folder, spare_bytes);
  return tables;
}

std::string_view built_in_weights(const Rules& rules) {
  return checked_weights(with_eval(rules, [](auto eval) { return file_of(eval); }),
                         network_of(rules));
}

std::string_view built_in_forecasts() {
  return checked_weights(forecast_weights(), ForecastWeights<>::kind());
}

const Book* built_in_book(const Rules& rules) {
  static const Result<Book> book = Book::in(konane_book());
  if (!book) throw std::logic_error("built with a wrong book: " + book.error().message);
  return &rules == &konane() ? &*book : nullptr;
}

const OpeningBook& built_in_openings(const Rules& rules) {
  const Result<OpeningBook>& book = *with_eval(rules, [&](auto eval) {
    static const auto kOfThisGame = OpeningBook::in(rules, openings_of(eval));
    return &kOfThisGame;
  });
  if (!book) throw std::logic_error("built with a wrong opening book: " + book.error().message);
  return *book;
}

const Endgames& host_endgames() { return latest_endgames(/*look_again=*/false); }

Failure build_host_tables(const std::function<bool(double)>& keep_going) {
  Endgames endgames = find_endgames(/*spare_bytes=*/0);
  Failure failure =
      build_result_tables(result_slices(), endgames, cache_folder(), core_count(), keep_going);
  if (has_all_wdl_tables(endgames)) latest_endgames(/*look_again=*/true);
  return failure;
}

Knowledge master_knowledge(const Rules& rules) {
  return {built_in_weights(rules), &host_endgames(), built_in_book(rules),
          &built_in_openings(rules)};
}

Failure check_shared_tables() {
  for (const fs::path& folder : shared_data_folders()) {
    if (access(folder.c_str(), F_OK) != 0) continue;
    const fs::path table = folder / Endgames::wdl_file_name(result_slices().back());
    if (access(table.c_str(), R_OK) != 0 && errno == EACCES) {
      return Error{"the endgame tables in " + printable(folder.string()) +
                   " cannot be read; their owner can open them to all with chmod -R a+rX"};
    }
  }
  return std::nullopt;
}

}  // namespace lele
