// What `lele find` costs, beside `lele check` on the same file.
#include <cstdio>

#include "base/random.h"
#include "base/time.h"
#include "bench/bench.h"
#include "engine/checkers/checkers.h"
#include "engine/pdn/writer.h"
#include "home.h"

namespace lele::test {
namespace {

// Random moves, but with the tags and the length of a tournament game.
void write_games(const fs::path& path, int count) {
  constexpr std::size_t kUsualPlies = 50;
  Random random(1);
  std::ofstream out(path);
  for (int i = 0; i < count; ++i) {
    Game game(checkers());
    while (game.ply() < kUsualPlies && !game.outcome()) game.play(random.pick(game.legal_moves()));
    Record record = Record::of(game);
    for (const char* const tag : {"Event", "Date", "Black", "White"})
      record.set_tag(tag, tag + std::to_string(i));
    out << pdn_text(record);
  }
}

}  // namespace

void measure_find(const std::string& program, int games) {
  const Home home;
  write_games(home / "games.pdn", games);
  const auto start = Timer::now();
  Process find({program, "find", home / "games.pdn", "--opening", "11-15 23-19 8-11 22-17"});
  long kilobytes = -1;
  for (; !find.has_ended(); find.read_some(10))
    kilobytes = std::max(kilobytes, peak_kilobytes_of(find));
  const Milliseconds finding = since(start);
  run({program, "check", home / "games.pdn"});
  std::printf("%-22d %8lld %8lld %8ld\n", games, static_cast<long long>(finding.count()),
              static_cast<long long>((since(start) - finding).count()), kilobytes);
}

}  // namespace lele::test
