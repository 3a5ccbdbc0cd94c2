// What a jump of Kōnane does that the worse jumps do not.
#include <algorithm>

#include "ai/coach/aim.h"
#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"

namespace lele {
namespace {

constexpr std::size_t kMostDelaysTried = 4;
constexpr std::size_t kFarthestUse = 12;  // A ply.
constexpr std::size_t kFarthestNewJump = 6;
constexpr std::size_t kLeastGapInJumps = 2;

class JumpAimFinder {
 public:
  JumpAimFinder(BestLine& line, const std::vector<Assessment>& rivals)
      : line_(line), rivals_(rivals), start_(line.at(0)), next_(line.at(1)), move_(line.move(0)) {}

  // A worse move could be played later, but to play it now lets this one be spoiled.
  std::optional<Aim> cannot_wait(const std::vector<Move>& equals) const {
    std::optional<Aim> found;
    for (const Assessment& rival :
         std::span(rivals_).first(std::min(rivals_.size(), kMostDelaysTried))) {
      const Move& delay = rival.line.front();
      // A move that is in no danger itself makes the better contrast.
      const bool is_safe = can_wait(start_, delay, move_);
      if (found && !is_safe) continue;
      const auto reply = spoiler_after(delay, line_, line_.share(mover()) - rival.share());
      if (!reply || !has_jump(start_, enemy(), *reply)) continue;
      // Nothing is urgent that a move as good can put off.
      const auto puts_off = [&](const Move& equal) {
        return has_jump(start_.after(equal), mover(), move_) &&
               has_jump(start_.after(equal), enemy(), *reply);
      };
      if (std::ranges::any_of(equals, puts_off)) break;
      found = {Aim::Kind::Forestalls, start_, *reply, {}, {delay, *reply}};
      if (is_safe) break;
    }
    return found;
  }

  // A jump that every good move spoils, and that the opponent plays after most of the worse ones.
  std::optional<Aim> spoils(const std::vector<Move>& equals) const {
    for (const Move& wish : jumps_of(start_, enemy())) {
      const auto allows = [&](const Assessment& rival) { return has_same_jump(rival.line, wish); };
      const auto leaves = [&](const Move& move) {
        return has_jump(start_.after(move), enemy(), wish);
      };
      if (leaves(move_) || std::ranges::any_of(equals, leaves) || !is_usual(allows)) continue;
      return Aim{Aim::Kind::Spoils, start_, wish, {}, {move_}};
    }
    return std::nullopt;
  }

  // Every good move opens clearly fewer of the opponent's jumps than most of the worse ones.
  std::optional<Aim> withholds(const std::vector<Move>& equals) const {
    if (lengthens_chain(start_, move_, enemy())) return std::nullopt;
    const auto opened = [&](const Move& move) {
      return jumps_opened(start_, move, enemy()).size();
    };
    std::size_t most = opened(move_);
    for (const Move& equal : equals) most = std::max(most, opened(equal));
    const auto gives_more = [&](const Assessment& rival) {
      return opened(rival.line[0]) >= most + kLeastGapInJumps;
    };
    if (!is_usual(gives_more)) return std::nullopt;
    const Move& worse = std::ranges::find_if(rivals_, gives_more)->line[0];
    return Aim{Aim::Kind::Withholds, start_, worse, {}, {worse}};
  }

  // A new jump that the best line goes on to use, and that the worse moves do not give.
  // One that cannot be spoiled says more.
  std::optional<Aim> sets_up() const {
    std::optional<Aim> opens;
    for (std::size_t ply = 2; ply <= kFarthestUse && line_.reaches(ply + 1); ply += 2) {
      if (!has_jump(next_, mover(), line_.move(ply))) continue;
      // By then the chain may go on further than it does now.
      const Move key = as_in(next_, mover(), line_.move(ply));
      const auto lacks = [&](const Assessment& rival) {
        return !has_jump(start_.after(rival.line[0]), mover(), key);
      };
      if (has_jump(start_, mover(), key) || !is_usual(lacks)) continue;
      const bool is_rest = std::ranges::any_of(jumps_of(start_, mover()), [&](const Move& chain) {
        return chain.from == move_.from && chain.taken == (move_.taken | key.taken) &&
               key.from == move_.to;
      });
      if (is_rest || stays_safe(key, ply)) {
        return Aim{is_rest ? Aim::Kind::StopsShort : Aim::Kind::Reserves,
                   start_,
                   key,
                   {},
                   line_.moves(ply + 1)};
      }
      if (!opens && !is_at_risk(key, line_) && ply <= kFarthestNewJump)
        opens = {Aim::Kind::Opens, start_, key, {}, line_.moves(ply + 1)};
    }
    return opens;
  }

 private:
  Side mover() const { return start_.turn; }
  Side enemy() const { return next_.turn; }

  bool stays_safe(const Move& jump, std::size_t played_at) const {
    for (std::size_t ply = 1; ply <= played_at; ++ply) {
      if (!is_safe_jump(line_.at(ply), mover(), jump)) return false;
    }
    return true;
  }

  bool is_usual(const auto& of_rival) const {
    return 2 * std::ranges::count_if(rivals_, of_rival) >= std::ssize(rivals_);
  }

  BestLine& line_;
  const std::vector<Assessment>& rivals_;
  // Copies, since a line's positions move as it grows.
  Position start_;
  Position next_;
  Move move_;
};

}  // namespace

std::optional<Aim> aim_of(const Konane& /*rules*/, BestLine& line,
                          const std::vector<Assessment>& rivals, const std::vector<Move>& equals) {
  if (rivals.empty() || line.move(0).is_removal()) return std::nullopt;
  const JumpAimFinder finder(line, rivals);
  if (auto aim = finder.cannot_wait(equals)) return aim;
  if (auto aim = finder.spoils(equals)) return aim;
  const std::optional<Aim> own = finder.sets_up();
  const std::optional<Aim> few = finder.withholds(equals);
  return few && (!own || is_plain(*own)) ? few : own;
}

std::optional<Aim> merit_of(const Konane& /*rules*/, BestLine& better, BestLine& worse) {
  if (better.move(0).is_removal()) return std::nullopt;
  const std::vector<Assessment> rivals{{.line = worse.moves_up_to(kFarthestNewJump)}};
  const JumpAimFinder finder(better, rivals);
  if (auto aim = finder.spoils({})) return aim;
  std::optional<Aim> own = finder.sets_up();
  const auto reserve = [](const BestLine& line) {
    return usable_moves(konane(), line.at(1), Counted::Reserve).value()[line.at(0).turn].size();
  };
  if (own && own->kind == Aim::Kind::Reserves && reserve(better) > reserve(worse)) return own;

  const auto is_played = [&](const Move& jump) { return has_same_jump(rivals[0].line, jump); };
  const Position start = worse.at(0);
  return std::ranges::any_of(jumps_opened(start, worse.move(0), other(start.turn)), is_played)
             ? finder.withholds({})
             : std::nullopt;
}

}  // namespace lele
