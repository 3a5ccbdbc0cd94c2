#pragma once

#include <string>

#include "engine/pdn/record.h"

namespace lele {

// One game as PDN 3.0, with a blank line after it. Reading and writing that changes nothing.
std::string pdn_text(const Record& record);
// What follows its tags, up to and with the `ending`.
std::string movetext(const Record& record, std::string_view ending = "*");

// "12." or "12..." for the move made `ply` plies after a start with `first` to move.
std::string move_number(Side first, std::size_t ply);

}  // namespace lele
