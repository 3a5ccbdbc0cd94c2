// Reads a PDN file one game at a time, in memory that does not grow with the file.
#pragma once

#include <deque>
#include <istream>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "engine/pdn/lexer.h"
#include "engine/pdn/moves.h"
#include "engine/pdn/record.h"

namespace lele {

// Some of a file's bytes.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const Extent&) const = default;
};

class PdnReader {
 public:
  explicit PdnReader(std::istream& in) : lexer_(in) {}

  // A faulty game comes back too, with its fault and as much as was legal.
  std::optional<Record> next();
  // Of the game that `next` last gave, with its title and remarks.
  Extent extent() const { return extent_; }
  // How many of its first comments stood before it, and the byte after them where it starts itself.
  std::size_t titles() const { return titles_; }
  std::size_t after_titles() const { return after_titles_; }
  // The byte after the tags that head it, or 0 if none do.
  std::size_t after_tags() const { return after_tags_; }
  // Whether it ends with a result other than *.
  bool ends_with_result() const { return ends_with_result_; }
  const TextSource& source() const { return lexer_.source(); }

 private:
  using Kind = Token::Kind;

  // A game with no tags, played through as far as its tokens have been seen.
  struct BareGame {
    const Rules* rules = nullptr;
    std::optional<Position> position;  // Missing after an illegal move.
    std::size_t seen = 0;
    std::uint8_t breaks = 0;  // The most line ends in a row since its first move.
    bool is_marked = false;   // It has move numbers or a setup, which tell where games begin.

    void follow(std::span<const Token> tokens);
  };

  const Token& peek(std::size_t ahead = 0);
  Token take();
  bool take_title(std::vector<Token>& tokens);
  void take_game(std::vector<Token>& tokens);
  bool is_new_heading(const std::set<std::string>& tag_names);
  bool is_new_problem();
  Token take_too_deep();
  void take_closing_tags(std::vector<Token>& tokens);
  void take_afterword(std::vector<Token>& tokens);
  std::size_t afterword_length();
  std::size_t line_length(std::size_t from);

  // In lists.cpp.
  bool is_followed_by_game(BareGame& game, std::span<const Token> tokens);
  std::vector<Written> moves_ahead(const Rules& rules, std::size_t& ahead, bool whole_paragraph);

  PdnLexer lexer_;
  std::deque<Token> ahead_;
  Extent extent_;
  std::size_t titles_ = 0;
  std::size_t after_titles_ = 0;
  std::size_t after_tags_ = 0;
  bool ends_with_result_ = false;
  bool finished_ = false;
  // Whether such a break alone has parted two games of this file.
  bool lines_are_games_ = false;
  bool paragraphs_are_games_ = false;
};

// For the end of a message about text that may have been meant for moves.
inline const std::string kMoveForms = "; moves are written like 11-15 or c3-d4";

// One game's tokens, made into a record. The lexer supplies the text that they came from.
Record build_record(const std::vector<Token>& tokens, const PdnLexer& lexer);

}  // namespace lele
