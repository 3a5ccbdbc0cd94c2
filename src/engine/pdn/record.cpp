#include "engine/pdn/record.h"

#include <algorithm>

#include "base/text.h"

namespace lele {

// A comment is one line, and holds nothing that could end it early.
Note Note::comment(std::string_view text) {
  const std::string safe = printable(text);
  std::string tidy = joined(words(safe));
  std::ranges::replace(tidy, '{', '(');
  std::ranges::replace(tidy, '}', ')');
  return {Kind::Comment, std::move(tidy)};
}

std::string_view Ply::mark() const {
  const bool is_marked = !notes.empty() && notes.front().kind == Note::Kind::Mark;
  return is_marked ? notes.front().text : std::string_view{};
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

void Record::describe_setup() {
  if (const GameTraits& traits = rules->traits(); traits.pdn_type.empty()) {
    set_tag("Variant", capitalised(traits.name));
  } else if (tag("GameType").empty()) {
    set_tag("GameType", traits.pdn_type);
  }
  if (start != rules->start() || !tag("FEN").empty())
    set_tag("FEN", rules->position_text(start.value()));
}

Game Record::game(std::size_t most_plies) const {
  Game game(*rules, start.value());
  for (const Ply& ply : std::span(line.plies).first(std::min(most_plies, line.plies.size())))
    game.play(ply.move);
  return game;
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
