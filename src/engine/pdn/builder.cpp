// Plays one game's tokens through the rules, to make its record.
#include <algorithm>
#include <span>

#include "base/text.h"
#include "engine/pdn/moves.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/tags.h"

namespace lele {
namespace {

// A move, or a group in parentheses, or anything else that stands directly in a line.
struct Item {
  const Token* first;
  const Token* last;  // The same token, or the group's closing parenthesis.
};

class Builder {
  using Kind = Token::Kind;

 public:
  Builder(const std::vector<Token>& tokens, const PdnLexer& lexer)
      : tokens_(tokens),
        lexer_(lexer),
        partners_(tokens.size()),
        end_(tokens.data() + tokens.size()) {}

  Record build() {
    if (const Token* const spare = read_tags(tokens_, record_))
      fail_at(*spare, "there are more than " + counted(kMostTags, "tag"));
    if (const auto fault = std::ranges::find(tokens_, Kind::Fault, &Token::kind);
        fault != tokens_.end())
      fail_at(*fault, std::string(fault->value()));
    pair_parentheses();
    const std::vector<Item> items = items_between(tokens_.data(), end_);
    const Token* const opening = first_move(items);
    if (const auto fault = set_up(tokens_, opening != nullptr ? opening->text : "", record_))
      return without_start(*fault);

    const Reading reading = read(record_.start.value(), items);
    if (reading.steps.empty() && reading.cause && has_larger_board(items)) {
      return without_start(
          {opening->line, "this is not English checkers: it has squares above 32"});
    }
    record_.line = line_of(record_.start.value(), items, reading);
    if (reading.cause && record_.fault && is_in_columns(items))
      record_.fault->cause = "the moves stand in columns; put them in order along the lines";
    if (record_.fault) {
      const auto last = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& t) {
        return t.kind != Kind::Result && t.kind != Kind::Tag;
      });
      if (last != tokens_.rend() && last->end > end_->begin)
        record_.fault->unread = lexer_.slice(end_->begin, last->end);
    }
    record_.describe_setup();
    return std::move(record_);
  }

  // Nothing from `token` on is read. The earliest fault is the one reported.
  void fail_at(const Token& token, std::string cause) {
    if (&token >= end_) return;
    end_ = &token;
    record_.fault = Fault{token.line, std::move(cause)};
  }

 private:
  // Whether the moves are legal when read downwards, in columns of one move or of two.
  bool is_in_columns(std::span<const Item> items) const {
    for (const std::size_t width : {1, 2}) {
      std::vector<std::pair<std::size_t, Item>> placed;
      for (std::size_t place = 0; const Item& item : items) {
        if (item.first->kind != Kind::Move) continue;
        if (!placed.empty() && placed.back().second.first->line != item.first->line) place = 0;
        placed.emplace_back(place++ / width, item);
      }
      std::ranges::stable_sort(placed, {}, &std::pair<std::size_t, Item>::first);
      std::vector<Item> downwards;
      downwards.reserve(placed.size());
      for (const auto& [column, item] : placed) downwards.push_back(item);
      if (!read(record_.start.value(), downwards).cause) return true;
    }
    return false;
  }

  void pair_parentheses() {
    std::vector<const Token*> open;
    for (const Token* token = tokens_.data(); token < end_; ++token) {
      if (token->kind == Kind::Open) open.push_back(token);
      if (token->kind != Kind::Close) continue;
      if (!open.empty()) {
        partners_[open.back() - tokens_.data()] = token;
        open.pop_back();
      } else if (token == tokens_.data() || (token - 1)->kind != Kind::Number) {
        return fail_at(*token, "a ) has no ( before it");
      }
    }
    if (!open.empty())
      fail_at(*open.front(), record_.fault ? record_.fault->cause : "a ( is never closed");
  }

