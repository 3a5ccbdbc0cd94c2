#pragma once

#include "ai/coach/commentary.h"

namespace lele {

// A shown line as one row of text: "10-15 24-20 (threatens 20x11)".
inline std::string remarked(const Illustration& line, const Position& start,
                            const Wording& wording) {
  std::string text;
  for (const auto& [move, remark] : commentary_on(line, start, wording))
    text += (text.empty() ? "" : " ") + wording(move) + (remark.empty() ? "" : " (" + remark + ')');
  return text;
}

}  // namespace lele
