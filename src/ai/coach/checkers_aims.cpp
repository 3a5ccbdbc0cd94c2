// What a quiet move of checkers threatens, stops or prepares.
#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/ending_aims.h"
#include "ai/coach/exchange_aims.h"
#include "ai/coach/gains.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

constexpr std::size_t kFarthestAim = 6;     // A ply.
constexpr int kLeastDelay = 4;              // In plies.
constexpr std::size_t kFarthestErrand = 4;  // A piece that takes longer was not on its way.
constexpr std::size_t kMostWishes = 3;
// In shares of the point.
constexpr double kNearlyAsGood = 0.04;
constexpr double kHopeless = 0.05;

// Whether the captures that are due give the mover a king for a man.
bool costs_king(const Position& position) {
  return kings_won(position, exchange_line(position)) > 0;
}

class AimFinder {
 public:
  explicit AimFinder(BestLine& line)
      : line_(line), start_(line.at(0)), next_(line.at(1)), move_(line.move(0)) {}

  std::optional<Aim> few_safe(const std::vector<Move>& equals) const {
    // A capture that is answered by one may still come out even.
    if (Checkers::must_capture(start_)) return std::nullopt;
    const MoveList all = checkers().moves(start_);
    const MoveList safe = safe_moves(start_);
    const auto is_listed = [&](const Move& move) { return std::ranges::count(safe, move) > 0; };
    const Squares free = few_free_in(start_, start_.turn);
    const bool is_cramped = free.any() && lead_of(start_.turn, start_) <= 0;
    const bool are_few = safe.size() <= 2 && 2 * safe.size() <= all.size();
    const auto slip = std::ranges::find_if(
        all, [&](const Move& move) { return !is_listed(move) && !free.has(move.from); });
    if (!(are_few || is_cramped) || slip == all.end() || !is_listed(move_) ||
        !std::ranges::all_of(equals, is_listed))
      return std::nullopt;
    return punished(Aim::Kind::FewSafe, safe.front() == move_ ? safe.back() : safe.front(),
                    {*slip});
  }

  std::optional<Aim> parries(const std::vector<Assessment>& rivals,
                             const std::vector<Move>& equals) const {
    if (const std::optional<Attack> attack = attack_in(start_)) {
      if (attack->victims.any() ? Checkers::must_capture(next_) : !foils_shot(start_, move_))
        return std::nullopt;
      return with_exchange(
          {Aim::Kind::Parries, start_, attack->shot.front(), attack->shot, {move_}});
    }
    if (Checkers::must_capture(start_) || Checkers::must_capture(next_)) return std::nullopt;
    // An even exchange matters only if the moves that allow it are worse.
    for (const Assessment& rival : rivals) {
      const Move& jump = rival.line.back();
      const auto allows = [&](const Move& move) { return is_legal(start_.after(move), jump); };
      if (jump.taken.none() || !is_legal(start_.passed(), jump) ||
          !is_safe(start_, rival.line[0]) || std::ranges::any_of(equals, allows))
        continue;
      Aim exchange = with_exchange({Aim::Kind::Parries, start_, jump, {}, rival.line});
      if (gain_in(exchange) == 0 && !threat_in(after(start_, exchange.line))) return exchange;
    }
    return std::nullopt;
  }

  std::optional<Aim> threatens() const {
    if (!threat_in(next_) || winning_shot(start_)) return std::nullopt;
    Aim aim{Aim::Kind::Threatens, start_, move_, shot_line(next_.passed()), {move_}};
    const MoveList answers = safe_moves(next_);
    if (answers.empty()) {
      Gains gains(line_, start_.turn, lead_of(start_.turn, start_));
      aim.is_fleeting = gains.is_ahead_at(3) && !gains.keeps_piece_at(3);
    }
    if (answers.size() != 1) return aim;
    aim.line.push_back(answers.front());
    return with_exchange(aim);
  }

