#include "ui/learn/course.h"

#include <algorithm>

namespace lele {

std::optional<Ruling> follow_solutions(const Game& game, std::span<const std::vector<Move>> lines,
                                       bool plays_forced_moves) {
  const auto found = std::ranges::find_if(lines, [&](std::span<const Move> line) {
    return line.size() >= game.ply() &&
           std::ranges::equal(game.played(), line.first(game.ply()), &Move::same_result);
  });
  if (found == lines.end()) return std::nullopt;
  const std::span<const Move> rest = std::span(*found).subspan(game.ply());
  const Side player = game.start().turn;
  if (game.turn() == player) return Ruling{.line = {rest.front()}};

  Ruling ruling;
  for (Position position = game.position(); const Move& next : rest) {
    const bool is_forced = plays_forced_moves && game.rules().moves(position).size() == 1;
    if (position.turn == player && !is_forced) return ruling;
    ruling.line.push_back(next);
    position = position.after(next);
  }
  ruling.standing = Standing::Solved;
  return ruling;
}

Ruling answered(Ruling ruling, const Attempt& tried, Side defender, const Wording& wording) {
  // The better move must not be given away, nor what it would bring about.
  if (auto told = tried.consequence;
      told && !told->follows_better_move() && !told->names_other_move()) {
    told->crux.reset();
    ruling.words += ' ' + consequence_sentence(*told, wording);
    ruling.line.assign(told->line.begin() + 1, told->line.end());
  } else if (tried.reply) {
    ruling.words +=
        ' ' + wording.sides[defender].does("answer") + ' ' + wording(*tried.reply) + '.';
    ruling.line = {*tried.reply};
  }
  return ruling;
}

std::string lets_go(Verdict goal) { return "That lets the " + std::string(name_of(goal)) + " go."; }

std::string place_words(std::string_view noun, std::size_t index, std::size_t count) {
  return std::string(noun) + ' ' + std::to_string(index + 1) + " of " + std::to_string(count);
}

}  // namespace lele
