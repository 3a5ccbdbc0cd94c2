// Plays one game's tokens through the rules, to make its record.
#include <algorithm>
#include <span>

#include "engine/checkers.h"
#include "engine/konane.h"
#include "engine/notation.h"
#include "engine/pdn_reader.h"
#include "engine/text.h"

namespace lele {
namespace {

constexpr std::size_t kDeepestNesting = 100;
constexpr std::size_t kMostTags = 500;

// A move, or a group in parentheses, or anything else that stands directly in a line.
struct Item {
  const Token* first;
  const Token* last;  // The same token, or the group's closing parenthesis.
};

struct Written {
  const Token* token;
  Result<Path> path;
};

// A line's moves as far as they are legal, and why they stop if they stop early.
struct Reading {
  std::vector<Move> moves;
  std::optional<std::string> cause;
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
    read_tags();
    pair_parentheses();
    const std::vector<Item> items = items_between(tokens_.data(), end_);
    if (const auto fault = set_up(items)) return without_start(*fault);

    const Reading reading = read_moves(record_.start.value(), items);
    if (reading.moves.empty() && reading.cause && has_larger_board(items)) {
      return without_start(
          {first_move(items)->line, "this is not English checkers: it has squares above 32"});
    }
    record_.line = line_of(record_.start.value(), items, reading);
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

 private:
  // Nothing from `token` on is read. The earliest fault is the one reported.
  void fail_at(const Token& token, std::string cause) {
    if (&token >= end_) return;
    end_ = &token;
    record_.fault = Fault{token.line, std::move(cause)};
  }

  void read_tags() {
    for (const Token& token : tokens_) {
      if (token.kind == Kind::Fault) fail_at(token, token.text);
      if (token.kind != Kind::Tag) continue;
      if (record_.tags.size() == kMostTags)
        return fail_at(token, "there are more than " + counted(kMostTags, "tag"));
      const auto result = token.name == "Result" ? standard_result(token.text) : std::nullopt;
      record_.tags.push_back({token.name, std::string(result.value_or(token.text))});
    }
    // With its position lost, the game must not be played from the usual start.
    if (record_.tag("FEN").empty() && std::ranges::any_of(tokens_, [](const Token& t) {
          return t.kind == Kind::Fault && t.name == "FEN";
        })) {
      record_.set_tag("FEN", "?");
    }
    // The standard ends every game with *, so the result must live in its tag.
    const auto ending = std::find_if(tokens_.rbegin(), tokens_.rend(),
                                     [](const Token& t) { return t.kind != Kind::Comment; });
    const bool has_ending = ending != tokens_.rend() && ending->kind == Kind::Result;
    if (record_.tag("Result").size() < 3)
      record_.set_tag("Result", has_ending ? ending->text : "*");
  }