  std::vector<Item> items_between(const Token* begin, const Token* end) const {
    std::vector<Item> items;
    items.reserve(std::min<std::ptrdiff_t>(end - begin, 256));
    for (const Token* token = begin; token < end; token = items.back().last + 1) {
      items.push_back(
          {token, token->kind == Kind::Open ? partners_[token - tokens_.data()] : token});
    }
    return items;
  }

  Kind kind_after(const Token& token) const {
    return &token == &tokens_.back() ? Kind::End : (&token + 1)->kind;
  }

  static const Token* first_move(std::span<const Item> items) {
    const auto found =
        std::ranges::find(items, Kind::Move, [](const Item& item) { return item.first->kind; });
    return found == items.end() ? nullptr : found->first;
  }

  static bool has_larger_board(std::span<const Item> items) {
    return std::ranges::any_of(items, [](const Item& item) {
      return item.first->kind == Kind::Move &&
             parse_number(split(item.first->text, '-').front(), 33, 72);
    });
  }

  // The moves stay as they were written, for a program that does know this game.
  Record without_start(Fault fault) {
    for (Kind last = Kind::End; const Token& token : tokens_) {
      const bool is_mark =
          std::exchange(last, token.kind) == Kind::Move && token.kind == Kind::Mark;
      if (token.kind == Kind::Tag || token.kind == Kind::Result) continue;
      const bool is_syntax = token.kind == Kind::Move || token.kind == Kind::Glyph ||
                             token.kind == Kind::Open || token.kind == Kind::Close ||
                             (token.kind == Kind::Number &&
                              (token.text.ends_with('.') || kind_after(token) == Kind::Close));
      const std::string text =
          token.kind == Kind::Fault || token.kind == Kind::Setup || token.is_prose()
              ? lexer_.slice(token.begin, token.end)
              : token.text;
      fault.unread += is_mark     ? text
                      : is_syntax ? ' ' + text
                                  : " {" + Note::comment(text).text + '}';
    }
    record_.start.reset();
    record_.fault = std::move(fault);
    return std::move(record_);
  }

  Reading read(const Position& position, std::span<const Item> items) const {
    std::vector<Written> written;
    for (const Item& item : items) {
      if (item.first->kind == Kind::Move) written.emplace_back(*record_.rules, item.first->text);
    }
    return read_moves(*record_.rules, position, written);
  }

  // Outside a sentence, digits that make no move are most likely a mistyped one.
  bool is_garbled(const Token& token) const {
    if (token.in_sentence) return false;
    if (token.kind == Kind::Word) {
      return lower_case(token.text).starts_with("/fen") ||
             std::ranges::any_of(token.text, is_digit) ||
             decoded(printable(token.text)).find(kReplacement) != std::u32string::npos;
    }
    if (token.kind != Kind::Number || token.text.ends_with('.')) return false;
    return kind_after(token) != Kind::Move && kind_after(token) != Kind::Close;
  }

