// One page of all that the player has done, in both games.
#pragma once

#include "ui/store/progress.h"

namespace lele {

// As a TextScreen takes it.
std::string progress_page(const Progress& progress);

// "3 won, 1 drawn, 2 lost".
std::string level_record_words(const LevelRecord& record);

}  // namespace lele
