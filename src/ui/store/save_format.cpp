#include "ui/store/save_format.h"

#include <algorithm>
#include <limits>
#include <sstream>

#include "engine/checkers/openings.h"
#include "engine/notation.h"
#include "engine/pdn/reader.h"

namespace lele {
namespace {

constexpr int kLatestFormat = 2;

bool is_paired(const MatchState& match) {
  return match.pairing && match.pairing->has_begun && !match.is_watched();
}

// Only these games need format 2, so earlier versions still open the rest.
std::string format_of(const MatchState& match) {
  return is_paired(match) || (match.computer() && !has_name(match.level)) ? "2" : "1";
}

constexpr std::string_view kUnnamed = "?";

constexpr std::array<std::pair<Ending, std::string_view>, 3> kDeclaredEndings{
    {{Ending::Agreement, "agreement"},
     {Ending::Resignation, "resignation"},
     {Ending::Time, "time"}}};

std::string_view name_tag(Side side) { return side == Side::First ? "Black" : "White"; }

std::optional<Side> side_in(const Record& record, std::string_view tag) {
  for (const Side side : kSides) {
    if (record.tag(tag) == name_tag(side)) return side;
  }
  return std::nullopt;
}

std::string computer_name(Level level) { return "lele (" + lower_case(title_of(level)) + ")"; }

// Reads our own tags, and remembers the first that is wrong.
class TagReader {
 public:
  explicit TagReader(const Record& record) : record_(record) {}

  void check(bool is_good, std::string_view tag) {
    if (!is_good && !failure)
      failure = Error{"its tag " + std::string(tag) + " is " + in_quotes(record_.tag(tag))};
  }

  // Zeros if the tag is missing.
  std::vector<long long> numbers(std::string_view tag, std::size_t count, long long most) {
    std::vector<long long> found;
    for (const std::string_view word : words(record_.tag(tag))) {
      const auto number = parse_number(word, 0LL, most);
      check(number.has_value(), tag);
      found.push_back(number.value_or(0));
    }
    check(found.empty() || found.size() == count, tag);
    found.resize(count);
    return found;
  }

  Failure failure;

