// How many pairs can be made at once, where only some may be paired.
#pragma once

#include <cstddef>
#include <vector>

namespace lele {

// `may_pair[a][b]` must equal `may_pair[b][a]`.
using PairTable = std::vector<std::vector<bool>>;

// The size of a maximum matching of `players`, by Edmonds's blossom algorithm. Trying pairings one
// by one would take for ever in a late round that has none.
std::size_t most_pairs(const PairTable& may_pair, const std::vector<std::size_t>& players);

}  // namespace lele
