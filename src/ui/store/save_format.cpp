#include "ui/store/save_format.h"

#include <algorithm>
#include <limits>
#include <sstream>

#include "engine/checkers/openings.h"
#include "engine/notation.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"
#include "ui/store/friend_tags.h"

namespace lele {
namespace {

constexpr std::string_view kUnnamed = "?";

constexpr std::array<std::pair<Ending, std::string_view>, 3> kDeclaredEndings{
    {{Ending::Agreement, "agreement"},
     {Ending::Resignation, "resignation"},
     {Ending::Time, "time"}}};

std::optional<Side> side_in(const Record& record, std::string_view tag) {
  return side_named(record.tag(tag));
}

std::optional<Side> computer_in(const Record& record) { return side_in(record, "LeleComputer"); }

std::string computer_name(Level level) { return "lele (" + lower_case(title_of(level)) + ")"; }

void read_players(const Record& record, TagReader& tags, MatchChoices& choices) {
  const auto computer = computer_in(record);
  const auto level = level_in(record);
  tags.check(record.tag("LeleComputer").empty() || computer, "LeleComputer");
  tags.check(level || !computer, "LeleLevel");
  choices.seats = seats_with_computer(computer);
  if (level) choices.level = record.tag("LeleAuto").empty() ? level : std::nullopt;
  for (const Side side : kSides) {
    const std::string_view name = record.tag(name_tag(side));
    if (name != kUnnamed && !(computer == side && level && name == computer_name(*level)))
      choices.names[side] = name;
  }
}

void read_ending(const Record& record, TagReader& tags, Game& game) {
  const auto undone = parse_line(game.rules(), game.position(), record.tag("LeleRedo"));
  tags.check(static_cast<bool>(undone), "LeleRedo");
  if (undone) {
    for (const Move& move : *undone) game.play(move);
    for (std::size_t i = 0; i < undone->size(); ++i) game.undo();
  }

  const std::string_view result = record.tag("Result");
  for (const auto& [ending, name] : kDeclaredEndings) {
    if (record.tag("Termination") != name) continue;
    const Side winner = result == "1-0" ? Side::First : Side::Second;
    game.declare({ending == Ending::Agreement ? std::nullopt : std::optional(winner), ending});
  }
  tags.check(result == result_text(game.outcome()), "Result");
}

MatchChoices choices_in(const Record& record, TagReader& tags) {
  const std::size_t length = record.line.plies.size();
  tags.numbers("LeleOpening", 1, std::ssize(record.line.plies));
  const std::size_t opening = opening_plies_in(record);
  tags.check(length >= opening, "LeleBallot");
  const auto control = TimeControl::parse(record.tag("LeleClock"));
  tags.check(record.tag("LeleClock").empty() || (control && !record.tag("LeleTimeLeft").empty()),
             "LeleClock");
  const auto seed = parse_number<std::uint64_t>(record.tag("LeleSeed"), 0, -1);
  tags.check(seed.has_value(), "LeleSeed");

  MatchChoices choices{
      .opening = record.game(opening),
      .first_colour = colours_in(record).first,
      .time_control = control,
      .seed = seed.value_or(0),
      .best_of = std::max(1, static_cast<int>(tags.numbers("LeleBestOf", 1, kLongestMatch)[0])),
      .naming = naming_in(record),
      .bout = parse_number<std::uint32_t>(record.tag("LeleBout"), 0, -1)};
  read_players(record, tags, choices);
  if (!computer_in(record)) read_pairing(record, tags, choices);
  return choices;
}

MatchScore score_in(TagReader& tags) {
  const std::vector<long long> score = tags.numbers("LeleScore", 3, kLargestScore);
  return {{static_cast<int>(score[0]), static_cast<int>(score[1])},
          static_cast<int>(score[2]),
          tags.numbers("LeleGamesBefore", 1, kLargestScore)[0]};
}

Record with_chat(const MatchState& match, Timer::time_point now) {
  Record record = record_of(match, now);
  write_chat(match, record);
  return record;
}

Result<MatchState> match_in(Record record) {
  if (record.fault) return Error{record.fault->text()};
  TagReader tags(record);
  tags.check(parse_number(record.tag("LeleFormat"), 1, kLatestFormat).has_value(), "LeleFormat");
  MatchState match(choices_in(record, tags));
  match.earlier = score_in(tags);
  match.game = record.game();
  read_ending(record, tags, match.game);
  match.level = level_in(record).value_or(match.level);
  if (match.clock) {
    const std::vector<long long> left = tags.numbers("LeleTimeLeft", 2, kMostMilliseconds);
    match.clock = Clock(match.clock->control(), {Milliseconds{left[0]}, Milliseconds{left[1]}});
    match.turn_began_with = match.clock->left(match.game.turn(), {});
  }
  read_friend_tags(record, tags, match);
  match.aided = !record.tag("LeleAided").empty();
  match.counted = !record.tag("LeleCounted").empty();
  if (!record.tag("LeleId").empty()) match.id = record.tag("LeleId");
  if (tags.failure) return *tags.failure;
  remove_lines_set_aside(record.line);
  match.owners_notes = OwnersNotes(record, with_chat(match, {}));
  return match;
}

// Comments may follow the * that ends the moves.
bool has_end(const std::string& text) {
  // Most saves have none, and need not be read a second time.
  if (trimmed(text).ends_with(" *") && text.find_first_of("{%;") == text.npos &&
      text.find("\n\n") < text.rfind('*'))
    return true;
  std::istringstream in(text);
  PdnLexer lexer(in);
  for (Token token; (token = lexer.next()).kind != Token::Kind::End;) {
    if (token.kind == Token::Kind::Result) return true;
  }
  return false;
}

}  // namespace

SideColours colours_in(const Record& record) {
  const bool light =
      record.rules->traits().either_may_start && lower_case(record.tag("LeleFirst")) == "light";
  return {record.rules, light ? Colour::Light : Colour::Dark};
}

void set_colours(Record& record, const SideColours& colours) {
  if (colours.first == Colour::Light) record.set_tag("LeleFirst", "light");
}

bool is_our_save(const Record& record) { return !record.tag("LeleFormat").empty(); }

bool is_our_tag(std::string_view name) { return name.starts_with("Lele"); }

std::optional<Level> level_in(const Record& record) { return level_named(record.tag("LeleLevel")); }

std::size_t opening_plies_in(const Record& record) {
  if (!record.tag("LeleBallot").empty()) return kBallotPlies;
  return parse_number<std::size_t>(record.tag("LeleOpening"), 0, record.line.plies.size())
      .value_or(0);
}

std::optional<Side> players_side_in(const Record& record) {
  const auto computer = computer_in(record);
  return computer ? other(*computer) : side_in(record, "LeleSeat");
}

BySide<PlayerName> players_in(const Record& record) {
  const auto own = players_side_in(record);
  const auto level = level_in(record);
  const bool have_one_name = record.tag("Black") == record.tag("White");
  BySide<PlayerName> players = colours_in(record).names();
  for (const Side side : kSides) {
    const std::string_view name = record.tag(name_tag(side));
    if (level && computer_in(record) == side && name == computer_name(*level)) {
      players[side] = {title_of(*level)};
    } else if (!name.empty() && name != kUnnamed && !have_one_name) {
      players[side] = {std::string(name)};
    } else if (own) {
      players[side] = own == side ? PlayerName::you() : PlayerName{"Your friend"};
    }
  }
  return players;
}

std::optional<Naming> naming_in(const Record& record) {
  const std::string_view word = record.tag("LeleNotation");
  if (word.empty()) return std::nullopt;
  return word == "numbers" ? Naming::Standard : Naming::Coordinates;
}

bool is_of_later_format(const Record& record) {
  return parse_number(record.tag("LeleFormat"), kLatestFormat + 1, std::numeric_limits<int>::max())
      .has_value();
}

Result<MatchState> parse_match(const std::string& text) {
  std::istringstream in(text);
  PdnReader reader(in);
  auto record = reader.next();
  if (!record) return Error{"it is empty"};
  Result<MatchState> match = match_in(std::move(*record));
  if (match && !has_end(text)) return Error{"its end is missing"};
  if (match && reader.next()) return Error{"it holds more than one game"};
  return match;
}

Record record_of(const MatchState& match, Timer::time_point now) {
  const Game& game = match.game;
  Record record = Record::of(game);
  std::vector<Tag> heading{{"Event", std::string(game.rules().traits().title) + " in lele"},
                           {"Date", printable(match.id.substr(0, match.id.find('-')))}};
  for (const Side side : kSides) {
    const std::string fallback =
        match.computer() == side ? computer_name(match.level) : std::string(kUnnamed);
    heading.push_back({std::string(name_tag(side)), match.choices.names[side].empty()
                                                        ? fallback
                                                        : printable(match.choices.names[side])});
  }
  record.tags.insert(record.tags.begin(), heading.begin(), heading.end());

  const auto outcome = game.outcome();
  for (const auto& [ending, name] : kDeclaredEndings) {
    if (outcome && outcome->ending == ending) record.set_tag("Termination", name);
  }
  const auto add = [&](bool wanted, std::string_view tag, std::string_view value) {
    if (wanted) record.set_tag(tag, value);
  };
  add(true, "LeleFormat", std::to_string(kLatestFormat));
  add(true, "LeleId", match.id);
  add(game.rules().traits().either_may_start, "LeleFirst",
      match.choices.first_colour == Colour::Light ? "light" : "dark");
  add(match.computer().has_value(), "LeleComputer",
      name_tag(match.computer().value_or(Side::First)));
  add(match.computer().has_value(), "LeleLevel", name_of(match.level));
  add(match.computer() && match.choices.is_auto(), "LeleAuto", "yes");
  add(match.computer() && match.aided, "LeleAided", "yes");
  add(true, "LeleSeed", std::to_string(match.choices.seed));
  const MatchScore& score = match.earlier;
  add(score.games() > 0, "LeleScore",
      std::to_string(score.wins.first) + ' ' + std::to_string(score.wins.second) + ' ' +
          std::to_string(score.draws));
  add(match.choices.best_of > 1, "LeleBestOf", std::to_string(match.choices.best_of));
  add(score.games_before > 0, "LeleGamesBefore", std::to_string(score.games_before));
  add(match.choices.naming.has_value(), "LeleNotation",
      match.choices.naming == Naming::Standard ? "numbers" : "coordinates");
  add(match.choices.opening.ply() == kBallotPlies, "LeleBallot", "yes");
  add(match.choices.opening.ply() != kBallotPlies && match.choices.opening.ply() > 0, "LeleOpening",
      std::to_string(match.choices.opening.ply()));
  add(match.choices.bout.has_value(), "LeleBout", std::to_string(match.choices.bout.value_or(0)));
  add(match.counted, "LeleCounted", "yes");
  write_friend_tags(match, record);
  if (match.clock) {
    record.set_tag("LeleClock", match.clock->control().text());
    record.set_tag("LeleTimeLeft",
                   std::to_string(match.clock->left(Side::First, now).count()) + ' ' +
                       std::to_string(match.clock->left(Side::Second, now).count()));
  }
  // A tag has a limit on its length, so only so many undone moves outlive the program.
  const auto undone = game.undone().first(std::min<std::size_t>(game.undone().size(), 1000));
  add(!undone.empty(), "LeleRedo", line_text(game.rules(), undone));
  match.owners_notes.add_to(record);
  add_lines_set_aside(match, record);
  return record;
}

std::string save_text(const MatchState& match, Timer::time_point now) {
  return pdn_text(with_chat(match, now));
}

}  // namespace lele
