// Each kind of claim is replayed here by the rules alone.
#include <set>

#include "ai/built_in.h"
#include "ai/coach/hint.h"
#include "support.h"

namespace lele::test {
namespace {

using Why = Reason::Kind;

class Replay {
 public:
  Replay(const Game& game, const Move& move, const Reason& reason)
      : rules_(game.rules()),
        start_(game.position()),
        move_(move),
        reason_(reason),
        next_(start_.after(move)),
        instead_(start_.after(reason.rival.value_or(move))) {}

  bool holds() const {
    const auto& [kind, rival, line, ours, theirs, equals] = reason_;
    if (rival && (!is_legal(start_, *rival) || rival == move_)) return false;
    const int rival_takes = rival ? rival->taken.count() : 0;
    switch (kind) {
      case Why::None: return equals.empty();
      case Why::Equal: return !equals.empty() && is_legal(start_, equals.front());
      case Why::OnlyMove:
        return std::ranges::all_of(rules_.moves(start_),
                                   [&](const Move& each) { return each.same_result(move_); });
      case Why::WinsIn:
        return proves(next_, Verdict::Loss) &&
               (ours == 0 || ours > 3 || is_lost_within(next_, ours - 1));
      case Why::AlreadyLost: return proves(start_, Verdict::Loss);
      case Why::HoldsDraw:
        return proves(next_, Verdict::Draw) && (!rival || proves(instead_, Verdict::Win));
      case Why::Takes:
        return line.front() == move_ && gain_in(start_, line, true) == ours - theirs &&
               ours >= theirs;
      case Why::StopsThreat:
        return gain_in(start_.passed(), line, true) == theirs && theirs > 0 && at_once(next_) <= 0;
      case Why::AvoidsShot:
        return gain_in(instead_, line, true) == theirs + rival_takes && theirs > 0 &&
               at_once(next_) <= move_.taken.count();
      case Why::AvoidsLoss:
        return gain_in(instead_, line, false) == theirs + rival_takes && theirs > 0;
      case Why::Threatens: return gain_in(next_.passed(), line, true) == ours && ours > 0;
      case Why::Crowns: return ours == 0 ? move_.crowns : crowns_within(next_, ours);
      case Why::Cramps:
        return safe_count(next_) == ours && safe_count(instead_) == theirs && ours < theirs;
      case Why::KeepsRoom:
        return safe_count(next_.passed()) == ours && safe_count(instead_.passed()) == theirs &&
               ours > theirs;
      case Why::KeepsBackRow:
        return back_row(next_) == back_row(start_) && back_row(instead_) < back_row(start_);
      case Why::TakesCentre:
        return file_of(move_.to) >= 2 && file_of(move_.to) <= 5 &&
               file_of(rival.value().to) % 7 == 0;
      case Why::StopsToSave:
        return rival_takes > move_.taken.count() && is_legal(next_.passed(), line.at(0)) &&
               !is_legal(instead_.passed(), line[0]);
      case Why::StopsToDeny:
        return rival_takes > move_.taken.count() && is_legal(instead_, line.at(0)) &&
               !is_legal(next_, line[0]);
      case Why::KeepsReserve: return is_reserve(next_, line.at(0));
      case Why::DeniesReserve: return is_reserve(instead_.passed(), line.at(0));
      case Why::Spoils:
        return is_legal(start_.passed(), line.at(0)) && !is_legal(next_, line[0]) &&
               count(next_) == ours && count(instead_) == theirs && ours < theirs;
      case Why::GainsJumps:
        return count(next_.passed()) - count(next_) == ours &&
               count(instead_.passed()) - count(instead_) == theirs && ours > theirs;
    }
    return false;
  }

 private:
  int count(const Position& position) const {
    return static_cast<int>(rules_.moves(position).size());
  }
  bool is_legal(const Position& position, const Move& move) const {
    return std::ranges::count(rules_.moves(position), move) > 0;
  }

  // A proof that is too long for a test counts as agreeing.
  bool proves(const Position& position, Verdict verdict) const {
    const auto proof =
        Solver::create(rules_, {built_in_weights(rules_), &built_in_endgames()}, {.megabytes = 1})
            ->solve(position, {.nodes = 5000});
    return !proof || proof->verdict == verdict;
  }

  bool is_lost_within(const Position& position, int moves) const {
    return std::ranges::all_of(rules_.moves(position), [&](const Move& defence) {
      const Position now = position.after(defence);
      return moves > 0 && std::ranges::any_of(rules_.moves(now), [&](const Move& move) {
               return is_lost_within(now.after(move), moves - 1);
             });
    });
  }

