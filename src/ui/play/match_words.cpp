#include "ui/play/match_words.h"

#include "engine/checkers/openings.h"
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

std::string apart_words(const MatchState& match, const std::string& undelivered) {
  if (match.is_watched()) return "Waiting for the players.";
  const Pairing& pairing = match.choices.pairing.value();
  const std::string name = friends_name(match);
  if (!pairing.has_begun) {
    if (!match.is_abandoned()) return "That game is no longer open.";
    return match.talk.has_left[match.side_of(Seat::Here).value()]
               ? "The invitation is withdrawn."
               : name + " has declined the invitation.";
  }
  if (match.choices.bout)
    return match.game.outcome() ? "" : "Waiting for " + name + " to come to the board.";
  if (match.is_abandoned() || !match.goes_by_post()) return name + " has left.";
  if (match.clock && !match.game.outcome())
    return name + " is away, and can resume the game at any time. The clock waits.";
  if (match.choices.seats[match.game.turn()] == Seat::Here && !match.game.outcome() && !match.offer)
    return name + " is away.";
  if (!undelivered.empty())
    return name + " is away, and " + undelivered + ". Your next start of lele sends it.";
  return name + " is away, and will find the game as you leave it.";
}

}  // namespace

std::string opening_words(const Game& opening) {
  if (opening.start() != opening.rules().start()) return "from a set-up position";
  return opening.ply() == 0 ? "" : opening_of(opening).words();
}

std::string friends_name(const MatchState& match) {
  const Side side = match.side_of(Seat::Elsewhere).value();
  const auto& partner = match.choices.pairing.value().partner;
  return match.choices.names[side].empty() && partner ? partner->name() : match.player(side).text;
}

std::string chat_words(const MatchState& match, const ChatLine& line) {
  return match.player(line.by).text + ": " + line.text;
}

std::string whole_chat(const MatchState& match) {
  std::string text;
  for (const ChatLine& line : match.talk.chat) text += chat_words(match, line) + '\n';
  return text.empty() ? "Nothing has been said." : std::string(trimmed(text));
}

std::string opponent_words(const MatchState& match) {
  if (match.computer()) return "against " + title_of(match.level);
  if (match.choices.bout && !match.is_watched()) return "tournament game";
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
  return "";
}

std::string link_words(const MatchState& match, const LinkStatus& status) {
  switch (status.phase) {
    case LinkStatus::Phase::Inviting: return "Waiting for a friend.";
    case LinkStatus::Phase::Connecting: return "Connecting...";
    case LinkStatus::Phase::Asking: return status.text;
    case LinkStatus::Phase::Together: return "";
    case LinkStatus::Phase::Apart: break;
  }
  return status.text.empty() ? apart_words(match, status.undelivered) : sentence(status.text);
}

}  // namespace lele
