// The analysis and the explorer, as they show beside the board.
#pragma once

#include "engine/player_name.h"
#include "ui/study/analysis.h"
#include "ui/study/explorer.h"
#include "ui/widgets/column.h"

namespace lele {

void draw_analysis(Column& panel, const DisplayStyle& display, const Analysis& analysis,
                   const Rules& rules, const BySide<PlayerName>& players, Naming naming);
void draw_explorer(Column& panel, const DisplayStyle& display, const Explorer& explorer,
                   const Rules& rules, Naming naming);

}  // namespace lele
