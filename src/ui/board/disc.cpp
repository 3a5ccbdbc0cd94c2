#include "ui/board/disc.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lele {
namespace {

// A cell is judged in 16 patches: eight up its left half, and then eight up its right.
constexpr int kPatches = 16;
using Cover = std::array<double, kPatches>;

struct Block {
  char32_t character;
  unsigned patches;  // A bit for each that it fills.
};

constexpr std::array<Block, 4> kHalfBlocks{
    {{U' ', 0}, {U'▄', 0x0F0F}, {U'▀', 0xF0F0}, {U'█', 0xFFFF}}};
// There are no upper eighths, so an underside is drawn with the colours swapped.
constexpr std::array<Block, 15> kFineBlocks{{{U' ', 0},
                                             {U'▁', 0x0101},
                                             {U'▂', 0x0303},
                                             {U'▃', 0x0707},
                                             {U'▄', 0x0F0F},
                                             {U'▅', 0x1F1F},
                                             {U'▆', 0x3F3F},
                                             {U'▇', 0x7F7F},
                                             {U'█', 0xFFFF},
                                             {U'▖', 0x000F},
                                             {U'▗', 0x0F00},
                                             {U'▙', 0x0FFF},
                                             {U'▟', 0xFF0F},
                                             {U'▌', 0x00FF},
                                             {U'▐', 0xFF00}}};

// Of the cell whose bottom left corner is at `x`, `y` from the middle of the ellipse.
Cover cover_of(double x, double y, double across, double down) {
  constexpr int kSlices = 8;
  Cover cover{};
  for (int slice = 0; slice < kSlices; ++slice) {
    const double out = (x + (slice + 0.5) / kSlices) / across;
    const double reach = down * std::sqrt(std::max(0.0, 1 - out * out));
    for (int eighth = 0; eighth < 8; ++eighth) {
      const double low = y + eighth / 4.0;
      const double inside = std::min(low + 0.25, reach) - std::max(low, -reach);
      cover[slice / (kSlices / 2) * 8 + eighth] += std::max(0.0, inside);
    }
  }
  return cover;
}

char32_t nearest_block(const Cover& cover, std::span<const Block> blocks, bool swapped) {
  const auto error = [&](const Block& block) {
    double sum = 0;
    for (int i = 0; i < kPatches; ++i)
      sum += ((block.patches >> i & 1U) != 0) != swapped ? 1 - cover[i] : cover[i];
    return sum;
  };
  return std::ranges::min(blocks, {}, error).character;
}

}  // namespace

Disc::Disc(Point size, double across, double down, bool fine) : width_(size.x) {
  const auto blocks =
      fine ? std::span<const Block>(kFineBlocks) : std::span<const Block>(kHalfBlocks);
  for (int y = 0; y < size.y; ++y) {
    // A whole row is swapped or not, since each change of colours costs bytes.
    const bool swapped = fine && 2 * y + 1 >= size.y;
    for (int x = 0; x < size.x; ++x) {
      const Cover cover = cover_of(x - size.x / 2.0, size.y - 2.0 * (y + 1), across, down);
      parts_.push_back({nearest_block(cover, blocks, swapped), swapped});
    }
  }
}

void Disc::draw(Canvas& canvas, Point corner, Style style) const {
  for (int i = 0; const Part& part : parts_) {
    const Point place{corner.x + i % width_, corner.y + i / width_};
    ++i;
    if (part.block == (part.swapped ? U'█' : U' ')) continue;
    canvas.put(place, part.block, part.swapped ? Style{style.back, style.fore} : style);
  }
}

}  // namespace lele
