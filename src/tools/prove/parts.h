// Cuts a large proof into parts along the opening book. Near the start the book's scores are a far
// better guide to the winner's moves than the solver's forecasts.
#pragma once

#include <map>

#include "ai/built_in.h"
#include "ai/openings/opening_book.h"
#include "ai/solver/forecast.h"
#include "ai/solver/parallel_proof.h"

namespace lele {

// A position to solve.
struct Part {
  Position position;
  double nodes;  // As forecast, once the parts that follow from it are solved.
};

// Of the goal that the solver would try first.
inline double forecast_nodes(const Position& position) {
  const Forecaster network(built_in_forecasts());
  std::vector<Forecast> forecasts;
  for (const Stones goal : goals_of(position)) forecasts.push_back(network.forecast(goal));
  return std::exp(std::ranges::min(forecasts, {}, &Forecast::cost).log_nodes);
}

class Partition {
 public:
  Partition(const OpeningBook& book, const Position& root) : book_(book) {
    visit(root, book.score(root).value_or(Score{}) > Score{});
    std::ranges::stable_sort(parts_, {}, [&](const Part& part) {
      return dearest_.at(opening_key(konane(), part.position));
    });
  }

  // The cheapest first, but each after all that follow from it. So the root is the last.
  const std::vector<Part>& parts() const { return parts_; }

 private:
  // Gives the nodes of the dearest part from there on.
  double visit(const Position& position, bool is_winner) {
    const std::uint64_t key = opening_key(konane(), position);
    if (const auto seen = dearest_.find(key); seen != dearest_.end()) return seen->second;
    std::vector<BookMove> moves = book_.moves(position);
    if (is_winner && !moves.empty()) moves.resize(1);
    const double nodes = moves.empty() ? forecast_nodes(position) : 0;
    double dearest = nodes;
    for (const BookMove& each : moves)
      dearest = std::max(dearest, visit(position.after(each.move), !is_winner));
    parts_.push_back({position, nodes});
    return dearest_[key] = dearest;
  }

  const OpeningBook& book_;
  std::map<std::uint64_t, double> dearest_;
  std::vector<Part> parts_;
};

}  // namespace lele
