// Whichever player is left alone reads the post, listens in the lobby, and looks there for the
// other. So they meet again whoever comes back first, and nobody wakes while waiting.
#include "ui/link/lobby_link.h"

#include "base/file_watch.h"
#include "base/random.h"
#include "ui/link/peer_link.h"

namespace lele {
namespace {

constexpr int kMostDoublings = 6;

class LobbyLink final : public PeerLink, EventLoop::Source {
  using Phase = LinkStatus::Phase;

 public:
  // With an invitation, it starts by calling the one who sent that.
  LobbyLink(EventLoop& loop, Lobby lobby, Profile& profile, std::optional<ListeningSocket> listener,
            std::optional<Invitation> invitation = {}, std::string name = "")
      : PeerLink(lobby.us, Timer::now),
        Source(loop),
        lobby_(std::move(lobby)),
        profile_(profile),
        listener_(std::move(listener)),
        first_call_(std::move(invitation)),
        name_(std::move(name)) {}

  void start(Owner owner) override {
    PeerLink::start(std::move(owner));
    is_started_ = true;
    link().is_host = !first_call_;
    if (first_call_) return dial(*first_call_);
    link().may_go_on = !profile_.has_later_game(link().state());
    look_again();
  }

  bool is_busy() const override {
    return PeerLink::is_busy() || (scan_ && !scan_->is_overdue()) || (search_at_ && searches_ == 0);
  }

  void look_again() override {
    searches_ = 0;
    search_at_ = Timer::now();
  }

 private:
  void add_to(Watch& watch) const override {
    if (!is_started_) return;
    watch_peers(watch);
    if (listener_) listener_->add_to(watch);
    if (scan_) scan_->add_to(watch);
    if (!has_peer()) files_.add_to(watch);
    watch.until(search_at_);
  }

  void on_wake() override {
    if (!is_started_) return;
    const bool had_peer = has_peer();
    for (std::size_t taken = 0; listener_ && taken < Referee::kMostCallers / 2; ++taken) {
      auto caller = listener_->accept();
      if (!caller) break;
      take_call(std::move(*caller));
    }
    const bool has_dropped = hear_peers();
    if (link().is_together()) searches_ = 0;
    // So that the friend can write to us if we are cut off.
    if (link().is_together() && is_posted() && !std::exchange(has_made_box_, true))
      std::ignore = profile_.post().boxes().own_box();
    // A line that was closed for a reason would only be closed again, unless there is news.
    const bool has_news = !has_peer() && (files_.take_change() || had_peer) && keep_seat();
    if (has_dropped || has_news) search_soon();
    if (search_at_ && Timer::now() >= *search_at_) search();
    if (scan_) go_on_searching();
    if (is_posted()) link().status.undelivered = profile_.post().undelivered(link().state());
  }

  // Or the clock would run against a player whose moves nobody hears.
  void on_suspend() override {
    if (!is_started_) return;
    close_lines();
    listener_.reset();
    scan_.reset();
    look_again();
  }

  bool is_posted() const { return link().state().goes_by_post() && profile_.post().is_open(); }

  bool has_seat() const {
    return link().is_inviting() || (link().pairing().has_begun && !link().state().is_watched());
  }

  // For a player who is alone. True if the socket had gone, or the post has changed the game.
  bool keep_seat() {
    if (!has_seat()) return false;
    const bool had_gone = listener_ && socket_owner(listener_->path()) != lobby_.us.account;
    if (had_gone) listener_.reset();
    listen();
    if (!is_posted()) return had_gone;
    Post& post = profile_.post();
    DropBoxes boxes = post.boxes();
    if (const Result<fs::path> box = boxes.own_box()) files_.add(*box);
    const Mail mail = post.read(boxes);
    for (const std::string& notice : mail.notices) profile_.notify(notice);
    const MatchState before = link().state();
    read_letters(mail.copies_of(before));
    return had_gone || !are_level(before, link().state());
  }

  void listen() {
    if (!listener_) {
      Result<ListeningSocket> listener = lobby_.listen(link().pairing());
      if (!listener) return link().enter(link().status.phase, listener.error().message);
      listener_.emplace(std::move(*listener));
      // Whatever took the socket may have taken our letters too.
      if (is_posted()) link().match().save(Timer::now());
    }
    files_.add(listener_->path());
  }