 private:
  const Record& record_;
};

void read_players(const Record& record, TagReader& tags, MatchState& match) {
  match.seats = seats_with_computer(computer_in(record));
  tags.check(record.tag("LeleComputer").empty() || match.computer(), "LeleComputer");
  const auto level = level_named(record.tag("LeleLevel"));
  tags.check(level || !match.computer(), "LeleLevel");
  match.level = level.value_or(match.level);
  match.level_is_auto = !record.tag("LeleAuto").empty();
  match.aided = !record.tag("LeleAided").empty();
  for (const Side side : kSides) {
    const std::string_view name = record.tag(name_tag(side));
    if (name != kUnnamed && !(match.computer() == side && name == computer_name(match.level)))
      match.names[side] = name;
  }
}

void read_pairing(const Record& record, TagReader& tags, MatchState& match) {
  const auto side = side_in(record, "LeleSeat");
  const auto id = parse_number<std::uint32_t>(record.tag("LelePairing"), 0, -1);
  const auto partner = Login::parse(record.tag("LelePartner"));
  tags.check(side.has_value(), "LeleSeat");
  tags.check(id.has_value(), "LelePairing");
  tags.check(partner.has_value(), "LelePartner");
  match.seats = {Seat::Elsewhere, Seat::Elsewhere};
  match.seats[side.value_or(Side::First)] = Seat::Here;
  match.pairing = Pairing{id.value_or(0), partner, true, record.tag("LeleWatchers") != "no"};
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

Result<MatchState> match_in(const Record& record) {
  if (record.fault) return Error{record.fault->text()};
  TagReader tags(record);
  tags.check(parse_number(record.tag("LeleFormat"), 1, kLatestFormat).has_value(), "LeleFormat");

  MatchState match{.game = record.game(), .first_colour = colours_in(record).first};
  read_players(record, tags, match);
  if (record.tag("LeleFormat") == "2" && !match.computer()) read_pairing(record, tags, match);
  read_ending(record, tags, match.game);
  if (!record.tag("LeleClock").empty()) {
    const auto control = TimeControl::parse(record.tag("LeleClock"));
    const std::vector<long long> left = tags.numbers("LeleTimeLeft", 2, kMostMilliseconds);
    tags.check(control && !record.tag("LeleTimeLeft").empty(), "LeleClock");
    if (control) match.clock = Clock(*control, {Milliseconds{left[0]}, Milliseconds{left[1]}});
  }
  const auto seed = parse_number<std::uint64_t>(record.tag("LeleSeed"), 0, -1);
  tags.check(seed.has_value(), "LeleSeed");
  match.seed = seed.value_or(0);
  const std::vector<long long> score = tags.numbers("LeleScore", 3, kLargestScore);
  match.earlier_wins = {static_cast<int>(score[0]), static_cast<int>(score[1])};
  match.earlier_draws = static_cast<int>(score[2]);
  match.opening_plies = record.tag("LeleBallot").empty()
                            ? tags.numbers("LeleOpening", 1, std::ssize(match.game.played()))[0]
                            : kBallotPlies;
  tags.check(match.game.ply() >= match.opening_plies, "LeleBallot");
  match.counted = !record.tag("LeleCounted").empty();
  if (!record.tag("LeleId").empty()) match.id = record.tag("LeleId");
  if (tags.failure) return *tags.failure;
  match.owners_notes = OwnersNotes(record, record_of(match, {}));
  return match;
}

// Comments may follow the * that ends the moves.
bool has_end(const std::string& text) {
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

std::optional<Side> computer_in(const Record& record) { return side_in(record, "LeleComputer"); }

std::optional<Side> players_side_in(const Record& record) {
  const auto computer = computer_in(record);
  return computer ? other(*computer) : side_in(record, "LeleSeat");
}

std::string player_in(const Record& record, Side side) {
  const std::string_view name = record.tag(name_tag(side));
  if (!name.empty() && name != kUnnamed) return std::string(name);
  return computer_in(record) == other(side) ? "You" : colours_in(record).name(side);
}

bool is_of_later_format(const Record& record) {
  return parse_number(record.tag("LeleFormat"), kLatestFormat + 1, std::numeric_limits<int>::max())
      .has_value();
}

Result<MatchState> parse_match(const std::string& text) {
  std::istringstream in(text);
  PdnReader reader(in);
  const auto record = reader.next();
  if (!record) return Error{"it is empty"};
  Result<MatchState> match = match_in(*record);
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
    heading.push_back({std::string(name_tag(side)),
                       match.names[side].empty() ? fallback : printable(match.names[side])});
  }
  record.tags.insert(record.tags.begin(), heading.begin(), heading.end());

  const auto outcome = game.outcome();
  for (const auto& [ending, name] : kDeclaredEndings) {
    if (outcome && outcome->ending == ending) record.set_tag("Termination", name);
  }
  const auto add = [&](bool wanted, std::string_view tag, std::string_view value) {
    if (wanted) record.set_tag(tag, value);
  };
  add(true, "LeleFormat", format_of(match));
  add(true, "LeleId", match.id);
  add(game.rules().traits().either_may_start, "LeleFirst",
      match.first_colour == Colour::Light ? "light" : "dark");
  add(match.computer().has_value(), "LeleComputer",
      name_tag(match.computer().value_or(Side::First)));
  add(match.computer().has_value(), "LeleLevel", name_of(match.level));
  add(match.computer() && match.level_is_auto, "LeleAuto", "yes");
  add(match.computer() && match.aided, "LeleAided", "yes");
  add(true, "LeleSeed", std::to_string(match.seed));
  add(match.earlier_wins != BySide<int>{} || match.earlier_draws > 0, "LeleScore",
      std::to_string(match.earlier_wins.first) + ' ' + std::to_string(match.earlier_wins.second) +
          ' ' + std::to_string(match.earlier_draws));
  add(match.opening_plies == kBallotPlies, "LeleBallot", "yes");
  add(match.opening_plies != kBallotPlies && match.opening_plies > 0, "LeleOpening",
      std::to_string(match.opening_plies));
  add(match.counted, "LeleCounted", "yes");
  if (is_paired(match)) {
    record.set_tag("LeleSeat", name_tag(match.side_of(Seat::Here).value()));
    record.set_tag("LelePairing", std::to_string(match.pairing->id));
    record.set_tag("LelePartner", match.pairing->partner.value().text());
    add(!match.pairing->allows_watchers, "LeleWatchers", "no");
  }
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
  return record;
}

}  // namespace lele