  std::optional<Aim> stops(const std::vector<Move>& wishes) const {
    if (!has_wishes()) return std::nullopt;
    const Position passed = start_.passed();
    for (const Move& wish : wishes) {
      if (!is_safe(passed, wish)) continue;
      if (!is_legal(next_, wish)) return Aim{Aim::Kind::Stops, start_, wish, {}, {move_}};
      if (const std::vector<Move> shot = shot_line(next_.after(wish)); !shot.empty()) {
        // A threat stops every move that ignores it, and none in particular.
        const std::optional<Move> threat = threat_in(next_);
        if (threat &&
            (std::ranges::count(shot, threat) > 0 || (shot[0].taken & threat->taken).any()))
          continue;
        return punished(Aim::Kind::Stops, wish, {move_, wish});
      }
      if (auto aim = guards_against(wish)) return aim;
    }
    return std::nullopt;
  }

  // The same of any attack that would have won a piece, wanted or not.
  std::optional<Aim> guards() const {
    if (Checkers::must_capture(next_) || Checkers::must_capture(start_.passed()))
      return std::nullopt;
    for (const Move& step : safe_moves(start_.passed())) {
      auto aim = is_legal(next_, step) ? guards_against(step) : std::nullopt;
      if (aim && !is_plain(*aim)) return aim;
    }
    return std::nullopt;
  }

  // A move of the best line that is safe after the first, and was not before it.
  std::optional<Aim> prepares() const {
    if (!may_prepare()) return std::nullopt;
    for (std::size_t ply = 2; ply <= kFarthestAim && line_.reaches(ply + 1); ply += 2) {
      const Move key = line_.move(ply);
      if (key.taken.any() || !is_safe(next_.passed(), key) || is_safe(start_, key) ||
          !is_safe(line_.at(ply), key) || costs_king(next_.passed().after(key)))
        continue;
      Aim aim{Aim::Kind::Protects, start_, key, {}, line_.moves(ply + 1)};
      if (is_legal(start_, key)) {
        if (!loses_only_now(key, line_.at(ply))) continue;
        aim.shot = shot_line(start_.after(key));
        return aim;
      }
      if (auto trade = trade_at(ply, line_);
          trade && checkers().can_take(next_.passed().after(key), key.to))
        return trade;
      aim.kind = Aim::Kind::Threatens;
      if (!threat_in(line_.at(ply + 1)) || winning_shot(line_.at(ply))) continue;
      aim.shot = shot_line(line_.at(ply + 1).passed());
      // A threat that needs the opponent's next moves cannot be seen on the board.
      if (threat_in(next_.passed().after(key)) == aim.shot.front()) return aim;
    }
    return std::nullopt;
  }

  // The same of a move that the best line does not play next, if it would be nearly as good.
  std::optional<Aim> frees() const {
    if (!may_prepare() || !line_.reaches(2) || Checkers::must_capture(line_.at(2)))
      return std::nullopt;
    const Position later = line_.at(2);
    MoveList freed;
    for (const Move& move : safe_moves(later)) {
      if (is_legal(start_, move) && !is_safe(start_, move) && is_safe(next_.passed(), move) &&
          loses_only_now(move, later))
        freed.push_back(move);
    }
    if (freed.empty()) return std::nullopt;
    const Assessment best = line_.aside(later, freed);
    if (line_.share(start_.turn) - best.share() > kNearlyAsGood) return std::nullopt;
    const Move& key = best.line.front();
    return Aim{Aim::Kind::Protects,
               start_,
               key,
               shot_line(start_.after(key)),
               {move_, line_.move(1), key}};
  }

  std::optional<Aim> crowns() const {
    return arrival_in(line_, Aim::Kind::Crowns,
                      [&](std::size_t ply) { return line_.move(ply).crowns; });
  }

