// Who has done how well in some games. A tournament and `lele standings` both count with this, so
// they cannot disagree.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/pdn/record.h"

namespace lele {

// The opponent of someone who has a bye. It gets no line in the standings.
inline constexpr std::string_view kByeName = "Bye";
inline constexpr std::string_view kTieBreakWords =
    "Ties go by Buchholz (the opponents' points), then Sonneborn-Berger, then wins.";

struct Placing {
  int place = 0;  // From 1. Those whom no tie-break parts share one.
  std::string name;
  int games = 0;
  int wins = 0;
  int draws = 0;
  int buchholz = 0;          // The opponents' points, in halves.
  int sonneborn_berger = 0;  // Those of the beaten and half those of the drawn, in quarters.

  int losses() const { return games - wins - draws; }
  int half_points() const { return 2 * wins + draws; }
};

class Standings {
 public:
  // `result` is a Result tag. A game with none does not count.
  void add(const BySide<std::string_view>& names, std::string_view result);
  void add(const Record& record) {
    add({record.tag("Black"), record.tag("White")}, record.tag("Result"));
  }
  // The best first.
  std::vector<Placing> table() const;

 private:
  struct Tally {
    Placing placing;
    std::vector<std::pair<std::string, int>> games;  // Each opponent's key, and the halves scored.
  };

  std::map<std::string, Tally> players_;
};

// The same for any two spellings that differ only in case and spaces.
std::string name_key(std::string_view name);
// "2.5", for five halves.
std::string points_text(int parts, int parts_in_one = 2);

}  // namespace lele
