#include "ui/play/catching_up.h"

#include <algorithm>

#include "base/text.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMovesListed = 4;

std::optional<Outcome> declared_in(const Game& game) {
  return game.is_declared() ? game.outcome() : std::nullopt;
}

int worth_to(Side side, const Outcome& outcome) {
  return !outcome.winner ? 1 : outcome.winner == side ? 2 : 0;
}

std::size_t plies_in_common(const Game& one, const Game& another) {
  return std::ranges::mismatch(one.played(), another.played()).in1 - one.played().begin();
}

// If each player has ended the game while apart, both must choose alike.
std::optional<Outcome> prevailing(const std::optional<Outcome>& one,
                                  const std::optional<Outcome>& another) {
  if (!one || !another) return one ? one : another;
  const auto rank = [](const Outcome& each) { return std::pair(each.winner, each.ending); };
  return rank(*one) < rank(*another) ? one : another;
}

// Which copy counts where the two disagree.
enum class Lead : std::uint8_t { Ours, Neither, Theirs };

Lead lead_of(const MatchState& ours, const MatchState& theirs) {
  if (ours.revision != theirs.revision)
    return ours.revision > theirs.revision ? Lead::Ours : Lead::Theirs;
  const std::size_t common = plies_in_common(ours.game, theirs.game);
  if (common == ours.game.ply() || common == theirs.game.ply()) return Lead::Neither;
  // One player has lost a save and played another move. The other's copy has the earlier one.
  return ours.choices.seats[ours.game.positions()[common].turn] == Seat::Here ? Lead::Theirs
                                                                              : Lead::Ours;
}

Game joined_game(const Game& ours, const Game& theirs, Side us, Lead lead) {
  if (lead == Lead::Ours) return ours;
  Game game(ours.rules(), ours.start());
  const bool takes_theirs = lead == Lead::Theirs || theirs.ply() > ours.ply();
  for (const Move& move : (takes_theirs ? theirs : ours).played()) game.play(move);

  std::optional<Outcome> ending = declared_in(ours);
  // Whatever else we give up, we do not take back our own resignation.
  if (lead == Lead::Theirs && ending && (theirs.outcome() || ending->winner != other(us)))
    ending.reset();
  ending = prevailing(ending, declared_in(theirs));
  if (ending && !game.outcome()) game.declare(*ending);
  return game;
}

std::string moves_from(const Game& game, std::size_t ply) {
  const auto moves = game.played().subspan(ply);
  if (moves.empty()) return "no move";
  return line_text(game.rules(), moves.first(std::min(moves.size(), kMovesListed)),
                   Naming::Coordinates) +
         (moves.size() > kMovesListed ? " and more" : "");
}

// Empty if the friend's word is enough.
std::string doubtful_ending(const MatchState& ours, const Game& game, Side us) {
  const auto before = ours.game.outcome();
  const auto after = game.outcome();
  if (!after) return before ? "no result" : "";
  const int expected = before                                  ? worth_to(us, *before)
                       : !game.is_declared()                   ? 0
                       : ours.offer == Command{us, Verb::Draw} ? 1
                                                               : 2;
  return worth_to(us, *after) >= expected ? "" : after->winner ? "your loss" : "a draw";
}

std::string question_about(const MatchState& ours, const Game& game, Side us) {
  const std::size_t common = plies_in_common(ours.game, game);
  const std::string ending = doubtful_ending(ours, game, us);
  if (common < ours.game.ply()) {
    return "The saves differ at move " + std::to_string(common / 2 + 1) + ": yours has " +
           moves_from(ours.game, common) + ", the other " + moves_from(game, common) +
           (ending.empty() ? "" : ", and " + ending) +
           ". Take the other, and keep yours as a variation?";
  }
  std::vector<std::string> doubtful;
  if (game.ply() > common + (ours.game.turn() == us ? 0 : 1))
    doubtful.push_back(moves_from(game, common));
  if (!ending.empty()) doubtful.push_back(ending);
  return doubtful.empty() ? "" : "The other save also has " + listed(doubtful) + ". Is that right?";
}

// Without the player's consent, the friend's one move cannot change our time, or win back theirs.
void take_clock(MatchState& match, const MatchState& theirs, Side them, bool has_consent) {
  if (!match.clock || !theirs.clock) return;
  Clock& clock = *match.clock;
  const Milliseconds most = match.turn_began_with + clock.control().increment;
  const auto claimed = [&clock = *theirs.clock](Side side) { return clock.left(side, {}); };
  clock.set(them, has_consent ? claimed(them) : std::min(claimed(them), most), {});
  if (has_consent) clock.set(other(them), claimed(other(them)), {});
  match.turn_began_with = clock.left(match.game.turn(), {});
  match.clock_was_running = false;
}