  Line line_of(Position position, std::span<const Item> items, const Reading& reading) {
    Line line;
    line.plies.reserve(reading.steps.size());
    Position before = position;
    std::size_t hops_left = 0;  // Of the last move.
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Token& token = *items[i].first;
      std::vector<Note>& notes = line.plies.empty() ? line.preface : line.plies.back().notes;
      const std::size_t words = prose_length(items.subspan(i));
      if (is_garbled(token)) {
        fail_at(token, in_quotes(token.text) + " is not a move" + kMoveForms);
        break;
      }
      if (token.kind == Kind::Setup && !line.plies.empty()) {
        fail_at(token, "the position changes inside the game");
        break;
      }
      if (words > 0) {
        notes.push_back(Note::comment(lexer_.slice(token.begin, items[i += words - 1].last->end)));
      } else if (token.kind != Kind::Move) {
        add_note(items[i], line.plies.empty() ? nullptr : &before, notes);
      } else if (hops_left > 0) {
        --hops_left;
      } else if (line.plies.size() < reading.steps.size()) {
        const Reading::Step& step = reading.steps[line.plies.size()];
        hops_left = step.parts - 1;
        line.plies.push_back({step.move});
        before = std::exchange(position, position.after(line.plies.back().move));
      } else {
        fail_at(token,
                "ply " + std::to_string(line.plies.size() + 1) + ": " + reading.cause.value());
        break;
      }
    }
    return line;
  }

  // A run of words, with any plain numbers among them.
  std::size_t prose_length(std::span<const Item> items) const {
    std::size_t length = 0;
    for (const Item& item : items) {
      const Token& token = *item.first;
      const bool figure = length > 0 && token.kind == Kind::Number && !token.text.ends_with('.');
      if (!figure && (!token.is_prose() || is_garbled(token))) break;
      ++length;
    }
    return length;
  }

  // `before` is the position before the move that the note follows, if it follows one.
  void add_note(const Item& item, const Position* before, std::vector<Note>& notes) {
    const bool is_bracketed_mark = item.last == item.first + 2 && item.first[1].kind == Kind::Mark;
    const Token& token = item.first[is_bracketed_mark ? 1 : 0];
    if (token.kind == Kind::Mark && before != nullptr) {
      // A mark must touch its move, so it goes first.
      if (notes.empty() || notes.front().kind != Note::Kind::Mark)
        notes.insert(notes.begin(), {Note::Kind::Mark});
      notes.front().text += token.text;
    } else if (token.kind == Kind::Glyph) {
      notes.push_back({Note::Kind::Glyph, token.text});
    } else if (token.kind == Kind::Open) {
      notes.push_back(group_note(item, before));
    } else if (token.kind == Kind::Comment || token.kind == Kind::Mark ||
               (token.kind == Kind::Result && token.text != "*" &&
                token.text != record_.tag("Result"))) {
      notes.push_back(Note::comment(token.text));
    }
  }

  // Parentheses hold a variation if they hold nothing but legal moves and their notes.
  Note group_note(const Item& group, const Position* before) {
    const std::vector<Item> items = items_between(group.first + 1, group.last);
    const bool has_prose = std::ranges::any_of(items, [&](const Item& item) {
      return item.first->is_prose() || item.first->kind == Kind::Setup || is_garbled(*item.first);
    });
    if (before != nullptr && !has_prose) {
      const Reading reading = read(*before, items);
      if (!reading.cause && !reading.steps.empty()) {
        return {Note::Kind::Variation, "", line_of(*before, items, reading)};
      }
    }
    return Note::comment(trimmed(lexer_.slice(group.first->end, group.last->begin)));
  }

  const std::vector<Token>& tokens_;
  const PdnLexer& lexer_;
  std::vector<const Token*> partners_;  // For each opening parenthesis, its closing one.
  const Token* end_;
  Record record_;
};

}  // namespace

// The moves in sentences are not played, unless the game makes sense only with them.
Record build_record(const std::vector<Token>& tokens, const PdnLexer& lexer) {
  Record record = Builder(tokens, lexer).build();
  if (std::ranges::none_of(tokens, &Token::is_mention)) return record;

  std::vector<Token> narration = tokens;
  for (Token& token : narration) {
    if (token.is_mention()) token.kind = Token::Kind::Move;
  }
  Record narrated = Builder(narration, lexer).build();
  const std::size_t plies = record.line.plies.size();
  if (narrated.fault) return plies == 0 && narrated.line.plies.size() > 1 ? narrated : record;
  if (record.fault || plies == 0) return narrated;

  const auto doubtful = std::ranges::find(tokens, Token::Kind::Doubtful, &Token::kind);
  if (doubtful == tokens.end() || narrated.line.plies.size() == plies) return record;
  Builder builder(tokens, lexer);
  builder.fail_at(*doubtful,
                  "it is not clear whether " + doubtful->text +
                      " was played; put the words round it, or all the sentence, in braces");
  return builder.build();
}

}  // namespace lele
