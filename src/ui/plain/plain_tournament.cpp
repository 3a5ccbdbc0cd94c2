#include "ui/plain/plain_tournament.h"

#include <algorithm>

#include "engine/pdn/spelling.h"
#include "ui/club/tournament_words.h"
#include "ui/plain/plain_match.h"

namespace lele {

std::string PlainTournament::pairings_words(int round) const {
  const Tournament& now = *tournament();
  std::string text = "Round " + std::to_string(round) + '.';
  for (const auto& match : now.matches_of(round))
    text += "\nBoard " + std::to_string(now.bouts[match.front()].board) + ": " +
            match_line(now, match).text() + '.';
  return text;
}

std::optional<Failure> PlainTournament::answer_from_beneath(const Order& order) {
  if (!is_among(order.verb, "players standings pairings")) return std::nullopt;
  const Tournament* const now = tournament();
  if (now == nullptr) return Error{"you have not entered yet"};
  if (order.verb == "standings") {
    console_.say(spoken_standings(now->standings()));
  } else if (order.verb == "players") {
    console_.say(
        counted(std::ranges::count(now->entrants, false, &Entrant::is_withdrawn), "player") + '.');
    for (std::size_t player = 0; player < now->entrants.size(); ++player) {
      const std::string note = entrant_note(*now, player);
      console_.say(now->entrants[player].name + (note.empty() ? "" : ", " + note) + '.');
    }
  } else {
    const auto round =
        order.rest.empty() ? now->round() : parse_number(order.rest, 1, now->round());
    if (round.value_or(0) == 0) return Error{"that round has not been paired"};
    console_.say(pairings_words(round.value()));
  }
  return Failure();
}

Result<std::size_t> PlainTournament::bout_at(std::string_view board, int round) const {
  const auto matches = tournament()->matches_of(round);
  const auto number = parse_number<std::size_t>(board, 1, matches.size());
  if (!number)
    return Error{"there is no board " + in_quotes(board) + " in round " + std::to_string(round)};
  return matches[*number - 1].back();
}

Failure PlainTournament::watch(std::string_view board) {
  const Result<std::size_t> bout = bout_at(board, tournament()->round());
  if (!bout) return bout.error();
  Result<OpenedMatch> match = watch_board(console_.loop(), console_.lobby(), console_.profile(),
                                          *tournament(), tournament()->bouts[*bout]);
  if (!match) return match.error();
  console_.open<PlainMatch>(std::move(*match));
  return std::nullopt;
}

void PlainTournament::say_news() {
  const Tournament& now = *tournament();
  for (; entrants_said_ < now.entrants.size(); ++entrants_said_) {
    if (!now.entrants[entrants_said_].is_withdrawn)
      console_.say(now.entrants[entrants_said_].name + " has entered.");
  }
  const auto matches = now.matches_of(round_said_);
  results_said_.resize(matches.size());
  for (std::size_t board = 0; board < matches.size(); ++board) {
    const Bout& last = now.bouts[matches[board].back()];
    const std::string text =
        last.decision && !last.is_bye() ? match_line(now, matches[board]).text() : "";
    if (std::exchange(results_said_[board], text) != text && !text.empty())
      console_.say("Result on board " + std::to_string(last.board) + ": " + text + '.');
  }
  if (std::exchange(round_said_, now.round()) != now.round()) {
    results_said_.clear();
    console_.say(pairings_words(now.round()));
  }
  if (std::exchange(is_end_said_, now.is_over()) != now.is_over() && now.is_over())
    console_.say("Final standings.\n" + spoken_standings(now.standings()));
}

PlainOrganiser::PlainOrganiser(Console& console, std::unique_ptr<Organiser> organiser)
    : PlainTournament(console), organiser_(std::move(organiser)) {
  console_.say(event_name(*tournament()) + ": " + stage_words(*tournament()) + ". " +
               terms_words(*tournament()) + " Type help for the commands.");
}

std::string PlainOrganiser::help() const {
  return "start: begin the next round now. hold: keep it from starting by itself.\n" +
         std::string(kHelp) + R"(
play 3: that game at this keyboard, if neither player has a login.
result 3 1-0: enter or correct the result on that board. It is 1-0, 0-1, draw or none. Add a round's number for an earlier round.
add, withdraw or forfeit, and a name: add a player with no login or put one back, take one out, or give their game away.
code, and a name: what gets that player's place back.
end: finish the tournament now.
It is saved at every change, and the same command brings it back.)";
}

// At one keyboard, one game follows another with no pause.
bool PlainOrganiser::is_busy() const {
  return tournament()->terms.is_at_one_keyboard &&
         (organiser_->next_round_at() || next_game_here());
}

std::optional<std::size_t> PlainOrganiser::next_game_here() const {
  const Tournament& now = *tournament();
  for (const auto& match : now.terms.is_at_one_keyboard && !now.is_over()
                               ? now.matches_of(now.round())
                               : std::vector<std::vector<std::size_t>>()) {
    const Bout& last = now.bouts[match.back()];
    if (!last.decision && !offered_.contains(now.id_of(last))) return match.back();
  }
  return std::nullopt;
}

Failure PlainOrganiser::play(std::size_t bout) {
  const Bout& game = tournament()->bouts[bout];
  if (game.decision || !tournament()->is_at_this_keyboard(game))
    return Error{"that game is not to be played here"};
  offered_.insert(tournament()->id_of(game));
  Result<OpenedMatch> match = organiser_->play_here(bout);
  if (!match) return match.error();
  playing_ = tournament()->id_of(game);
  console_.open<PlainMatch>(std::move(*match));
  return std::nullopt;
}

