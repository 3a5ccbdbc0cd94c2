#include "ai/coach/wording.h"

#include <algorithm>
#include <array>

#include "ai/coach/attack.h"
#include "ai/coach/bind.h"
#include "ai/coach/crux.h"
#include "ai/coach/jump_words.h"
#include "ai/coach/teller.h"

namespace lele {
namespace {

class CruxTeller : public Teller {
 public:
  using Teller::Teller;

  std::string around(const std::string& event, const Consequence::Crux& crux) const {
    if (const std::vector<Move> shot = bar_instead(it_, *text_.rules); !shot.empty())
      return joined(gets_in(crux) + pressure(crux), event) + "; after " + text_(instead()) + ", " +
             text_(crux.move) + " would lose to " + tactic_words(shot, text_);
    if (crux.kind != Consequence::Crux::Kind::Answer) return joined(move_let_in(crux), event);
    const std::optional<std::string> flaw = flawed_answer(crux);
    return flaw ? *flaw + ", and " + event : event + missing_answer(crux);
  }

 private:
  // The gainer's moves before an answer. The last may make no sense on the board without the first.
  std::string lead_up(const Consequence::Crux& crux) const {
    return (crux.ply > 3 ? text_(it_.line[crux.ply - 3]) + " and then " : "") +
           text_(it_.line[crux.ply - 1]);
  }

  // "you cannot answer 28-24 with 16-20, because of the shot 19-16". In Kōnane it is never legal.
  std::optional<std::string> flawed_answer(const Consequence::Crux& crux) const {
    const Position position = it_.position_at(crux.ply);
    if (crux.ply < 2 || it_.is_bare_count() ||
        std::ranges::count(text_.rules->moves(position), crux.move) == 0)
      return std::nullopt;
    const std::vector<Move> shot = shot_line(position.after(crux.move));
    const Square left = it_.line.front().from;
    const bool uses_hole =
        !it_.follows_better_move() && std::ranges::any_of(shot, [&](const Move& jump) {
          return jump.to == left && jump.taken.count() > 1;
        });
    return loser_.inside() + " cannot answer " + lead_up(crux) + " with " + text_(crux.move) +
           ", because of " + tactic_words(shot, text_) +
           (uses_hole ? " now that " + text_(left) + " is open" : "");
  }

  bool starts_exchange(const Consequence::Crux& crux) const {
    return text_.rules->traits().material_counts && it_.line[crux.ply + 1].taken.any() &&
           crux.move.taken.none() && gain_by_exchange(it_.position_at(crux.ply + 1)) == 0;
  }

  std::string gets_in(const Consequence::Crux& crux) const {
    return gainer_.inside() + (crux.ply > 2 ? " soon " : " ") +
           (crux.move.crowns
                ? gainer_.verb("crown") + " with "
                : gainer_.verb("get") + (starts_exchange(crux) ? " in the exchange " : " in ")) +
           text_(crux.move);
  }

  std::string pressure(const Consequence::Crux& crux) const {
    if (it_.event != Consequence::Event::PieceLost) return "";
    return pressure_words(it_.position_at(crux.ply), crux.move, text_, it_.line);
  }

  // "White gets in 23-18, which 3-7 would stop".
  std::string move_let_in(const Consequence::Crux& crux) const {
    const std::string move = text_(crux.move);
    const std::string gainer = gainer_.inside() + (crux.ply > 2 ? " soon " : " ");
    if (crux.kind == Consequence::Crux::Kind::Threat) {
      const Attack attack = attack_in(it_.position_at(crux.ply + 1)).value();
      return gainer + gainer_.verb("gain") + " time with " + move + ", which " +
             (attack.victims.any() ? "attacks " + text_(attack.victims.first())
                                   : "threatens " + attack_words(attack, text_));
    }
    const bool takes_jumper = crux.ply == 1 && crux.move.taken.has(instead().from);
    if (takes_jumper && !text_.rules->traits().material_counts &&
        has_jump(it_.position_at(1), it_.start.turn, instead()))
      return forestalling_words(crux.move, instead(), text_, it_.start.turn);
    // After an exchange, what used to stop the move may simply be gone.
    const bool follows_exchange =
        text_.rules->traits().material_counts &&
        it_.position_at(crux.ply).occupied().count() < it_.start.occupied().count();
    if (crux.kind == Consequence::Crux::Kind::Stopped || follows_exchange)
      return gets_in(crux) + ", which " + text_(instead()) + " would " +
             (it_.follows_better_move() ? "spoil" : "stop");
    if (it_.follows_better_move()) {
      // The piece may have to come up first.
      const bool is_there = it_.origin_of(crux.move.from, crux.ply) == crux.move.from;
      return does(gainer_, "prepare") + ' ' +
             (is_there ? "" : text_(it_.line[crux.ply - 2]) + " and then ") + move + effect(crux);
    }
    if (it_.punishes_landing(*text_.rules, crux.move))
      return gainer + gainer_.verb("take") + " the " + std::string(text_.rules->traits().piece) +
             " that moved, with " + move + effect(crux);
    if (was_open(crux.move)) return gets_in(crux) + ", which " + danger_before(crux.move);
    if (starts_exchange(crux)) return gets_in(crux);

    const std::size_t opened = text_.rules->traits().material_counts
                                   ? 1
                                   : jumps_opened(it_.start, it_.line.front(), it_.gainer).size();
    if (opened > 1)
      return gainer + gainer_.verb("get") + ' ' + number_words(static_cast<int>(opened)) +
             " new jumps, such as " + move + (it_.is_bare_count() ? "" : effect(crux));
    return gainer + gainer_.verb("get") + " a new " + std::string(text_.rules->traits().move) +
           ", " + move + effect(crux);
  }

