#include "ai/coach/jump_words.h"

namespace lele {

std::string spoiling_words(const Need& lost, const Move& spoiler) {
  const std::string cell = coordinates(lost.cell);
  if (lost.kind == Need::Kind::Hole) return "by filling the hole on " + cell;
  if (!spoiler.taken.has(lost.cell)) return "by moving off " + cell;
  return lost.kind == Need::Kind::Victim ? "by taking the stone needed on " + cell
                                         : "by taking " + cell;
}

std::string opening_words(const Need& met) {
  if (met.kind == Need::Kind::Jumper) return "with the same stone";
  return (met.kind == Need::Kind::Hole ? "into the hole left on " : "over the stone on ") +
         coordinates(met.cell);
}

std::string effect_words(const Move& move, const Position& position, const Position& seen,
                         const Wording& wording) {
  const Position next = position.after(move);
  for (const Move& jump : jumps_of(seen, next.turn)) {
    if (has_jump(position, next.turn, jump) && !has_jump(next, next.turn, jump))
      return "spoils " + wording.sides[next.turn].possessive() + ' ' + wording(jump);
  }
  for (const Move& jump : jumps_of(next, position.turn)) {
    if (!has_jump(position, position.turn, jump)) return "opens " + wording(jump) + " too";
  }
  return "";
}

std::string forestalling_words(const Move& reply, const Move& jump, const Wording& wording,
                               Side jumper) {
  const std::string whose = wording.sides[other(jumper)].possessive();
  if (!reply.taken.has(jump.from))
    return whose + ' ' + wording(reply) + " moves off " + coordinates(reply.from) + " before " +
           wording.sides[jumper].inside() + " can jump that stone";
  return whose + ' ' + wording(reply) + " takes " + coordinates(jump.from) + " before it can jump";
}

}  // namespace lele
