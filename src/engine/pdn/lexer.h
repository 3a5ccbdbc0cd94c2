// Cuts PDN into tokens, as people really type it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/text_source.h"

namespace lele {

inline constexpr std::size_t kLongestGame = 4'000'000;  // Characters.
inline constexpr std::size_t kMostTokens = 1'000'000;   // In a game.
inline constexpr std::size_t kLongestTag = 20'000;      // Characters of its name, or of its value.
inline constexpr int kDeepestNesting = 100;

struct Token {
  enum class Kind : std::uint8_t {
    End,
    Tag,
    Number,  // With its dot or dots, if it had any.
    Move,    // The text is tidied: 11-15, 1x10x19, c3-d4 or d5.
    Mark,
    Glyph,
    Comment,
    Open,
    Close,
    Result,  // The text is 1-0, 0-1, 1/2-1/2, 0-0 or *.
    Setup,   // The text is the position in /FEN "..."/, or one that stands bare.
    Word,
    // The lexer leaves these three to read_passage.
    Mention,   // A move that a sentence only speaks of.
    Doubtful,  // A move in a sentence that may be telling what was played.
    Verdict,   // A result in words. The text is as for a Result.
    Fault,     // The value is the cause.
  };

  std::string text;  // For a tag, even a faulty one, its name and then its value.
  long line = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::uint32_t name_length = 0;
  Kind kind = Kind::End;
  std::uint8_t breaks = 0;  // The line ends just before it, counted up to two.
  bool has_stop = false;    // A full stop touches its end.
  bool in_sentence = false;

  Token() = default;
  Token(Kind its_kind, std::string_view value, std::string_view name = {})
      : text(std::string(name).append(value)), name_length(name.size()), kind(its_kind) {}

  std::string_view name() const { return std::string_view(text).substr(0, name_length); }
  std::string_view value() const { return std::string_view(text).substr(name_length); }
  bool starts_line() const { return breaks > 0; }
  bool starts_paragraph() const { return breaks > 1; }
  bool is_mention() const { return kind == Kind::Mention || kind == Kind::Doubtful; }
  bool is_prose() const { return kind == Kind::Word || kind == Kind::Verdict || is_mention(); }
};

class PdnLexer {
 public:
  explicit PdnLexer(std::istream& in) : source_(in) {}

  Token next();
  // Passes over everything before the next tag, and returns where that leaves it.
  std::size_t skip_to_tag();
  // The file's own text, from the start of the present game on.
  std::string slice(std::size_t begin, std::size_t end) const { return source_.slice(begin, end); }
  const TextSource& source() const { return source_; }
  void start_game_at(std::size_t place);
  // Once a game is well past kLongestGame or kMostTokens, the file seems to end.
  bool is_cut_short() const { return place_ >= limit_; }

 private:
  using Kind = Token::Kind;

  // To find the end of a game at its limits, the reader must see a little of the next.
  static constexpr std::size_t kSpareCharacters = 10 * kLongestTag;
  static constexpr std::size_t kSpareTokens = 1000;

  char32_t raw(std::size_t place) { return place < limit_ ? source_.at(place) : TextSource::kEnd; }
  char peek(std::size_t ahead = 0);
  std::size_t past_spaces(std::size_t ahead);
  void advance(std::size_t count = 1);
  std::string take(std::size_t count);
  std::string take_while(bool (*wanted)(char));
  std::string take_line();

  Token read_token();
  std::optional<Token> read_tag();
  std::optional<std::size_t> tag_value_end(std::size_t ahead);
  bool is_tag_at(std::size_t ahead);
  std::optional<Token> read_setup();
  std::optional<Token> read_bare_fen();
  std::optional<Token> read_setting();
  std::optional<Token> read_bracketed_number();
  std::optional<Token> read_footnote();
  Token read_word(std::string start);
  Token read_comment();
  Token read_digits();
  std::size_t square_length(std::size_t ahead, bool numeric);
  // Its text and its length, or a length of 0.
  std::pair<std::string, std::size_t> move_at(std::size_t ahead, bool numeric);
  std::optional<Token> read_move(bool numeric);

  TextSource source_;
  std::size_t place_ = 0;
  std::size_t limit_ = kLongestGame + kSpareCharacters;
  std::size_t tokens_ = 0;  // In this game.
  long line_ = 1;
  bool line_is_blank_ = true;  // So far.
  std::size_t move_end_ = std::string::npos;
  bool after_prose_ = false;
  int depth_ = 0;
  int bracketed_number_ = 0;  // The latest move number that was written as (1).
};

// Whether the text of one game is short enough to be read.
bool is_within_limits(const std::string& text);

}  // namespace lele
