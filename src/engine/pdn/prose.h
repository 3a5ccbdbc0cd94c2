// Tells sentences from lists of moves, in text that has no braces to do so.
#pragma once

#include <vector>

#include "engine/pdn/lexer.h"

namespace lele {

// The next tokens, at least one, with no sentence left half read. Within a sentence a move is a
// Mention or Doubtful, and any other figure is a Word. A result in words is one Verdict.
std::vector<Token> read_passage(PdnLexer& lexer);

}  // namespace lele
