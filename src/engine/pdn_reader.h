// Reads a PDN file one game at a time, in memory that does not grow with the file.
#pragma once

#include <deque>
#include <istream>
#include <optional>
#include <vector>

#include "engine/pdn_lexer.h"
#include "engine/record.h"

namespace lele {

class PdnReader {
 public:
  explicit PdnReader(std::istream& in) : lexer_(in) {}

  // A faulty game comes back too, with its fault and as much as was legal.
  std::optional<Record> next();

 private:
  using Kind = Token::Kind;

  const Token& peek(std::size_t ahead = 0);
  Token take();
  bool take_title(std::vector<Token>& tokens);
  void take_game(std::vector<Token>& tokens);
  void take_afterword(std::vector<Token>& tokens);
  std::size_t line_length(std::size_t from);

  PdnLexer lexer_;
  std::deque<Token> ahead_;
  bool finished_ = false;
};

// One game's tokens, made into a record. The lexer supplies the text that they came from.
Record build_record(const std::vector<Token>& tokens, const PdnLexer& lexer);

}  // namespace lele