void take_offer(MatchState& match, const MatchState& theirs, Side them) {
  std::optional<Command>& offer = match.offer;
  BySide<long long>& offers = match.talk.offers;
  const bool is_level = are_level(match, theirs);
  if (offer && theirs.offer != offer && theirs.talk.offers[offer->by] >= offers[offer->by] &&
      is_level)
    offer.reset();
  const bool is_new = theirs.talk.offers[them] > offers[them];
  // Of two offers that have crossed, the first side's stands.
  if (is_new && is_level && theirs.offer && theirs.offer->by == them &&
      (!offer || offer->by == them || them == Side::First))
    offer = theirs.offer;
  if (is_new) offers[them] = theirs.talk.offers[them];
  // Our count may have been lost with a save, and our next offer must still be new to them.
  if (!offer) offers[other(them)] = std::max(offers[other(them)], theirs.talk.offers[other(them)]);
}

void take_talk(MatchState& match, const MatchState& theirs, Side them) {
  Talk& talk = match.talk;
  for (const ChatLine& line : theirs.talk.chat) {
    if (line.by == them) talk.hear(line);
  }
  talk.last_said[them] = std::max(talk.last_said[them], theirs.talk.last_said[them]);
  talk.has_left[them] = talk.has_left[them] || theirs.talk.has_left[them];
  take_offer(match, theirs, them);
}

void set_aside(MatchState& match, const std::string& moves) {
  if (match.set_aside.size() < kMostSetAside) match.set_aside.insert(moves);
}

bool has_changed(const MatchState& before, const MatchState& after) {
  return !are_level(before, after) || before.talk != after.talk || before.offer != after.offer ||
         before.revision != after.revision || before.set_aside != after.set_aside ||
         before.choices.pairing.value().has_begun != after.choices.pairing.value().has_begun;
}

CatchingUp joined_with(const MatchState& ours, const MatchState& theirs, Lead lead) {
  const Side us = ours.side_of(Seat::Here).value();
  const Side them = other(us);
  MatchState match = ours;
  match.game = joined_game(ours.game, theirs.game, us, lead);
  match.revision = std::max(ours.revision, theirs.revision);
  const std::string question = question_about(ours, match.game, us);

  if (!are_level(match, ours)) match.offer.reset();
  if (!std::ranges::equal(match.game.played(), ours.game.played()))
    take_clock(match, theirs, them, !question.empty());
  if (plies_in_common(ours.game, match.game) < ours.game.ply())
    set_aside(match, line_text(ours.game.rules(), ours.game.played()));
  for (const std::string& moves : theirs.set_aside) set_aside(match, moves);
  take_talk(match, theirs, them);

  // Any copy from the friend takes the invitation, unless it declines it.
  Pairing& pairing = match.choices.pairing.value();
  if (!pairing.has_begun && !match.is_abandoned()) {
    pairing.has_begun = true;
    match.choices.names[them] = theirs.choices.names[them];
  }
  if (!has_changed(ours, match)) return CatchingUp{};
  return CatchingUp{std::move(match), question};
}

}  // namespace

bool are_level(const MatchState& one, const MatchState& another) {
  return one.number() == another.number() && one.game.outcome() == another.game.outcome() &&
         std::ranges::equal(one.game.played(), another.game.played());
}

Result<CatchingUp> catch_up(const MatchState& ours, std::span<const MatchState> copies,
                            bool may_go_on) {
  const auto same = std::ranges::find(copies, ours.number(), &MatchState::number);
  const auto next = std::ranges::find(copies, ours.number() + 1, &MatchState::number);
  if (same != copies.end()) {
    if (&ours.game.rules() != &same->game.rules() || ours.game.start() != same->game.start() ||
        plies_in_common(ours.choices.opening, same->game) < ours.choices.opening.ply())
      return Error{"the two saves are not of the same game"};
    // A friend who has gone on to the next game cannot change this one.
    const bool is_past = next != copies.end() && same->game.outcome();
    CatchingUp step = joined_with(ours, *same, is_past ? Lead::Theirs : lead_of(ours, *same));
    if (step.match) return step;
  }
  if (next == copies.end() || !may_go_on || !ours.game.outcome()) return CatchingUp{};
  MatchState rematch = ours.rematch();
  // Otherwise the friend's end of this game has yet to come.
  if (rematch.earlier != next->earlier || (next->follows != 0 && next->follows != rematch.follows))
    return CatchingUp{};
  return CatchingUp{std::move(rematch)};
}

MatchState insisting(MatchState ours, const CatchingUp& refused) {
  ours.revision = next_count(refused.match.value().revision);
  return ours;
}

}  // namespace lele
