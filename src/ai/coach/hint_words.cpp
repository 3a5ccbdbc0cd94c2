#include "ai/coach/attack.h"
#include "ai/coach/dullness.h"
#include "ai/coach/hint.h"
#include "ai/coach/jump_words.h"
#include "ai/coach/jumps.h"
#include "ai/coach/squeeze.h"
#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::size_t kMostEqualsNamed = 2;
constexpr std::string_view kBestTry = " It is the best try in a bad position.";

std::string verdict_words(const Hint& hint) {
  if (hint.is_only_move) return " It is the only legal move.";
  if (hint.verdict == Verdict::Draw) return " It holds the draw.";
  if (hint.is_hopeless && !std::holds_alternative<Trap>(hint.reason)) return " The game is lost.";
  if (hint.verdict == Verdict::Loss) {
    return hint.moves_to_end > 0 ? " The game is lost, but this lasts longest."
                                 : " The game is lost, but this is the best try.";
  }
  if (hint.is_far_behind) return std::string(kBestTry);
  if (!hint.verdict)
    return hint.is_book_move && !std::holds_alternative<Consequence>(hint.reason)
               ? " It is the book move."
               : "";
  return hint.moves_to_end == 0 ? " It wins by force."
                                : " It wins within " + moves_words(hint.moves_to_end) + '.';
}

std::string equals_words(const Hint& hint, const Wording& wording) {
  if (hint.equals.empty()) return "";
  const auto end_of = [&](const Move& move) {
    return after_sole_captures(*wording.rules, hint.start.after(move));
  };
  if (hint.equals.size() == 1 && end_of(hint.equals.front()) == end_of(hint.move))
    return ' ' + wording(hint.equals.front()) +
           " comes to the same position, once the captures are over.";
  if (hint.equals.size() > kMostEqualsNamed)
    return ' ' + capitalised(moves_words(static_cast<int>(hint.equals.size()))) + " are as good, " +
           wording(hint.equals.front()) + " among them.";
  std::vector<std::string> moves;
  for (const Move& move : hint.equals) moves.push_back(wording(move));
  return ' ' + listed(moves) + (moves.size() == 1 ? " is" : " are") + " as good.";
}

// Why the game would go on after another move, and best of all after one of the same piece.
std::string near_miss_words(const Consequence& win, const Wording& wording) {
  std::string words;
  for (const Move& move : wording.rules->moves(win.start)) {
    const MoveList replies = wording.rules->moves(win.start.after(move));
    if (!replies.empty() && (words.empty() || move.from == win.line.front().from))
      words = " After " + wording(move) + ", say, " + wording.sides[other(win.gainer)].inside() +
              " would have " + wording(replies.front()) + '.';
  }
  return words;
}

// What a jump of Kōnane saves or spoils.
std::string jump_deed_words(const Hint& hint, const Wording& wording) {
  if (hint.move.is_removal()) return "";
  const Side opponent = other(hint.start.turn);
  const std::string whose = wording.sides[opponent].possessive();
  if (const MoveList spoilers = spoilers_of(hint.move, hint.start.passed()); !spoilers.empty())
    return " It uses a jump that " + whose + ' ' + wording(spoilers.front()) + " could spoil.";
  for (const Move& jump : jumps_of(hint.start, opponent)) {
    if (const std::optional<Need> lost = unmet_need(jump, hint.start.after(hint.move));
        lost && jump.taken.count() == 1)
      return " It spoils " + whose + ' ' + wording(jump) + ' ' + spoiling_words(*lost, hint.move) +
             '.';
  }
  return "";
}

// What a move does, where its reason speaks only of another move or of how the game is lost.
std::string deed_words(const Hint& hint, const Wording& wording) {
  if (hint.deed) return ' ' + aim_words(hint.move, *hint.deed, wording);
  if (!wording.rules->traits().material_counts) return jump_deed_words(hint, wording);
  const auto* const trap = std::get_if<Trap>(&hint.reason);
  const std::optional<Attack> attack = attack_in(hint.start.after(hint.move));
  if (attack && attack->victims.any() && !(trap != nullptr && trap->slip.was_threatened))
    return " It attacks " + wording(attack->victims.first()) + '.';
  if (hint.move.taken.none() && is_only_safe(hint.start, hint.move))
    return hint.verdict == Verdict::Loss ? " Every other move loses a piece at once."
                                         : " It is the only safe move.";
  return hint.move.crowns ? " It makes a king." : "";
}