void PlainOrganiser::on_wake() {
  const auto bout = playing_ ? tournament()->bout_with(*playing_) : std::nullopt;
  if (bout && tournament()->bouts[*bout].decision) {
    playing_.reset();
    console_.close_above(this);
  }
  say_news();
  const auto next = console_.is_on_top(this) ? next_game_here() : std::nullopt;
  if (const Failure failure = next ? play(*next) : Failure())
    console_.say(sentence(failure->message));
}

std::string PlainOrganiser::prompt() {
  if (is_busy()) return "";
  if (tournament()->round() > 0) return organiser_->status_words();
  return organiser_->status_words() + "\nType players to hear who has come, and start to begin.";
}

Failure PlainOrganiser::obey(const Order& order) {
  if (const auto answer = answer_from_beneath(order)) return *answer;
  if (order.verb == "start") return organiser_->start_round();
  if (order.verb == "watch") return watch(order.rest);
  if (order.verb == "add") return organiser_->add(std::string(order.rest));
  if (order.verb == "result") return enter_result(order.rest);
  if (is_among(order.verb, "withdraw forfeit code")) return act_on_player(order);
  if (order.verb == "play") {
    const Result<std::size_t> bout = bout_at(order.rest, tournament()->round());
    return bout ? play(*bout) : bout.error();
  }
  if (order.verb == "hold") {
    organiser_->set_held(!organiser_->is_held());
    console_.say(organiser_->is_held() ? "Each round now waits until you type start."
                                       : "Rounds now start by themselves.");
  } else if (order.line == "end") {
    organiser_->end();
  } else {
    return order.unknown();
  }
  return std::nullopt;
}

Failure PlainOrganiser::act_on_player(const Order& order) {
  const auto player = tournament()->entrant_named(order.rest);
  if (!player) return Error{"nobody is called " + in_quotes(order.rest)};
  const Entrant entrant = tournament()->entrants[*player];
  if (order.verb == "code") {
    console_.say(entrant.login ? entrant.name + "'s code is " + entrant.code + '.'
                               : entrant.name + " has no login.");
    return std::nullopt;
  }
  if (order.verb == "withdraw") {
    console_.say(entrant.name + " is withdrawn.");
    return organiser_->withdraw(*player);
  }
  const auto open = tournament()->open_bout_of(*player);
  if (!open) return Error{entrant.name + " has no game to forfeit"};
  organiser_->decide(*open, win_for(other(tournament()->bouts[*open].side_of(*player).value())),
                     Bout::By::Forfeit);
  return std::nullopt;
}

Failure PlainOrganiser::enter_result(std::string_view text) {
  const Tournament& now = *tournament();
  const std::vector<std::string_view> parts = words(text);
  const Error usage{"type result, a board, and 1-0, 0-1, draw or none, as in result 3 1-0"};
  if (parts.size() < 2 || parts.size() > 3) return usage;
  const auto round = parts.size() == 3 ? parse_number(parts[2], 1, now.round()) : now.round();
  const auto decision =
      decision_named(parts[1] == "none" ? "*" : standard_result(parts[1]).value_or(""));
  if (!round || !decision) return usage;
  const Result<std::size_t> bout = bout_at(parts[0], *round);
  if (!bout) return bout.error();
  if (now.bouts[*bout].is_bye()) return Error{"that is a bye"};
  if (decision == Decision::Draw && !now.rules().traits().has_draws)
    return Error{"this game has no draws"};
  console_.say("Entered: " + decision_words(now, now.bouts[*bout], *decision) + '.');
  organiser_->decide(*bout, *decision, Bout::By::Organiser);
  return std::nullopt;
}

PlainParticipant::PlainParticipant(Console& console, const Invitation& invitation,
                                   const std::string& name)
    : PlainTournament(console),
      participant_(console.loop(), console.lobby(), console.profile(), invitation, name,
                   {.go_to_board =
                        [this](OpenedMatch match) {
                          console_.close_above(this);
                          introduce();
                          say_news();
                          console_.open<PlainMatch>(std::move(match));
                        },
                    .leave_board = [this] { console_.close_above(this); }}) {}

std::string PlainParticipant::help() const {
  return std::string(kHelp) + R"(
play: back to your own game.
name, and a name: change yours, before the start.
withdraw: leave the tournament for good.)";
}

void PlainParticipant::introduce() {
  if (std::exchange(is_introduced_, true)) return;
  console_.say(event_name(*tournament()) + ". " + terms_words(*tournament()) + '\n' +
               participant_.code_words());
}

// A player at a board is not interrupted with the other boards' results.
void PlainParticipant::on_wake() {
  console_.say(participant_.take_notice());
  if (tournament() == nullptr) return;
  introduce();
  if (tournament()->is_over() && !std::exchange(has_seen_end_, true)) console_.close_above(this);
  if (console_.is_on_top(this)) say_news();
}

std::string PlainParticipant::prompt() { return is_busy() ? "" : participant_.status_words(); }

Failure PlainParticipant::obey(const Order& order) {
  if (participant_.needs_name()) {
    participant_.answer(order.line);
    console_.prompt_again();
    return std::nullopt;
  }
  if (const auto answer = answer_from_beneath(order)) return *answer;
  if (order.verb == "play") return participant_.return_to_board();
  if (order.verb == "name") return participant_.rename(order.rest);
  if (order.line == "withdraw") return participant_.withdraw();
  return order.verb == "watch" && tournament() != nullptr ? watch(order.rest) : order.unknown();
}

Failure run_tournament(Console& console, StoredTournament stored) {
  if (stored.is_resumed) console.say(kResumedWords);
  auto organiser =
      Organiser::open(console.loop(), console.lobby(), console.profile(), std::move(stored));
  if (!organiser) return organiser.error();
  console.open<PlainOrganiser>(std::move(*organiser));
  return std::nullopt;
}

}  // namespace lele
