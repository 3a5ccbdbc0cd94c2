// Finds where each game begins and ends, which real files often leave unsaid.
#include "engine/pdn/reader.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "engine/checkers/checkers.h"
#include "engine/pdn/prose.h"
#include "engine/pdn/writer.h"

namespace lele {
namespace {

// Below this many characters, a game cannot grow past a limit by being written out.
constexpr std::size_t kSurelyShort = kMostTokens / 10;
// A longer line is taken in pieces, so that no game looks further ahead for its title.
constexpr std::size_t kLongestTitle = 1000;  // Tokens.

constexpr std::size_t kLongestHeading = 20;  // Tags, or words.

Record too_long(long line, const std::string& ending) {
  Record record = Record::of(Game(checkers()));  // Any game would do: it has no start.
  const std::string cause = "the game is longer than " + counted(kLongestGame, "character") +
                            " or " + counted(kMostTokens, "token") + ending;
  record.start.reset();
  record.fault = Fault{line, cause, "{Not read, because " + cause + ".}"};
  return record;
}

// A tag whose value is known only once the game is over.
bool is_closing_tag(const Token& token) {
  return token.kind == Token::Kind::Tag &&
         (token.name() == "Result" || token.name() == "Termination" || token.name() == "PlyCount");
}

}  // namespace

const Token& PdnReader::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead)
    std::ranges::move(read_passage(lexer_), std::back_inserter(ahead_));
  return ahead_[ahead];
}

Token PdnReader::take() {
  peek();
  Token token = std::move(ahead_.front());
  ahead_.pop_front();
  return token;
}

std::optional<Record> PdnReader::next() {
  if (finished_) return std::nullopt;
  lexer_.start_game_at(peek().begin);
  const long first_line = peek().line;
  std::vector<Token> tokens;
  while (take_title(tokens)) {
  }
  titles_ = tokens.size();
  after_titles_ = source().byte_of(peek().begin);
  take_game(tokens);
  after_tags_ = 0;
  for (std::size_t i = titles_; i < tokens.size() && tokens[i].kind == Kind::Tag; ++i)
    after_tags_ = source().byte_of(tokens[i].end);
  ends_with_result_ =
      !tokens.empty() && tokens.back().kind == Kind::Result && tokens.back().text != "*";
  take_closing_tags(tokens);
  take_afterword(tokens);

  if (!tokens.empty())
    extent_ = {source().byte_of(tokens.front().begin), source().byte_of(tokens.back().end)};
  finished_ = peek().kind == Kind::End;
  if (finished_ && lexer_.is_cut_short()) return too_long(first_line, ", so reading stops here");
  if (tokens.empty()) return std::nullopt;
  Record record = build_record(tokens, lexer_);
  if (tokens.size() == titles_) {
    record.start.reset();
    record.fault = Fault{first_line, "there is text here, but no tag and no move" + kMoveForms};
  }
  // Move numbers, braces and spaces make a game longer, and what we write must read back.
  const bool is_long = tokens.back().end - tokens.front().begin > kSurelyShort;
  tokens = std::vector<Token>();
  if (is_long && !is_within_limits(pdn_text(record)))
    return too_long(first_line, " when it is written in full");
  return record;
}

// How many tokens from there on start on the same line, up to a tag or the end of a game.
std::size_t PdnReader::line_length(std::size_t from) {
  const long line = peek(from).line;
  std::size_t length = 0;
  for (bool prose = false; length < kLongestTitle; ++length) {
    const Token& token = peek(from + length);
    if (token.line != line || token.kind == Kind::End || token.kind == Kind::Tag ||
        token.kind == Kind::Setup || token.kind == Kind::Fault)
      return length;
    if (token.kind == Kind::Result && !prose) return length;
    // A line that starts with prose may mention a result without ending a game.
    if (token.is_prose() && length < 3) prose = true;
  }
  return length;
}

