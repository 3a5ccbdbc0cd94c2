// Measures the coach on the games of a file, and makes such files from games between the levels.
#include <fstream>
#include <iostream>

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "ai/coach/review_notes.h"
#include "ai/computer.h"
#include "base/random.h"
#include "engine/notation.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"
#include "tools/coach/remarked.h"
#include "tools/coach/replay.h"

namespace lele {
namespace {

constexpr std::uint64_t kCheckingNodes = 3'000'000;
constexpr std::uint64_t kReplayNodes = 60'000;
constexpr int kLeastMargin = 10;  // Of a Score.
constexpr double kLostShare = 0.2;

void play_games(const Rules& rules, int count, std::uint64_t seed) {
  Random random(seed);
  Computer computer(rules);
  for (int i = 0; i < count; ++i) {
    const auto any_level = [&] { return level_at(2 + static_cast<int>(random.below(5))); };
    const BySide<Level> levels{any_level(), any_level()};
    const std::uint64_t game_seed = random.next();
    Game game(rules);
    while (!game.outcome())
      game.play(computer.choose(game, levels[game.turn()], game_seed, {}).line.front());
    std::cout << pdn_text(Record::of(game));
  }
}

Wording wording_for(const Game& game) {
  Wording wording{&game.rules(), {{"Black"}, {"White"}}};
  wording.sides[game.turn()] = PlayerName::you();
  return wording;
}

// Whether the better move is still better, and does not lose too.
bool holds(const Mistake& mistake, const Game& game) {
  if (mistake.loses_by_book) return true;
  const auto score_after = [&](const Move& move) {
    Master master(game.rules(), master_knowledge(game.rules()));
    return master.search().best_of(game, {move}, {.nodes = kCheckingNodes}, {}).score;
  };
  const Score better = score_after(mistake.better.front());
  const Score played = score_after(mistake.played());
  std::cout << better.value() << '\t' << played.value() << '\t';
  return better - played >= kLeastMargin && !played.is_win() && expectation(better) >= kLostShare;
}

bool replays(const std::optional<Consequence>& consequence, const Game& game) {
  Master master(game.rules(), master_knowledge(game.rules()));
  return consequence && comes_true(*consequence, game, master, kReplayNodes);
}

struct Figures {
  int marks = 0;
  int held = 0;
  int named = 0;
  int replayed = 0;
  int decisive = 0;
  int losers_marked = 0;
  Milliseconds slowest{};
  Milliseconds slowest_first_mark{};
};

void measure_review(const Record& record, bool checks, Figures& figures) {
  const Game whole = game_to_review(record);
  const auto start = Timer::now();
  std::optional<Milliseconds> first_mark;
  const Review review =
      review_game(whole, 0, coach_means(whole.rules()), [&](const Review& so_far) {
        if (!first_mark && !so_far.mistakes.empty()) first_mark = since(start);
      });
  figures.slowest = std::max(figures.slowest, since(start));
  figures.slowest_first_mark =
      std::max(figures.slowest_first_mark, first_mark.value_or(Milliseconds{}));
  std::cout << "game\t" << record.tag("Result") << '\t' << since(start).count() << " ms\t"
            << first_mark.value_or(Milliseconds{}).count() << " ms to a mark\t"
            << review.chances.back() << '\n';

  BySide<bool> is_marked;
  for (const Mistake& mistake : review.mistakes) {
    const Game game = record.game(mistake.ply);
    is_marked[game.turn()] = true;
    const bool is_held = checks && holds(mistake, game);
    const bool is_replayed = checks && replays(mistake.consequence, game);
    ++figures.marks;
    figures.held += is_held ? 1 : 0;
    figures.named += mistake.consequence ? 1 : 0;
    figures.replayed += is_replayed ? 1 : 0;
    std::cout << (is_held ? "holds" : "-") << '\t' << (is_replayed ? "replays" : "-") << '\t'
              << game.rules().position_text(game.position()) << '\t'
              << wording_for(game)(mistake.played()) << mark_of(mistake) << '\t'
              << explanation(mistake, wording_for(game)) << '\t'
              << remarked(mistake.line(), game.position(), wording_for(game)) << std::endl;
  }
  for (const Side side : kSides) {
    if (record.tag("Result") != result_text(Outcome{other(side)})) continue;
    ++figures.decisive;
    figures.losers_marked += is_marked[side] ? 1 : 0;
  }
}

void print_hint(const Record& record, Random& random) {
  const Game game =
      record.game(4 + random.below(std::max<std::size_t>(record.line.plies.size(), 5) - 4));
  if (game.legal_moves().size() < 2) return;
  const auto start = Timer::now();
  const Hint hint = hint_for(game, coach_means(game.rules()));
  std::cout << since(start).count() << " ms\t";
  Game next = game;
  next.play(hint.move);
  const auto* const told = std::get_if<Consequence>(&hint.reason);
  const auto* const trap = std::get_if<Trap>(&hint.reason);
  const bool is_replayed =
      (told != nullptr && replays(*told, game)) || (trap != nullptr && replays(trap->slip, next));
  std::cout << (is_replayed ? "replays" : "-") << '\t'
            << game.rules().position_text(game.position()) << '\t'
            << hint_words(hint, wording_for(game)) << '\t'
            << remarked(hint.line(), game.position(), wording_for(game)) << std::endl;
}

int run(const std::vector<std::string_view>& words) {
  if (words.size() == 4 && words[0] == "games" && rules_named(words[1]) != nullptr) {
    play_games(*rules_named(words[1]), parse_number(words[2], 1, 10'000).value_or(0),
               checksum(words[3]));
    return 0;
  }
  std::ifstream in(words.size() == 2 ? std::string(words[1]) : "");
  if (!in || !is_among(words[0], "reviews check hints")) {
    std::cerr << "usage: lele-coach games GAME COUNT SEED   plays games between levels 2 to 6\n"
                 "       lele-coach reviews FILE   reviews its games, and times that\n"
                 "       lele-coach check FILE     also tests each mark by a much deeper search\n"
                 "       lele-coach hints FILE     a hint for one position of each game\n";
    return 2;
  }
  PdnReader reader(in);
  Random random(1);
  Figures figures;
  while (const auto record = reader.next()) {
    if (!record->start) continue;
    words[0] == "hints" ? print_hint(*record, random)
                        : measure_review(*record, words[0] == "check", figures);
  }
  if (words[0] == "hints") return 0;
  std::cout << figures.marks << " marks, " << figures.named << " with a consequence; ";
  if (words[0] == "check")
    std::cout << figures.held << " hold, " << figures.replayed << " replay; ";
  std::cout << "the loser is marked in " << figures.losers_marked << " of " << figures.decisive
            << "; slowest " << figures.slowest.count() << " ms, to a first mark "
            << figures.slowest_first_mark.count() << " ms\n";
  return 0;
}

}  // namespace
}  // namespace lele

int main(int argc, char** argv) { return lele::run({argv + 1, argv + argc}); }