  std::string danger_before(const Move& step) const {
    const std::vector<Move> shot = shot_line(it_.start.passed().after(step));
    return shot.empty() ? "was not safe before" : "used to lose to " + tactic_words(shot, text_);
  }

  std::string effect(const Consequence::Crux& crux) const {
    const bool is_answer = crux.kind == Consequence::Crux::Kind::Answer;
    const Position position = after(it_.start.after(is_answer ? instead() : it_.line.front()),
                                    std::span(it_.line).subspan(1, crux.ply - 1));
    if (text_.rules->traits().material_counts) {
      // A player must be able to find the piece on the board.
      const std::optional<Attack> attack = attack_in(position.after(crux.move));
      return attack && attack->shot.front().from == crux.move.to &&
                     (attack->victims - it_.position_at(1).occupied()).none()
                 ? target_words(position.after(crux.move), text_)
                 : "";
    }
    const std::string words = effect_words(crux.move, position, it_.start, text_);
    return words.empty() ? "" : ", which " + words;
  }

  // "; after 3-7 you could answer 23-18 with 10-14". A count has just named the other move.
  std::string missing_answer(const Consequence::Crux& crux) const {
    return (it_.is_bare_count() ? ", as then " : "; after " + text_(instead()) + ' ') +
           loser_.inside() + " could answer " + (crux.ply > 1 ? lead_up(crux) + ' ' : "") +
           "with " + text_(crux.move) +
           (it_.is_bare_count() ? "" : effect(crux) + stopped_by(crux));
  }

