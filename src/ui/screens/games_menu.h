// Games in the start menu: the unfinished ones, the past ones, files, and setting up a position.
#pragma once

#include "ui/app/app.h"

namespace lele {

void open_games_menu(App& app);

}  // namespace lele
