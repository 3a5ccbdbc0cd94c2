// An aim in words.
#include <algorithm>

#include "ai/coach/bind.h"
#include "ai/coach/ending_aims.h"
#include "ai/coach/exchange_aims.h"
#include "ai/coach/jump_words.h"
#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

// Why an answer that stops the threat itself still loses a piece, if there is such an answer.
std::string false_defence_words(const Attack& attack, const Position& position,
                                const Wording& wording) {
  if (attack.victims.count() != 1) return "";
  std::string words;
  for (const Move& answer : checkers().moves(position)) {
    const Position next = position.after(answer);
    const std::vector<Move> shot = shot_line(next);
    // One that only runs into another jump is the least news.
    if (!shot.empty() && !checkers().can_take(next, attack.victims.first()) &&
        (words.empty() || shot.size() > 1))
      words = ": " + wording(answer) + " fails to " + tactic_words(shot, wording);
  }
  return words;
}

// A line that goes on past a threat does so with the one move that meets it.
std::string own_threat_words(const Aim& aim, const Wording& wording) {
  const Position next = aim.start.after(aim.key);
  const Attack attack = attack_in(next).value();
  if (aim.line.size() == 1)
    return threat_words(attack, wording) +
           (aim.is_fleeting
                ? ", though " + wording.sides[next.turn].inside() + " can win a piece back"
                : "");
  return attack_words(attack, wording) + ", and only " + wording(aim.line[1]) + " meets that" +
         false_defence_words(attack, next, wording);
}

// What a jump of the opponent's would have done, had it not been spoiled.
std::string harm_of_wish(const Move& move, const Aim& aim, const Wording& wording) {
  const bool is_race = !has_jump(aim.start.passed().after(aim.key), aim.start.turn, move);
  if (is_race && !jumps_opened(aim.start, move, other(aim.start.turn)).empty())
    return " It cannot wait, as " + wording(aim.key) + " would spoil it in turn.";
  if (is_race) {
    return std::string(aim.key.taken.has(move.from) ? " The two stones attack each other"
                                                    : " Each jump spoils the other") +
           ", so whoever jumps first gains a move.";
  }
  const std::string effect = effect_words(aim.key, aim.start.passed(), aim.start, wording);
  return effect.empty()
             ? " That is one move fewer for " + wording.sides[other(aim.start.turn)].inside() + '.'
             : " That matters, because " + wording(aim.key) + ' ' + effect + '.';
}

std::string forestalls_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string delay = wording(aim.line.front());
  const std::string harm = forestalling_words(as_in(aim.start, other(aim.start.turn), aim.key),
                                              move, wording, aim.start.turn);
  return can_wait(aim.start, aim.line.front(), move)
             ? "Jump now, or " + harm + ". " + delay + " can wait."
             : "Jump now: after " + delay + ", say, " + harm + '.';
}

std::string withholds_words(const Move& move, const Aim& aim, const Wording& wording) {
  const Side opponent = other(aim.start.turn);
  const std::vector<Move> few = jumps_opened(aim.start, move, opponent);
  const std::vector<Move> many = jumps_opened(aim.start, aim.key, opponent);
  const auto count = [](const auto& jumps) { return number_words(static_cast<int>(jumps.size())); };
  std::string example;
  for (const Move& jump : many) {
    const std::optional<Need> need = unmet_need(jump, aim.start, aim.start.after(move));
    if (need && example.empty())
      example = ", such as " + wording(jump) + ' ' + opening_words(*need);
  }
  return "It gives " + wording.sides[opponent].inside() + (few.empty() ? " " : " only ") +
         count(few) + (few.size() > 1 ? " new jumps" : " new jump") + ", where " +
         wording(aim.key) + " gives " + count(many) + example + '.';
}

std::string guards_words(const Move& move, const Aim& aim, const Wording& wording) {
  const Attack attack = attack_in(aim.start.passed().after(aim.key)).value();
  const std::string key = wording(aim.key);
  const std::string threat = attack_words(attack, wording);
  const std::string end = attack.is_decisive ? " and win a piece." : ".";
  if (attack.victims.has(move.from))
    return "It moves on before " + key + " can attack it, which would threaten " + threat + end;
  const Move& jump = attack.shot.front();
  return (jump.taken.any() && checkers().path(jump)[1] == move.to
              ? "It backs up " + wording(between(jump.from, move.to)) + " against "
              : "It guards against ") +
         key + ", which would otherwise threaten " + threat + end;
}

// The opponent's jump onto the square that the move fills, which made the wish safe before.
std::optional<Move> blocked_jump(const Move& move, const Aim& stops) {
  const Position position = stops.start.passed().after(stops.key);
  if (!is_legal(position, stops.shot.front())) return std::nullopt;
  for (const Move& jump : checkers().moves(position.after(stops.shot.front()))) {
    if (lands_on(jump, move.to)) return jump;
  }
  return std::nullopt;
}

