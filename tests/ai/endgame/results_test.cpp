#include "ai/built_in.h"
#include "small_results.h"

namespace lele::test {
namespace {

Failure add_results(Endgames& endgames, const Slice& slice, const fs::path& folder) {
  return endgames.add_wdl_file(slice, folder / Endgames::wdl_file_name(slice));
}

}  // namespace

TEST_CASE("result tables agree with the distances, in their counts and position by position") {
  Random random(41);
  for (const Slice& slice : small_slices()) {
    INFO(slice.name());
    const Census ours = take_census(small_results(), {slice}).begin()->second;
    const Census known = take_census(built_in_endgames(), {slice}).begin()->second;
    CHECK((ours.wins == known.wins && ours.draws == known.draws && ours.losses == known.losses));
    for (int i = 0; i < 300; ++i) {
      const Position position = random_position(slice, random);
      REQUIRE(small_results().verdict(position) ==
              verdict_of(built_in_endgames().probe(position).value()));
    }
  }
}

TEST_CASE("the plies to a conversion are those of the best move") {
  Random random(42);
  int longest = 0;
  for (const Slice& slice : small_slices()) {
    for (int i = 0; i < 150; ++i) {
      const Position position = random_position(slice, random);
      Score best = -Score::conversion_in(0);
      for (const Move& move : checkers().moves(position))
        best = std::max(best, small_results().conversion(position, move).value());
      REQUIRE(small_results().conversion(position) == best);
      if (best.is_forced()) longest = std::max(longest, best.plies());
    }
  }
  CHECK(longest > 30);
  // The step to 1 leaves the man no move.
  CHECK(small_results().conversion(game_at("B:W5:BK6").position()) == Score::conversion_in(1));
}

TEST_CASE("a build that is stopped or damaged carries on, to the same files") {
  const Home home;
  const std::vector<Slice> slices = slices_up_to(3);
  Endgames whole;
  REQUIRE(build_result_tables(slices, whole, home / "whole", 1, to_the_end).succeeded());

  const Slice damaged{1, 1, 1, 0};
  fs::copy(home / "whole", home / "part");
  fs::remove(home / "part" / Endgames::wdl_file_name({2, 0, 1, 0}));
  fs::resize_file(home / "part" / Endgames::wdl_file_name(damaged), 200);
  const fs::path kept = home / "part" / Endgames::wdl_file_name({0, 2, 0, 1});
  const auto written = fs::last_write_time(kept);
  Endgames part;
  for (const Slice& slice : slices) static_cast<void>(add_results(part, slice, home / "part"));
  REQUIRE(build_result_tables(slices, part, home / "part", 3, to_the_end).succeeded());
  CHECK((fs::last_write_time(kept) == written));
  for (const Slice& slice : slices) {
    const std::string name = Endgames::wdl_file_name(slice);
    CHECK((contents(home / "part" / name) == contents(home / "whole" / name)));
  }

  Endgames stopped;
  CHECK(build_result_tables(small_slices(), stopped, home / "stopped", 2, [](double /*done*/) {
          return false;
        }).succeeded());
  CHECK((stopped.has_whole_wdl({0, 1, 0, 1}) && !stopped.has_whole_wdl({0, 2, 1, 1})));
}

TEST_CASE("a folder that cannot take the tables is refused before any work") {
  const Home home;
  CHECK_HAS(check_room(home / "tables", std::uint64_t{1} << 60).value().message, "MB free");
  REQUIRE(write_file(home / "file", "").succeeded());
  Endgames endgames;
  const Failure failure = build_result_tables(result_slices(), endgames, home / "file" / "tables",
                                              1, [](double /*done*/) {
                                                FAIL_CHECK("the work has begun");
                                                return false;
                                              });
  CHECK_HAS(failure.value().message, "tables: Not a directory");
}

TEST_CASE("a table file of version 2 opens whole") {
  const Slice slice{0, 2, 0, 1};
  Endgames endgames;
  REQUIRE(endgames.add_wdl_file(slice, "tests/data/formats/endgames-2.wdl").succeeded());
  CHECK(endgames.has_whole_wdl(slice));
  Random random(43);
  for (int i = 0; i < 500; ++i) {
    const Position position = random_position(slice, random);
    if (Checkers::must_capture(position)) continue;
    const Score known = small_results().conversion(position).value();
    REQUIRE(endgames.verdict(position) == verdict_of(known));
    if (known.is_win() && known.plies() > 1)
      REQUIRE(endgames.results(slice)->plies_to_conversion(position) == known.plies());
  }
}

TEST_CASE("result tables are found in a shared folder") {
  const Home home;
  const Position ending = game_at("B:W21,22:BK1,K2,K3").position();
  CHECK(!find_endgames().verdict(ending));
  REQUIRE(
      write_file(home / "share/lele/0320.wdl", contents("tests/data/formats/endgames-2-five.wdl"))
          .succeeded());
  CHECK(find_endgames().verdict(ending) == Verdict::Win);
}

TEST_CASE("a damaged result table gives no answer rather than a wrong one") {
  const Home home;
  const Slice slice{0, 2, 0, 1};
  const std::string whole = contents("tests/data/formats/endgames-2.wdl");
  Random random(44);
  int answers = 0;
  int silences = 0;
  for (int i = 0; i < 30; ++i) {
    std::string bytes = whole;
    bytes[i < 10 ? random.below(128) : random.below(bytes.size())] ^= 1 << random.below(8);
    if (i == 0) bytes = whole.substr(0, whole.size() - 1);
    const auto table = WdlTable::open(slice, bytes);
    if (!table) continue;
    CHECK(!table->is_whole());
    for (int n = 0; n < 200; ++n) {
      const Position position = random_position(slice, random);
      const WdlTable& good = *small_results().results(slice);
      const auto verdict = table->verdict(position);
      const auto plies = table->plies_to_conversion(position);
      REQUIRE((!verdict || verdict == good.verdict(position)));
      REQUIRE((!plies || plies == good.plies_to_conversion(position)));
      ++(plies ? answers : silences);
    }
  }
  CHECK((answers > 0 && silences > 0));
  CHECK(!WdlTable::open({0, 1, 0, 2}, whole));
}

}  // namespace lele::test
