#include "tools/train/proof_walk.h"

#include <optional>

#include "ai/solver/book.h"
#include "ai/solver/race.h"
#include "tools/self_play.h"

namespace lele {
namespace {

constexpr Forecast kSureLoss{-1, 12};
// With more stones there are so few positions that most of their samples would be repeats.
constexpr int kVariedStones = 56;
constexpr int kClose = Score::kPerLogOdds / 2;

struct Reply {
  Stones stones;
  Forecast forecast;
};

using Replies = std::vector<Reply>;

// The forecasts two plies on from a position: for each move, those of its replies.
struct LookAhead {
  Stones stones;
  Score score;  // The evaluation's.
  std::vector<Replies> moves;
  std::optional<Forecast> followed;  // That of the next step.
};

const Reply& cheapest(const Replies& replies) {
  return *std::ranges::min_element(replies, {}, [](const Reply& r) { return r.forecast.cost(); });
}

LookAhead look_ahead(const Forecaster& network, Network<KonaneEval>& evaluation, Stones stones) {
  LookAhead look{stones, evaluation.evaluate(stones.position())};
  for (const Stones next : stones.successors()) {
    Replies& replies = look.moves.emplace_back();
    const Stones::Successors all = next.successors();
    cpu_dispatch([&] {
      if (const Stones* const last = std::ranges::find_if(all, is_outlasted); last != all.end()) {
        replies.push_back({*last, kSureLoss});
        return;
      }
      replies.reserve(all.size());
      for (const Stones reply : all) replies.push_back({reply, network.forecast(reply)});
    });
  }
  return look;
}

ForecastSample target_of(const LookAhead& look) {
  float log_odds = kSureLoss.log_odds;
  double powers = 0;
  for (const Replies& replies : look.moves) {
    if (replies.empty()) return {look.stones, 0, 0};
    float safest = -kSureLoss.log_odds;
    for (const Reply& reply : replies) safest = std::max(safest, reply.forecast.log_odds);
    log_odds = std::min(log_odds, safest);
    // A first try that fails is about as costly as the second.
    const Forecast first = cheapest(replies).forecast;
    powers += std::exp(kOverlap * (first.log_nodes + 0.7 * (1 - first.chance())));
  }
  const double nodes = static_cast<double>(look.moves.size()) + std::pow(powers, 1 / kOverlap);
  // Odds that rest on the network's own alone fade at each step, to nothing in a close game.
  const float evaluated = -static_cast<float>(look.score.value()) / Score::kPerLogOdds;
  const Forecast target{static_cast<float>(std::log(nodes)), 0.75F * log_odds + 0.35F * evaluated};
  return {look.stones, target.log_nodes, target.chance()};
}

// One of the list, the likelier the more its log-odds are.
template <class List, class LogOdds>
auto& draw_by(List& list, Random& random, const LogOdds& log_odds) {
  FixedList<double, MoveList::kCapacity> keys;
  for (const auto& item : list) {
    const double uniform = random.between(1, 9999) / 10000.0;
    keys.push_back(log_odds(item) - std::log(-std::log(uniform)));
  }
  return list[std::ranges::max_element(keys) - keys.begin()];
}

// Most walks start from a close position, as in the centre opening, since there a wrong first reply
// costs the most. The rest keep up the lopsided ones that follow the corner opening or a mistake.
Stones first_position(Network<KonaneEval>& evaluation, Random& random) {
  if (random.chance(25)) return Stones(corner_opening());
  const bool must_be_close = random.chance(80);
  for (;;) {
    const Position position = random_opening(konane(), random.between(4, 16), random).position();
    if (!must_be_close || std::abs(evaluation.evaluate(position).value()) < kClose)
      return Stones(position);
  }
}

// Each step's target also takes a share, `lambda`, of the surprise at the next: where the network
// was wrong about one reply, it was probably as wrong about the others.
void add_samples(const std::vector<LookAhead>& steps, float lambda, Random& random,
                 std::vector<ForecastSample>& samples) {
  std::optional<ForecastSample> next;
  for (std::size_t n = steps.size(); n-- > 0;) {
    const LookAhead& step = steps[n];
    ForecastSample target = target_of(step);
    if (const std::optional<Forecast> followed = step.followed; next && followed)
      target.log_nodes += lambda * followed->chance() * (next->log_nodes - followed->log_nodes);
    next = target;
    if (step.stones.count() < kVariedStones || random.chance(20)) samples.push_back(target);
  }
}

}  // namespace

void walk_proof(const Forecaster& network, Network<KonaneEval>& evaluation, float lambda,
                Random& random, std::vector<ForecastSample>& samples) {
  std::vector<LookAhead> steps;
  for (Stones stones = first_position(evaluation, random); !is_outlasted(stones);) {
    LookAhead& look = steps.emplace_back(look_ahead(network, evaluation, stones));
    if (std::ranges::any_of(look.moves, &Replies::empty)) break;
    // The loser leans to the large proofs, where the solver's time goes.
    Replies& replies = draw_by(look.moves, random, [](const Replies& each) {
      return 0.6 * cheapest(each).forecast.cost();
    });
    const auto draw_reply = [&](double care) {
      return draw_by(replies, random, [&](const Reply& r) { return -care * r.forecast.cost(); });
    };
    // The network must also know the replies that it would not choose, once it can judge them.
    const Stones other = draw_reply(0.4).stones;
    const Reply reply = draw_reply(3);
    if (other != reply.stones && stones.count() <= kVariedStones && lambda <= 0.8F)
      samples.push_back(target_of(look_ahead(network, evaluation, other)));
    if (reply.forecast.log_odds < -0.7F && random.chance(50)) {
      // It seems to be the other side that loses.
      stones = stones.successors()[&replies - look.moves.data()];
    } else {
      look.followed = reply.forecast;
      stones = reply.stones;
    }
  }
  add_samples(steps, lambda, random, samples);
}

}  // namespace lele
