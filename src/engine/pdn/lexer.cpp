#include "engine/pdn/lexer.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"
#include "engine/pdn/spelling.h"
#include "engine/rules.h"

namespace lele {
namespace {

constexpr std::size_t kLongestSetup = 300;
constexpr int kMostSettingLines = 12;

bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }
bool is_name_part(char c) { return is_alphanumeric(c) || c == '_'; }
bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_mark(char c) { return c == '!' || c == '?'; }
bool is_word_part(char c) { return c != 0 && !is_space(c) && !is_one_of(c, "(){["); }

// Only a quote is escaped: other backslashes belong to Windows paths.
std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (!value.substr(i).starts_with("\\\"")) text += value[i];
  }
  return std::string(trimmed(printable(text)));
}

}  // namespace

void PdnLexer::start_game_at(std::size_t place) {
  source_.forget(place);
  tokens_ = 0;
  if (!is_cut_short()) limit_ = place + kLongestGame + kSpareCharacters;
}

inline char PdnLexer::peek(std::size_t ahead) { return plain(raw(place_ + ahead)); }

std::size_t PdnLexer::past_spaces(std::size_t ahead) {
  while (is_space(peek(ahead))) ++ahead;
  return ahead;
}

void PdnLexer::advance(std::size_t count) {
  for (; count > 0; --count) {
    const char c = peek();
    ++place_;
    if (c == '\n') ++line_;
    line_is_blank_ = c == '\n' || (line_is_blank_ && is_space(c));
  }
}

std::string PdnLexer::take(std::size_t count) {
  advance(count);
  return slice(place_ - count, place_);
}

std::string PdnLexer::take_while(bool (*wanted)(char)) {
  std::string text;
  for (; wanted(peek()); advance()) text += peek();
  return text;
}

std::string PdnLexer::take_line() {
  std::size_t length = 0;
  while (peek(length) != '\n' && peek(length) != 0) ++length;
  return take(length);
}

Token PdnLexer::next() {
  const long last_line = line_;
  std::optional<Token> footnote = read_footnote();
  while (!footnote && (is_space(peek()) || is_one_of(peek(), ",;.-"))) advance();
  const long line = line_;
  const std::size_t begin = footnote ? move_end_ : place_;
  Token token = footnote ? std::move(*footnote) : read_token();
  token.has_stop = peek() == '.';
  token.line = line;
  token.breaks = std::min(line - last_line, 2L);
  token.begin = begin;
  token.end = place_;
  if (++tokens_ > kMostTokens + kSpareTokens) limit_ = place_;
  if (token.kind == Kind::Move) move_end_ = place_;
  if (token.kind == Kind::Tag) depth_ = 0;
  after_prose_ =
      token.kind == Kind::Word || (token.kind == Kind::Number && token.text.back() != '.');
  return token;
}

std::size_t PdnLexer::skip_to_tag() {
  while (peek() != 0 && !is_tag_at(0)) advance();
  return place_;
}

Token PdnLexer::read_token() {
  const char c = peek();
  if (c == 0) return {};
  if (c == '{') return read_comment();
  if (is_digit(c) || c == kHalf) return read_digits();
  if (is_mark(c)) return {Kind::Mark, take_while(is_mark)};
  if (auto number = c == '(' ? read_bracketed_number() : std::nullopt) return *number;
  if (c == '(' || c == ')') {
    depth_ = std::max(0, depth_ + (c == '(' ? 1 : -1));
    advance();
    return {c == '(' ? Kind::Open : Kind::Close, {&c, 1}};
  }
  if (c == '*') {
    // Books star the only good move.
    const bool stars_a_move = place_ == move_end_;
    advance();
    return stars_a_move ? Token{Kind::Glyph, "$7"} : Token{Kind::Result, "*"};
  }
  if (c == '$' && is_digit(peek(1))) {
    advance();
    return {Kind::Glyph, "$" + take_while(is_digit)};
  }
  // In "(wins 50 % of games)" it must not hide the parenthesis.
  if (c == '%' && (line_is_blank_ || depth_ == 0 || !after_prose_)) {
    advance();
    return {Kind::Comment, trimmed(take_line())};
  }
  if (auto token = c == '[' ? read_tag() : c == '/' ? read_setup() : read_move(false))
    return *token;
  if (auto setup = depth_ == 0 ? read_bare_fen() : std::nullopt) return *setup;
  if (auto setup = depth_ == 0 && line_is_blank_ ? read_setting() : std::nullopt) return *setup;
  return read_word(take(1));
}

Token PdnLexer::read_word(std::string start) {
  std::size_t length = 0;
  while (is_word_part(peek(length))) ++length;
  return {Kind::Word, start.append(take(length))};
}

// Books point to a note below the game with 8-11---A or 22-17---1.
std::optional<Token> PdnLexer::read_footnote() {
  if (place_ != move_end_ || peek() != '-' || peek(1) != '-' || peek(2) != '-' ||
      !is_alphanumeric(peek(3)) || move_at(3, true).second > 0 || move_at(3, false).second > 0)
    return std::nullopt;
  advance(3);
  return Token{Kind::Comment, take_while(is_alphanumeric)};
}

