#include "ai/openings/opening_book.h"

#include <algorithm>

#include "ai/games.h"
#include "ai/search/transposition_table.h"
#include "ai/word_file.h"
#include "engine/checkers/openings.h"

namespace lele {
namespace {

constexpr std::string_view kOpeningsHeader = "lele-openings 1\n";
constexpr int kScoreBits = 16;

// Of a Score.
constexpr int kSoundDrop = 6;
// A ballot may force far worse, so the first three plies can afford more variety.
constexpr int kSoundDropAtFirst = 15;
constexpr int kLeastScoreToVary = -10;  // A side that is further behind has nothing to spare.
constexpr int kErrorDrop = 25;
constexpr int kPlainErrorDrop = 200;  // A piece thrown away, which nobody will do.
constexpr int kDropToHalveFavour = 6;
constexpr int kLostScore = -150;

Score score_in(std::uint64_t word) { return Score{static_cast<std::int16_t>(word)}; }

template <class Weigh>
std::optional<BookMove> drawn_by_weight(const std::vector<BookMove>& moves, Random& random,
                                        const Weigh& weigh) {
  std::optional<BookMove> drawn;
  std::size_t total = 0;
  for (const BookMove& move : moves) {
    const std::size_t weight = weigh(move, moves.front().score - move.score);
    total += weight;
    if (weight > 0 && random.below(total) < weight) drawn = move;
  }
  return drawn;
}

}  // namespace

std::uint64_t opening_key(const Rules& rules, const Position& position) {
  return with_eval(rules, [&]<class Eval>(Eval) {
    std::uint64_t least = UINT64_MAX;
    for (int which = 0; which < Eval::kSymmetries; ++which)
      least = std::min(least, key_of(mirror_image<Eval>(position, which)));
    return least >> kScoreBits;
  });
}

std::string opening_book_file(const BookScores& scores) {
  std::vector<std::uint64_t> words;
  for (const auto& [key, score] : scores)
    words.push_back(key << kScoreBits | static_cast<std::uint16_t>(score.value()));
  return word_file(kOpeningsHeader, words);
}

Result<OpeningBook> OpeningBook::in(const Rules& rules, std::string_view file) {
  const Result<Words> words = words_in(file, kOpeningsHeader);
  if (!words) return words.error();
  OpeningBook book(rules);
  book.words_ = *words;
  return book;
}

std::optional<Score> OpeningBook::score(const Position& position) const {
  const std::uint64_t key = opening_key(*rules_, position);
  const auto found = std::ranges::lower_bound(words_, key << kScoreBits);
  if (found == words_.end() || *found >> kScoreBits != key) return std::nullopt;
  return score_in(*found);
}

std::vector<BookMove> OpeningBook::moves(const Position& position) const {
  std::vector<BookMove> known;
  for (const Move& move : rules_->moves(position)) {
    const auto reply = score(position.after(move));
    if (!reply) return {};
    known.push_back({move, -*reply});
  }
  std::ranges::stable_sort(known, std::greater{}, &BookMove::score);
  return known;
}

BookScores OpeningBook::scores() const {
  BookScores all;
  for (const std::uint64_t word : words_)
    all.emplace_hint(all.end(), word >> kScoreBits, score_in(word));
  return all;
}

std::optional<BookMove> testing_move(const OpeningBook& book, const Game& game, Random& random) {
  const bool is_at_first = game.start() == game.rules().start() && game.ply() < kBallotPlies;
  const auto weigh = [&](const BookMove& move, int drop) -> std::size_t {
    if (drop > (is_at_first ? kSoundDropAtFirst : kSoundDrop) ||
        (drop > 0 && move.score < Score{kLeastScoreToVary}))
      return 0;
    const std::vector<BookMove> replies = book.moves(game.position().after(move.move));
    const auto count_within = [&](int most) {
      return std::ranges::count_if(
          replies, [&](const BookMove& each) { return replies.front().score - each.score < most; });
    };
    const auto plausible = count_within(kPlainErrorDrop);
    return 2 + (plausible == 0 ? 0 : 12 * (plausible - count_within(kErrorDrop)) / plausible);
  };
  return drawn_by_weight(book.moves(game.position()), random, weigh);
}

std::optional<BookMove> popular_move(const OpeningBook& book, const Game& game, Random& random) {
  constexpr int kHalvings = 6;
  return drawn_by_weight(
      book.moves(game.position()), random, [](const BookMove& /*move*/, int drop) {
        return (std::size_t{1} << kHalvings) >> std::min(drop / kDropToHalveFavour, kHalvings + 1);
      });
}

std::optional<BookExit> book_exit(const OpeningBook& book, const Game& game,
                                  std::size_t chosen_plies) {
  bool was_in_book = false;
  for (std::size_t ply = chosen_plies; ply < game.ply(); ++ply) {
    const std::vector<BookMove> known = book.moves(game.positions()[ply]);
    if (known.empty()) return was_in_book ? std::optional(BookExit{ply, false}) : std::nullopt;
    was_in_book = true;
    const Score played = -book.score(game.positions()[ply + 1]).value();
    if (played <= Score{kLostScore} && known.front().score > Score{kLostScore / 2})
      return BookExit{ply, true};
  }
  return std::nullopt;
}

}  // namespace lele