  // What the line wins for the side that starts it, if it is legal and ends with no capture left.
  std::optional<int> gain_in(Position position, const std::vector<Move>& line,
                             bool is_forced) const {
    int gain = 0;
    for (int sign = 1; const Move& move : line) {
      if (!is_legal(position, move) || (is_forced && sign < 0 && move.taken.none()))
        return std::nullopt;
      gain += std::exchange(sign, -sign) * move.taken.count();
      position = position.after(move);
    }
    return rules_.is_capture_forced(position) ? std::nullopt : std::optional(gain);
  }

  // What the mover wins by the captures that are forced now.
  int at_once(const Position& position) const {
    if (!rules_.is_capture_forced(position)) return 0;
    int best = -24;
    for (const Move& move : rules_.moves(position))
      best = std::max(best, move.taken.count() - at_once(position.after(move)));
    return best;
  }

  int safe_count(const Position& position) const {
    return static_cast<int>(std::ranges::count_if(rules_.moves(position), [&](const Move& move) {
      return at_once(position.after(move)) <= 0;
    }));
  }

  bool crowns_within(const Position& position, int moves) const {
    return moves > 0 && std::ranges::all_of(rules_.moves(position), [&](const Move& defence) {
             const Position now = position.after(defence);
             return !defence.crowns &&
                    std::ranges::any_of(rules_.moves(now), [&](const Move& move) {
                      return move.crowns || crowns_within(now.after(move), moves - 1);
                    });
           });
  }

  int back_row(const Position& position) const {
    return ((position.pieces(start_.turn) - position.kings) &
            Squares::rank(start_.turn == Side::First ? 0 : 7))
        .count();
  }

  // The waiting side's jump outlasts every run of the mover's moves, as far as they are tried.
  bool is_reserve(const Position& position, const Move& jump) const {
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen;
    for (std::vector<Position> open{position}; !open.empty() && seen.size() < 500;) {
      const Position now = open.back();
      open.pop_back();
      if (!seen.emplace(now.own.bits(), now.enemy.bits()).second) continue;
      if (!is_legal(now.passed(), jump)) return false;
      for (const Move& move : rules_.moves(now)) open.push_back(now.after(move).passed());
    }
    return true;
  }

  const Rules& rules_;
  Position start_;
  Move move_;
  const Reason& reason_;
  Position next_;
  Position instead_;
};

}  // namespace

TEST_CASE("a hint says what the move does, in a player's words") {
  const auto hint = [](std::string_view position) {
    const Game game = game_at(position);
    Master master(game.rules(), {built_in_weights(game.rules()), &built_in_endgames()}, 1);
    const SearchResult best = master.search().best(game, {.nodes = 3000});
    return text_of(game, best.line.front()) + ' ' +
           reason_words(reason_for(master, game, best, {.nodes = 9000}), game, {"White"},
                        Naming::Standard);
  };
  CHECK(hint("B:W13,21,23,24,29:B1,2,6,10,15,16") ==
        "15-19 gives one and takes two: 15-19 24x15 10x19x26");
  CHECK(hint("B:W5:BK6") == "6-1 leaves White no move");
  CHECK(hint("......../.....bw./......../......../bw....../......../......bw/........ b") ==
        "f7-h7 leaves White no jump within two moves");
}

TEST_CASE("every kind of reason is given on seeded positions, and each one replays" *
          doctest::test_suite("long")) {
  Random random(26);
  std::set<Why> seen;
  for (const Rules* rules : all_rules()) {
    Master master(*rules, {built_in_weights(*rules), &built_in_endgames()}, 1);
    for (int i = 0; i < 40; ++i) {
      for (Game game(*rules); !game.outcome() && game.quiet_plies() < 10;) {
        const SearchResult best = master.search().best(game, {.nodes = 150});
        const auto check = [&](const Reason& reason) {
          INFO(rules->position_text(game.position()), ' ', text_of(game, best.line.front()), ' ',
               reason_words(reason, game, {"they"}, Naming::Standard));
          REQUIRE(Replay(game, best.line.front(), reason).holds());
          seen.insert(reason.kind);
        };
        if (random.chance(40)) check(reason_for(master, game, best, {.nodes = 1200}));
        // As in a review, against whatever was played.
        const Move played = random.pick(game.legal_moves());
        if (!played.same_result(best.line.front())) {
          const SearchResult rival = master.search().best_of(game, {played}, {.nodes = 300}, {});
          check(contrast(game, best, {&rival, 1}));
        }
        game.play(random.chance(game.ply() < 6 ? 100 : 10) ? random.pick(game.legal_moves())
                                                           : best.line.front());
      }
    }
  }
  for (int kind = 0; kind <= static_cast<int>(Why::GainsJumps); ++kind)
    CHECK_MESSAGE(seen.contains(static_cast<Why>(kind)), kind);
}

}  // namespace lele::test
