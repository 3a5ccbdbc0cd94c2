#include "engine/pdn/prose.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "engine/pdn/spelling.h"

namespace lele {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<Token>;

constexpr std::size_t kUsualPassage = 100;  // Tokens.
constexpr std::size_t kLongestPassage = 400;
constexpr std::size_t kListOfMoves = 3;   // So many in a row are seldom part of a sentence.
constexpr std::size_t kLongestLabel = 3;  // Words, as in "Old Fourteenth:".

bool may_be_in_sentence(const Token& token) {
  return token.kind == Kind::Word || token.kind == Kind::Move || token.kind == Kind::Number ||
         token.kind == Kind::Mark || (token.kind == Kind::Result && token.text != "*");
}

bool is_move(const Token& token) { return token.kind == Kind::Move; }

// Not a figure, such as "10," or the mistyped move "23-l9".
bool is_word(const Token& token) {
  return token.kind == Kind::Word && std::ranges::none_of(token.text, is_digit);
}

bool is_small_word(Tokens tokens, std::size_t i) {
  return i < tokens.size() && is_word(tokens[i]) && tokens[i].text[0] >= 'a';
}

bool ends_line(Tokens tokens, std::size_t i) {
  return i + 1 == tokens.size() || tokens[i + 1].starts_line() || tokens[i + 1].kind == Kind::End;
}

bool numbers_a_move(Tokens tokens, std::size_t i) {
  return tokens[i].kind == Kind::Number && tokens[i].text.ends_with('.') && !ends_line(tokens, i) &&
         is_move(tokens[i + 1]);
}

bool ends_sentence(Tokens tokens, std::size_t i) {
  const char last = tokens[i].text.empty() ? ' ' : tokens[i].text.back();
  if (tokens[i].kind == Kind::Mark) return tokens[i].has_stop || ends_line(tokens, i);
  return tokens[i].has_stop || last == '!' || last == '?' ||
         (last == '.' && !numbers_a_move(tokens, i));
}

bool starts_list(Tokens tokens, std::size_t i) {
  return numbers_a_move(tokens, i) ||
         (i + kListOfMoves <= tokens.size() &&
          std::ranges::all_of(tokens.subspan(i, kListOfMoves), is_move));
}

// Makes one Verdict of the first tokens if they are a result and no more, and says how many.
std::size_t mark_verdict(Tokens tokens) {
  std::string phrase;
  for (std::size_t i = 0; i < std::min<std::size_t>(3, tokens.size()) && is_word(tokens[i]); ++i) {
    if (i > 0 || tokens[i].text != "and") phrase += tokens[i].text;
    const bool is_whole = ends_line(tokens, i) || ends_sentence(tokens, i) ||
                          !(tokens[i + 1].kind == Kind::Word || is_move(tokens[i + 1]));
    const auto result = is_whole ? standard_result(phrase) : std::nullopt;
    if (!result) continue;
    tokens[i].kind = Kind::Verdict;
    tokens[i].text = *result;
    return i + 1;
  }
  return 0;
}

// How far a sentence would reach from the first token. One that does not `stand_alone`, at the
// start of a line or after a full stop, is a remark amid the moves, and gives way to them sooner.
std::size_t sentence_reach(Tokens tokens, bool stands_alone) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (ends_sentence(tokens, i - 1) || !may_be_in_sentence(tokens[i]) ||
        tokens[i].starts_paragraph())
      return i;
    const bool wraps = is_small_word(tokens, i) || (is_word(tokens[i]) && is_word(tokens[i - 1])) ||
                       (stands_alone && is_move(tokens[i]) && is_small_word(tokens, i + 1));
    const bool follows_label = i <= kLongestLabel && tokens[i - 1].text.ends_with(':');
    if ((tokens[i].starts_line() && !wraps) || (follows_label && !is_word(tokens[i])) ||
        (!stands_alone && starts_list(tokens, i)))
      return i;
  }
  return tokens.size();
}

// Marks the sentence that the first token starts, if it starts one, and says how long it is.
std::size_t mark_sentence(Tokens tokens, bool stands_alone) {
  const bool opens = is_word(tokens[0])
                         ? stands_alone || (tokens.size() > 1 && is_word(tokens[1]))
                         : stands_alone && is_move(tokens[0]) && is_small_word(tokens, 1) &&
                               !ends_line(tokens, 0) && tokens[1].text != "and";
  if (!opens) return 0;
  std::size_t length = sentence_reach(tokens, stands_alone);
  if (tokens[length - 1].kind == Kind::Result) --length;
  const bool is_closed = ends_sentence(tokens, length - 1);
  if (is_move(tokens[0]) && (!is_closed || length == 1)) return 0;

  std::size_t to_last_word = length;
  while (!is_word(tokens[to_last_word - 1])) --to_last_word;
  const auto last_moves = static_cast<std::size_t>(
      std::ranges::count_if(tokens.subspan(to_last_word, length - to_last_word), is_move));
  if (!is_closed && (!stands_alone || last_moves >= kListOfMoves)) length = to_last_word;

  const Tokens sentence = tokens.first(length);
  const auto word_count = std::ranges::count_if(sentence, is_word);
  if (word_count < 2) return 0;
  const bool is_sure = stands_alone && is_closed && is_word(tokens[0]) && last_moves < 2 &&
                       word_count >= 2 * std::ranges::count_if(sentence, is_move);
  if (sentence.back().has_stop) ++sentence.back().end;
  for (Token& token : sentence) {
    token.kind = !is_move(token) ? Kind::Word : is_sure ? Kind::Mention : Kind::Doubtful;
    token.in_sentence = true;
  }
  return length;
}

}  // namespace

std::vector<Token> read_passage(PdnLexer& lexer) {
  std::vector<Token> tokens;
  const auto is_amid_list = [&] {
    return tokens.size() >= kUsualPassage &&
           std::ranges::none_of(Tokens(tokens).last(kUsualPassage / 10), is_word) &&
           is_move(tokens.back()) && !tokens.back().has_stop && !tokens.back().starts_line();
  };
  do {
    tokens.push_back(lexer.next());
  } while (may_be_in_sentence(tokens.back()) && tokens.size() < kLongestPassage && !is_amid_list());

  for (std::size_t i = 0; i < tokens.size();) {
    const Tokens rest = Tokens(tokens).subspan(i);
    const bool stands_alone =
        rest[0].starts_line() || rest[0].begin == 0 || (i > 0 && ends_sentence(tokens, i - 1));
    const std::size_t verdict =
        i > 0 && is_word(tokens[i - 1]) && !stands_alone ? 0 : mark_verdict(rest);
    i += verdict > 0 ? verdict : std::max<std::size_t>(1, mark_sentence(rest, stands_alone));
  }
  return tokens;
}

}  // namespace lele
