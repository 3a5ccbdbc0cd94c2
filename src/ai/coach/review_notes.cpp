#include "ai/coach/review_notes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/notation.h"

namespace lele {
namespace {

// A longer line cannot be followed without the board.
constexpr std::size_t kMostMovesSpelled = 3;

std::string cost_words(const Mistake& mistake, const Rules& rules, Naming naming) {
  const std::string better = rules.move_text(mistake.better.front(), naming);
  if (mistake.thrown)
    return "Throws away a proven " + std::string(name_of(*mistake.thrown)) + ". " + better +
           " keeps it.";
  if (mistake.loses_by_book) return "Proven to lose. " + better + " is better.";
  return (mistake.is_slip ? "The game slips here" : "A mistake") +
         (": it costs about " + std::to_string(std::lround(mistake.loss * 20) * 5)) +
         "% of the game. " + better + " is better.";
}

std::string_view what_to_practise(const Mistake& mistake, const Rules& rules) {
  using enum Reason::Kind;
  switch (mistake.reason.kind) {
    case Takes:
    case Threatens: return "looking for shots of your own";
    case StopsThreat: return "asking what the last move threatens";
    case AvoidsShot:
    case AvoidsLoss: return "checking every forced reply before you move";
    case Crowns: return "racing for a king";
    case Cramps:
    case KeepsRoom: return "counting each side's safe moves";
    case KeepsBackRow: return "keeping the back row";
    case TakesCentre: return "playing for the centre";
    case StopsToSave:
    case StopsToDeny: return "choosing where to stop a chain";
    case KeepsReserve:
    case DeniesReserve: return "building jumps in reserve";
    case Spoils:
    case GainsJumps: return "counting each side's jumps";
    default: break;
  }
  if (mistake.thrown) return "endings";
  return rules.traits().has_kings ? "planning in quiet positions" : "looking further ahead";
}

bool has_comment(const std::vector<Note>& notes, const std::string& text) {
  return std::ranges::count(notes, Note::comment(text).text, &Note::text) > 0;
}

}  // namespace

std::string_view mark_of(const Mistake& mistake) {
  return mistake.thrown ? "??" : mistake.is_slip ? "?!" : "?";
}

std::string explanation(const Mistake& mistake, const Game& whole, const Wording& wording) {
  const Game game(whole.rules(), whole.positions()[mistake.ply]);
  const PlayerName& opponent = wording.sides[other(game.turn())];
  const Reason& reason = mistake.reason;
  std::string why = reason.kind == Reason::Kind::None
                        ? "There is no simple reason."
                        : "It " + reason_words(reason, game, opponent, wording.naming) + '.';
  const bool tells_refutation =
      reason.kind == Reason::Kind::AvoidsShot || reason.kind == Reason::Kind::AvoidsLoss;
  if (tells_refutation || mistake.refutation.empty()) return why;
  return why + ' ' + opponent.text + " could answer " +
         game.rules().move_text(whole.played()[mistake.ply], wording.naming) + " with " +
         line_text(game.rules(),
                   std::span(mistake.refutation)
                       .first(std::min(mistake.refutation.size(), kMostMovesSpelled)),
                   wording.naming) +
         '.';
}

std::string summary(const Review& review, const Game& whole, Side side, const Wording& wording) {
  const Mistake* worst = nullptr;
  int count = 0;
  std::map<std::string_view, double> costs;
  for (const Mistake& mistake : review.mistakes) {
    if (whole.positions()[mistake.ply].turn != side) continue;
    ++count;
    costs[what_to_practise(mistake, whole.rules())] += mistake.loss;
    // Of equal losses, the last is the one that was not put right.
    if (worst == nullptr || mistake.loss >= worst->loss) worst = &mistake;
  }
  if (worst == nullptr) return wording.sides[side].text + ": no mistake found.";
  const std::size_t number = (worst->ply + (whole.start().turn == Side::First ? 0 : 1)) / 2 + 1;
  const auto dearest =
      std::ranges::max_element(costs, {}, [](const auto& each) { return each.second; });
  return wording.sides[side].text + ": " + std::to_string(count) +
         (count == 1 ? " mistake" : " mistakes") + ". The turning point was move " +
         std::to_string(number) + ", " +
         whole.rules().move_text(whole.played()[worst->ply], wording.naming) + ". Practise " +
         std::string(dearest->first) + '.';
}

void annotate(Record& record, const Review& review, const Wording& wording) {
  const Game whole = record.game();
  for (const Mistake& mistake : review.mistakes) {
    std::vector<Note>& notes = record.line.plies[mistake.ply].notes;
    const std::string cost = cost_words(mistake, whole.rules(), wording.naming);
    if (has_comment(notes, cost)) continue;

    const std::string mark(mark_of(mistake));
    if (notes.empty() || notes.front().kind != Note::Kind::Mark)
      notes.insert(notes.begin(), {Note::Kind::Mark, mark});
    if (const std::string old = std::exchange(notes.front().text, mark); old != mark) {
      notes.push_back(Note::comment("Marked " + old + " before the review."));
    }
    notes.push_back(Note::comment(cost));
    notes.push_back(Note::comment(explanation(mistake, whole, wording)));
    Note& better = notes.emplace_back(Note{Note::Kind::Variation});
    for (const Move& move : mistake.better) better.variation.plies.push_back({move});
  }

  if (record.line.plies.empty()) return;
  for (const Side side : {Side::First, Side::Second}) {
    std::vector<Note>& notes = record.line.plies.back().notes;
    const std::string text = summary(review, whole, side, wording);
    if (!has_comment(notes, text)) notes.push_back(Note::comment(text));
  }
}

}  // namespace lele