// A far end must not hide what the move takes now.
std::string haul_words(const Hint& hint, const Wording& wording) {
  const int taken = hint.move.taken.count();
  return wording.rules->traits().material_counts && taken > 1 &&
                 !Checkers::must_capture(hint.start.after(hint.move))
             ? " It takes " + pieces_words(taken) + '.'
             : "";
}

// A piece that is won speaks for itself, but a beginner cannot tell what a jump of Kōnane is worth.
std::string_view principle_words(const Hint& hint) {
  constexpr std::string_view kReserve = " A reserve is a jump that can wait, and so a spare turn.";
  constexpr std::string_view kUrgency = " Play first the jumps that could be lost.";
  constexpr std::string_view kCount = " Whoever has more jumps usually gets the last one.";
  if (const auto* const aim = std::get_if<Aim>(&hint.reason)) {
    if (aim->kind == Aim::Kind::Forestalls && !can_wait(aim->start, aim->line.front(), hint.move))
      return has_jump(aim->start.after(hint.move), other(aim->start.turn), aim->key)
                 ? ""
                 : " Each side's jump spoils the other's, so whoever is first gains a move.";
    const bool is_urgent = aim->kind == Aim::Kind::Forestalls ||
                           (aim->kind == Aim::Kind::Spoils && aim->key.taken.has(hint.move.from));
    return aim->kind == Aim::Kind::Reserves    ? kReserve
           : is_urgent                         ? kUrgency
           : aim->kind == Aim::Kind::Withholds ? kCount
                                               : "";
  }
  const auto* const told = std::get_if<Consequence>(&hint.reason);
  if (told == nullptr) return "";
  if (told->counted == Counted::Reserve || told->cause == Consequence::Cause::Reserve)
    return kReserve;
  if (told->cause == Consequence::Cause::TooLate) return kUrgency;
  const BySide<int>& moves = told->follows_better_move() ? told->moves : told->moves_instead;
  const bool leads = moves[hint.start.turn] > moves[other(hint.start.turn)];
  return told->event == Consequence::Event::FewerMoves && leads ? kCount : "";
}

// In a lost game, that is of less use than why it is lost.
std::string lesson_words(const Hint& hint, const Wording& wording) {
  if (wording.rules->traits().material_counts) return "";
  const Side mover = hint.start.turn;
  const auto reserves = usable_moves(konane(), hint.start.after(hint.move), Counted::Reserve);
  if (hint.verdict != Verdict::Loss || !std::holds_alternative<Aim>(hint.reason) || !reserves ||
      lead_in_moves(mover, *reserves) >= 0)
    return std::string(principle_words(hint));
  return " But " + wording.sides[other(mover)].inside() + ' ' +
         wording.sides[other(mover)].verb("keep") + ' ' +
         counted((*reserves)[other(mover)].size(), "spare jump") + " in reserve to " +
         wording.sides[mover].possessive() + ' ' + std::to_string((*reserves)[mover].size()) + '.';
}

// The sentences that go if there is no room for them.
struct Asides {
  std::string defence;
  std::string deed;
  std::string equals;
};

// Each of these is what follows "Hint: 11-15."
std::string reason_words(const Hint& hint, std::monostate /*none*/, const Asides& asides,
                         const Wording& /*wording*/) {
  if (hint.is_far_behind && !hint.is_only_move)
    return verdict_words(hint) + asides.deed + asides.equals;
  if (std::string words = verdict_words(hint) + asides.equals; !words.empty()) return words;
  return hint.is_close ? " The other moves are nearly as good."
                       : " A deep search prefers it, but the reason is too far off to show.";
}

std::string reason_words(const Hint& hint, const Aim& aim, const Asides& asides,
                         const Wording& wording) {
  return verdict_words(hint) + (aim.kind == Aim::Kind::FewSafe ? asides.defence : "") + ' ' +
         aim_words(hint.move, aim, wording) + asides.equals;
}

