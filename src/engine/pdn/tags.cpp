#include "engine/pdn/tags.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/checkers/checkers.h"
#include "engine/checkers/fen.h"
#include "engine/konane/konane.h"
#include "engine/pdn/moves.h"
#include "engine/pdn/spelling.h"

namespace lele {
namespace {

// Reading may add these, so they must not count towards the limit.
constexpr std::string_view kImpliedTags = "Black White Result FEN GameType Variant";

// The words in the names of our two games, and in those that programs use for no game in
// particular.
constexpr std::string_view kKonaneWords = "konane kōnane kŌnane ko\u0304nane hawaiian";
constexpr std::string_view kHarmlessWords =
    "english american british straight checkers chequers draughts 8x8 englishdraughts "
    "americancheckers gayp 3 three move ballot 21 standard normal default general generic from "
    "position fromposition";

bool is_no_result(std::string_view result) {
  return result.empty() || result == "*" || result == "?";
}

// The last /FEN .../ before anything is played.
const Token* leading_setup(std::span<const Token> tokens) {
  const Token* setup = nullptr;
  for (int depth = 0; const Token& token : tokens) {
    if (token.kind == Token::Kind::Open) ++depth;
    if (token.kind == Token::Kind::Close && depth > 0) --depth;
    if (depth > 0) continue;
    if (token.kind == Token::Kind::Move) break;
    if (token.kind == Token::Kind::Setup) setup = &token;
  }
  return setup;
}

void add_implied_tags(std::span<const Token> tokens, Record& record) {
  for (const auto& [ours, theirs] : {std::pair{"Black", "P1"}, {"White", "P2"}}) {
    if (record.tag(ours).empty() && !record.tag(theirs).empty())
      record.set_tag(ours, std::string(record.tag(theirs)));
  }
  // Red moves first against White, and second against Black.
  if (const std::string red(record.tag("Red")); !red.empty() && record.tag("Black") != red) {
    const char* const side = record.tag("Black").empty() ? "Black" : "White";
    if (record.tag(side).empty()) record.set_tag(side, red);
  }
  if (const Token* const setup = leading_setup(tokens))
    record.set_tag("FEN", setup->text.empty() ? "?" : setup->text);
  // With its position lost, the game must not be played from the usual start.
  if (record.tag("FEN").empty() && std::ranges::any_of(tokens, [](const Token& t) {
        return t.kind == Token::Kind::Fault && t.name() == "FEN";
      })) {
    record.set_tag("FEN", "?");
  }
  // The standard ends every game with *, so the result must live in its tag.
  for (auto token = tokens.rbegin(); token != tokens.rend() && is_no_result(record.tag("Result"));
       ++token) {
    if (token->kind == Token::Kind::Move || token->kind == Token::Kind::Close) break;
    if ((token->kind == Token::Kind::Result || token->kind == Token::Kind::Verdict) &&
        token->text != "*")
      record.set_tag("Result", token->text);
  }
  if (record.tag("Result").empty()) record.set_tag("Result", "*");
}

// Null if the name leaves it open which of our games this is.
Result<const Rules*> rules_of_variant(std::string_view variant) {
  if (const Rules* const named = rules_named(variant)) return named;
  std::string name = lower_case(plain_text(variant));
  std::ranges::replace_if(
      name, [](char c) { return (c & 0x80) == 0 && !is_alphanumeric(c); }, ' ');
  const Rules* rules = nullptr;
  for (const std::string_view word : words(name)) {
    if (is_among(word, kKonaneWords)) {
      rules = &konane();
    } else if (!is_among(word, kHarmlessWords)) {
      return Error{"this is not English checkers or Kōnane: its Variant is " + in_quotes(variant)};
    }
  }
  return rules;
}

// In full it is 21,B,8,8,N1,0: the first mover, the size, how squares are named, and their colour.
Failure check_game_type(std::string_view text, bool has_position) {
  std::string tidy = lower_case(text);
  std::erase(tidy, ' ');
  const std::vector<std::string_view> fields = split(tidy, ',');
  const auto is = [&](std::size_t i, std::string_view usual) {
    return i >= fields.size() || fields[i].empty() || fields[i] == usual;
  };
  if (!is(0, "21") && !is(0, "checkers")) {
    return Error{"this is not English checkers: its GameType is " +
                 in_quotes(trimmed(split(text, ',').front())) + ", not 21"};
  }
  const std::string start = "its GameType, " + in_quotes(text) + ", ";
  if (!is(2, "8") || !is(3, "8"))
    return Error{"this is not English checkers: " + start + "has another size of board"};
  if (!(is(4, "n1") || is(4, "a0")) || !is(5, "0"))
    return Error{start + "names the squares in another way than N1,0 or A0,0"};
  if (!is(1, "b") && has_position)
    return Error{start + "makes White the first mover, but in a FEN that must be Black"};
  return std::nullopt;
}

}  // namespace

const Token* read_tags(std::span<const Token> tokens, Record& record) {
  const Token* spare = nullptr;
  std::size_t count = 0;
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::Tag) continue;
    const std::string_view name = token.name();
    std::string_view value = token.value();
    if (name == "Result") {
      value = standard_result(value).value_or(value);
      // A second one is kept only if it contradicts the first.
      if (is_no_result(record.tag(name))) record.set_tag(name, value);
      if (is_no_result(value) || value == record.tag(name)) continue;
    }
    const bool is_free = is_among(name, kImpliedTags) &&
                         std::ranges::find(record.tags, name, &Tag::name) == record.tags.end();
    if (is_free || ++count <= kMostTags) {
      record.tags.push_back({std::string(name), std::string(value)});
    } else if (spare == nullptr) {
      spare = &token;
    }
  }
  add_implied_tags(tokens, record);
  return spare;
}

std::optional<Fault> set_up(std::span<const Token> tokens, std::string_view opening,
                            Record& record) {
  const auto line_of = [&](std::string_view name) {
    const Token* const setup = name == "FEN" ? leading_setup(tokens) : nullptr;
    return setup != nullptr ? setup->line : std::ranges::find(tokens, name, &Token::name)->line;
  };
  const std::string_view type = record.tag("GameType");
  const std::string_view fen = record.tag("FEN");
  const bool has_position = !fen.empty() && !is_startpos(fen);

  const Result<const Rules*> named = rules_of_variant(record.tag("Variant"));
  if (!named) return Fault{line_of("Variant"), named.error().message};
  record.rules = *named != nullptr ? *named : rules_named(trimmed(split(type, ',').front()));
  // The only GameType that is read is that of checkers.
  if ((record.rules == nullptr || record.rules == &checkers()) && !type.empty()) {
    if (const Failure failure = check_game_type(type, !fen.empty()))
      return Fault{line_of("GameType"), failure->message};
    record.rules = &checkers();
  }
  // A record that names no game is checkers or Kōnane. Any other game must give its name.
  if (record.rules == nullptr && !has_position) record.rules = &rules_opened_by(opening);
  // Of the two, only Kōnane has rows in its positions.
  if (record.rules == nullptr)
    record.rules = fen.find('/') != fen.npos ? static_cast<const Rules*>(&konane()) : &checkers();

  const Result<Position> start =
      has_position ? record.rules->parse_position(fen) : record.rules->start();
  if (!start) return Fault{line_of("FEN"), "bad setup: " + start.error().message};
  record.start = *start;
  return std::nullopt;
}

}  // namespace lele
