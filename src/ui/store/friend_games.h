// Going through the post: which games wait for the player, and which letters must go again.
// No save is changed here. What a letter brings is taken in when its game is opened.
#pragma once

#include "ui/store/post.h"

namespace lele {

struct FriendGame {
  // What it waits for the player with.
  enum class News : std::uint8_t { Move, Invitation, Question, Leaving, Ending, Offer, Chat, None };

  SavedGame saved;    // For an invitation, the path is empty.
  MatchState latest;  // With what the post has brought.
  News news;

  bool waits() const { return news != News::None; }
  // "Kōnane with ana: your move".
  std::string words() const;
};

struct FriendGames {
  std::vector<FriendGame> games;  // Those that wait come first, the longest waiting at the front.
  std::vector<std::string> notices;
};

FriendGames go_through_post(Post& post, const SavedGames& saves,
                            const std::vector<SavedGame>& unfinished);

}  // namespace lele
