#include "engine/checkers/openings.h"

#include <algorithm>

#include "base/embed.h"
#include "base/text.h"
#include "engine/checkers/checkers.h"
#include "engine/notation.h"

LELE_EMBED(ballot_table, "src/engine/checkers/ballots.tsv")
LELE_EMBED(classic_table, "src/engine/checkers/classics.tsv")

namespace lele {
namespace {

Result<Game> played_on(Game game, std::string_view moves) {
  const auto line = parse_line(game.rules(), game.position(), moves);
  if (!line) return line.error();
  for (const Move& move : *line) game.play(move);
  return game;
}

std::vector<NamedOpening> read_openings() {
  std::vector<NamedOpening> all;
  for (const auto& row : table_rows(classic_table()))
    all.push_back({.name = row[1], .game = *played_on(Game(checkers()), row[0])});
  for (const auto& row : table_rows(ballot_table())) {
    all.push_back({row.size() > 3 ? row[3] : "", parse_number(row[0], 1, 999).value(),
                   row[2] == "deck", *played_on(Game(checkers()), row[1])});
  }
  return all;
}

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(trimmed(name));
  if (letters.starts_with("the ")) letters.erase(0, 4);
  if (const std::size_t sign = letters.find('&'); sign != letters.npos)
    letters.replace(sign, 1, "and");
  std::erase_if(letters, [](char c) { return !is_alphanumeric(c); });
  return letters == "old14th" ? "oldfourteenth" : letters;
}

// "1. 11-15, 23-19" as "11-15 23-19".
std::string bare_moves(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::string_view> moves = words(spaced);
  for (std::string_view& move : moves) move.remove_prefix(move.rfind('.') + 1);
  return joined(moves);
}

}  // namespace

std::span<const NamedOpening> named_openings(const Rules& rules) {
  if (!rules.traits().has_ballots) return {};
  static const std::vector<NamedOpening> all = read_openings();
  return all;
}

std::vector<const NamedOpening*> ballot_deck() {
  std::vector<const NamedOpening*> deck;
  for (const NamedOpening& opening : named_openings(checkers())) {
    if (opening.is_in_deck) deck.push_back(&opening);
  }
  return deck;
}

const NamedOpening* find_opening(const Rules& rules, std::string_view text) {
  const auto number = parse_number(trimmed(text), 1, 999);
  const std::string letters = letters_of(text);
  for (const NamedOpening& opening : named_openings(rules)) {
    if (opening.ballot == number || (!letters.empty() && letters_of(opening.name) == letters))
      return &opening;
  }
  return nullptr;
}

Result<Game> parse_opening(Game start, std::string_view text) {
  const Rules& rules = start.rules();
  const std::span<const NamedOpening> named = named_openings(rules);
  // Kōnane's two removals from the centre are mirror images, so either stands for both.
  if (named.empty() && is_among(lower_case(trimmed(text)), "centre center")) text = "d5";
  if (named.empty() || start.position() != rules.start())
    return played_on(std::move(start), bare_moves(text));
  if (const NamedOpening* const opening = find_opening(rules, text)) return opening->game;

  text = trimmed(text);
  if (!text.empty() && std::ranges::all_of(text, is_digit)) {
    return Error{"the ballots are numbered 1 to " + std::to_string(named.back().ballot) + ", not " +
                 in_quotes(text)};
  }
  if (!text.empty() && std::ranges::none_of(text, is_digit))
    return Error{"no opening is called " + in_quotes(text)};
  return played_on(std::move(start), bare_moves(text));
}

std::string OpeningTitle::words() const {
  if (ballot == 0) return std::string(name);
  return std::string(name) + (name.empty() ? "ballot " : ", ballot ") + std::to_string(ballot);
}

std::string OpeningTitle::short_words() const {
  return (ballot == 0 ? "" : std::to_string(ballot) + ' ') + std::string(name);
}

OpeningTitle opening_of(const Game& game) {
  OpeningTitle title;
  if (game.ply() == 0 || game.start() != game.rules().start()) return title;
  for (std::size_t named_at = 0; const NamedOpening& opening : named_openings(game.rules())) {
    const std::size_t plies = opening.game.ply();
    if (plies > game.ply() || game.positions()[plies] != opening.game.position()) continue;
    title.ballot = std::max(title.ballot, opening.ballot);
    if (opening.name.empty() || plies <= named_at) continue;
    title.name = opening.name;
    named_at = plies;
  }
  return title;
}

}  // namespace lele
