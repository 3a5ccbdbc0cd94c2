#include "ui/club/participant.h"

#include <algorithm>

#include "ui/club/tournament_words.h"

namespace lele {
namespace {

constexpr std::chrono::seconds kBetweenLooks{1};
constexpr std::chrono::hours kLookingForOrganiser{2};
// So that the end of a game is seen before the next of its match begins.
constexpr std::chrono::seconds kRestBetweenGames{4};
constexpr std::size_t kMovesInLine = 16;

}  // namespace

Participant::Participant(EventLoop& loop, const Lobby& lobby, Profile& profile,
                         Invitation invitation, std::string name, Client client)
    : Source(loop),
      loop_(loop),
      lobby_(lobby),
      profile_(profile),
      invitation_(std::move(invitation)),
      name_(std::move(name)),
      client_(std::move(client)),
      on_report_(
          std::make_shared<OnReport::element_type>([this](std::uint32_t id, const Report& report) {
            reports_.insert_or_assign(id, report);
            rest_until_ = Timer::now() + kRestBetweenGames;
            playing_.reset();
            send_report(id, report);
          })) {
  call();
}

std::string Participant::status_words() const {
  if (needs_name_) {
    if (name_.empty())
      return "Type the name that you will play under. If you are coming back, type the one that "
             "you had.";
    return sentence(trouble_) + " If that is you, type your code. If not, type another name.";
  }
  if (!trouble_.empty()) return sentence(trouble_);
  if (!tournament_) return "Entering...";
  const bool is_alone = !is_admitted_ && !tournament_->is_over();
  return (is_alone ? "The organiser is away. Games go on, and results are kept. " : "") +
         players_words(*tournament_, player_);
}

std::string Participant::code_words() const {
  std::string you = "You are " + tournament_.value().entrants[player_].name + '.';
  if (!lobby_.us.guest.empty() && !lobby_.us.is_nameless()) return you;
  return you + " If you are cut off, come back with that name and the code " + code_ + '.';
}

void Participant::answer(std::string_view text) {
  text = trimmed(text);
  const bool is_code = !name_.empty() && parse_number(text, 100'000, 999'999);
  code_ = is_code ? text : "";
  if (!is_code) name_ = printable(text);
  needs_name_ = false;
  call();
}

Failure Participant::send(const std::string& line) {
  if (!is_admitted_) return Error{"the organiser is away"};
  organiser_.value().send(line);
  return std::nullopt;
}

Failure Participant::rename(std::string_view name) {
  const Result<std::string> tidy = parse_name(name);
  return tidy ? send("name\t" + *tidy) : tidy.error();
}

Failure Participant::withdraw() { return send("withdraw"); }

void Participant::call() {
  trouble_.clear();
  reader_ = {};
  sent_.clear();
  is_greeted_ = false;
  organiser_ = Connection::to(invitation_.socket);
  if (!organiser_) part("");
}

// With no reason, the line has only dropped, and the organiser is looked for.
void Participant::part(const std::string& why) {
  if (std::exchange(is_admitted_, false) || !tournament_) parted_at_ = Timer::now();
  organiser_.reset();
  trouble_ = why;
  needs_name_ = !why.empty() && !tournament_;
  const bool is_over = tournament_ && tournament_->is_over();
  if (why.empty() && !is_over) look_at_ = Timer::now() + kBetweenLooks;
}

void Participant::add_to(Watch& watch) const {
  if (organiser_) organiser_->add_to(watch);
  if (scan_) scan_->add_to(watch);
  watch.until(look_at_);
  watch.until(rest_until_);
}

void Participant::on_wake() {
  if (look_at_ && Timer::now() >= *look_at_) {
    look_at_.reset();
    scan_.emplace(lobby_, Pairing{invitation_.pairing.id});
  }
  if (scan_) scan_->on_wake();
  if (scan_ && scan_->is_done()) {
    const std::vector<Invitation> found = std::exchange(scan_, std::nullopt).value().found();
    // Nobody else may take the organiser's place.
    const auto ours = std::ranges::find(found, invitation_.host, &Invitation::host);
    if (ours != found.end()) {
      invitation_.socket = ours->socket;
      call();
    } else if (since(parted_at_) < kLookingForOrganiser) {
      look_at_ = Timer::now() + kBetweenLooks;
    } else {
      trouble_ = "the organiser has not come back";
    }
  }
  while (organiser_) {
    const auto line = organiser_->next_line();
    if (!line && organiser_->has_ended()) part("");
    if (!line) break;
    if (const Failure failure = hear(*line)) part(failure->message);
    // The client may have been woken first, and so not have seen this.
    loop_.wake();
  }
  if (rest_until_ && Timer::now() >= *rest_until_) rest_until_.reset();
  if (tournament_) follow_games();
}

Failure Participant::hear(std::string_view line) {
  Connection& organiser = organiser_.value();
  if (!std::exchange(is_greeted_, true)) {
    const Result<Invitation> now = Invitation::parse(line, organiser.account());
    if (!now || now->host != invitation_.host || now->pairing.id != invitation_.pairing.id)
      return Error{"that tournament is no longer open"};
    organiser.send("enter\t" + lobby_.us.guest + '\t' + name_ + '\t' + code_);
    return std::nullopt;
  }
  const Message message(line);
  if (message.verb == "bye") {
    if (name_.empty() && !lobby_.us.is_nameless()) name_ = lobby_.us.name();
    return Error{peer_text(message.rest)};
  }
  if (message.verb == "refused") {
    notice_ = sentence(peer_text(message.rest));
    return std::nullopt;
  }
  if (const auto fields = split(line, '\t'); fields.size() == 3 && fields[0] == "you") {
    place_ = parse_number<std::size_t>(fields[1], 0, kMostEntrants).value_or(kNobody);
    code_ = peer_text(fields[2]);
    return std::nullopt;
  }
  Result<std::optional<Tournament>> whole = reader_.read(line);
  if (!whole) return whole.error();
  if (!*whole) return std::nullopt;
  if (place_ >= (*whole)->entrants.size()) return not_understood(message);
  player_ = place_;
  if (const auto open = (*whole)->open_bout_of(player_); open && !tournament_)
    earlier_games_.insert((*whole)->id_of((*whole)->bouts[*open]));
  tournament_ = std::move(*whole);
  name_ = tournament_->entrants[player_].name;
  is_admitted_ = true;
  return std::nullopt;
}

void Participant::follow_games() {
  const Tournament& now = tournament_.value();
  const auto open = now.open_bout_of(player_);
  const auto id = open ? std::optional(now.id_of(now.bouts[*open])) : std::nullopt;
  if (playing_ && playing_ != id) {
    playing_.reset();
    notice_ = "The organiser has settled your game.";
    client_.leave_board();
  }
  if (!open || !id || !now.is_linked(now.bouts[*open])) return;
  const Bout& bout = now.bouts[*open];
  if (earlier_games_.contains(*id) && !visited_.contains(*id)) {
    if (const auto saved = saved_report(profile_, *id)) reports_.emplace(*id, *saved);
    if (reports_.contains(*id) || bout.reports[bout.side_of(player_).value()]) visited_.insert(*id);
  }
  if (const auto report = reports_.find(*id); report != reports_.end())
    return send_report(*id, report->second);
  if (visited_.contains(*id) || (rest_until_ && bout.round == last_round_)) return;
  if (const Failure failure = go_to(bout)) notice_ = sentence(failure->message);
}

void Participant::send_report(std::uint32_t id, const Report& report) {
  if (!is_admitted_ || !sent_.insert(id).second) return;
  const std::vector<std::string_view> moves = words(report.moves);
  for (std::size_t i = 0; i < moves.size(); i += kMovesInLine)
    std::ignore = send(
        "moves\t" + joined(std::span(moves).subspan(i, std::min(kMovesInLine, moves.size() - i))));
  std::ignore = send("result\t" + std::to_string(id) + '\t' +
                     std::string(kDecisionNames[static_cast<int>(report.decision)]));
}

bool Participant::has_game_to_play() const {
  if (!tournament_) return false;
  const auto open = tournament_->open_bout_of(player_);
  return open && tournament_->is_linked(tournament_->bouts[*open]) &&
         !reports_.contains(tournament_->id_of(tournament_->bouts[*open]));
}

Failure Participant::return_to_board() {
  if (!has_game_to_play()) return Error{"you have no game to play here just now"};
  const Tournament& now = tournament_.value();
  return go_to(now.bouts[now.open_bout_of(player_).value()]);
}

Failure Participant::go_to(const Bout& bout) {
  const Tournament& now = tournament_.value();
  const std::uint32_t id = now.id_of(bout);
  const bool is_first_visit = visited_.insert(id).second && !earlier_games_.contains(id);
  Result<OpenedMatch> match = open_board(loop_, lobby_, profile_, now, bout, bout.side_of(player_),
                                         is_first_visit ? Visit::First : Visit::Again, on_report_);
  if (!match) return match.error();
  playing_ = id;
  last_round_ = bout.round;
  client_.go_to_board(std::move(*match));
  return std::nullopt;
}

}  // namespace lele