std::string reason_words(const Hint& hint, const Trap& trap, const Asides& asides,
                         const Wording& wording) {
  const std::string reply = wording(trap.slip.line.front());
  const PlayerName& opponent = wording.sides[trap.slip.start.turn];
  if (trap.slips > 1)
    return " The game is lost, but " + number_words(trap.slips) + " of " + opponent.possessive() +
           ' ' + number_words(trap.replies) + " replies would then lose. After " + reply +
           ", say, " + consequence_words(trap.slip, wording) + '.';
  const std::optional<Attack> attack =
      wording.rules->traits().material_counts ? attack_in(trap.slip.start) : std::nullopt;
  if (trap.slip.was_threatened && attack && attack->kind != Attack::Kind::Plain)
    return verdict_words(hint) + " It threatens " + threat_words(*attack, wording) + '.' +
           asides.equals;
  const std::string deed = asides.defence + asides.deed;
  return verdict_words(hint) + deed + asides.equals +
         (trap.slip.was_threatened
              ? " It makes a threat: after " + reply + ", say, "
              : (trap.is_set && deed.empty() ? " It sets a trap: if " : " If ") +
                    opponent.inside() + ' ' + opponent.verb("slip") + " with " + reply + ", ") +
         consequence_words(trap.slip, wording) + '.';
}

std::string reason_words(const Hint& hint, const Consequence& told, const Asides& asides,
                         const Wording& wording) {
  const std::string verdict = verdict_words(hint);
  const std::string clause = consequence_words(told, wording) + '.';
  if (told.follows_better_move()) {
    // A plan is not set against another move, so this one gets no credit for what comes later.
    if (!told.instead && !told.has_near_cause())
      return verdict + asides.defence + " The plan: " + clause + asides.equals;
    if (told.event != Consequence::Event::NoMove)
      return verdict + " With it, " + clause + asides.equals;
    // The clause says that it wins, and when.
    return told.line.size() == 1
               ? " It wins at once: " + clause + near_miss_words(told, wording)
               : haul_words(hint, wording) + " With it, " + clause + asides.equals;
  }
  if (told.line.front() == hint.move) {
    // Nothing that the move does matters, if the reply ends the game.
    const std::string deed = told.line.size() > 2 ? asides.defence + asides.deed : asides.defence;
    const bool is_doomed = told.event == Consequence::Event::PieceLost &&
                           hint.start.own.count() > 1 &&
                           Siege::for_piece(told.gainer, hint.start).plies_needed(hint.start);
    if (is_doomed)
      return (hint.verdict ? verdict : "") + " A piece must go, whatever the move." +
             asides.defence + " After " + wording(hint.move) + ", " + clause;
    return (verdict.empty() ? std::string(kBestTry) : verdict) + deed + " After it, " + clause;
  }
  const std::string rival = wording(told.line.front());
  const std::string after = " After " + rival + ", say, " + clause;
  if (told.cause == Consequence::Cause::TooLate) return verdict + " It cannot wait." + after;
  if (hint.deed && hint.deed->kind == Aim::Kind::Protects && hint.deed->key == told.line.front())
    return verdict + asides.defence + " It prepares " + rival + '.' + asides.equals + " After " +
           rival + " at once, " + clause;
  std::string defence = asides.defence;
  if (defence.empty() && told.was_threatened && is_safe(hint.start, hint.move))
    defence = " It meets a threat.";
  const bool is_ignored =
      !defence.empty() &&
      (told.was_threatened || (told.cause == Consequence::Cause::Capture && !only_hangs(told)));
  return verdict + defence + asides.deed + asides.equals +
         (is_ignored && asides.equals.empty() ? after : " Avoid " + rival + ": then " + clause);
}

}  // namespace

std::string hint_words(const Hint& hint, const Wording& wording) {
  const auto words_with = [&](const Asides& asides) {
    return "Hint: " + wording(hint.move) + '.' +
           std::visit(
               [&](const auto& reason) { return reason_words(hint, reason, asides, wording); },
               hint.reason);
  };
  const std::string parry = parry_words(hint.start, hint.move, wording);
  const std::string defence = parry.empty() ? "" : " It " + parry + '.';
  const std::string deed = defence.empty() ? deed_words(hint, wording) : "";
  const std::string equals = equals_words(hint, wording);
  const std::string whole = words_with({defence, deed, equals});
  return first_to_fit({whole + lesson_words(hint, wording), whole, words_with({defence, deed}),
                       words_with({defence, first_sentence(deed)}),
                       words_with({defence, "", equals}), words_with({defence}), words_with({})});
}

}  // namespace lele
