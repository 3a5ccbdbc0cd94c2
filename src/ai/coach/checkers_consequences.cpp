// Which of the ways in which two lines of checkers differ is told, and how it comes about.
#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/causes.h"
#include "ai/coach/differences.h"
#include "ai/coach/gains.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"

namespace lele {
namespace {

using Event = Consequence::Event;
using Cause = Consequence::Cause;

constexpr std::size_t kFarthestBreakthrough = 14;
constexpr std::size_t kSoonTraded = 4;

// Whether it is the game's first king, or a man that could not move before the line began.
bool is_news(const Consequence& king) {
  if (king.start.kings.none()) return std::ranges::count(king.line, true, &Move::crowns) == 1;
  return !king.follows_better_move() &&
         hold_on(king.origin_of(king.line.back().from), king.start.passed());
}

// Whether the reply is a capture or forces one, so that a piece is not given by choice.
bool is_forcing(const BestLine& line) {
  return Checkers::must_capture(line.at(1)) || Checkers::must_capture(line.at(2));
}

// Whether the moves that leave the loser with no safe one would do so from `twin` too.
bool is_shared_pressure(const Consequence& loss, const Position& twin) {
  if ((loss.cause != Cause::Threat && loss.cause != Cause::NoSafeMove) || loss.cause_ply == 0)
    return false;
  const auto end = after_if_legal(twin, std::span(loss.line).subspan(1, loss.cause_ply));
  return end && must_give_piece(*end);
}

// The ways to tell two lines apart. Each gives nothing if it does not apply.
class Tellings {
 public:
  using Told = std::optional<Consequence>;

  Tellings(BestLine& better, BestLine& worse, Dwell dwell)
      : better_(better),
        worse_(worse),
        dwell_(dwell),
        lead_(settled_lead(worse)),
        found_(differences_of(better, worse, dwell)) {}

  // What is nearest and surest teaches most, so that is tried first.
  Told best() {
    for (const auto telling :
         {&Tellings::tactic, &Tellings::forced_loss, &Tellings::king_for_man,
          &Tellings::breakthrough, &Tellings::slow_gain, &Tellings::forced_king,
          &Tellings::simplification, &Tellings::cramp, &Tellings::race, &Tellings::loan}) {
      if (Told told = (this->*telling)()) return told_apart(with_means(std::move(*told)));
    }
    return last_resort();
  }

 private:
  static bool has_cause(const Told& told) { return told && told->cause != Cause::None; }
  static bool is_sooner(const Told& one, const Told& another) {
    return one && (!another || one->line.size() < another->line.size());
  }

  // How a gain that takes some moves is brought about.
  Consequence with_means(Consequence gain) {
    const bool is_slow =
        gain.cause == Cause::None || gain.cause == Cause::Stranded || gain.cause == Cause::Race;
    BestLine& instead = gain.follows_better_move() ? worse_ : better_;
    if (is_slow && (gain.event == Event::PieceLost || gain.event == Event::King))
      add_sacrifice(gain, instead);
    add_first_threat(gain, &instead);
    add_open_square(gain, instead);
    if (gain.cause == Cause::None && gain.event == Event::PieceLost &&
        may_credit_king(gain, instead)) {
      add_overtaking(gain);
      add_first_king(gain);
    }
    add_attacks(gain);
    return gain;
  }

  // A new king that comes as soon in the other line, or could, is not what the two differ in.
  bool may_credit_king(const Consequence& gain, BestLine& instead) const {
    Gains gains(gain.follows_better_move() ? better_ : worse_, gain.gainer, lead_);
    const auto ply = static_cast<std::size_t>(gains.plies_to_king());
    return ply == 0 ||
           (gains.crowns_at(ply) && gains_sooner_king(gain.gainer) &&
            !Gains(instead, gain.gainer, lead_).allows_too(gains.event_at(ply, Event::King)));
  }

  // In the line that favours that side.
  bool gains_sooner_king(Side gainer) const {
    const auto plies = [&](BestLine& line) { return Gains(line, gainer, lead_).plies_to_king(); };
    const int sooner = plies(better_) - plies(worse_);
    return (gainer == worse_.at(0).turn ? -sooner : sooner) >= static_cast<int>(kSoonAfterKing);
  }

