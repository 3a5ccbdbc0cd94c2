#include "ui/screens/study/study_panels.h"

#include <algorithm>

#include "engine/notation.h"
#include "ui/play/words.h"

namespace lele {
namespace {

constexpr int kShareWidth = 4;
constexpr int kShortestMove = 6;

std::string to_the_right(const std::string& text, int width) {
  return std::string(std::max(0, width - width_of(text)), ' ') + text;
}

std::string book_cell(Score score) {
  if (score.is_forced()) return score.is_win() ? "won" : "lost";
  return score_words(score);
}

}  // namespace

void draw_analysis(Column& panel, const DisplayStyle& display, const Analysis& analysis,
                   const Rules& rules, const BySide<PlayerName>& players, Naming naming) {
  if (!analysis.is_on()) return;
  if (!analysis.mover()) return panel.line("Nothing to analyse.", display.quiet());
  const std::vector<SearchResult>& lines = analysis.lines();
  if (panel.rows_left() > 3) {
    panel.line("For " + players[*analysis.mover()].inside() +
                   (lines.empty() ? "..." : ", depth " + std::to_string(lines.front().depth)),
               display.accent());
  }
  const int rows_each = panel.rows_left() >= 8 ? 2 : 1;
  for (const SearchResult& result : lines) {
    const std::vector<std::string> rows =
        wrapped(score_words(result.score) + "  " + line_text(rules, result.line, naming),
                panel.width() - 2);
    for (int i = 0; i < rows_each && i < std::ssize(rows); ++i)
      panel.line(i == 0 ? rows[i] : "  " + rows[i], i == 0 ? Style{} : display.quiet());
  }
  panel.gap();
}

void draw_explorer(Column& panel, const DisplayStyle& display, const Explorer& explorer,
                   const Rules& rules, Naming naming) {
  const std::vector<Explorer::Branch>& branches = explorer.branches();
  if (branches.empty()) return panel.paragraph("No known line goes on from here.", display.quiet());
  // In a narrow panel, the book's score takes the place of the draws, and then of the other shares.
  const int games_width =
      explorer.has_games() ? std::max(3, width_of(std::to_string(branches.front().games)) + 1) : 0;
  const int score_width = explorer.has_scores() ? kShareWidth + 1 : 0;
  const int spare = panel.width() - games_width - score_width;
  const bool has_draws =
      rules.traits().has_draws && (score_width == 0 || spare - 3 * kShareWidth >= kShortestMove);
  const int shares_width = (has_draws ? 3 : 2) * kShareWidth;
  const bool has_shares =
      explorer.has_games() && (has_draws || spare - shares_width >= kShortestMove);
  const int move_width =
      std::min(14, spare - (has_shares ? shares_width : 0) - (score_width == 0 ? 1 : 0));
  if (panel.rows_left() > 2) {
    panel.line(to_the_right(explorer.has_games() ? "Games" : "", move_width + games_width) +
                   (!has_shares ? ""
                    : has_draws ? "  W%  D%  L%"
                                : "  W%  L%") +
                   (explorer.has_scores() ? " Book" : ""),
               display.quiet());
  }

  const std::size_t chosen = explorer.chosen_index();
  const auto room = static_cast<std::size_t>(std::max(1, panel.rows_left()));
  const std::size_t first = chosen < room ? 0 : chosen + 1 - room;
  for (std::size_t i = first; i < std::min(branches.size(), first + room); ++i) {
    const Explorer::Branch& branch = branches[i];
    std::string row =
        padded((i == chosen ? "▸" : " ") + rules.move_text(branch.move, naming), move_width) +
        (explorer.has_games() ? to_the_right(std::to_string(branch.games), games_width) : "");
    const std::size_t known = branch.wins + branch.draws + branch.losses;
    const auto share = [&](std::size_t count) {
      return to_the_right(known == 0 ? "-" : std::to_string((100 * count + known / 2) / known),
                          kShareWidth);
    };
    if (has_shares)
      row += share(branch.wins) + (has_draws ? share(branch.draws) : "") + share(branch.losses);
    if (branch.score) row += to_the_right(book_cell(*branch.score), score_width);
    panel.line(row, i == chosen ? kSelected : Style{});
  }
}

}  // namespace lele
