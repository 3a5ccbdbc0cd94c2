// What two logins have told each other in a game, apart from the moves.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/square.h"

namespace lele {

inline constexpr std::size_t kLongestChat = 200;  // Characters.
inline constexpr std::size_t kChatLinesKept = 50;
// Of a stamp, a revision or a count of offers. They stop there, so that no friend can raise one to
// where our own save could not be read.
inline constexpr long long kLargestCount = 1LL << 60;

inline long long next_count(long long count) { return std::min(count + 1, kLargestCount); }

struct ChatLine {
  Side by;
  // Later for each line of a side. It is the time, since a count could be lost with a save.
  long long stamp;
  std::string text;

  bool operator==(const ChatLine&) const = default;
};

struct Talk {
  std::vector<ChatLine> chat;
  BySide<long long> last_said;  // Stamps.
  // How many each has made. It tells a new offer from one that has been answered.
  BySide<long long> offers;
  BySide<bool> has_left;  // For good: the game is discarded, or the invitation is off.

  // A line that has been heard before is passed over.
  void hear(const ChatLine& line) {
    if (line.stamp <= last_said[line.by]) return;
    last_said[line.by] = line.stamp;
    chat.push_back(line);
    if (chat.size() > kChatLinesKept) chat.erase(chat.begin());
  }

  // As the next game starts with it.
  Talk with_sides_swapped() const {
    Talk next{chat, {last_said.second, last_said.first}};
    for (ChatLine& line : next.chat) line.by = other(line.by);
    return next;
  }

  bool operator==(const Talk&) const = default;
};

}  // namespace lele