  // A cause that both moves share is none. Where both allow a capture, a shot or a threat at once,
  // they differ only in what can be done about it.
  Consequence told_apart(Consequence loss) {
    BestLine& line = loss.follows_better_move() ? worse_ : better_;
    Gains instead(line, loss.gainer, lead_);
    if (is_shared_pressure(loss, line.at(1))) {
      if (loss.cause_ply == 1) {
        loss.is_lent_instead = !instead.keeps_piece_by(kLasting);
        return loss;
      }
      loss.cause = Cause::None;
      loss.key.reset();
    }
    if (loss.event != Event::PieceLost || !line.reaches(2) ||
        (loss.cause != Cause::Capture && loss.cause != Cause::Shot))
      return loss;
    const bool is_plain = loss.cause == Cause::Capture && loss.cause_ply == 1 && loss.given == 0;
    const bool takes_too = is_plain ? line.move(1).taken.any() && (line.move(1) == loss.line[1] ||
                                                                   safe_moves(loss.start).empty() ||
                                                                   instead.is_ahead_by(kSoonTraded))
                                    : instead.is_ahead_by(loss.line.size()) &&
                                          (loss.follows_better_move() || is_forcing(line));
    const Side loser = other(loss.gainer);
    // A piece that is given to win more is no loan.
    if (takes_too && !instead.keeps_piece_by(kLasting) &&
        !Gains(line, loser, lead_).keeps_piece_by(kSoonLost)) {
      const std::optional<Move> regain = instead.regaining_move();
      // Both lines then start with the same even trade.
      if (!loss.follows_better_move() && regain && regain->taken.any() && loss.line.size() > 2 &&
          loss.line[2] == regain)
        return loss;
      loss.is_lent_instead = true;
      loss.regain = regain;
      loss.crowns_instead =
          Gains(line, loser, lead_).crowns_by(kLasting) > 0 && gains_sooner_king(loser);
      loss.was_threatened = false;
    }
    return loss;
  }

  // A capture or a shot that comes at once.
  Told tactic() {
    if (has_cause(found_.material)) return found_.material;
    second_ = second_loss(better_, worse_, lead_);
    if (second_) add_near_pressure(*second_);
    return has_cause(second_) && is_sooner(second_, found_.material) ? second_ : Told();
  }

  // The end of the game, or a piece that cannot be held. If that lies far off, what is learnt of
  // its cause is kept for the later ways.
  Told forced_loss() {
    Told& material = found_.material;
    if (!material || material->event == Event::NoMove) return material;
    const Gains gains(material->follows_better_move() ? better_ : worse_, material->gainer, lead_);
    Told forced = gains.by_force();
    if (!forced)
      forced = gains.by_clinging(is_given_by_choice(*material) ? material->line.size() : 0);
    // A last piece is more than a piece.
    if (forced && after(forced->start, forced->line).own.none() && forced->line.size() > kSoonLost)
      return Consequence{.event = Event::NoMove,
                         .start = forced->start,
                         .line = forced->line,
                         .gainer = forced->gainer,
                         .is_proven = forced->is_proven};
    if (forced)
      material = forced;
    else
      add_near_pressure(*material);
    if (has_cause(material)) return material;
    add_stranding(*material);
    return forced && material->line.size() <= kSoonLost ? material : Told();
  }

  // The worse move starts or allows that trade, and the better line keeps its kings.
  Told king_for_man() {
    const Side gainer = other(worse_.at(0).turn);
    Gains gains(worse_, gainer, lead_);
    for (std::size_t ply = 3; ply <= kSoonTraded && worse_.reaches(ply); ++ply) {
      if (!gains.is_level_up_to(ply) || kings_won(worse_.at(0), worse_.moves(ply)) >= 0) continue;
      Consequence trade = gains.exchange_at(ply, Event::Trade);
      trade.cause = Cause::KingForMan;
      if (worse_.loser_by(ply)) return gains.event_at(ply, Event::NoMove);
      const bool keeps_kings = kings_won(better_.at(0), better_.moves_up_to(kLasting)) >= 0;
      return trade.cause_ply == 1 && trade.given > 0 && keeps_kings ? trade : Told();
    }
    return std::nullopt;
  }

  // The worse move lets a man past a guard, or allows an exchange that clears its way. The king is
  // then nearer than the piece that it may win, and has a cause to show.
  Told breakthrough() {
    const Side gainer = other(worse_.at(0).turn);
    Gains gains(worse_, gainer, lead_);
    const auto ply = static_cast<std::size_t>(gains.plies_to_king());
    if (ply == 0 || ply > kFarthestBreakthrough || !gains.is_level_at(ply) ||
        (found_.material && found_.material->line.size() <= ply))
      return std::nullopt;
    if (std::ranges::any_of(checkers().moves(worse_.at(ply)), &Move::crowns)) return std::nullopt;
    Consequence king = gains.event_at(ply, Event::King);
    add_sacrifice(king, better_);
    if (king.cause == Cause::None) add_unguarding(king, better_);
    return king.cause != Cause::None && gains_sooner_king(gainer) ? king : Told();
  }

  // A king, or a piece that falls soon or for a reason, whichever comes first.
  Told slow_gain() {
    const auto& [material, king] = found_;
    if (king && (!has_cause(material) || is_sooner(king, material))) return straightened(*king);
    const bool is_soon = material && material->line.size() <= kSoonLost;
    return has_cause(material) || is_soon ? material : Told();
  }

  Gains gains_for(Side gainer) {
    return {gainer == worse_.at(0).turn ? better_ : worse_, gainer, lead_};
  }

