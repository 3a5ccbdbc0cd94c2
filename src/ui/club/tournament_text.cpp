#include "ui/club/tournament_text.h"

#include <algorithm>

#include "engine/notation.h"
#include "engine/pdn/writer.h"
#include "ui/store/save_format.h"
#include "ui/store/settings.h"

namespace lele {
namespace {

constexpr std::string_view kTournamentFormat = "1";
constexpr std::size_t kMostBouts = 50'000;
constexpr std::array<std::string_view, 3> kByNames{"play", "organiser", "forfeit"};

std::string tabbed(std::initializer_list<std::string_view> fields) {
  std::string line;
  for (const std::string_view field : fields) line.append(field).push_back('\t');
  line.pop_back();
  return line;
}

template <class Enum, std::size_t Count>
std::optional<Enum> named(const std::array<std::string_view, Count>& names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

std::string_view yes_or_no(bool is_so) { return is_so ? "yes" : "no"; }

std::string_view decision_word(std::optional<Decision> decision) {
  return decision ? kDecisionNames[static_cast<int>(*decision)] : "";
}

std::string terms_line(const Tournament& tournament) {
  const TournamentTerms& terms = tournament.terms;
  const MatchChoices& games = terms.games;
  const Rules& rules = tournament.rules();
  return tabbed(
      {"tournament", kTournamentFormat, std::to_string(tournament.id), tournament.date,
       rules.traits().name, games.first_colour == Colour::Light ? "light" : "dark",
       rules.position_text(games.opening.start()), line_text(rules, games.opening.played()),
       games.time_control ? games.time_control->text() : "", std::to_string(games.best_of),
       kFormatNames[static_cast<int>(terms.format)], std::to_string(terms.rounds),
       yes_or_no(terms.by_ballot), yes_or_no(terms.allows_watchers),
       yes_or_no(terms.is_at_one_keyboard), yes_or_no(tournament.is_ended)});
}

std::string bout_line(const Bout& bout, std::size_t index, Audience audience) {
  std::string line =
      tabbed({"game", std::to_string(index), std::to_string(bout.round), std::to_string(bout.board),
              std::to_string(bout.number), std::to_string(bout.players.first),
              bout.is_bye() ? "" : std::to_string(bout.players.second), std::to_string(bout.ballot),
              decision_word(bout.decision), kByNames[static_cast<int>(bout.by)]});
  for (const Side side : kSides) {
    const auto& report = bout.reports[side];
    line += '\t' + tabbed({report ? decision_word(report->decision) : "",
                           report && audience == Audience::Organiser ? report->moves : ""});
  }
  return line;
}

// The next place may be added, and no later one.
template <class T>
bool put(std::vector<T>& list, std::string_view place, std::size_t most, T value) {
  const auto index = parse_number<std::size_t>(place, 0, std::min(list.size(), most - 1));
  if (!index) return false;
  list.resize(std::max(list.size(), *index + 1));
  list[*index] = std::move(value);
  return true;
}

// Every match is between two who have entered, and its games follow each other.
bool are_bouts_sound(const Tournament& tournament) {
  std::map<std::pair<int, int>, const Bout*> latest;
  return std::ranges::all_of(tournament.bouts, [&](const Bout& bout) {
    const std::size_t entered = tournament.entrants.size();
    const Bout* const before = std::exchange(latest[{bout.round, bout.board}], &bout);
    return bout.players.first < entered && (bout.is_bye() || bout.players.second < entered) &&
           bout.players.first != bout.players.second &&
           bout.number == (before != nullptr ? before->number + 1 : 1) &&
           (before == nullptr ||
            (bout.side_of(before->players.first) && bout.side_of(before->players.second)));
  });
}

Record record_of(const Tournament& tournament, const Bout& bout, Decision decision) {
  const MatchChoices choices = tournament.choices_for(bout);
  Game game(tournament.rules(), choices.opening.start());
  for (const Side side : kSides) {
    const auto& report = bout.reports[side];
    if (report && report->decision == decision && bout.by != Bout::By::Forfeit)
      game = reported_game(tournament, bout, *report).value_or(game);
  }
  Record record = Record::of(game);
  const bool is_one_of_several = tournament.terms.games.best_of > 1 || bout.number > 1;
  record.tags.insert(record.tags.begin(),
                     {{"Event", event_name(tournament)},
                      {"Date", tournament.date},
                      {"Round", std::to_string(bout.round) +
                                    (is_one_of_several ? '.' + std::to_string(bout.number) : "")},
                      {"Black", choices.names.first},
                      {"White", choices.names.second}});
  record.set_tag("Result", decision_word(decision));
  if (bout.by == Bout::By::Forfeit)
    record.set_tag("Termination", bout.is_bye() ? "bye" : "forfeit");
  record.set_tag("LeleId",
                 std::to_string(tournament.id) + '-' + std::to_string(tournament.id_of(bout)));
  set_colours(record, {&tournament.rules(), choices.first_colour});
  return record;
}

}  // namespace

std::vector<std::string> tournament_lines(const Tournament& tournament, Audience audience) {
  std::vector<std::string> lines{terms_line(tournament)};
  const bool is_private = audience == Audience::Organiser;
  for (std::size_t index = 0; const Entrant& each : tournament.entrants) {
    lines.push_back(tabbed({"player", std::to_string(index++), each.name,
                            each.login ? each.login->text() : "", yes_or_no(each.is_withdrawn),
                            yes_or_no(each.is_here && !is_private), is_private ? each.code : ""}));
  }
  for (std::size_t index = 0; const Bout& bout : tournament.bouts)
    lines.push_back(bout_line(bout, index++, audience));
  lines.push_back(tabbed({"end", std::to_string(tournament.bouts.size()),
                          is_private ? std::to_string(tournament.terms.games.seed) : "0"}));
  return lines;
}

Result<std::optional<Tournament>> TournamentReader::read(std::string_view line) {
  const Fields fields = split(line, '\t');
  const std::string_view verb = fields.front();
  if (verb == "tournament" && fields.size() > 1 && fields[1] != kTournamentFormat)
    return Error{"the tournament is from another version of lele"};
  const bool is_read = verb == "tournament" ? read_terms(fields)
                       : !tournament_       ? false
                       : verb == "player"   ? read_entrant(fields)
                       : verb == "game"     ? read_bout(fields)
                                            : verb == "end" && read_end(fields);
  if (!is_read) return Error{"the tournament has a line that makes no sense: " + in_quotes(line)};
  return verb == "end" ? tournament_ : std::nullopt;
}

bool TournamentReader::read_terms(const Fields& fields) {
  const Rules* const rules = fields.size() == 16 ? rules_named(fields[4]) : nullptr;
  if (rules == nullptr) return false;
  const Result<Position> start = rules->parse_position(fields[6]);
  if (!start) return false;
  const Result<std::vector<Move>> moves = parse_line(*rules, *start, fields[7]);
  const auto id = parse_number<std::uint32_t>(fields[2], 0, -1);
  const auto best_of = parse_number(fields[9], 1, kLongestMatch + 1);
  const auto format = named<Format>(kFormatNames, fields[10]);
  const auto rounds = parse_number(fields[11], 0, kMostRounds);
  if (!moves || !id || !best_of || !format || !rounds) return false;
  Game opening(*rules, *start);
  for (const Move& move : *moves) opening.play(move);
  const bool is_light = fields[5] == "light" && rules->traits().either_may_start;
  TournamentTerms terms{.games = {.opening = opening,
                                  .first_colour = is_light ? Colour::Light : Colour::Dark,
                                  .time_control = TimeControl::parse(fields[8]),
                                  .best_of = *best_of},
                        .format = *format,
                        .rounds = *rounds,
                        .by_ballot = fields[12] == "yes" && rules->traits().has_ballots,
                        .allows_watchers = fields[13] == "yes",
                        .is_at_one_keyboard = fields[14] == "yes"};
  Tournament earlier = std::move(tournament_).value_or(Tournament{.terms = terms});
  tournament_ = Tournament{*id,
                           printable(fields[3]),
                           std::move(terms),
                           std::move(earlier.entrants),
                           std::move(earlier.bouts),
                           fields[15] == "yes"};
  return true;
}

bool TournamentReader::read_entrant(const Fields& fields) {
  if (fields.size() != 7) return false;
  const Result<std::string> name = parse_name(fields[2]);
  return name && put(tournament_.value().entrants, fields[1], kMostEntrants,
                     {*name, Login::parse(fields[3]), fields[4] == "yes", fields[5] == "yes",
                      printable(fields[6])});
}

bool TournamentReader::read_bout(const Fields& fields) {
  if (fields.size() != 14) return false;
  const auto round = parse_number(fields[2], 1, kMostRounds);
  const auto board = parse_number(fields[3], 1, static_cast<int>(kMostEntrants));
  const auto number = parse_number(fields[4], 1, kLongestMatch + 2);
  const auto first = parse_number<std::size_t>(fields[5], 0, kMostEntrants);
  const auto by = named<Bout::By>(kByNames, fields[9]);
  if (!round || !board || !number || !first || !by) return false;
  Bout bout{
      .round = *round,
      .board = *board,
      .number = *number,
      .players = {*first, parse_number<std::size_t>(fields[6], 0, kMostEntrants).value_or(kNobody)},
      .ballot = parse_number(fields[7], 0, 999).value_or(0),
      .decision = decision_named(fields[8]),
      .by = *by};
  for (std::size_t field = 10; const Side side : kSides) {
    if (const auto decision = decision_named(fields[field]))
      bout.reports[side] = {*decision, std::string(fields[field + 1])};
    field += 2;
  }
  return put(tournament_.value().bouts, fields[1], kMostBouts, std::move(bout));
}

bool TournamentReader::read_end(const Fields& fields) {
  Tournament& tournament = tournament_.value();
  if (fields.size() != 3) return false;
  const auto count = parse_number<std::size_t>(fields[1], 0, tournament.bouts.size());
  if (!count) return false;
  tournament.bouts.resize(*count);
  tournament.terms.games.seed = parse_number<std::uint64_t>(fields[2], 0, -1).value_or(0);
  return are_bouts_sound(tournament);
}

std::string event_name(const Tournament& tournament) {
  return std::string(tournament.rules().traits().title) + " tournament";
}

std::vector<RecordFile::Entry> tournament_games(const Tournament& tournament) {
  std::vector<Bout> bouts = tournament.bouts;
  std::ranges::stable_sort(bouts, {}, [](const Bout& bout) {
    return std::pair{bout.round, bout.board};
  });
  std::vector<RecordFile::Entry> games;
  for (const Bout& bout : bouts) {
    if (!bout.decision) continue;
    const Record record = record_of(tournament, bout, *bout.decision);
    games.push_back({std::string(record.tag("LeleId")), pdn_text(record)});
  }
  return games;
}

std::optional<Game> reported_game(const Tournament& tournament, const Bout& bout,
                                  const Report& report) {
  const Game opening = tournament.choices_for(bout).opening;
  const Result<std::vector<Move>> moves =
      parse_line(opening.rules(), opening.start(), report.moves);
  if (!moves || report.decision == Decision::Void ||
      std::ranges::mismatch(opening.played(), *moves).in1 != opening.played().end())
    return std::nullopt;
  Game game(opening.rules(), opening.start());
  for (const Move& move : *moves) game.play(move);
  if (game.outcome() ? Report::of(game).decision != report.decision
                     : report.decision == Decision::Draw && !game.rules().traits().has_draws)
    return std::nullopt;
  return game;
}

}  // namespace lele
