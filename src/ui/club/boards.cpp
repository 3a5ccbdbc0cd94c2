#include "ui/club/boards.h"

#include "engine/pdn/writer.h"
#include "ui/link/lobby_link.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

class ReportingStore final : public MatchStore {
 public:
  ReportingStore(std::unique_ptr<MatchStore> store, const OnReport& on_report)
      : store_(std::move(store)), on_report_(on_report) {}

  void save(const MatchState& match, Timer::time_point now) override {
    store_->save(match, now);
    const auto report = match.game.outcome() ? std::optional(Report::of(match.game)) : std::nullopt;
    const OnReport hear = on_report_.lock();
    if (std::exchange(reported_, report) != report && report && hear)
      (*hear)(match.choices.bout.value(), *report);
  }
  void count_result(const MatchState& match, const GameResult& result) override {
    store_->count_result(match, result);
  }
  Level auto_level(const Rules& rules) override { return store_->auto_level(rules); }

 private:
  std::unique_ptr<MatchStore> store_;
  OnReport::weak_type on_report_;
  std::optional<Report> reported_;
};

Result<OpenedMatch> resume_or_begin(Profile& profile, MatchChoices choices, Visit visit) {
  for (const SavedGame& saved :
       visit == Visit::Again ? profile.unfinished() : std::vector<SavedGame>()) {
    if (saved.match.choices.bout != choices.bout || saved.match.choices.seats != choices.seats)
      continue;
    const Result<SavedGame> ours = saved.is_open_elsewhere ? profile.take_over(saved) : saved;
    return ours ? profile.resume(*ours) : ours.error();
  }
  return profile.begin(std::move(choices));
}

}  // namespace

Result<OpenedMatch> open_board(EventLoop& loop, const Lobby& lobby, Profile& profile,
                               const Tournament& tournament, const Bout& bout,
                               std::optional<Side> side, Visit visit, const OnReport& on_report) {
  MatchChoices choices = tournament.choices_for(bout);
  Lobby ours = lobby;
  if (side) {
    choices.seats[other(*side)] = Seat::Elsewhere;
    choices.pairing = Pairing{.id = tournament.id_of(bout),
                              .partner = tournament.entrants[bout.players[other(*side)]].login,
                              .has_begun = true,
                              .allows_watchers = tournament.terms.allows_watchers};
    // A guest with no name is known by the one that they had when they entered.
    if (ours.us.is_nameless())
      ours.us.guest = tournament.entrants[bout.players[*side]].login.value_or(ours.us).guest;
  }
  Result<OpenedMatch> match =
      linked(loop, ours, profile, resume_or_begin(profile, std::move(choices), visit));
  if (match) match->store = std::make_unique<ReportingStore>(std::move(match->store), on_report);
  return match;
}

Result<OpenedMatch> watch_board(EventLoop& loop, const Lobby& lobby, Profile& profile,
                                const Tournament& tournament, const Bout& bout) {
  if (bout.decision || !tournament.is_linked(bout)) return Error{"no game is being played there"};
  if (!tournament.terms.allows_watchers) return Error{"these games are closed to watchers"};
  // With no socket, the link looks for whichever of the two is listening.
  Invitation invitation{.colours = {&tournament.rules(), tournament.terms.games.first_colour}};
  invitation.host = tournament.entrants[bout.players.first].login.value();
  invitation.pairing.id = tournament.id_of(bout);
  invitation.pairing.partner = tournament.entrants[bout.players.second].login;
  return enter_game(loop, lobby, profile, {invitation, false}, "");
}

std::optional<Report> saved_report(Profile& profile, std::uint32_t id) {
  for (const StoredGame& stored : profile.finished()) {
    if (stored.record.tag("LeleBout") != std::to_string(id)) continue;
    const Result<MatchState> match = parse_match(pdn_text(stored.record));
    if (match && match->game.outcome()) return Report::of(match->game);
  }
  return std::nullopt;
}

}  // namespace lele
