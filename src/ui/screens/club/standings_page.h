#pragma once

#include "ui/app/app.h"
#include "ui/club/standings.h"

namespace lele {

// The whole table, with its tie-breaks.
void open_standings(App& app, std::vector<Placing> table);

}  // namespace lele