// Takes a comment, a spare result, or a line of prose that stands before a game.
bool PdnReader::take_title(std::vector<Token>& tokens) {
  if (peek().kind == Kind::Result || peek().kind == Kind::Comment) {
    if (Token token = take(); token.kind == Kind::Comment) tokens.push_back(std::move(token));
    return true;
  }

  const std::size_t length = line_length(0);
  int moves = 0;
  std::optional<int> moves_before_prose;
  for (std::size_t i = 0; i < length; ++i) {
    if (peek(i).kind == Kind::Move || peek(i).is_mention()) ++moves;
    if (peek(i).is_prose() && !peek(i).is_mention() && !moves_before_prose)
      moves_before_prose = moves;
  }
  const bool above_tags = peek(length).kind == Kind::Tag;
  const bool is_title = moves_before_prose ? *moves_before_prose == 0 || (moves == 1 && above_tags)
                                           : moves == 0 && above_tags;
  if (length == 0 || !is_title) return false;
  // A bare game may open with a label, or with a remark in parentheses.
  if (!above_tags && moves >= (peek().kind == Kind::Open ? 1 : 3)) return false;

  Token title = peek();
  title.kind = Kind::Comment;
  title.end = peek(length - 1).end;
  title.text = lexer_.slice(title.begin, title.end);
  ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(length));
  tokens.push_back(std::move(title));
  return true;
}

void PdnReader::take_game(std::vector<Token>& tokens) {
  std::set<std::string> tag_names;
  int moves = 0;
  bool is_set_up = false;
  BareGame bare;
  for (int depth = 0; peek().kind != Kind::End;) {
    const Token& token = peek();
    if (token.kind == Kind::Tag) {
      const bool repeats = !tag_names.emplace(token.name()).second;
      if (moves > 0 || (repeats && (token.starts_paragraph() || is_new_heading(tag_names)))) return;
    }
    if (tag_names.empty() && (moves > 0 || is_set_up) && token.starts_line() && is_new_problem())
      return;
    is_set_up = is_set_up || token.kind == Kind::Setup;
    // In a list with no tags or results, the numbering starts again with each game.
    if (token.kind == Kind::Number && token.text == "1." && depth == 0 && moves >= 2 &&
        token.starts_line()) {
      return;
    }
    if (moves > 0 && depth == 0 && tag_names.empty() && token.starts_line() &&
        is_followed_by_game(bare, tokens)) {
      return;
    }
    if (token.kind == Kind::Open && ++depth > kDeepestNesting)
      return tokens.push_back(take_too_deep());
    if (token.kind == Kind::Close && depth > 0) --depth;
    if (token.kind == Kind::Move && depth == 0) ++moves;
    tokens.push_back(take());
    if (tokens.back().kind != Kind::Result || depth > 0) continue;
    // Some end every game with a star, and then give its result.
    if (tokens.back().text == "*" && !peek().starts_paragraph() &&
        (peek().kind == Kind::Result || peek().kind == Kind::Verdict)) {
      tokens.push_back(take());
      tokens.back().kind = Kind::Result;
    }
    return;
  }
}

// At a tag that the game already has. The standard lets one come twice, but not a whole heading.
bool PdnReader::is_new_heading(const std::set<std::string>& tag_names) {
  if (peek().name() != "Event") return peek().name() == "FEN";
  for (std::size_t i = 1; i < kLongestHeading && peek(i).kind == Kind::Tag; ++i) {
    if (peek(i).name() != "Event" && tag_names.contains(std::string(peek(i).name()))) return true;
  }
  return false;
}

// At a position that stands bare, or at the title before one.
bool PdnReader::is_new_problem() {
  std::size_t i = 0;
  while (i < kLongestHeading && (peek(i).is_prose() || peek(i).kind == Kind::Number)) ++i;
  const Token& setup = peek(i);
  return setup.kind == Kind::Setup && lexer_.slice(setup.begin, setup.begin + 1) != "/" &&
         (peek().starts_paragraph() || peek().line == setup.line);
}