  // The delay is random, so that two who call each other at once do not do so again.
  void search_soon() {
    if (search_at_ || (searches_ == kMostDoublings && link().state().is_watched())) return;
    search_at_ = Timer::now() + Milliseconds{random_.between(25, 100) << searches_};
    searches_ = std::min(searches_ + 1, kMostDoublings);
  }

  // Listening comes first, so that of two who return at once, at least one finds the other.
  void search() {
    search_at_.reset();
    if (has_peer() || is_away()) return;
    keep_seat();
    const bool looks =
        link().state().is_watched() || (link().pairing().has_begun && link().may_go_on);
    if (looks && link().status.phase != Phase::Asking) scan_.emplace(lobby_, link().pairing());
  }

  void go_on_searching() {
    LobbyScan& scan = scan_.value();
    scan.on_wake();
    const auto found = std::ranges::find_if(
        scan.found(), [this](const Invitation& each) { return is_friend(each); });
    if (found == scan.found().end() && !scan.is_done() && !has_peer()) return;
    const auto invitation = found == scan.found().end() ? std::nullopt : std::optional(*found);
    scan_.reset();
    if (has_peer() || link().status.phase == Phase::Asking) return;
    // The player who is left needs a moment to start listening.
    if (!invitation && link().state().is_watched()) search_soon();
    if (!invitation) return;
    if (invitation->unreadable) return link().enter(Phase::Apart, invitation->unreadable->message);
    dial(*invitation);
  }

  bool is_friend(const Invitation& invitation) const {
    const Pairing& pairing = link().pairing();
    if (listener_ && invitation.socket == listener_->path()) return false;
    if (invitation.unreadable)
      return pairing.partner && pairing.partner->account == invitation.host.account;
    if (invitation.pairing.id != pairing.id) return false;
    if (!link().state().is_watched())
      return invitation.seat != Invitation::SeatIs::Taken && invitation.host == pairing.partner;
    const Invitation& last = called() ? *called() : first_call_.value();
    return invitation.host == last.host || invitation.host == last.pairing.partner;
  }

  void dial(const Invitation& invitation) {
    auto connection = Connection::to(invitation.socket);
    if (!connection) {
      link().enter(Phase::Apart);
      return search_soon();
    }
    listener_.reset();
    call(std::move(*connection), invitation, name_);
  }

  Lobby lobby_;
  Profile& profile_;
  std::optional<ListeningSocket> listener_;
  std::optional<Invitation> first_call_;
  std::string name_;
  FileWatch files_;
  std::optional<LobbyScan> scan_;
  std::optional<Timer::time_point> search_at_;
  int searches_ = 0;
  bool is_started_ = false;
  bool has_made_box_ = false;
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

Result<OpenedMatch> linked(EventLoop& loop, const Lobby& lobby, Profile& profile,
                           Result<OpenedMatch> match) {
  if (!match || !match->state.choices.pairing) return match;
  Result<ListeningSocket> listener = lobby.listen(*match->state.choices.pairing);
  if (!listener) return listener.error();
  match->link = std::make_unique<LobbyLink>(loop, lobby, profile, std::move(*listener));
  return match;
}

Result<OpenedMatch> enter_game(EventLoop& loop, const Lobby& lobby, Profile& profile,
                               const OpenGame& game, const std::string& name,
                               const fs::path& record_path) {
  if (game.posted)
    return linked(loop, lobby, profile, profile.accept(*game.posted, name, record_path));
  const Invitation& invitation = game.invitation;
  if (invitation.unreadable) return *invitation.unreadable;
  Result<OpenedMatch> match =
      profile.begin({.opening = Game(*invitation.colours.rules),
                     .first_colour = invitation.colours.first,
                     .seats = {Seat::Elsewhere, game.has_seat ? Seat::Here : Seat::Elsewhere},
                     .pairing = Pairing{invitation.pairing.id}},
                    record_path);
  if (match)
    match->link = std::make_unique<LobbyLink>(loop, lobby, profile, std::nullopt, invitation, name);
  return match;
}

}  // namespace lele
