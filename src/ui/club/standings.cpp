#include "ui/club/standings.h"

#include <algorithm>

#include "base/text.h"
#include "engine/pdn/spelling.h"

namespace lele {

void Standings::add(const BySide<std::string_view>& names, std::string_view result) {
  const std::string_view standard = standard_result(result).value_or("*");
  if (standard == "*") return;
  for (const Side side : kSides) {
    const std::string key = name_key(names[side]);
    if (key.empty() || key == name_key(kByeName) || is_among(key, "? -")) continue;
    Tally& tally = players_[key];
    if (tally.games.empty()) tally.placing.name = printable(joined(words(names[side])));
    const bool has_won = standard == result_text(Outcome{side});
    const bool has_drawn = standard == result_text(Outcome{});
    ++tally.placing.games;
    tally.placing.wins += has_won ? 1 : 0;
    tally.placing.draws += has_drawn ? 1 : 0;
    tally.games.emplace_back(name_key(names[other(side)]), has_won ? 2 : has_drawn ? 1 : 0);
  }
}

std::vector<Placing> Standings::table() const {
  std::vector<Placing> rows;
  for (const auto& [key, tally] : players_) {
    Placing& row = rows.emplace_back(tally.placing);
    for (const auto& [opponent, halves] : tally.games) {
      const auto found = players_.find(opponent);
      const int theirs = found == players_.end() ? 0 : found->second.placing.half_points();
      row.buchholz += theirs;
      row.sonneborn_berger += theirs * halves;
    }
  }
  const auto merit = [](const Placing& row) {
    return std::tuple(row.half_points(), row.buchholz, row.sonneborn_berger, row.wins);
  };
  std::ranges::stable_sort(rows, std::greater{}, merit);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool shares = i > 0 && merit(rows[i]) == merit(rows[i - 1]);
    rows[i].place = shares ? rows[i - 1].place : static_cast<int>(i) + 1;
  }
  return rows;
}

std::string name_key(std::string_view name) { return lower_case(joined(words(name))); }

std::string points_text(int parts, int parts_in_one) {
  const int hundredths = parts % parts_in_one * 100 / parts_in_one;
  std::string whole = std::to_string(parts / parts_in_one);
  if (hundredths == 0) return whole;
  return whole + '.' + std::to_string(hundredths % 10 == 0 ? hundredths / 10 : hundredths);
}

}  // namespace lele
