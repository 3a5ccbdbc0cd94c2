// How a piece or a king is won in a line of checkers, where that takes more than one blow. Each of
// these gives a consequence its cause, if the line shows it.
#pragma once

#include "ai/coach/consequence.h"

namespace lele {

// The ply of the loser's last free move, if that is after the line's first.
std::optional<std::size_t> last_choice_in(const Consequence& loss);
// Whether the loser's last choice gives a piece or walks into a shot, though there was a safe move.
bool is_given_by_choice(const Consequence& loss);

// Whether the loser had a move on the way that would have held every piece for a good while, where
// the line's soon loses one.
bool could_hold_on(const Consequence& loss);

// What the loser faced at the last choice before the captures: a threat, or no safe move. However
// late it comes, a lack of safe moves is the work of the whole line, but a late threat is no cause.
void add_pressure(Consequence& loss);
// The same, if that choice comes soon.
void add_near_pressure(Consequence& loss);
// A line that ends with no safe move, and with nothing threatened.
void add_squeeze(Consequence& loss);
// The piece that is lost is attacked where it stands, or where it has fled to with one step.
void add_stranding(Consequence& loss);
// A threat that comes soon and cannot be met, though the piece changes hands again before it stays.
// It must not win a piece after the first move of `instead` too.
void add_first_threat(Consequence& loss, const BestLine* instead = nullptr);
// The jump that decides it lands on the square that the first move left, which the other line
// keeps. That says more than a sacrifice that only comes later.
void add_open_square(Consequence& loss, BestLine& instead);
// The last two of the threats that win it.
void add_attacks(Consequence& loss);
// A man cannot jump backwards, so it has no defence against a king that comes up behind it.
void add_overtaking(Consequence& loss);
// The gainer has the first king well before the piece falls, and keeps it.
void add_first_king(Consequence& loss);
// The man that crowns takes a step that the first move has made safe, and the first move of
// `instead` would not have.
void add_unguarding(Consequence& king, BestLine& instead);
// The gainer gives a piece away on the way, and would not in the other line. That is then the
// story, whichever piece falls or crowns in the end.
void add_sacrifice(Consequence& gain, BestLine& instead);

}  // namespace lele