  void pair_parentheses() {
    std::vector<const Token*> open;
    for (const Token* token = tokens_.data(); token < end_; ++token) {
      if (token->kind == Kind::Open) open.push_back(token);
      if (open.size() > kDeepestNesting) {
        return fail_at(*open.front(),
                       "parentheses nest more than " + std::to_string(kDeepestNesting) + " deep");
      }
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

  static const Token* first_move(std::span<const Item> items) {
    const auto found =
        std::ranges::find(items, Kind::Move, [](const Item& item) { return item.first->kind; });
    return found == items.end() ? nullptr : found->first;
  }

  long line_of_tag(std::string_view name) const {
    return std::ranges::find(tokens_, name, &Token::name)->line;
  }

  std::optional<Fault> set_up(std::span<const Item> items) {
    const std::string_view type = trimmed(split(record_.tag("GameType"), ',').front());
    const std::string_view fen = record_.tag("FEN");
    record_.rules = rules_named(record_.tag("Variant"));
    if (record_.rules == nullptr) record_.rules = rules_named(type);
    if (record_.rules == nullptr && !type.empty() && type != "21") {
      return Fault{line_of_tag("GameType"),
                   "this is not English checkers: its GameType is " + in_quotes(type) + ", not 21"};
    }
    if (record_.rules == nullptr) {
      // Only Kōnane has rows in its positions, and only it opens by naming one square.
      const Token* const opening = first_move(items);
      const bool is_konane =
          type.empty() && (fen.empty() ? opening != nullptr && opening->text.size() == 2
                                       : fen.find('/') != fen.npos);
      record_.rules = is_konane ? static_cast<const Rules*>(&konane()) : &checkers();
    }

    const Result<Position> start =
        fen.empty() ? record_.rules->start() : record_.rules->parse_position(fen);
    if (!start) return Fault{line_of_tag("FEN"), "bad setup: " + start.error().message};
    record_.start = *start;
    return std::nullopt;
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
                             (token.kind == Kind::Number && token.text.ends_with('.'));
      const std::string text =
          token.kind == Kind::Fault ? lexer_.slice(token.begin, token.end) : token.text;
      fault.unread += is_mark     ? text
                      : is_syntax ? ' ' + text
                                  : " {" + Note::comment(text).text + '}';
    }
    record_.start.reset();
    record_.fault = std::move(fault);
    return std::move(record_);
  }

  Reading read_moves(Position position, std::span<const Item> items) const {
    std::vector<Written> written;
    written.reserve(items.size());
    for (const Item& item : items) {
      if (item.first->kind == Kind::Move)
        written.push_back({item.first, parse_path(*record_.rules, item.first->text)});
    }
    Reading reading;
    for (std::span<const Written> rest = written; !rest.empty(); rest = rest.subspan(1)) {
      const Result<Move> move = settle(position, rest);
      if (!move) {
        reading.cause = move.error().message;
        break;
      }
      reading.moves.push_back(*move);
      position = position.after(*move);
    }
    return reading;
  }

  // The first of `written`. When its ends fit several captures, the moves after it decide.
  Result<Move> settle(const Position& position, std::span<const Written> written) const {
    const Rules& rules = *record_.rules;
    const auto& [token, path] = written.front();
    if (!path) return path.error();
    const MoveList moves = moves_fitting(rules, position, *path);
    if (moves.size() == 1) return moves.front();
    if (moves.empty())
      return Error{token->text + " is illegal: " + why_illegal(rules, position, *path)};

    MoveList best;
    std::size_t furthest = 0;
    for (const Move& move : moves) {
      const std::size_t plies = reach(position.after(move), written.subspan(1));
      if (plies > furthest) best.clear();
      if (plies >= furthest) best.push_back(move);
      furthest = std::max(furthest, plies);
    }
    if (best.size() == 1 || rules.path(best.front()) == *path) return best.front();
    return Error{token->text + " is ambiguous: " + why_ambiguous(rules, best)};
  }

  // How many of `written` can be played, on the best reading.
  std::size_t reach(Position position, std::span<const Written> written) const {
    for (std::size_t plies = 0; plies < written.size(); ++plies) {
      if (!written[plies].path) return plies;
      const MoveList moves = moves_fitting(*record_.rules, position, *written[plies].path);
      if (moves.size() == 1) {
        position = position.after(moves.front());
        continue;
      }
      std::size_t furthest = plies;
      for (const Move& move : moves) {
        furthest =
            std::max(furthest, plies + 1 + reach(position.after(move), written.subspan(plies + 1)));
      }
      return furthest;
    }
    return written.size();
  }

  // Prose is kept as a comment. But digits that make no move are more likely a mistyped one.
  bool is_garbled(const Token& token) const {
    if (token.kind == Kind::Word) {
      return token.text.starts_with("/FEN") || std::ranges::any_of(token.text, is_digit) ||
             decoded(printable(token.text)).find(kReplacement) != std::u32string::npos;
    }
    if (token.kind != Kind::Number || token.text.ends_with('.')) return false;
    const Kind next = &token == &tokens_.back() ? Kind::End : (&token + 1)->kind;
    return next != Kind::Move && next != Kind::Close;
  }

  Line line_of(Position position, std::span<const Item> items, const Reading& reading) {
    Line line;
    line.plies.reserve(reading.moves.size());
    Position before = position;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Token& token = *items[i].first;
      std::vector<Note>& notes = line.plies.empty() ? line.preface : line.plies.back().notes;
      const std::size_t words = prose_length(items.subspan(i));
      if (is_garbled(token)) {
        fail_at(token, in_quotes(token.text) + " is not a move");
        break;
      }
      if (words > 0) {
        notes.push_back(Note::comment(lexer_.slice(token.begin, items[i += words - 1].last->end)));
      } else if (token.kind != Kind::Move) {
        add_note(items[i], line.plies.empty() ? nullptr : &before, notes);
      } else if (line.plies.size() < reading.moves.size()) {
        line.plies.push_back({reading.moves[line.plies.size()]});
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
      if (!figure && (token.kind != Kind::Word || is_garbled(token))) break;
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
      return item.first->kind == Kind::Word || is_garbled(*item.first);
    });
    if (before != nullptr && !has_prose) {
      const Reading reading = read_moves(*before, items);
      if (!reading.cause && !reading.moves.empty()) {
        return {Note::Kind::Variation, "", line_of(*before, items, reading)};
      }
    }
    return Note::comment(lexer_.slice(group.first->end, group.last->begin));
  }

  const std::vector<Token>& tokens_;
  const PdnLexer& lexer_;
  std::vector<const Token*> partners_;  // For each opening parenthesis, its closing one.
  const Token* end_;
  Record record_;
};

}  // namespace

Record build_record(const std::vector<Token>& tokens, const PdnLexer& lexer) {
  return Builder(tokens, lexer).build();
}

}  // namespace lele