  // The best line may put a king off, or allow one that could be stopped.
  Consequence straightened(const Consequence& king) {
    if (king.cause == Cause::Shot) return king;
    const Told forced = gains_for(king.gainer).king_by_force();
    return forced && forced->line.size() <= king.line.size() ? *forced : king;
  }

  // A king that cannot be stopped after one move, and that the other holds off.
  Told forced_king() {
    const Position start = worse_.at(0);
    if (Checkers::must_capture(start)) return std::nullopt;
    for (const Side gainer : {other(start.turn), start.turn}) {
      BestLine& instead = gainer == start.turn ? worse_ : better_;
      Told king = gains_for(gainer).king_by_force();
      if (!king || !is_news(*king)) continue;
      Gains other_line(instead, gainer, lead_);
      if (other_line.crowns_by(king->line.size() + kSoonAfterKing) == 0 &&
          !other_line.allows_too(*king) &&
          !Siege::for_king(gainer, start).plies_needed(instead.at(1), kLongestRunToKing + 2))
        return king;
    }
    return std::nullopt;
  }

  // The side that is ahead gets an even trade at once in one line, and none soon in the other.
  Told simplification() {
    const Side mover = better_.at(0).turn;
    const Side gainer = lead_ > 0 ? mover : other(mover);
    Gains gains(gainer == mover ? better_ : worse_, gainer, lead_);
    Gains instead(gainer == mover ? worse_ : better_, gainer, lead_);
    for (std::size_t ply = 1; ply <= kLasting; ++ply) {
      if (instead.has_traded_at(ply)) return std::nullopt;
    }
    for (std::size_t ply = 3; ply <= kSoonTraded; ++ply) {
      if (!gains.has_traded_at(ply)) continue;
      Consequence trade = gains.exchange_at(ply, Event::Trade);
      trade.cause = Cause::Simplifies;
      return trade.cause_ply <= 1 && trade.given == trade.gained ? trade : Told();
    }
    return std::nullopt;
  }

  Told cramp() {
    squeeze_ = squeeze_of(checkers(), better_, worse_, dwell_);
    return has_cause(squeeze_) ? squeeze_ : Told();
  }

  Told race() {
    const Side mover = better_.at(0).turn;
    const Told lost = lead_in_race(worse_, better_, other(mover), lead_);
    return lost ? lost : lead_in_race(better_, worse_, mover, lead_);
  }

  // A piece that is taken at once must be told of, even if it soon comes back.
  Told loan() {
    const Side gainer = other(worse_.at(0).turn);
    Gains gains(worse_, gainer, lead_);
    if (dwell_ == Dwell::OnGain || !gains.is_ahead_at(2) ||
        Gains(better_, gainer, lead_).is_ahead_by(kSoonTraded))
      return std::nullopt;
    Consequence loss = gains.exchange_at(2, Event::PieceLost);
    loss.may_be_regained = !gains.keeps_piece_at(2, kLongestLoan);
    if (loss.may_be_regained) loss.regain = gains.regaining_move();
    return loss.cause == Cause::Capture ? loss : Told();
  }

  // A piece that falls in the end, or a bare count of safe moves.
  Told last_resort() {
    Told& material = found_.material;
    if (material) material = with_means(std::move(*material));
    if (has_cause(material) || (material && material->defence != Consequence::Defence::Best))
      return material;
    if (!material) return second_ ? with_means(std::move(*second_)) : squeeze_;
    add_squeeze(*material);
    return material;
  }

  BestLine& better_;
  BestLine& worse_;
  Dwell dwell_;
  int lead_;
  Differences found_;
  Told second_;
  Told squeeze_;
};

}  // namespace

std::optional<Consequence> consequence_of(const Checkers& /*rules*/, BestLine& better,
                                          BestLine& worse, Dwell dwell) {
  return Tellings(better, worse, dwell).best();
}

std::optional<Consequence> plan_of(const Checkers& /*rules*/, BestLine& line, Side winner) {
  Gains gains(line, winner, settled_lead(line));
  for (std::size_t ply = 1; ply <= kFarthestProvenEvent && line.reaches(ply); ++ply) {
    if (gains.keeps_piece_at(ply)) {
      Consequence gain = gains.exchange_at(ply, Event::PieceLost);
      if (gain.cause != Cause::None) return gain;
      add_squeeze(gain);
      gain = gains.by_force().value_or(gain);
      add_first_threat(gain);
      add_overtaking(gain);
      add_attacks(gain);
      add_stranding(gain);
      return gain;
    }
    if (gains.wins_by(ply)) return gains.event_at(ply, Event::NoMove);
    if (!gains.has_traded_at(ply)) continue;
    const Consequence trade = gains.exchange_at(ply, Event::Trade);
    // Otherwise a piece is only won back.
    if (trade.given > 0 && trade.given == trade.gained) return trade;
  }
  return std::nullopt;
}

}  // namespace lele