// A footnote may be (1) as well, but that follows its move on the same line.
std::optional<Token> PdnLexer::read_bracketed_number() {
  std::string digits;
  while (is_digit(peek(digits.size() + 1))) digits += peek(digits.size() + 1);
  const int number = parse_number(digits, 1, 9999).value_or(0);
  const bool counts_on = number == 1 ? line_is_blank_ : number == bracketed_number_ + 1;
  if (!counts_on || depth_ > 0 || peek(digits.size() + 1) != ')') return std::nullopt;
  const std::size_t next = past_spaces(digits.size() + 2);
  if (move_at(next, is_digit(peek(next))).second == 0) return std::nullopt;
  bracketed_number_ = number;
  advance(digits.size() + 2);
  return Token{Kind::Number, digits + '.'};
}

std::optional<Token> PdnLexer::read_bare_fen() {
  if (!is_one_of(peek(), "BWbw") || peek(1) != ':' || !is_one_of(peek(2), "BWbw") ||
      (is_letter(peek(3)) && lower_case(peek(3)) != 'k'))
    return std::nullopt;
  std::string fen;
  for (char c = peek();
       is_alphanumeric(c) || is_one_of(c, ":,-") || (c == ' ' && fen.back() == ',');
       c = peek(fen.size()))
    fen += c;
  advance(fen.size());
  return Token{Kind::Setup, fen};
}

// The most lines from here that make a position: Kōnane's rows, or a setting in words.
std::optional<Token> PdnLexer::read_setting() {
  if (!is_one_of(lower_case(peek()), "bwrdlo")) return std::nullopt;
  std::string text;
  std::optional<Token> setup;
  std::size_t length = 0;
  for (int lines = 0; lines < kMostSettingLines && text.size() < kLongestSetup;) {
    const char c = peek(text.size());
    if ((c == '\n' || c == 0) && text.back() != '\n') {
      for (const Rules* const rules : all_rules()) {
        if (const Result<Position> position = rules->parse_position(text)) {
          setup = Token{Kind::Setup, rules->position_text(*position)};
          length = text.size();
        }
      }
    }
    if (c == 0) break;
    if (c == '\n') ++lines;
    text += c;
  }
  advance(length);
  return setup;
}

bool PdnLexer::is_tag_at(std::size_t ahead) {
  if (peek(ahead) != '[' || !is_letter(peek(ahead = past_spaces(ahead + 1)))) return false;
  while (is_name_part(peek(ahead))) ++ahead;
  return is_quote(peek(past_spaces(ahead)));
}

// The quote that ends a value is the first with a bracket after it. An escaped or typographic
// one counts only if the line has no better, as in [Path "C:\games\"].
std::optional<std::size_t> PdnLexer::tag_value_end(std::size_t ahead) {
  std::optional<std::size_t> doubtful;
  // Escapes may double the length.
  const std::size_t limit = ahead + 2 * kLongestTag + 1;
  for (bool wraps = false; ahead <= limit && peek(ahead) != 0; ++ahead) {
    wraps = wraps || peek(ahead) == '\n';
    if (wraps && is_tag_at(ahead)) break;
    if (peek(ahead) == '\n' && (doubtful || is_one_of(peek(ahead + 1), "[\n"))) break;
    if (!is_quote(peek(ahead)) || peek(past_spaces(ahead + 1)) != ']') continue;
    if (raw(place_ + ahead) == '"' && raw(place_ + ahead - 1) != '\\') return ahead;
    doubtful = ahead;
    if (raw(place_) != '"') break;
  }
  return doubtful;
}

std::optional<Token> PdnLexer::read_tag() {
  const bool is_quoted = is_tag_at(0);
  if (!is_quoted && (!line_is_blank_ || depth_ > 0 || !is_letter(peek(1)))) return std::nullopt;
  advance(past_spaces(1));
  const std::string name = standard_tag_name(take_while(is_name_part));
  if (is_quoted) advance(past_spaces(0));

  const auto faulty = [&] {
    return Token{Kind::Fault, "the tag " + in_quotes(name) + " is not closed, or is too long",
                 name};
  };
  std::string value;
  if (const auto end = is_quoted ? tag_value_end(1) : std::nullopt) {
    advance();
    value = unescaped(take(*end - 1));
    advance(past_spaces(1) + 1);
  } else {
    // A tag that has a line to itself is clear enough without its quotes.
    value = unescaped(take_line());
    if (!value.ends_with(']')) return faulty();
    value.pop_back();
    std::erase(value, '"');
    value = std::string(trimmed(value));
  }
  if (name == "FEN") value = std::string(trimmed(plain_text(value)));
  if (name.size() > kLongestTag || first_characters(value, kLongestTag) != value) return faulty();
  return Token{Kind::Tag, value, name};
}

