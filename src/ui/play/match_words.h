// How a match stands, in words, for any client. A side is always called by MatchState::player.
#pragma once

#include <string>

#include "ui/play/link.h"
#include "ui/play/match.h"

namespace lele {

// "against Medium", "two players", "with ana" or "watching".
std::string opponent_words(const MatchState& match);
// "Ana wins: Bo has no move." The game must be over.
std::string result_words(const MatchState& match);
// "Ana 2, Bo 1". The players keep their order when they change sides.
std::string score_line(const MatchState& match);
// "game 2 of 3", or nothing outside a best-of match.
std::string game_number_words(const MatchState& match);
// "Ana wins the match, 2 to 1.", or else the score. Nothing outside a best-of match.
std::string standing_words(const MatchState& match);
// "Ana offers a draw."
std::string offer_words(const MatchState& match, const Command& offer);
// What is worth saying of an event that the board does not show. It may be empty.
std::string event_words(const MatchState& match, const Event& event);
std::string news_words(const MatchState& match, const LinkNews& news);
// Why two logins cannot play just now. It is empty if they can.
std::string link_words(const MatchState& match, const LinkStatus& status);

// Of the player at the other login.
std::string friends_name(const MatchState& match);
// "Ana: good game".
std::string chat_words(const MatchState& match, const ChatLine& line);
// All the lines that are kept.
std::string whole_chat(const MatchState& match);

// Where the games of a match start from. Empty for the usual start.
std::string opening_words(const Game& opening);

}  // namespace lele
