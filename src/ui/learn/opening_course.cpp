#include "ui/learn/opening_course.h"

#include <algorithm>
#include <climits>
#include <deque>

#include "ai/built_in.h"
#include "ai/search/transposition_table.h"

namespace lele {
namespace {

constexpr int kLinesBeforeReturn = 2;
// A position can come twice only with kings, and a line need not go round for ever.
constexpr std::size_t kLongestDrill = 400;

}  // namespace

OpeningCourse::OpeningCourse(Profile& profile, const SideColours& colours, Repertoire repertoire,
                             std::string title, Day day)
    : Course(colours),
      profile_(profile),
      repertoire_(std::move(repertoire)),
      title_(std::move(title)),
      day_(day) {}

Task OpeningCourse::task(Naming /*naming*/) const {
  const std::vector<Position> questions = repertoire_.questions();
  const auto missed = missed_moves(profile_.progress(), rules());
  const auto due = std::ranges::count_if(questions, [&](const Position& each) {
    const auto found = missed.find(puzzle_id(each));
    return found != missed.end() && found->second.due <= day_;
  });
  return {.start = repertoire_.start(),
          .player = repertoire_.player(),
          .title = "line " + std::to_string(line_),
          .heading = title_,
          .text = "Play the moves of " + colours().name(repertoire_.player()) + '.',
          .note = "Positions met: " + std::to_string(asked_in_line_.size()) + " of " +
                  std::to_string(questions.size()) +
                  ".\nMissed, and due again: " + std::to_string(due) + '.'};
}

// What was missed and is due, then what is new, and then what was asked longest ago.
const Move* OpeningCourse::most_urgent(const Game& game) const {
  const auto missed = missed_moves(profile_.progress(), rules());
  const auto urgency_of = [&](const Position& question) {
    const auto asked = asked_in_line_.find(key_of(question));
    const int lines_since =
        asked == asked_in_line_.end() ? line_ + kLinesBeforeReturn : line_ - asked->second;
    const auto miss = missed.find(puzzle_id(question));
    const bool is_due =
        miss != missed.end() && miss->second.due <= day_ && lines_since >= kLinesBeforeReturn;
    return is_due ? INT_MAX : lines_since;
  };
  std::pair<int, const Move*> best{-1, nullptr};
  std::set<std::uint64_t> seen;
  std::deque<std::pair<Position, const Move*>> open;
  for (const Move& move : repertoire_.moves(game.position()))
    open.emplace_back(game.position().after(move), &move);
  for (; !open.empty(); open.pop_front()) {
    const auto [position, first] = open.front();
    if (!seen.insert(key_of(position)).second) continue;
    const std::span<const Move> moves = repertoire_.moves(position);
    const int urgency =
        position.turn == repertoire_.player() && !moves.empty() ? urgency_of(position) : 0;
    if (urgency > best.first) best = {urgency, first};
    for (const Move& move : moves) open.emplace_back(position.after(move), first);
  }
  return best.second;
}

void OpeningCourse::note_answer(const Position& question, bool is_right) {
  asked_in_line_[key_of(question)] = line_;
  if (!is_right) missed_in_line_.insert(key_of(question));
  // To get it right on a second try is not yet to know it.
  if (is_right && missed_in_line_.contains(key_of(question))) return;
  profile_.update_progress([&rules = rules(), question, is_right, day = day_](Progress& progress) {
    add_opening_answer(progress, rules, question, is_right, day);
  });
}

Ruling OpeningCourse::judge(const Game& game, Naming naming) {
  if (game.turn() == repertoire_.player()) return {.line = {*most_urgent(game)}};
  if (game.ply() > 0) {
    const Position& question = game.positions()[game.ply() - 1];
    const std::span<const Move> right = repertoire_.moves(question);
    const bool is_right = std::ranges::any_of(
        right, [&](const Move& each) { return each.same_result(game.played().back()); });
    note_answer(question, !std::exchange(is_aided_, false) && is_right);
    if (!is_right) {
      std::vector<std::string> moves;
      for (const Move& move : right) moves.push_back(rules().move_text(move, naming));
      return {Standing::Wrong,
              "That leaves the lines, which play " + listed(moves, "or") + " here."};
    }
  }
  const Move* const reply = game.ply() < kLongestDrill ? most_urgent(game) : nullptr;
  if (reply == nullptr) return {Standing::Solved};
  const bool goes_on = !repertoire_.moves(game.position().after(*reply)).empty();
  return {goes_on ? Standing::Playing : Standing::Solved, "", {*reply}};
}

bool OpeningCourse::move_on(int /*way*/) {
  ++line_;
  missed_in_line_.clear();
  is_aided_ = false;
  return true;
}

std::shared_ptr<OpeningCourse> course_from_book(Profile& profile, const NamedOpening& opening,
                                                Side player, Day day) {
  const Rules& rules = opening.game.rules();
  Repertoire repertoire(rules, rules.start(), player);
  repertoire.add(built_in_openings(rules), opening.game);
  return std::make_shared<OpeningCourse>(profile, SideColours{&rules}, std::move(repertoire),
                                         capitalised(opening_of(opening.game).words()), day);
}

}  // namespace lele