// Kōnane's rows are parted by slashes too, so the last is the one that ends a word.
std::optional<Token> PdnLexer::read_setup() {
  constexpr std::string_view kOpening = "/fen";
  std::size_t at = 0;
  for (; at < kOpening.size(); ++at) {
    if (lower_case(peek(at)) != kOpening[at]) return std::nullopt;
  }
  for (; peek(at) != '/' || (is_word_part(peek(at + 1)) && !is_quote(peek(at - 1))); ++at) {
    if (at == kLongestSetup || peek(at) == 0) return std::nullopt;
  }
  advance(kOpening.size());
  std::string position = printable(plain_text(take(at - kOpening.size())));
  advance();
  std::erase_if(position, is_quote);
  return Token{Kind::Setup, trimmed(position)};
}

// A comment that is never closed ends at the next game's tags, so it costs only its own game.
Token PdnLexer::read_comment() {
  std::optional<std::size_t> first_tag;
  std::size_t length = 1;
  for (char32_t c = 0; (c = raw(place_ + length)) != '}'; ++length) {
    if (c == TextSource::kEnd || (c == '{' && first_tag)) {
      advance(first_tag.value_or(length));
      return {Kind::Fault, "a comment is never closed"};
    }
    if (c == '\n' && !first_tag && is_tag_at(length + 1)) first_tag = length;
  }
  advance();
  Token comment{Kind::Comment, take(length - 1)};
  advance();
  return comment;
}

Token PdnLexer::read_digits() {
  const auto half_at = [&](std::size_t at) -> std::size_t {
    if (peek(at) == kHalf) return 1;
    return peek(at) == '1' && peek(at + 1) == '/' && peek(at + 2) == '2' && !is_digit(peek(at + 3))
               ? 3
               : 0;
  };
  if (std::size_t length = half_at(0); length > 0) {
    const std::size_t dash = past_spaces(length);
    const std::size_t second = is_one_of(peek(dash), "-:") ? past_spaces(dash + 1) : 0;
    if (second > 0 && half_at(second) > 0) length = second + half_at(second);
    advance(length);
    return {Kind::Result, "1/2-1/2"};
  }
  if (auto move = read_move(true)) {
    if (move->text.size() != 3) return *move;
    const auto result = standard_result(move->text);
    return result ? Token{Kind::Result, std::string(*result)} : *move;
  }
  std::string number = take_while(is_digit);
  const bool is_decimal = peek() == '.' && is_digit(peek(1)) && move_at(1, true).second == 0;
  if (!is_decimal && (peek(past_spaces(0)) == '.' || peek() == ':')) {
    advance(past_spaces(0) + 1);
    return {Kind::Number, number + (peek(past_spaces(0)) == '.' ? "..." : ".")};
  }
  return is_word_part(peek()) ? read_word(number) : Token{Kind::Number, number};
}

std::size_t PdnLexer::square_length(std::size_t ahead, bool numeric) {
  std::size_t length = 0;
  if (numeric) {
    while (is_digit(peek(ahead + length))) ++length;
    return length;
  }
  const char file = lower_case(peek(ahead));
  return file >= 'a' && file <= 'h' && is_digit(peek(ahead + 1)) && !is_digit(peek(ahead + 2)) ? 2
                                                                                               : 0;
}

std::pair<std::string, std::size_t> PdnLexer::move_at(std::size_t ahead, bool numeric) {
  std::string move;
  std::size_t end = ahead;
  int squares = 0;
  for (std::size_t at = ahead, length = 0; (length = square_length(at, numeric)) > 0; ++squares) {
    if (squares > 0) move += lower_case(peek(past_spaces(end))) == 'x' ? 'x' : '-';
    for (end = at; end < at + length; ++end) move += lower_case(peek(end));
    const std::size_t joint = past_spaces(end);
    const char sign = lower_case(peek(joint));
    const char second = peek(joint + 1);
    const bool is_long = (sign == '-' && second == '-') || (sign == 't' && second == 'o');
    at = is_long || is_one_of(sign, "-x:") ? past_spaces(joint + (is_long ? 2 : 1)) : end;
    // "11-15 - 23-19" is two moves, and "1: 11-15" has a move number.
    const bool parts_moves = sign == '-' && squares > 0 && joint > end && peek(ahead + 1) != ' ' &&
                             peek(ahead + 2) != ' ';
    const bool numbers_a_move = sign == ':' && squares == 0 && joint == end && at > joint + 1;
    if (parts_moves || numbers_a_move) at = end;
  }
  return {std::move(move), squares < (numeric ? 2 : 1) ? 0 : end - ahead};
}

std::optional<Token> PdnLexer::read_move(bool numeric) {
  const auto [move, length] = move_at(0, numeric);
  advance(length);
  return length > 0 ? std::optional(Token{Kind::Move, move}) : std::nullopt;
}

bool is_within_limits(const std::string& text) {
  if (text.size() <= kMostTokens) return true;
  if (first_characters(text, kLongestGame).size() < text.size()) return false;
  std::istringstream in(text);
  PdnLexer lexer(in);
  for (std::size_t tokens = 0; tokens <= kMostTokens; ++tokens) {
    if (lexer.next().kind == Token::Kind::End) return true;
  }
  return false;
}

}  // namespace lele