// Whether the mover can step there and not be taken at once.
bool can_enter(const Position& position, Square square) {
  return std::ranges::any_of(checkers().moves(position), [&](const Move& step) {
    return step.to == square &&
           (is_safe(position, step) || !checkers().can_take(position.after(step), square));
  });
}

std::string stops_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string key = wording(aim.key);
  const std::string opponent = wording.sides[other(aim.start.turn)].inside();
  if (aim.shot.empty())
    return "It blocks " + key + ", which " + opponent + " would like to play" +
           pressure_words(aim.start.passed(), aim.key, wording) + '.';
  const std::optional<Move> jump = blocked_jump(move, aim);
  if (jump)
    return key + " would now lose " + cost_words(aim.shot, wording) + ", as the answer " +
           wording(*jump) + " is blocked.";
  if (const std::string target = target_words(aim.start.passed().after(aim.key), wording);
      !target.empty())
    return capitalised(opponent) + " would like to play " + key + target + ". Now that loses " +
           cost_words(aim.shot, wording) + '.';
  return (can_enter(aim.start.after(move), aim.key.to)
              ? "It stops a move that " + opponent + " would like: "
              : "It keeps " + opponent + " out of " + wording(aim.key.to) + ": ") +
         key + " would now lose " + cost_words(aim.shot, wording) + '.';
}

std::string parries_words(const Move& move, const Aim& aim, const Wording& wording) {
  if (aim.key.taken.none())
    return wording.sides[other(aim.start.turn)].does("threaten") + ' ' +
           threat_words(attack_in(aim.start).value(), wording) + ". This meets that" +
           foiling_words(aim.start, move, aim.shot, wording) + '.';
  const std::string defence =
      "It " + defence_words(aim.start, move, first_victim(aim.key), wording);
  if (!aim.shot.empty())
    return defence + ". To ignore it would lose " + cost_words(aim.shot, wording) + '.';
  return defence + ". " + wording(aim.line.front()) + ", say, would allow " + wording(aim.key) +
         ", an exchange that suits " + wording.sides[other(aim.start.turn)].inside() + '.';
}

// What the move at the end of the line is for.
std::string kind_of_key(const Aim& aim) {
  const Position end = after(aim.start, aim.line);
  if (checkers().can_take(end, aim.key.to)) return "the exchange ";
  const std::optional<Move> threat = threat_in(end);
  return threat && threat->from == aim.key.to ? "the attack " : "";
}

std::string few_safe_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string slip =
      wording(aim.line.front()) + ", say, to " + tactic_words(aim.shot, wording) + '.';
  if (const Squares free = few_free_in(aim.start, aim.start.turn); free.any()) {
    // A king can step to and fro for ever, and on a full board trades soon make room.
    constexpr int kMostPiecesInSqueeze = 9;
    const bool may_run_out =
        (free & aim.start.kings).none() && aim.start.own.count() <= kMostPiecesInSqueeze;
    return capitalised(free_words(free, wording.sides[aim.start.turn], wording)) +
           ". The rest are blocked, or lose a piece: " + slip +
           (may_run_out ? " A side with no safe move must give one up." : "");
  }
  return "Every other move " + (move == aim.key ? "" : "but " + wording(aim.key) + ' ') +
         "loses at least a piece: " + slip;
}

std::string hunts_words(const Aim& aim, const Wording& wording) {
  const Attack attack = attack_in(after(aim.start, aim.line)).value();
  return std::string(aim.start.kings.has(aim.line.front().from) ? "That king"
                     : aim.line.front().crowns                  ? "It makes a king, which"
                                                                : "That man") +
         " goes on to attack the piece on " + wording(attack.victims.first()) + ", with " +
         wording(aim.key) + '.';
}

// What a new king is for.
std::string plan_words(const Aim& aim) {
  return lead_of(aim.start.turn, aim.start) > 0 ? ' ' + policy_words(aim) : "";
}

// The next stone of a chain can always jump back over the one that stopped.
std::string stops_short_words(const Move& move, const Aim& aim, const Wording& wording) {
  const Position next = aim.start.after(move);
  const MoveList spoilers = spoilers_of(aim.key, next);
  const Move back = *std::ranges::max_element(
      spoilers, {}, [&](const Move& jump) { return jump.taken.has(move.to); });
  std::vector<Move> opened = jumps_opened(next, back, aim.start.turn);
  // To get back a jump that the stop has blocked is no gain.
  std::erase_if(opened,
                [&](const Move& jump) { return has_jump(aim.start, aim.start.turn, jump); });
  const PlayerName& opponent = wording.sides[next.turn];
  const std::string stops =
      "It stops short, which may save " + wording(aim.key) + " as another move. ";
  // A jump that the stop itself opens costs the opponent nothing.
  if (opened.empty() && !has_jump(aim.start, next.turn, back))
    return stops + capitalised(opponent.inside()) + " could end that with " + wording(back) +
           ", but best play does not.";
  return stops + "If " + opponent.inside() + ' ' +
         (back.taken.has(move.to) ? opponent.verb("take") + " the stone"
                                  : opponent.verb("spoil") + " that") +
         " with " + wording(back) + ", " +
         (opened.empty() ? "it uses up that jump." : "it opens " + wording(opened.front()) + '.');
}

