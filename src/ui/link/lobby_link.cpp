// Whichever player is left alone listens in the lobby, and looks there for the other. So they meet
// again whoever comes back first, and nobody wakes while waiting.
#include "ui/link/lobby_link.h"

#include "base/random.h"
#include "ui/link/follower.h"
#include "ui/link/referee.h"

namespace lele {
namespace {

constexpr int kMostSearches = 6;

class LobbyLink final : public Link, EventLoop::Source {
  using Phase = LinkStatus::Phase;

 public:
  // It starts by listening, or else by calling the one who sent `invitation`.
  LobbyLink(EventLoop& loop, const Lobby& lobby, ListeningSocket listener)
      : Source(loop), link_{lobby}, referee_(std::in_place, link_, std::move(listener)) {}
  LobbyLink(EventLoop& loop, const Lobby& lobby, const Invitation& invitation, std::string name)
      : Source(loop), link_{lobby}, called_(invitation), name_(std::move(name)) {}

  void start(Owner owner) override {
    link_.owner = std::move(owner);
    if (called_) return call(*called_);
    link_.enter(link_.pairing().has_begun ? Phase::Apart : Phase::Inviting);
    if (link_.pairing().has_begun) look_again();
  }

  const LinkStatus& status() const override { return link_.status; }
  bool is_referee() const override { return referee_.has_value(); }

  bool is_busy() const override {
    return link_.status.phase == Phase::Connecting || scan_ || (search_at_ && searches_ == 0) ||
           (follower_ && follower_->awaits_answer());
  }

  Failure send(const Command& command) override {
    if (link_.state().choices.seats[command.by] != Seat::Here)
      return Error{"you are only watching"};
    if (link_.is_together() && end() != nullptr) return end()->send(command);
    // Nobody should be kept in a game by a friend who never comes back.
    if (command.verb == Verb::Resign && link_.status.phase == Phase::Apart &&
        link_.pairing().has_begun)
      return link_.apply(command);
    return Error{"the other player is not here"};
  }

  Failure say(std::string_view text) override {
    if (link_.state().is_watched()) return Error{"you are only watching"};
    if (!link_.is_together()) return Error{"the other player is not here"};
    end()->say(text);
    return std::nullopt;
  }

  void answer(bool yes) override {
    if (end() != nullptr) end()->answer(yes);
  }

  void look_again() override {
    searches_ = 0;
    search_at_ = Timer::now();
  }

  void pass_on(const Event& event) override {
    if (referee_) referee_->pass_on(event);
  }

 private:
  LinkEnd* end() {
    if (referee_) return &*referee_;
    return follower_ ? &*follower_ : nullptr;
  }

  void add_to(Watch& watch) const override {
    if (referee_) referee_->add_to(watch);
    if (follower_) follower_->add_to(watch);
    if (scan_) scan_->add_to(watch);
    watch.until(search_at_);
  }

  void on_wake() override {
    if (end() != nullptr) end()->on_wake();
    if (link_.is_together()) searches_ = 0;
    if (referee_ && referee_->take_drop()) search_soon();
    if (follower_ && !follower_->has_peer()) {
      called_ = follower_->invitation();
      follower_.reset();
      listen();
      // A line that was closed for a reason would only be closed again.
      if (link_.status.text.empty()) search_soon();
    }
    if (search_at_ && Timer::now() >= *search_at_) search();
    if (scan_) scan_->on_wake();
    if (scan_ && scan_->is_done()) finish_search();
  }

  // Or the clock would run against a player whose moves nobody hears.
  void on_suspend() override {
    follower_.reset();
    referee_.reset();
    scan_.reset();
    if (link_.status.phase != Phase::Inviting) link_.enter(Phase::Apart);
    look_again();
  }

  bool has_seat() const {
    return !link_.state().is_watched() && (!called_ || link_.pairing().has_begun);
  }

  void listen() {
    if (referee_ || !has_seat()) return;
    Result<ListeningSocket> listener = link_.lobby.listen(link_.pairing());
    if (listener) {
      referee_.emplace(link_, std::move(*listener));
      link_.status.watchers = 0;
    } else {
      link_.enter(Phase::Apart, listener.error().message);
    }
  }

