#include "ui/club/organiser.h"

#include <algorithm>
#include <set>

#include "base/random.h"
#include "engine/notation.h"
#include "ui/club/tournament_words.h"
#include "ui/link/lobby_link.h"

namespace lele {
namespace {

constexpr std::size_t kMostStrangers = 96;  // Who have called, and have not said who they are.
constexpr std::chrono::seconds kTimeToEnter{5};
constexpr std::size_t kLongestReport = 64 << 10;
constexpr int kMostWrongCodes = 20;
constexpr std::size_t kLongestOpening = 100;  // Plies. It must fit in a line.

std::string new_code() { return std::to_string(100'000 + Random::fresh_seed() % 900'000); }

}  // namespace

Result<std::unique_ptr<Organiser>> Organiser::open(EventLoop& loop, const Lobby& lobby,
                                                   Profile& profile, StoredTournament stored) {
  if (stored.tournament.terms.games.opening.ply() > kLongestOpening)
    return Error{"a tournament's opening has at most " + counted(kLongestOpening, "move")};
  Result<TournamentFile> file = TournamentFile::open(profile, stored);
  if (!file) return file.error();
  std::optional<ListeningSocket> listener;
  if (!stored.tournament.terms.is_at_one_keyboard) {
    Result<ListeningSocket> socket = lobby.listen({stored.tournament.id});
    if (!socket) return socket.error();
    listener.emplace(std::move(*socket));
  }
  return std::make_unique<Organiser>(loop, lobby, profile, std::move(stored.tournament),
                                     std::move(*file), std::move(listener));
}

Organiser::Organiser(EventLoop& loop, Lobby lobby, Profile& profile, Tournament tournament,
                     TournamentFile file, std::optional<ListeningSocket> listener)
    : Source(loop),
      loop_(loop),
      lobby_(std::move(lobby)),
      profile_(profile),
      tournament_(std::move(tournament)),
      file_(std::move(file)),
      listener_(std::move(listener)),
      on_report_(
          std::make_shared<OnReport::element_type>([this](std::uint32_t id, const Report& report) {
            const auto bout = tournament_.bout_with(id);
            if (!bout) return;
            tournament_.bouts[*bout].reports = {report, report};
            decide(*bout, report.decision, Bout::By::Play);
          })) {
  changed();
}

std::string Organiser::status_words() const {
  const std::string where = games_path().empty() || !profile_.allowances().may_open_files
                                ? ""
                                : " The games are in " + printable(games_path().string());
  if (tournament_.is_over()) return winner_words(tournament_) + where;
  if (tournament_.round() == 0) {
    return "Players enter with Friends in their start menu, or by typing:\n" + join_command(lobby_);
  }
  for (const Bout& bout : tournament_.bouts) {
    if (bout.is_disputed())
      return "Board " + std::to_string(bout.board) + " needs your decision. " +
             reports_words(tournament_, bout);
  }
  const std::string round = "Round " + std::to_string(tournament_.round());
  if (!tournament_.is_round_over()) return round + " is being played.";
  if (next_round_at_) return round + " is over. The next starts in a few seconds.";
  const std::vector<std::string> away = absentees();
  return round + " is over. " +
         (is_held_ || away.empty() ? "The next is held until you start it."
                                   : "The next waits for " + listed(away) +
                                         ". You can withdraw them, or start it anyway.");
}

std::vector<std::string> Organiser::absentees() const {
  std::vector<std::string> names;
  for (std::size_t player = 0; player < tournament_.entrants.size(); ++player) {
    const Entrant& each = tournament_.entrants[player];
    if (each.login && !each.is_here && !each.is_withdrawn && !tournament_.is_knocked_out(player))
      names.push_back(each.name);
  }
  return names;
}

Failure Organiser::start_round() {
  Failure failure = tournament_.start_round();
  changed();
  return failure;
}

void Organiser::set_held(bool is_held) {
  is_held_ = is_held;
  changed();
}

Failure Organiser::add(const std::string& name) {
  const auto known = tournament_.entrant_named(name);
  Failure failure;
  if (known && tournament_.entrants[*known].is_withdrawn) {
    failure = tournament_.set_withdrawn(*known, false);
  } else if (const Result<std::size_t> added = tournament_.enter({name}); !added) {
    failure = added.error();
  }
  changed();
  return failure;
}

Failure Organiser::withdraw(std::size_t player) {
  Failure failure = tournament_.set_withdrawn(player, true);
  changed();
  return failure;
}

void Organiser::decide(std::size_t bout, Decision decision, Bout::By by) {
  tournament_.decide(bout, decision, by);
  changed();
}

void Organiser::end() {
  tournament_.is_ended = true;
  changed();
}

Result<OpenedMatch> Organiser::play_here(std::size_t bout) {
  return open_board(loop_, lobby_, profile_, tournament_, tournament_.bouts[bout], std::nullopt,
                    Visit::Again, on_report_);
}

void Organiser::changed() {
  for (Entrant& entrant : tournament_.entrants) entrant.is_here = false;
  for (const Visitor& visitor : visitors_) {
    if (visitor.player) tournament_.entrants[*visitor.player].is_here = true;
  }
  const bool is_between_rounds =
      tournament_.round() > 0 && tournament_.is_round_over() && !tournament_.is_over();
  if (!is_between_rounds || is_held_ || !absentees().empty()) {
    next_round_at_.reset();
  } else if (!next_round_at_) {
    next_round_at_ = Timer::now() + (listener_ ? kBetweenRounds : std::chrono::seconds{0});
  }
  file_.save(tournament_);
  loop_.wake();

  std::vector<std::string> lines = tournament_lines(tournament_, Audience::Players);
  if (lines == told_) return;
  const std::set<std::string_view> known(told_.begin(), told_.end());
  for (const std::string& line : lines) {
    if (known.contains(line) && &line != &lines.back()) continue;
    for (Visitor& visitor : visitors_) {
      if (visitor.player) visitor.connection.send(line);
    }
  }
  told_ = std::move(lines);
}

void Organiser::add_to(Watch& watch) const {
  if (listener_) listener_->add_to(watch);
  for (const Visitor& visitor : visitors_) {
    visitor.connection.add_to(watch);
    if (!visitor.player) watch.until(visitor.deadline);
  }
  watch.until(next_round_at_);
}

void Organiser::on_wake() {
  for (std::size_t taken = 0; listener_ && taken < kMostStrangers / 2; ++taken) {
    auto caller = listener_->accept();
    if (!caller) break;
    take_call(std::move(*caller));
  }
  for (auto visitor = visitors_.begin(); visitor != visitors_.end();) {
    if (listen_to(*visitor)) {
      ++visitor;
      continue;
    }
    const bool was_player = visitor->player.has_value();
    visitor = visitors_.erase(visitor);
    if (was_player) changed();
  }
  if (next_round_at_ && Timer::now() >= *next_round_at_) std::ignore = start_round();
}

// When there are too many, the account with the most makes room, so that it cannot shut others out.
void Organiser::take_call(Connection connection) {
  std::map<uid_t, std::size_t> strangers;
  std::size_t total = 0;
  for (const Visitor& each : visitors_) {
    if (each.player) continue;
    ++strangers[each.connection.account()];
    ++total;
  }
  if (total >= kMostStrangers) {
    visitors_.erase(std::ranges::max_element(visitors_, {}, [&](const Visitor& each) {
      return each.player ? 0 : strangers[each.connection.account()];
    }));
  }
  connection.send(
      Invitation{.colours = {&tournament_.rules(), tournament_.terms.games.first_colour},
                 .clock = tournament_.terms.games.time_control,
                 .seat = Invitation::SeatIs::Tournament,
                 .pairing = {tournament_.id},
                 .opening = stage_words(tournament_),
                 .host = lobby_.us}
          .text());
  visitors_.push_back({std::move(connection), Timer::now() + kTimeToEnter});
}

bool Organiser::listen_to(Visitor& visitor) {
  while (const auto line = visitor.connection.next_line()) {
    const Failure failure =
        visitor.player ? hear(visitor, *visitor.player, *line) : admit(visitor, *line);
    if (!failure) continue;
    visitor.connection.send("bye " + failure->message);
    return false;
  }
  return !visitor.connection.has_ended() && (visitor.player || Timer::now() < visitor.deadline);
}

Failure Organiser::admit(Visitor& visitor, std::string_view line) {
  const std::vector<std::string_view> fields = split(line, '\t');
  if (fields.size() != 4 || fields[0] != "enter" ||
      (!fields[1].empty() && !is_guest_name(fields[1])))
    return not_understood(Message(line));
  const Result<std::size_t> player =
      place_for({visitor.connection.account(), std::string(fields[1])}, fields[2], fields[3]);
  if (!player) return player.error();
  for (Visitor& each : visitors_) {
    if (each.player != *player) continue;
    each.connection.send("bye you have entered from another login");
    each.player.reset();
    each.deadline = Timer::now();
  }
  visitor.connection.send("you\t" + std::to_string(*player) + '\t' +
                          tournament_.entrants[*player].code);
  for (const std::string& each : std::span(told_).first(told_.size() - 1))
    visitor.connection.send(each);
  visitor.player = *player;
  // This sends the last line, also if nothing else has changed.
  told_.pop_back();
  changed();
  return std::nullopt;
}

// A place is its account's. Where several people share an account, its code tells them apart.
Result<std::size_t> Organiser::place_for(Login login, std::string_view name,
                                         std::string_view code) {
  const auto is_same_person = [&](const Entrant& entrant) {
    return entrant.login == login && !login.is_nameless() &&
           (!entrant.is_here || !login.guest.empty());
  };
  const std::vector<Entrant>& entrants = tournament_.entrants;
  if (name.empty() && std::ranges::count_if(entrants, is_same_person) == 1)
    return static_cast<std::size_t>(std::ranges::find_if(entrants, is_same_person) -
                                    entrants.begin());
  if (name.empty() && login.is_nameless()) return Error{"type a name"};
  const std::string chosen = name.empty() ? login.name() : std::string(name);

  if (const auto known = tournament_.entrant_named(chosen)) {
    const Entrant& entrant = entrants[*known];
    const bool may_have_code =
        entrant.login && entrant.login->account == login.account && !code.empty();
    if (is_same_person(entrant)) return *known;
    if (may_have_code && wrong_codes_[*known] < kMostWrongCodes && code == entrant.code)
      return *known;
    if (!may_have_code) return Error{"the name " + in_quotes(chosen) + " is taken"};
    return Error{++wrong_codes_[*known] > kMostWrongCodes
                     ? "too many wrong codes were tried for that name"
                     : "that is not the code for " + in_quotes(chosen)};
  }
  // Two guests with no name may have drawn the same number.
  while (login.is_nameless() && std::ranges::count(entrants, login, &Entrant::login) > 0)
    login.guest = Login::nameless_guest().guest;
  // Whether someone may join a knockout late is for the organiser to say.
  const bool waits = tournament_.terms.format == Format::Knockout && tournament_.round() > 0;
  return tournament_.enter(
      {.name = chosen, .login = login, .is_withdrawn = waits, .code = new_code()});
}

Failure Organiser::hear(Visitor& visitor, std::size_t player, std::string_view line) {
  const std::vector<std::string_view> fields = split(line, '\t');
  if (fields.size() == 2 && fields[0] == "moves" && visitor.moves.size() < kLongestReport) {
    visitor.moves.append(" ").append(fields[1]);
    return std::nullopt;
  }
  if (line == "withdraw") return withdraw(player);
  if (fields.size() == 2 && fields[0] == "name") {
    const Failure failure = tournament_.round() > 0 ? Error{"the tournament has started"}
                                                    : tournament_.rename(player, fields[1]);
    if (failure) visitor.connection.send("refused " + failure->message);
    changed();
    return std::nullopt;
  }
  const auto decision = fields.size() == 3 ? decision_named(fields[2]) : std::nullopt;
  if (fields[0] != "result" || !decision) return not_understood(Message(line));
  const Report report{*decision, std::exchange(visitor.moves, "")};
  // A report may cross with the organiser's own decision.
  const auto open = tournament_.open_bout_of(player);
  if (!open || fields[1] != std::to_string(tournament_.id_of(tournament_.bouts[*open])))
    return std::nullopt;
  const Bout& bout = tournament_.bouts[*open];
  const auto game = reported_game(tournament_, bout, report);
  if (!game) return Error{"the moves that were reported are not a game with that result"};
  tournament_.report(*open, bout.side_of(player).value(),
                     {report.decision, line_text(game->rules(), game->played())});
  changed();
  return std::nullopt;
}

}  // namespace lele
