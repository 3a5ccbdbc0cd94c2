#include "engine/pdn/record.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/checkers/fen.h"

namespace lele {

Note Note::comment(std::string_view text) {
  std::string safe = printable_lines(text);
  // After what looks like a tag, the reader takes a { to show that the comment was never closed.
  if (safe.find('}') != safe.npos || safe.find("\n[") != safe.npos) {
    std::ranges::replace(safe, '{', '(');
    std::ranges::replace(safe, '}', ')');
  }
  return {Kind::Comment, std::move(safe)};
}

std::string_view Ply::mark() const {
  const bool is_marked = !notes.empty() && notes.front().kind == Note::Kind::Mark;
  return is_marked ? notes.front().text : std::string_view{};
}

std::string_view Ply::shown_mark() const {
  constexpr std::array<std::string_view, 7> kGlyphs{"!", "?", "!!", "??", "!?", "?!", "*"};
  for (const Note& note : notes) {
    if (note.kind == Note::Kind::Mark) return note.text;
    if (note.kind != Note::Kind::Glyph) continue;
    if (const auto number = parse_number(note.text.substr(1), 1, 7)) return kGlyphs[*number - 1];
  }
  return {};
}

Record Record::of(const Game& game) {
  Record record{.rules = &game.rules(), .start = game.start()};
  record.set_tag("Result", result_text(game.outcome()));
  record.describe_setup();
  for (const Move& move : game.played()) record.line.plies.push_back({move});
  return record;
}

std::string_view Record::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  return found == tags.end() ? std::string_view{} : found->value;
}

void Record::set_tag(std::string_view name, std::string_view value) {
  auto found = std::ranges::find(tags, name, &Tag::name);
  if (found == tags.end()) found = tags.insert(found, {std::string(name), ""});
  found->value = printable(value);
}

void Record::drop_variations() {
  for (Ply& ply : line.plies)
    std::erase_if(ply.notes, [](const Note& note) { return note.kind == Note::Kind::Variation; });
}

void Record::describe_setup() {
  if (const GameTraits& traits = rules->traits(); traits.pdn_type.empty()) {
    set_tag("Variant", capitalised(traits.name));
  } else if (tag("GameType").empty()) {
    set_tag("GameType", traits.pdn_type);
  }
  if (start != rules->start() || !tag("FEN").empty())
    set_tag("FEN", rules->position_text(start.value()).append(counters_of(tag("FEN"))));
}

Game Record::game(std::size_t most_plies) const {
  Game game(*rules, start.value());
  for (const Ply& ply : std::span(line.plies).first(std::min(most_plies, line.plies.size())))
    game.play(ply.move);
  return game;
}

Position Record::last_position() const {
  Position position = start.value();
  for (const Ply& ply : line.plies) position = position.after(ply.move);
  return position;
}

std::optional<std::string> Record::result_conflict() const {
  const std::string_view result = tag("Result");
  if (!start || fault || !is_among(result, "1-0 0-1 1/2-1/2")) return std::nullopt;
  const Position end = last_position();
  const std::string_view shown = result_text(Outcome{other(end.turn)});
  if (result == shown || !rules->moves(end).empty()) return std::nullopt;
  return "the result, " + std::string(result) +
         ", contradicts the board: " + (end.turn == Side::First ? "Black" : "White") +
         " has no move at the end, which makes it " + std::string(shown);
}

std::optional<std::size_t> Record::ply_at(const Position& position) const {
  if (!start) return std::nullopt;
  Position now = *start;
  const int pieces = position.occupied().count();
  std::size_t ply = 0;
  for (; now != position; now = now.after(line.plies[ply++].move)) {
    if (ply == line.plies.size() || now.occupied().count() < pieces) return std::nullopt;
  }
  return ply;
}

std::string_view result_text(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return outcome->winner == Side::First ? "1-0" : "0-1";
}

}  // namespace lele
