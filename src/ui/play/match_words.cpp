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
                                        : "with another login";
}

std::string result_words(const MatchState& match) {
  const Outcome outcome = match.game.outcome().value();
  const std::string why = ending_words(match.game.rules(), outcome, match.players());
  if (!outcome.winner) return "Draw: " + why;
  return match.player(*outcome.winner).does("win") + ": " + why;
}

std::string score_line(const MatchState& match) {
  const MatchScore score = match.score();
  const bool has_one_here = !match.shares_keyboard() && !match.is_watched();
  const Side first =
      has_one_here ? match.side_of(Seat::Here).value() : match.first_side_of(Side::First);
  const auto part = [&](Side side) {
    return match.player(side).text + ' ' + std::to_string(score.wins[side]);
  };
  return part(first) + ", " + part(other(first));
}

std::string game_number_words(const MatchState& match) {
  if (match.choices.best_of == 1) return "";
  return "game " + std::to_string(match.earlier.games() + 1) + " of " +
         std::to_string(match.choices.best_of);
}

std::string standing_words(const MatchState& match) {
  if (match.choices.best_of == 1) return "";
  if (!match.is_decided()) return "Score: " + score_line(match) + '.';
  const BySide<int> wins = match.score().wins;
  const Side leader = match.winner().value_or(Side::First);
  const std::string figures =
      std::to_string(wins[leader]) + " to " + std::to_string(wins[other(leader)]) + '.';
  if (!match.winner()) return "That draws the match, " + figures;
  return match.player(leader).does("win") + " the match, " + figures;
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