  // The man that moves is the first to crown, and after the first move of `worse` a king takes
  // longer.
  std::optional<Aim> races(BestLine& worse) const {
    // A man that is as far on loses no time, whatever else is wrong with its move.
    const auto progress = [&](const Move& step) {
      return start_.turn == Side::First ? rank_of(step.to) : -rank_of(step.to);
    };
    if (!start_.kings.has(worse.move(0).from) && progress(worse.move(0)) >= progress(move_))
      return std::nullopt;
    const auto plies_to_king = [&](BestLine& line) {
      return Gains(line, start_.turn, 0).plies_to_king();
    };
    const auto ply = static_cast<std::size_t>(plies_to_king(line_));
    if (ply == 0 || ply > kFarthestArrival ||
        plies_to_king(worse) < plies_to_king(line_) + kLeastDelay)
      return std::nullopt;
    const Consequence king = event_in(line_, ply, Consequence::Event::King, start_.turn);
    if (ply > 1 && king.origin_of(king.line.back().from) != move_.to) return std::nullopt;
    return Aim{Aim::Kind::Races, start_, king.line.back(), {}, king.line};
  }

  // The man that it attacks must be there already. A king would just step away.
  std::optional<Aim> hunts() const {
    return arrival_in(line_, Aim::Kind::Hunts, [&](std::size_t ply) {
      const std::optional<Move> threat = threat_in(line_.at(ply + 1));
      return ply > 0 && ply <= kFarthestErrand && threat && threat->from == line_.move(ply).to &&
             threat->taken.any() && (threat->taken - (start_.enemy - start_.kings)).none();
    });
  }

  // The opponent would like to play the best answers to a pass, and the answer to a worse move.
  std::vector<Move> wishes(const std::vector<Assessment>& rivals) const {
    if (!has_wishes()) return {};
    const Game passed(checkers(), start_.passed());
    std::vector<Move> found;
    std::optional<double> best;
    for (MoveList left = passed.legal_moves(); !left.empty() && found.size() < kMostWishes;) {
      const Assessment answer = line_.aside(passed.position(), left);
      if (!best) best = answer.share();
      if (*best - answer.share() > kNearlyAsGood) break;
      found.push_back(answer.line.front());
      MoveList rest;
      for (const Move& move : left) {
        if (move != found.back()) rest.push_back(move);
      }
      left = rest;
    }
    for (const Assessment& rival : rivals) {
      if (rival.line.size() > 1 && is_safe(start_, rival.line[0])) found.push_back(rival.line[1]);
    }
    return found;
  }

 private:
  // A side that must jump has none, nor has one that wins whatever it plays.
  bool has_wishes() const {
    return move_.taken.none() && !Checkers::must_capture(next_) &&
           !Checkers::must_capture(start_.passed()) && line_.share(start_.turn) >= kHopeless;
  }

  // Under an attack, a move that ignores it may be unsafe for that reason alone.
  bool may_prepare() const {
    return !Checkers::must_capture(start_) && !Checkers::must_capture(next_) &&
           !Checkers::must_capture(start_.passed()) && !winning_shot(start_.passed());
  }

  // A piece that soon comes back is not lost, and one that soon goes anyway is not saved.
  bool loses_only_now(const Move& step, const Position& later) const {
    const auto loses = [&](const Position& position) {
      return Siege::for_piece(next_.turn, position).plies_needed(position.after(step)).has_value();
    };
    return loses(start_) && !loses(later);
  }

  std::optional<Aim> guards_against(const Move& step) const {
    const Position attacked = start_.passed().after(step);
    if (!threat_in(attacked) || winning_shot(start_.passed()) ||
        Checkers::must_capture(next_.after(step)) || threat_in(next_.after(step)))
      return std::nullopt;
    return Aim{Aim::Kind::Guards, start_, step, shot_line(attacked.passed()), {move_, step}};
  }

  // The last of `moves` loses a piece, and the aim's line goes on to show how.
  Aim punished(Aim::Kind kind, const Move& key, std::vector<Move> moves) const {
    const std::vector<Move> shot = shot_line(after(start_, moves));
    moves.insert(moves.end(), shot.begin(), shot.end());
    return {kind, start_, key, shot, moves};
  }

