#include "ui/screens/study/explorer.h"

#include <algorithm>

#include "base/text.h"

namespace lele {
namespace {

constexpr int kShareWidth = 4;

std::string to_the_right(const std::string& text, int width) {
  return std::string(std::max(0, width - width_of(text)), ' ') + text;
}

}  // namespace

Explorer::Explorer(const Collection& collection, const Rules& rules, const Position& position)
    : rules_(&rules), position_(position) {
  const auto won_by = [](Side side) { return result_text(Outcome{side}); };
  for (const StoredGame& game : collection.games()) {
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

void Explorer::draw(Column& panel, const DisplayStyle& display, Naming naming) const {
  if (branches_.empty()) return panel.paragraph("No game goes on from here.", display.quiet());
  const int games_width = std::max(3, width_of(std::to_string(branches_.front().games)) + 1);
  const int move_width = std::min(14, panel.width() - 1 - 3 * kShareWidth - games_width);
  if (panel.rows_left() > 2)
    panel.line(to_the_right("Games", move_width + games_width) + "  W%  D%  L%", display.quiet());

  const auto room = static_cast<std::size_t>(std::max(1, panel.rows_left()));
  const std::size_t first = chosen_ < room ? 0 : chosen_ + 1 - room;
  for (std::size_t i = first; i < std::min(branches_.size(), first + room); ++i) {
    const Branch& branch = branches_[i];
    std::string row =
        padded((i == chosen_ ? "▸" : " ") + rules_->move_text(branch.move, naming), move_width) +
        to_the_right(std::to_string(branch.games), games_width);
    const std::size_t known = branch.wins + branch.draws + branch.losses;
    for (const std::size_t count : {branch.wins, branch.draws, branch.losses}) {
      row += to_the_right(known == 0 ? "-" : std::to_string((100 * count + known / 2) / known),
                          kShareWidth);
    }
    panel.line(row, i == chosen_ ? kSelected : Style{});
  }
}

std::string Explorer::words(const std::string& mover, Naming naming) const {
  if (branches_.empty()) return "";
  const Branch& branch = branches_[chosen_];
  return rules_->move_text(branch.move, naming) + " in " + counted(branch.games, "game") + ": " +
         mover + " won " + std::to_string(branch.wins) + ", drew " + std::to_string(branch.draws) +
         " and lost " + std::to_string(branch.losses) + '.';
}

}  // namespace lele