// The rest of the game, as one token.
Token PdnReader::take_too_deep() {
  Token rest{Kind::Fault,
             "parentheses nest more than " + std::to_string(kDeepestNesting) + " deep"};
  rest.line = peek().line;
  rest.begin = peek().begin;
  while (!ahead_.empty() && peek().kind != Kind::Tag && peek().kind != Kind::End)
    rest.end = take().end;
  if (ahead_.empty()) rest.end = lexer_.skip_to_tag();
  return rest;
}

// Some write the result below the moves, where it looks like the next game's first tag.
void PdnReader::take_closing_tags(std::vector<Token>& tokens) {
  std::set<std::string_view> names;
  std::size_t length = 0;
  while (is_closing_tag(peek(length)) && (length == 0 || !peek(length).starts_paragraph()) &&
         names.insert(peek(length).name()).second) {
    ++length;
  }
  if (length == 0 || std::ranges::count(tokens, Kind::Move, &Token::kind) == 0) return;

  const auto names_again = [&](const Token& t) { return names.contains(t.name()); };
  const Token& after = peek(length);
  const bool is_open = tokens.back().kind != Kind::Result;
  bool is_ours = after.kind == Kind::End || (after.kind == Kind::Tag && after.starts_paragraph());
  // Tags that this game lacks are its own if they touch it, or if the next game has them anyway.
  if (!is_ours && std::ranges::none_of(tokens, names_again)) {
    const bool touches = !peek().starts_paragraph();
    is_ours = touches && (is_open || after.starts_paragraph());
    for (std::size_t i = length; i < kLongestHeading && peek(i).kind == Kind::Tag; ++i)
      is_ours = is_ours || ((touches || is_open) && names_again(peek(i)));
  }
  if (!is_ours) return;

  for (; length > 0; --length) tokens.push_back(take());
  if (is_open && peek().kind == Kind::Result) tokens.push_back(take());
}

// How many of the tokens after a game are about it, and not about the next.
std::size_t PdnReader::afterword_length() {
  std::size_t length = 0;
  for (int depth = 0;; ++length) {
    const Kind kind = peek(length).kind;
    if (kind == Kind::End) return length;
    if (kind == Kind::Open || kind == Kind::Close) depth += kind == Kind::Open ? 1 : -1;
    if (kind == Kind::Tag || kind == Kind::Setup || kind == Kind::Fault ||
        (kind == Kind::Move && depth <= 0))
      break;
  }
  std::size_t ours = 0;
  while (ours < length && !peek(ours).starts_paragraph()) ++ours;
  if (!peek(ours).starts_paragraph()) {
    // With no blank line to go by, only the result's own line is sure.
    ours = 0;
    while (ours < length && !peek(ours).starts_line()) ++ours;
    while (ours > 0 && peek(ours - 1).kind == Kind::Number) --ours;
  }
  // In the standard no comment stands before a game's tags. One that is set against them may.
  const bool is_tagged = peek(length).kind == Kind::Tag;
  for (bool is_apart = false; is_tagged && ours < length; ++ours) {
    const Token& token = peek(ours);
    is_apart = is_apart || token.starts_paragraph();
    if (token.kind != Kind::Comment || lexer_.slice(token.begin, token.begin + 1) == "%") break;
    if (is_apart && !peek(length).starts_paragraph()) break;
  }
  return ours;
}

void PdnReader::take_afterword(std::vector<Token>& tokens) {
  if (tokens.empty() || (tokens.back().kind != Kind::Result && !is_closing_tag(tokens.back())))
    return;
  std::size_t length = afterword_length();
  for (bool in_prose = false; length > 0; --length) {
    Token token = take();
    if (token.kind == Kind::Result && !in_prose) continue;
    const bool is_prose = token.kind != Kind::Comment;
    if (is_prose && in_prose) {
      tokens.back().text += lexer_.slice(std::exchange(tokens.back().end, token.end), token.end);
    } else {
      if (is_prose) token.text = lexer_.slice(token.begin, token.end);
      token.kind = Kind::Comment;
      tokens.push_back(std::move(token));
    }
    in_prose = is_prose;
  }
}

}  // namespace lele
