#include "ai/endgame/run_code.h"

#include "support.h"

namespace lele::test {

TEST_CASE("a run code gives back every value that matters, in short runs and very long ones") {
  Random random(40);
  for (const RunValues kind : {RunValues::Three, RunValues::Small}) {
    RunEncoder encoder(kind);
    std::vector<std::pair<std::uint32_t, int>> given;
    std::uint32_t index = 0;
    for (int value = 1; given.size() < 5000;) {
      if (random.chance(60)) value = random.between(0, kind == RunValues::Three ? 2 : 127);
      index += 1 + random.below(std::uint64_t{1} << (random.chance(2) ? 22 : random.below(6)));
      std::array<Squares, 7> bits{};
      for (std::size_t bit = 0; bit < bits.size(); ++bit)
        bits[bit] = (value >> bit & 1) != 0 ? kAllSquares : kNoSquares;
      encoder.add(index, square_at(0, 0), bits);
      given.emplace_back(index, value);
    }
    const std::string bytes = encoder.finish(index + 1);
    const std::string checksums = CheckedBytes::checksums("code", bytes);
    const CheckedBytes checked("code", bytes, checksums);
    const RunCode code{kind, 0, encoder.blocks(), index + 1};
    CHECK(code.end() == bytes.size());
    for (const auto& [place, value] : given) REQUIRE(code.at(checked, place) == value);
  }
}

}  // namespace lele::test
