#include "ui/play/match_words.h"

#include "ui/play/words.h"

namespace lele {
namespace {

// The one player here is "You", until they have a name.
bool is_you(const MatchState& match, Side side) {
  return match.seats[side] == Seat::Here && match.player(side) == "You";
}

std::string offered_thing(Verb verb) {
  switch (verb) {
    case Verb::Draw: return "draw";
    case Verb::Undo: return "takeback";
    case Verb::Pause: return "pause";
    case Verb::Unpause: return "restart of the clock";
    default: return "rematch";
  }
}

std::string friends_name(const MatchState& match) {
  return match.player(match.side_of(Seat::Elsewhere).value());
}

std::string apart_words(const MatchState& match) {
  if (match.is_watched()) return "Waiting for the players.";
  if (!match.pairing.value().has_begun) return "That game is no longer open.";
  if (match.game.outcome()) return friends_name(match) + " has left.";
  return friends_name(match) + " is away, and can resume the game at any time." +
         (match.clock ? " The clock waits." : "");
}

}  // namespace

std::string opponent_words(const MatchState& match) {
  if (match.computer()) return "against " + title_of(match.level);
  if (!match.pairing) return "two players";
  if (match.is_watched()) return "watching";
  // By the account, which nobody can pretend to have.
  return match.pairing->partner ? "with " + match.pairing->partner->name() : "with a friend";
}

std::string result_words(const MatchState& match) {
  const Outcome outcome = match.game.outcome().value();
  if (!outcome.winner) return "Draw: " + ending_words(match.colours(), outcome);
  const Side loser = other(*outcome.winner);
  const std::string why =
      ending_words(match.colours(), outcome, is_you(match, loser) ? "you" : match.player(loser));
  return (is_you(match, *outcome.winner) ? "You win! "
                                         : match.player(*outcome.winner) + " wins: ") +
         why;
}

std::string offer_words(const MatchState& match, const Command& offer) {
  if (const auto computer = match.computer())
    return match.player(*computer) + " is thinking about your offer...";
  const bool is_gift = offer.verb == Verb::Draw || offer.verb == Verb::Rematch;
  const std::string thing = " a " + offered_thing(offer.verb) + '.';
  if (is_you(match, offer.by)) return (is_gift ? "You have offered" : "You have asked for") + thing;
  return match.player(offer.by) + (is_gift ? " offers" : " asks for") + thing;
}

std::string event_words(const MatchState& match, const Event& event) {
  if (event.kind == Event::Kind::Declined) {
    const Side side = event.cause.by;
    return (is_you(match, side) ? "You decline" : match.player(side) + " declines") + " the " +
           offered_thing(event.verb) + '.';
  }
  return match.pairing && event.is_done(Verb::Undo) ? "The move is taken back." : "";
}

std::string news_words(const MatchState& match, const LinkNews& news) {
  switch (news.kind) {
    case LinkNews::Kind::Arrived:
      return match.is_watched() ? "" : friends_name(match) + " is here.";
    case LinkNews::Kind::Chat: return friends_name(match) + ": " + news.text;
    case LinkNews::Kind::Refusal: return sentence(news.text);
    case LinkNews::Kind::Left: break;
  }
  return apart_words(match);
}

std::string link_words(const MatchState& match, const LinkStatus& status) {
  switch (status.phase) {
    case LinkStatus::Phase::Inviting: return "Waiting for a friend.";
    case LinkStatus::Phase::Connecting: return "Connecting...";
    case LinkStatus::Phase::Asking: return status.text;
    case LinkStatus::Phase::Together: return "";
    case LinkStatus::Phase::Apart: break;
  }
  return status.text.empty() ? apart_words(match) : sentence(status.text);
}

}  // namespace lele