  // The delay is random, so that two who call each other at once do not do so again.
  void search_soon() {
    if (searches_ == kMostSearches) return;
    search_at_ = Timer::now() + Milliseconds{random_.between(25, 100) << searches_++};
  }

  // Listening comes first, so that of two who return at once, at least one finds the other.
  void search() {
    search_at_.reset();
    if (end() != nullptr && end()->has_peer()) return;
    listen();
    if (has_seat() ? link_.pairing().has_begun : link_.state().is_watched())
      scan_.emplace(link_.lobby, link_.pairing());
  }

  void finish_search() {
    const std::vector<Invitation> found = scan_.value().found();
    scan_.reset();
    if (end() != nullptr && end()->has_peer()) return;
    for (const Invitation& invitation : found) {
      if (referee_ && invitation.socket == referee_->socket()) continue;
      if (invitation.unreadable &&
          link_.pairing().partner.value_or(Login{}).account == invitation.host.account)
        return link_.enter(Phase::Apart, invitation.unreadable->message);
      if (is_our_match(invitation)) return call(invitation);
    }
    // The player who is left needs a moment to start listening.
    if (link_.state().is_watched()) search_soon();
  }

  bool is_our_match(const Invitation& invitation) const {
    if (invitation.unreadable || invitation.pairing.id != link_.pairing().id) return false;
    if (!link_.state().is_watched())
      return invitation.seat == Invitation::SeatIs::Kept &&
             invitation.host == link_.pairing().partner;
    return invitation.host == called_.value().host ||
           invitation.host == called_.value().pairing.partner;
  }

  void call(const Invitation& invitation) {
    referee_.reset();
    follower_.emplace(link_, invitation, name_);
  }

  LinkState link_;
  std::optional<Referee> referee_;
  std::optional<Follower> follower_;
  std::optional<Invitation> called_;  // The latest that we have answered.
  std::string name_;
  std::optional<LobbyScan> scan_;
  std::optional<Timer::time_point> search_at_;
  int searches_ = 0;
  Random random_{Random::fresh_seed()};
};

}  // namespace

MatchChoices with_open_seat(MatchChoices choices, const Lobby& lobby, Pairing terms) {
  const Side ours = choices.seats.first == Seat::Here ? Side::First : Side::Second;
  choices.seats[other(ours)] = Seat::Elsewhere;
  if (choices.names[ours].empty()) choices.names[ours] = lobby.us.name();
  choices.seed = 0;
  terms.id = static_cast<std::uint32_t>(Random::fresh_seed());
  choices.pairing = std::move(terms);
  return choices;
}

std::string join_command(const Lobby& lobby) {
  std::error_code ignored;
  const std::string folder = printable(fs::absolute(lobby.folder, ignored).string());
  return (lobby.has_usual_folder() ? "" : "LELE_LOBBY='" + folder + "' ") + "lele join " +
         lobby.us.name();
}

Result<OpenedMatch> linked(EventLoop& loop, const Lobby& lobby, Result<OpenedMatch> match) {
  if (!match || !match->state.choices.pairing) return match;
  Result<ListeningSocket> listener = lobby.listen(*match->state.choices.pairing);
  if (!listener) return listener.error();
  match->link = std::make_unique<LobbyLink>(loop, lobby, std::move(*listener));
  return match;
}

Result<OpenedMatch> enter_game(EventLoop& loop, const Lobby& lobby, Profile& profile,
                               const OpenGame& game, const std::string& name,
                               const fs::path& record_path) {
  const Invitation& invitation = game.invitation;
  if (invitation.unreadable) return *invitation.unreadable;
  Result<OpenedMatch> match =
      profile.begin({.opening = Game(*invitation.colours.rules),
                     .first_colour = invitation.colours.first,
                     .seats = {Seat::Elsewhere, game.has_seat ? Seat::Here : Seat::Elsewhere},
                     .pairing = Pairing{invitation.pairing.id, invitation.host}},
                    record_path);
  if (match) match->link = std::make_unique<LobbyLink>(loop, lobby, invitation, name);
  return match;
}

}  // namespace lele
