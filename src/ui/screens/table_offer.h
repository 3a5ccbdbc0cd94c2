// The offer to build the six-piece tables, and the work of it. A guest is offered nothing.
#pragma once

#include "ui/app/app.h"
#include "ui/widgets/dialogs.h"

namespace lele {

// Whether they are missing, and this player may build them.
bool may_offer_tables(const App& app);
// The same, and an analysis of this position would use them.
bool analysis_lacks_tables(const App& app, const Rules& rules, const Position& position);

// Asks, with the time and the size, and builds them.
void offer_tables(App& app);

}  // namespace lele
