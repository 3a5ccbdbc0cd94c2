#include "ai/coach/advice.h"

#include <algorithm>
#include <array>
#include <map>

namespace lele {
namespace {

constexpr std::size_t kMostShown = 3;
constexpr int kMostPiecesInEnding = 6;

enum CheckersTopic : std::uint8_t { Safety, Shots, Threats, SafeMoves, Kings, Endings };
constexpr std::array kCheckersTopics{
    Topic{"checking what can be jumped before you move", "Two for one", "Defence"},
    Topic{"seeing shots, for both sides", "Two for one", "Shot"},
    Topic{"seeing threats before they are made", "The right square", "Trap"},
    Topic{"keeping safe moves in hand", "The opposition", "Quiet move"},
    Topic{"the race for kings", "The back row", "Crowning"},
    Topic{"endings", "Two kings against one", "Quiet move"}};

enum KonaneTopic : std::uint8_t { Counting, Reserves, Spoiling, Chains, LookingAhead };
constexpr std::array kKonaneTopics{
    Topic{"counting each side's jumps", "Count the jumps", "Counting"},
    Topic{"keeping jumps in reserve", "Keep a reserve", "Reserve"},
    Topic{"spoiling jumps, and saving yours", "Spoil White's jump", "Spoiling"},
    Topic{"choosing where to stop a chain", "When to go on", "Going on"},
    Topic{"looking at the reply before you jump", "Count again", "Look ahead"}};

std::span<const Topic> own_topics(const Checkers& /*rules*/) { return kCheckersTopics; }
std::span<const Topic> own_topics(const Konane& /*rules*/) { return kKonaneTopics; }

std::optional<std::size_t> topic_of(const Checkers& /*rules*/, const Consequence& consequence) {
  using enum Consequence::Cause;
  const Consequence::Cause cause = consequence.cause;
  if (cause == Capture) return consequence.given == 0 ? Safety : Shots;
  if (cause == Shot || cause == Sacrifice) return Shots;
  if (consequence.start.occupied().count() <= kMostPiecesInEnding || cause == Simplifies)
    return Endings;
  if (cause == Threat || cause == Stranded || cause == LeftOpen || cause == Attacks) return Threats;
  if (cause == NoSafeMove || consequence.event == Consequence::Event::FewerMoves) return SafeMoves;
  if (consequence.event == Consequence::Event::King || cause == KingForMan || cause == Race)
    return Kings;
  if (consequence.defence != Consequence::Defence::Best) return Threats;
  return std::nullopt;
}

std::optional<std::size_t> topic_of(const Konane& /*rules*/, const Consequence& consequence) {
  if (consequence.counted == Counted::Reserve) return Reserves;
  if (consequence.event == Consequence::Event::FewerMoves)
    return consequence.cause == Consequence::Cause::Spoiled ? Spoiling : Counting;
  switch (consequence.cause) {
    case Consequence::Cause::TooLate:
    case Consequence::Cause::Reserve: return Reserves;
    case Consequence::Cause::Spoiled: return Spoiling;
    case Consequence::Cause::WentOn:
    case Consequence::Cause::StoppedShort: return Chains;
    case Consequence::Cause::Opened: return LookingAhead;
    default: return consequence.line.size() <= 2 ? Counting : LookingAhead;
  }
}

int depth_of(const Mistake& mistake) {
  constexpr int kOutOfSight = 99;
  return mistake.consequence ? mistake.consequence->moves_to_see() : kOutOfSight;
}

}  // namespace

std::span<const Topic> all_topics(const Rules& rules) {
  return with_game(rules, [](const auto& game) { return own_topics(game); });
}

std::optional<Topic> topic_to_practise(const Review& review, const Game& whole, Side side) {
  std::map<std::size_t, double> costs;
  for (const Mistake& mistake : review.mistakes) {
    if (whole.positions()[mistake.ply].turn != side || !mistake.consequence) continue;
    const auto topic = with_game(
        whole.rules(), [&](const auto& game) { return topic_of(game, *mistake.consequence); });
    if (topic) costs[*topic] += mistake.loss;
  }
  if (costs.empty()) return std::nullopt;
  return all_topics(whole.rules())[std::ranges::max_element(costs, {}, [](const auto& each) {
                                     return each.second;
                                   })->first];
}

std::string advice_words(const Topic& topic) {
  return "Practise " + std::string(topic.words) + '.';
}

std::vector<const Mistake*> most_instructive(const Review& review, const Game& whole, Side side,
                                             Level level) {
  std::vector<const Mistake*> own;
  for (const Mistake& mistake : review.mistakes) {
    if (whole.positions()[mistake.ply].turn == side) own.push_back(&mistake);
  }
  const int sight = 1 + number_of(level) / 2;
  std::ranges::stable_sort(own, {}, [&](const Mistake* mistake) {
    return std::tuple(mistake->ply != review.turning_point, std::max(depth_of(*mistake), sight),
                      -mistake->loss);
  });
  // A move that is missed again and again is one lesson.
  std::vector<const Mistake*> shown;
  for (const Mistake* const mistake : own) {
    const auto is_alike = [&](const Mistake* each) {
      return each->better[0] == mistake->better[0];
    };
    if (shown.size() < kMostShown && std::ranges::none_of(shown, is_alike))
      shown.push_back(mistake);
  }
  std::ranges::sort(shown, {}, &Mistake::ply);
  return shown;
}

}  // namespace lele
