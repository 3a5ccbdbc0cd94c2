#include "ui/study/explorer.h"

#include <algorithm>

#include "ai/built_in.h"
#include "ai/openings/opening_book.h"
#include "base/text.h"
#include "ui/play/words.h"

namespace lele {

namespace {

std::string book_verdict(Score score, const std::string& mover, const std::string& move) {
  if (!score.is_forced())
    return "By the book, " + mover + " can expect " + score_words(score) + " after " + move + '.';
  return move + " is proven to " + (score.is_win() ? "win" : "lose") + " for " + mover + '.';
}

}  // namespace

Explorer::Explorer(const Collection& collection, const Rules& rules, const Position& position)
    : rules_(&rules), position_(position) {
  const auto won_by = [](Side side) { return result_text(Outcome{side}); };
  for (const auto& [move, score] : built_in_openings(rules).moves(position))
    branches_.push_back({.move = move, .score = score});
  for (const StoredGame& game :
       collection.is_one_loose_game() ? std::span<const StoredGame>() : collection.games()) {
    const Record& record = game.record;
    const auto ply = record.rules == &rules ? record.ply_at(position) : std::nullopt;
    if (!ply || *ply == record.line.plies.size()) continue;
    const Move& move = record.line.plies[*ply].move;
    const std::size_t index = index_of(move);
    Branch& branch =
        index < branches_.size() ? branches_[index] : branches_.emplace_back(Branch{move});
    const std::string_view result = record.tag("Result");
    ++branch.games;
    branch.wins += result == won_by(position.turn) ? 1 : 0;
    branch.draws += result == result_text(Outcome{}) ? 1 : 0;
    branch.losses += result == won_by(other(position.turn)) ? 1 : 0;
  }
  std::ranges::stable_sort(branches_, std::greater{}, &Branch::games);
}

std::size_t Explorer::index_of(const Move& move) const {
  const auto is_it = [&](const Branch& branch) { return branch.move.same_result(move); };
  return std::ranges::find_if(branches_, is_it) - branches_.begin();
}

std::optional<Move> Explorer::chosen() const {
  return branches_.empty() ? std::nullopt : std::optional(branches_[chosen_].move);
}

void Explorer::choose(const Move& move) {
  if (const std::size_t index = index_of(move); index < branches_.size()) chosen_ = index;
}

void Explorer::step(int way) {
  if (!branches_.empty()) chosen_ = (chosen_ + branches_.size() + way) % branches_.size();
}

std::string Explorer::words(const std::string& mover, Naming naming) const {
  if (branches_.empty()) return "";
  const Branch& branch = branches_[chosen_];
  const std::string move = rules_->move_text(branch.move, naming);
  std::string by_book = branch.score ? book_verdict(*branch.score, mover, move) : "";
  if (branch.games == 0) return by_book;
  return move + " in " + counted(branch.games, "game") + ": " + mover + " won " +
         std::to_string(branch.wins) + ", drew " + std::to_string(branch.draws) + " and lost " +
         std::to_string(branch.losses) + '.' + (by_book.empty() ? "" : ' ' + by_book);
}

}  // namespace lele
