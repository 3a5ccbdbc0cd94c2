#include "ai/built_in.h"
#include "ai/endgame/retrograde.h"
#include "ai/endgame/small_results.h"
#include "ai/master.h"
#include "support.h"

namespace lele::test {

TEST_CASE("the built-in tables have the independently counted results") {
  const auto all = take_census(built_in_endgames(), slices_up_to(kBuiltInPieces));
  for (const auto& row : table("checkers-endgame-counts.tsv")) {
    const std::pair pieces{std::stoi(row[0]), std::stoi(row[1])};
    if (pieces.first + pieces.second > kBuiltInPieces) continue;
    const Census& census = all.at(pieces);
    CHECK(census.wins == std::stoull(row[3]));
    CHECK(census.draws == std::stoull(row[4]));
    CHECK(census.losses == std::stoull(row[5]));
    CHECK(census.longest_win == std::stoi(row[6]));
  }
}

TEST_CASE("the index is one-to-one, up to eight pieces") {
  Random random(6);
  for (const Slice& slice : slices_up_to(kMostIndexedPieces)) {
    for (int i = 0; i < 10; ++i) {
      const std::uint64_t index = random.below(slice.size());
      const auto position = slice.position(index);
      if (!position) continue;
      CHECK((Slice::of(*position) == slice && slice.index(*position) == index));
      const Position turned{position->own.turned(), position->enemy.turned(),
                            position->kings.turned(), Side::Second};
      CHECK(slice.index(turned) == index);
    }
  }
}

TEST_CASE("Master wins each won ending by the shortest way, against the best defence") {
  Master master(checkers(), {built_in_weights(checkers()), &built_in_endgames()}, 1);
  for (const auto& row : table("checkers-solved.tsv")) {
    Game game = game_at(row[0]);
    if (game.position().occupied().count() > kBuiltInPieces) continue;
    INFO(row[0]);
    CHECK(name_of(master.solver().solve(game.position(), {}).value().verdict) == row[1]);
    while (!game.outcome()) game.play(master.think(game, {.depth = 3}).line.front());
    CHECK((game.outcome().value().winner ? std::to_string(game.ply()) : "-") == row[2]);
  }
}

TEST_CASE("threads compute the same table as the build did") {
  const Slice slice{1, 1, 1, 0};
  const auto tables = compute_tables(slice, built_in_endgames(), 3);
  CHECK(DistanceTable(slice, tables.at(0).bytes).entries() ==
        built_in_endgames().table(slice)->entries());
}

TEST_CASE("a table file of version 1 opens whole") {
  const Slice slice{1, 0, 1, 1};
  Endgames endgames;
  REQUIRE(endgames.add_file(slice, "tests/data/formats/endgames-1.dtw").succeeded());
  CHECK(endgames.has_whole(slice));
  CHECK((endgames.table(slice)->entries() == built_in_endgames().table(slice)->entries()));
}

TEST_CASE("a damaged table gives no answer rather than a wrong one") {
  const Home home;
  const Slice slice{1, 1, 1, 0};
  const std::string whole =
      DistanceTable::encode(slice, built_in_endgames().table(slice)->entries());
  Random random(7);
  for (int i = 0; i < 12; ++i) {
    std::string bytes = whole;
    bytes[i < 6 ? random.below(60) : random.below(bytes.size())] ^= 1;
    if (i == 0) bytes = whole.substr(0, whole.size() - 1);
    REQUIRE(write_file(home / Endgames::file_name(slice), bytes).succeeded());
    Endgames endgames;
    endgames.add_folder(home / "");
    CHECK((endgames.table(slice) == nullptr || !endgames.table(slice)->is_whole()));
    for (std::uint64_t index = 0; index < slice.size(); index += 7) {
      const auto position = slice.position(index);
      const auto score = position ? endgames.probe(*position) : std::nullopt;
      if (score) REQUIRE(score == built_in_endgames().probe(*position));
    }
  }
}

TEST_CASE("a table that is cut short while it is in use gives no answer, and no signal") {
  const Home home;
  const Slice slice{0, 2, 0, 1};
  const Position position = game_at("B:WK32:BK14,K15").start();
  Endgames results;
  REQUIRE(
      build_result_tables(slices_up_to(3), results, home / "tables", 1, to_the_end).succeeded());
  CHECK((fs::status(home / "tables").permissions() & fs::perms{0055}) == fs::perms{0055});
  REQUIRE(write_file(home / "tables/d",
                     DistanceTable::encode(slice, built_in_endgames().table(slice)->entries()))
              .succeeded());
  Endgames distances;
  REQUIRE(distances.add_file(slice, home / "tables/d").succeeded());
  CHECK((results.verdict(position) == Verdict::Win && distances.verdict(position) == Verdict::Win));
  for (const auto& file : fs::directory_iterator(home / "tables")) fs::resize_file(file, 0);
  CHECK((!results.verdict(position) && !distances.verdict(position)));
}

}  // namespace lele::test