  // In checkers, the gainer's later step that an answer would rule out.
  std::string stopped_by(const Consequence::Crux& answer) const {
    constexpr std::size_t kFarthest = 12;  // A ply.
    if (!text_.rules->traits().material_counts) return "";
    const Position twin =
        after(it_.start.after(instead()), std::span(it_.line).subspan(1, answer.ply - 1));
    const Position next = twin.after(answer.move);
    if (Checkers::must_capture(next) || threat_in(next)) return "";
    for (std::size_t ply = answer.ply + 1; ply < std::min(it_.line.size(), kFarthest); ply += 2) {
      const Move& step = it_.line[ply];
      if (step.taken.none() && is_safe(twin.passed(), step) && !is_safe(next, step))
        return ", which stops " + text_(step);
    }
    return "";
  }
};

std::string stranded_words(const Consequence& loss, const Wording& wording) {
  const std::size_t ply = loss.cause_ply + 2;
  const Square victim = loss.line[ply].taken.first();
  return loss.takes_back_on(victim, loss.cause_ply)
             ? "the piece that takes back on " + wording(victim)
             : "the piece on " + wording(loss.origin_of_victim(ply));
}

std::string brief_loss(const Consequence& loss, const Wording& wording) {
  switch (loss.cause) {
    case Consequence::Cause::Overtaken: return " lets a king come up behind and win a piece.";
    case Consequence::Cause::Race: return " loses the race for kings, and later a piece.";
    case Consequence::Cause::NoSafeMove:
      return " lets " + wording.sides[loss.start.turn].inside() +
             " run out of safe moves in the end.";
    case Consequence::Cause::Stranded:
      return " lets " + stranded_words(loss, wording) + " be attacked and won" +
             (loss.has_near_cause() ? ", with " + wording(loss.line[loss.cause_ply]) + '.'
                                    : " later on.");
    default: return " later costs a piece.";
  }
}

std::string event_words(const Consequence& consequence, const Wording& wording) {
  using enum Consequence::Event;
  if (consequence.event == NoMove && wording.rules->traits().material_counts &&
      consequence.line.size() > 2)
    return finish_words(consequence, wording);
  if (consequence.event == NoMove || consequence.event == FewerMoves)
    return shortage_words(consequence, wording);
  if (consequence.cause == Consequence::Cause::Sacrifice)
    return sacrifice_words(consequence, wording);
  return (consequence.event == King ? king_words : piece_words)(consequence, wording);
}

}  // namespace

std::string consequence_words(const Consequence& consequence, const Wording& wording) {
  const std::string event = event_words(consequence, wording);
  return consequence.crux ? CruxTeller(consequence, wording).around(event, *consequence.crux)
                          : event;
}

std::string consequence_sentence(const Consequence& consequence, const Wording& wording) {
  const std::string first = wording(consequence.line.front());
  const std::string words = consequence_words(consequence, wording) + '.';
  const bool must_give = wording.rules->traits().material_counts && !consequence.is_lent_instead &&
                         must_give_piece(consequence.start);
  const bool could_wait =
      consequence.cause == Consequence::Cause::TooLate &&
      can_wait(consequence.start, consequence.line.front(), consequence.key.value());
  return (could_wait                   ? first + " could have waited. Now "
          : consequence.was_threatened ? first + " overlooks a threat, and "
          : must_give                  ? "Every move gives up a piece, but after " + first + ", "
                                       : "After " + first + ", ") +
         words;
}

std::string brief_sentence(const Consequence& consequence, const Wording& wording) {
  const std::string first = wording(consequence.line.front());
  switch (consequence.event) {
    case Consequence::Event::NoMove:
      return first + (consequence.is_proven ? " loses." : " probably loses.");
    case Consequence::Event::PieceLost: return first + brief_loss(consequence, wording);
    case Consequence::Event::King: return first + " lets a man through.";
    case Consequence::Event::Trade: return first + " allows a trade.";
    case Consequence::Event::FewerMoves: break;
  }
  return first + " leaves too few " +
         (wording.rules->traits().material_counts ? "safe moves." : "jumps.");
}

std::string first_to_fit(std::initializer_list<std::string> texts) {
  return *std::find_if(texts.begin(), texts.end() - 1,
                       [](const std::string& text) { return text.size() <= kRoomInThreeRows; });
}

std::string number_words(int number) {
  constexpr std::array<std::string_view, 13> kWords{"no",   "one",    "two",   "three", "four",
                                                    "five", "six",    "seven", "eight", "nine",
                                                    "ten",  "eleven", "twelve"};
  return number < std::ssize(kWords) ? std::string(kWords[number]) : std::to_string(number);
}

std::string pieces_words(int count) {
  return count == 1 ? "a piece" : number_words(count) + " pieces";
}

std::string squares_words(Squares squares, const Wording& wording) {
  std::vector<std::string> names;
  for (const Square square : squares) names.push_back(wording(square));
  std::ranges::sort(names, {},
                    [](const std::string& name) { return std::pair(name.size(), name); });
  return listed(names);
}

std::string piece_on(Square square, const Position& position, const Wording& wording) {
  const Side owner = position.own.has(square) ? position.turn : other(position.turn);
  return wording.sides[owner].possessive() + (position.kings.has(square) ? " king" : " man") +
         " on " + wording(square);
}

std::string tactic_words(std::span<const Move> shot, const Wording& wording) {
  const auto gift = std::ranges::find_if(shot, [](const Move& move) { return move.taken.none(); });
  if (gift == shot.end()) return wording(shot.front());
  return (gift == shot.begin() ? "" : wording(shot.front()) + " and then ") + "the shot " +
         wording(*gift);
}

std::string cost_words(std::span<const Move> shot, const Wording& wording) {
  int gain = 0;
  for (std::size_t ply = 0; ply < shot.size(); ++ply)
    gain += (ply % 2 == 0 ? 1 : -1) * shot[ply].taken.count();
  return pieces_words(std::max(1, gain)) + " to " + tactic_words(shot, wording);
}

std::string moves_words(int count) {
  return number_words(count) + (count == 1 ? " move" : " moves");
}

}  // namespace lele
