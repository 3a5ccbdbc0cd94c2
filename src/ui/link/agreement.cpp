#include "ui/link/agreement.h"

#include <algorithm>

#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMovesListed = 6;

// They are of the same game, and `later` has all the moves of `match`.
CatchingUp extended(MatchState match, const Game& later) {
  const Side ours = match.side_of(Seat::Here).value();
  const auto added = later.played().subspan(match.game.ply());
  bool has_our_move = false;
  for (const Move& move : added) {
    has_our_move = has_our_move || match.game.turn() == ours;
    if (match.clock) match.clock->add(match.game.turn(), match.clock->control().increment);
    match.game.play(move);
  }

  std::vector<std::string> doubtful;
  if (has_our_move) {
    doubtful.push_back(line_text(later.rules(), added.first(std::min(added.size(), kMovesListed)),
                                 Naming::Coordinates) +
                       (added.size() > kMovesListed ? " and more" : ""));
  }
  if (later.is_declared()) {
    const Outcome outcome = later.outcome().value();
    match.game.declare(outcome);
    if (outcome.winner != ours) doubtful.emplace_back(outcome.winner ? "your loss" : "a draw");
  }
  return {std::move(match), listed(doubtful)};
}

}  // namespace

Result<CatchingUp> catch_up(const MatchState& ours, const MatchState& theirs) {
  // One side may have been cut off in the very moment of a rematch.
  const long long games_behind = theirs.number() - ours.number();
  if (games_behind == -1 && theirs.game.outcome()) return CatchingUp{};
  if (games_behind == 1 && ours.game.outcome()) {
    Result<CatchingUp> next = catch_up(ours.rematch(), theirs);
    if (next && !next->match) next->match = ours.rematch();
    return next;
  }

  const Game& mine = ours.game;
  const Game& other_game = theirs.game;
  if (games_behind != 0 || &mine.rules() != &other_game.rules() ||
      mine.start() != other_game.start())
    return Error{"the two saves are not of the same game"};
  const auto [our_rest, their_rest] = std::ranges::mismatch(mine.played(), other_game.played());
  const bool we_have_more = our_rest != mine.played().end();
  const bool they_have_more = their_rest != other_game.played().end();
  if (we_have_more && they_have_more) {
    return Error{"the two saves differ from ply " +
                 std::to_string(our_rest - mine.played().begin() + 1) +
                 " on, so play cannot go on"};
  }
  if (!we_have_more && !they_have_more &&
      (!other_game.is_declared() || mine.outcome() == other_game.outcome()))
    return CatchingUp{};
  if (we_have_more ? other_game.is_declared() : mine.outcome().has_value())
    return Error{"the two saves end differently"};
  return we_have_more ? CatchingUp{} : extended(ours, other_game);
}

Agreement::Agreement(LinkState& link, Connection& peer) : link_(link), peer_(peer) {
  link_.enter(LinkState::Phase::Connecting);
  link_.send_copy(peer_, link_.state().side_of(Seat::Elsewhere));
}

Failure Agreement::hear(const Message& message) {
  if (message.verb == "ready" && catching_up_) {
    they_are_ready_ = true;
    return std::nullopt;
  }
  if (!CopyReader::takes(message) || catching_up_) return not_understood(message);
  const Result<std::optional<Copy>> copy = reader_.read(message);
  if (!copy) return copy.error();
  if (!*copy) return std::nullopt;

  Result<CatchingUp> next = catch_up(link_.state(), (*copy)->match);
  if (!next) return next.error();
  catching_up_ = std::move(*next);
  if (catching_up_->to_confirm.empty()) {
    be_ready();
  } else {
    link_.enter(LinkState::Phase::Asking,
                "The other save also has " + catching_up_->to_confirm + ". Is that right?");
  }
  return std::nullopt;
}

Failure Agreement::answer(bool yes) {
  if (!yes) return Error{"the players do not agree on the moves"};
  link_.enter(LinkState::Phase::Connecting);
  be_ready();
  return std::nullopt;
}

void Agreement::be_ready() {
  if (const auto& match = catching_up_.value().match) link_.replace(*match);
  we_are_ready_ = true;
  peer_.send("ready");
}

}  // namespace lele
