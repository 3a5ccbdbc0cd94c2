#include "ui/play/live_match.h"

#include "ui/play/computer_seat.h"

namespace lele {

LiveMatch::LiveMatch(EventLoop& loop, Thinker& thinker, Presence& presence, OpenedMatch opened,
                     MatchClient& client)
    : Source(loop),
      thinker_(thinker),
      client_(client),
      link_(std::move(opened.link)),
      match_(std::move(opened)) {
  if (!link_) return;
  link_->start({&match_, &presence, [this] { report_events(); },
                [this](const LinkNews& news) { client_.on_news(news); }});
}

LiveMatch::~LiveMatch() {
  set_board_visible(false);
  if (link_) link_->stop_clock();
}

bool LiveMatch::is_asked() const {
  if (link_ && link_->status().phase == LinkStatus::Phase::Asking) return true;
  return allows(Verb::Accept) && match_.offer() &&
         match_.state().choices.seats[other(match_.offer()->by)] == Seat::Here;
}

Failure LiveMatch::answer(bool yes) {
  const Verb verb = yes ? Verb::Accept : Verb::Decline;
  if (!is_asked()) return send(verb);
  if (allows(verb)) return send({other(match_.offer().value().by), verb});
  link_->answer(yes);
  return std::nullopt;
}

Failure LiveMatch::send(const Command& command) {
  Failure failure = link_ ? link_->send(command) : match_.apply(command, Timer::now());
  report_events();
  return failure;
}

void LiveMatch::set_board_visible(bool is_visible) {
  if (is_visible == is_visible_) return;
  is_visible_ = is_visible;
  if (std::exchange(is_new_, false)) match_.save(Timer::now());
  if (!link_) match_.set_board_visible(is_visible, Timer::now());
  wake_computer();
}

Failure LiveMatch::ask_for_hint(std::function<void(const Hint&)> hear) {
  if (!match_.state().allows_help())
    return Error{"there are no hints in a game between two logins"};
  if (match_.is_over()) return Error{"the game is over"};
  if (!match_.waits_for(Seat::Here))
    return Error{match_.is_paused() ? "the game is paused" : "it is not your turn"};
  hint_ = thinker_.start([this, game = match_.game(), hear = std::move(hear)](Thinker& thinker) {
    thinker.tell([this, hear, hint = hint_for(game, coach_means(game.rules(), thinker.stop()))] {
      match_.count_hint(Timer::now());
      hear(hint);
    });
  });
  return std::nullopt;
}

void LiveMatch::add_to(Watch& watch) const { watch.until(match_.next_tick(Timer::now())); }

void LiveMatch::on_wake() {
  if (is_visible_) match_.check_clock(Timer::now());
  report_events();
}

void LiveMatch::report_events() {
  const std::vector<Event> events = match_.take_events();
  if (!events.empty()) {
    hint_.cancel();
    wake_computer();
  }
  for (const Event& event : events) {
    if (link_) link_->pass_on(event);
    client_.on_event(event);
  }
}

void LiveMatch::wake_computer() {
  computers_turn_.cancel();
  if (!is_visible_) return;
  // Its move is refused only if its flag has fallen, and that is an event.
  computers_turn_ = prompt_computer(match_, thinker_, Timer::now(), [this](const Command& command) {
    static_cast<void>(send(command));
  });
}

}  // namespace lele
