#include "engine/rules.h"

#include <algorithm>

#include "base/text.h"
#include "engine/games.h"

namespace lele {

bool Rules::can_take(const Position& position, Square victim) const {
  return std::ranges::any_of(moves(position),
                             [&](const Move& move) { return move.taken.has(victim); });
}

std::span<const Rules* const> all_rules() {
  static const auto all = [] {
    std::array<const Rules*, std::tuple_size_v<decltype(games())>> rules{};
    std::ranges::transform(games(), rules.begin(), [](const auto& game) {
      return std::visit([](const Rules* each) { return each; }, game);
    });
    return rules;
  }();
  return all;
}

const Rules* rules_named(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Rules* rules : all_rules()) {
    if (wanted == rules->traits().name || wanted == lower_case(rules->traits().title)) return rules;
  }
  return nullptr;
}

std::string coordinates(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<Square> parse_coordinates(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int file = lower_case(text[0]) - 'a';
  const int rank = text[1] - '1';
  if (!on_board(file, rank)) return std::nullopt;
  return square_at(file, rank);
}

}  // namespace lele