  BestLine& line_;
  // Copies, since a line's positions move as it grows.
  Position start_;
  Position next_;
  Move move_;
};

}  // namespace

std::optional<Aim> blow_in(BestLine& line, const std::vector<Move>& equals) {
  if (auto aim = choice_in(line, equals); aim && aim->kind != Aim::Kind::Centres && !is_plain(*aim))
    return aim;
  if (const auto attack = attack_in(line.at(1)); attack && attack->is_decisive)
    return AimFinder(line).threatens();
  const std::optional<Aim> trade = trade_at(0, line);
  return trade && (crowns_in(*trade) || attack_after(*trade)) ? trade : std::nullopt;
}

std::optional<Aim> aim_of(const Checkers& /*rules*/, BestLine& line,
                          const std::vector<Assessment>& rivals, const std::vector<Move>& equals) {
  const AimFinder finder(line);
  const std::initializer_list<std::function<std::optional<Aim>()>> ways{
      [&] { return choice_in(line, equals); },
      [&] { return finder.threatens(); },
      [&] { return finder.parries(rivals, equals); },
      [&] { return finder.stops(finder.wishes(rivals)); },
      [&] { return finder.prepares(); },
      [&] { return finder.frees(); },
      [&] { return offer_in(line); },
      [&] { return hold_in(line); },
      [&] { return run_in(line, equals); },
      [&] { return finder.few_safe(equals); },
      [&] { return shelter_in(line); },
      [&] { return finder.hunts(); },
      [&] { return finder.guards(); },
      [&] { return finder.crowns(); }};
  std::optional<Aim> plain;
  for (const auto& way : ways) {
    std::optional<Aim> aim = way();
    // A move that is as good now needs no preparing.
    if (aim && aim->kind == Aim::Kind::Protects && std::ranges::count(equals, aim->key) > 0)
      continue;
    if (aim && !is_plain(*aim)) return aim;
    if (!plain) plain = aim;
  }
  return plain;
}

std::optional<Aim> merit_of(const Checkers& /*rules*/, BestLine& better, BestLine& worse) {
  const AimFinder finder(better);
  const std::vector<Move> played = worse.moves_up_to(kFarthestAim);
  const Position instead = worse.at(1);
  if (auto aim = choice_over(better, played.front())) return aim;
  if (auto trade = trade_at(0, better)) return is_plain(*trade) ? std::nullopt : trade;
  if (auto aim = dethroning_in(better);
      aim && kings_won(aim->start, played) <= 0 &&
      !(is_legal(instead, aim->line[1]) && is_legal(instead.after(aim->line[1]), aim->line[2])))
    return aim;
  if (gift_in(better)) return Checkers::must_capture(instead) ? std::nullopt : repayment_in(better);
  std::vector<Move> wishes;
  for (std::size_t ply = 1; ply < played.size(); ply += 2) {
    if (is_safe(instead, played[ply])) wishes.push_back(played[ply]);
  }
  // A step that is only blocked may be made later, at no cost.
  if (auto aim = finder.stops(wishes);
      aim && !aim->shot.empty() &&
      (aim->kind != Aim::Kind::Guards || (!is_plain(*aim) && threat_in(instead.after(aim->key)))))
    return aim;
  for (const auto way : {&AimFinder::prepares, &AimFinder::frees}) {
    std::optional<Aim> aim = (finder.*way)();
    if (aim && !is_plain(*aim) && !is_safe(instead.passed(), aim->key) &&
        std::ranges::count(worse.moves_up_to(kFarthestArrival), aim->key) == 0)
      return aim;
  }
  if (auto aim = shelter_in(better); aim && !shelter_in(worse)) return aim;
  const std::optional<Aim> threat = finder.threatens();
  return threat && !is_plain(*threat) && !threat_in(instead) ? threat : finder.races(worse);
}

}  // namespace lele
