// A copy of a save, as one login posts it to the other. lele-link(7) has the form.
#pragma once

#include "base/result.h"
#include "ui/play/match_state.h"

namespace lele {

// Without what is only the player's own: notes, and the notation. Nothing in it is trusted.
MatchState shared_part(const MatchState& match);
// From the whole text of one.
Result<MatchState> parse_copy(const std::string& text);

struct Letter {
  MatchState match;  // As the reader would have it: in their seat, with the author as the partner.
  // The author has all that the reader sent, and needs no more letters about this game.
  bool is_last = false;
};

std::string letter_text(const MatchState& match, const Login& author, bool is_last,
                        Timer::time_point now);
// `account` is the kernel's word for who wrote it.
Result<Letter> parse_letter(const std::string& text, uid_t account, const Login& reader);

// Names one seat at one game of a match. It is safe in a path.
std::string game_key(const MatchState& match);
// Games of one match, from the same seat.
bool are_one_match(const MatchState& one, const MatchState& another);

}  // namespace lele
