// Checkers positions as PDN writes them: B:W21,22,K30:B1,2,K9. B is always the first mover.
#pragma once

#include <string>
#include <string_view>

#include "engine/position.h"
#include "engine/result.h"

namespace lele {

std::string fen_text(const Position& position);

// Takes what real files hold: either colour first, ranges, a final dot, any case and spacing.
Result<Position> parse_fen(std::string_view text);

}  // namespace lele