std::string opens_words(const Aim& aim, const Wording& wording) {
  const Move& move = aim.line.front();
  const auto own = static_cast<int>(jumps_opened(aim.start, move, aim.start.turn).size());
  const auto others = static_cast<int>(jumps_opened(aim.start, move, other(aim.start.turn)).size());
  const std::string jump =
      wording(aim.key) + ", " + opening_words(unmet_need(aim.key, aim.start).value());
  if (own <= others) return "It opens a new jump, " + jump + ", which best play soon uses.";
  return "It opens " + (own == 1 ? "a new jump, " : number_words(own) + " new jumps, such as ") +
         (own == 1 ? jump : wording(aim.key)) + ", and " +
         (others == 0 ? "none" : "only " + number_words(others)) + " for " +
         wording.sides[other(aim.start.turn)].inside() + '.';
}

}  // namespace

std::string aim_words(const Move& move, const Aim& aim, const Wording& wording) {
  const std::string key = wording(aim.key);
  const PlayerName& opponent = wording.sides[other(aim.start.turn)];
  const bool is_at_once = move == aim.key;
  switch (aim.kind) {
    case Aim::Kind::Gives:
    case Aim::Kind::Doomed:
    case Aim::Kind::MustGive:
    case Aim::Kind::Lends:
    case Aim::Kind::GetsBack:
    case Aim::Kind::Clears:
    case Aim::Kind::Finishes:
    case Aim::Kind::Dethrones:
    case Aim::Kind::Trades: return exchange_words(move, aim, wording);
    case Aim::Kind::Defers:
      return "Take this one first. " + key + " can wait, as " + opponent.inside() +
             " cannot then save the piece.";
    case Aim::Kind::Intercepts:
      return "It takes the man that would otherwise crown, with " + key + '.';
    case Aim::Kind::Centres:
      return "It takes toward the centre, where a piece has the most scope. " + key +
             " ends nearer the side.";
    case Aim::Kind::TakesMore:
      return "It takes " + pieces_words(move.taken.count()) + ", where " + key + " takes only " +
             number_words(aim.key.taken.count()) + '.';
    case Aim::Kind::Holds:
    case Aim::Kind::Runs:
    case Aim::Kind::Shelters:
    case Aim::Kind::Policy: return ending_words(move, aim, wording);
    case Aim::Kind::Parries: return parries_words(move, aim, wording);
    case Aim::Kind::FewSafe: return few_safe_words(move, aim, wording);
    case Aim::Kind::Guards: return guards_words(move, aim, wording);
    case Aim::Kind::Stops: return stops_words(move, aim, wording);
    case Aim::Kind::Protects:
      return "It prepares " + kind_of_key(aim) + key + ", which if played at once would lose " +
             cost_words(aim.shot, wording) + '.';
    case Aim::Kind::Threatens:
      if (is_at_once) return "It threatens " + own_threat_words(aim, wording) + '.';
      return "It prepares " + key + ", which will threaten " + tactic_words(aim.shot, wording) +
             '.';
    case Aim::Kind::Forestalls: return forestalls_words(move, aim, wording);
    case Aim::Kind::Spoils:
      if (aim.key.taken.has(move.from) && !move.taken.has(aim.key.from))
        return "It uses this stone before " + opponent.possessive() + ' ' + key + " can take it.";
      return "It spoils " + opponent.possessive() + ' ' + key + ' ' +
             spoiling_words(unmet_need(aim.key, aim.start.after(move)).value(), move) + '.' +
             harm_of_wish(move, aim, wording);
    case Aim::Kind::Reserves:
      return "It sets up " + key + " as a reserve jump, which " + opponent.inside() +
             " cannot spoil at once.";
    case Aim::Kind::Opens: return opens_words(aim, wording);
    case Aim::Kind::Withholds: return withholds_words(move, aim, wording);
    case Aim::Kind::Hunts: return hunts_words(aim, wording) + plan_words(aim);
    case Aim::Kind::StopsShort: return stops_short_words(move, aim, wording);
    case Aim::Kind::Races:
      return "It loses no time in the race for kings, and crowns" +
             (is_at_once ? " at once"
                         : " in " + moves_words(static_cast<int>(aim.line.size()) / 2)) +
             '.';
    case Aim::Kind::Crowns: break;
  }
  return (is_at_once ? "It makes a king."
                     : "That man is on its way to a king, and crowns with " + key + '.') +
         plan_words(aim);
}

}  // namespace lele
