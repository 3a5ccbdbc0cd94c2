#include "ai/computer.h"

#include "ai/amateur.h"
#include "ai/built_in.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"
#include "ai/search/transposition_table.h"

namespace lele {
namespace {

constexpr std::size_t kVariedPlies = 4;
constexpr std::size_t kOpeningChoices = 3;
constexpr int kSoundMargin = 10;
constexpr int kContempt = 20;

// Levels 8 and 9 are Master's search, cut short.
struct Effort {
  int depth;
  std::uint64_t nodes;  // Seldom reached: it bounds the time of the hardest position.
};

constexpr Effort effort_of(KonaneEval /*game*/, Level level) {
  return level == Level::Eight ? Effort{3, 5'000} : Effort{5, 10'000};
}

constexpr Effort effort_of(CheckersEval /*game*/, Level level) {
  return level == Level::Eight ? Effort{3, 5'000} : Effort{6, 10'000};
}

// It knows nothing of this host's tables, or of any earlier search.
Master fresh_master(const Rules& rules) {
  return {rules, {built_in_weights(rules), &built_in_endgames()}, 1};
}

bool is_in_opening(const Game& game) {
  return game.start() == game.rules().start() && game.ply() < kVariedPlies;
}

SearchResult sound_opening_move(Master& master, const Game& game, Random& random, Limits limits) {
  if (limits.time) limits.time = *limits.time / kOpeningChoices;
  std::vector<SearchResult> lines = master.best_lines(game, kOpeningChoices, limits);
  const Score best = lines.front().score;
  std::erase_if(lines, [&](const SearchResult& line) { return line.score < best - kSoundMargin; });
  return random.pick(lines);
}

SearchResult short_search_move(const Game& game, Level level, Random& random, Limits limits) {
  const Effort effort = with_eval(game.rules(), [&](auto eval) { return effort_of(eval, level); });
  limits.depth = std::min(limits.depth, effort.depth);
  limits.nodes = std::min(limits.nodes, effort.nodes);
  Master master = fresh_master(game.rules());
  return is_in_opening(game) ? sound_opening_move(master, game, random, limits)
                             : master.search().best(game, limits);
}

}  // namespace

Master& Computer::master() {
  if (!master_)
    master_.emplace(*rules_, knowledge_ ? *knowledge_ : master_knowledge(*rules_), megabytes_);
  return *master_;
}

void Computer::configure_master(const Knowledge& knowledge, std::size_t megabytes) {
  master_.reset();
  knowledge_ = knowledge;
  megabytes_ = megabytes;
}

// Master follows the book to its end. The other levels only open from it.
std::optional<SearchResult> Computer::book_move(const Game& game, Level level,
                                                Random& random) const {
  const OpeningBook* const book = knowledge_ ? knowledge_->openings : &built_in_openings(*rules_);
  if (book == nullptr || (level < Level::Master && !is_in_opening(game))) return std::nullopt;
  const auto chosen = (level == Level::Master ? testing_move : popular_move)(*book, game, random);
  return chosen ? std::optional(SearchResult{{chosen->move}, chosen->score, 1}) : std::nullopt;
}

SearchResult Computer::choose(const Game& game, Level level, std::uint64_t seed,
                              const Limits& limits, const Listener& listener) {
  Random random(scrambled(seed + game.ply()) ^ key_of(game.position()));
  // Without a limit on time, Master is being asked to analyse.
  if (const auto known =
          level < Level::Master || limits.time ? book_move(game, level, random) : std::nullopt) {
    if (listener) listener(*known);
    return *known;
  }
  if (level <= Level::Hard) return amateur_move(game, level, random, limits);
  if (level < Level::Master) return short_search_move(game, level, random, limits);
  if (!limits.time) return master().think(game, limits, listener);

  if (game.legal_moves().size() == 1) return master().search().best(game, {.depth = 1}, listener);
  if (is_in_opening(game)) return sound_opening_move(master(), game, random, limits);
  // A deep search finds a draw in most lines, and would settle for it while the opponent can err.
  Limits playing = limits;
  playing.contempt = kContempt;
  return master().think(game, playing, listener);
}

Score Computer::judge(const Game& game, Level level, const Limits& limits) {
  if (level == Level::Master) return master().think(game, limits).score;
  return fresh_master(*rules_).think(game, limits).score;
}

}  // namespace lele
