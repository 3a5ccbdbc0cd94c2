#include "ui/play/match_words.h"

#include "ui/play/words.h"

namespace lele {
namespace {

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
  return match.player(match.side_of(Seat::Elsewhere).value()).text;
}

std::string apart_words(const MatchState& match) {
  if (match.is_watched()) return "Waiting for the players.";
  if (!match.choices.pairing.value().has_begun) return "That game is no longer open.";
  if (match.game.outcome()) return friends_name(match) + " has left.";
  return friends_name(match) + " is away, and can resume the game at any time." +
         (match.clock ? " The clock waits." : "");
}

}  // namespace

std::string opponent_words(const MatchState& match) {
  if (match.computer()) return "against " + title_of(match.level);
  if (!match.choices.pairing) return "two players";
  if (match.is_watched()) return "watching";
  // By the account, which nobody can pretend to have.
  return match.choices.pairing->partner ? "with " + match.choices.pairing->partner->name()
                                        : "with a friend";
}

std::string result_words(const MatchState& match) {
  const Outcome outcome = match.game.outcome().value();
  const std::string why = ending_words(match.game.rules(), outcome, match.players());
  if (!outcome.winner) return "Draw: " + why;
  const PlayerName winner = match.player(*outcome.winner);
  return winner.does("win") + (winner.is_you ? "! " : ": ") + why;
}

std::string offer_words(const MatchState& match, const Command& offer) {
  if (const auto computer = match.computer())
    return match.player(*computer).text + " is thinking about your offer...";
  const bool is_gift = offer.verb == Verb::Draw || offer.verb == Verb::Rematch;
  const std::string thing = " a " + offered_thing(offer.verb) + '.';
  const PlayerName asker = match.player(offer.by);
  if (asker.is_you) return (is_gift ? "You have offered" : "You have asked for") + thing;
  return asker.text + (is_gift ? " offers" : " asks for") + thing;
}

std::string event_words(const MatchState& match, const Event& event) {
  if (event.kind == Event::Kind::Declined)
    return match.player(event.cause.by).does("decline") + " the " + offered_thing(event.verb) + '.';
  return match.choices.pairing && event.is_done(Verb::Undo) ? "The move is taken back." : "";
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
