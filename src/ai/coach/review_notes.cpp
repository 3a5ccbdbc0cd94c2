#include "ai/coach/review_notes.h"

#include <algorithm>

#include "ai/coach/advice.h"
#include "ai/coach/bind.h"
#include "ai/coach/crux.h"
#include "ai/coach/jumps.h"
#include "ai/coach/tactics.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr double kLargestSlip = 0.2;       // Of the point.
constexpr std::size_t kFarthestDelay = 4;  // A ply. A later move meets a different position.
constexpr std::string_view kMarkedBefore = "Marked ";

bool is_same_note(const Note& one, const Note& another) {
  return one.kind == another.kind && one.text == another.text &&
         std::ranges::equal(one.variation.plies, another.variation.plies, {}, &Ply::move,
                            &Ply::move);
}

std::ptrdiff_t marks_of(const Review& review, const Game& whole, Side side) {
  return std::ranges::count(review.mistakes, side, [&](const Mistake& mistake) {
    return whole.positions()[mistake.ply].turn;
  });
}

Note variation_of(const std::vector<Move>& moves) {
  Note note{Note::Kind::Variation};
  for (const Move& move : moves) note.variation.plies.push_back({move});
  return note;
}

// The ply at which the line makes the same move, with the same piece and victims, or else its end.
std::size_t delay_of(const Move& move, const Consequence& missed) {
  const Squares involved = move.taken | move.from;
  for (std::size_t ply = 0; ply < missed.line.size(); ++ply) {
    if (missed.line[ply] == move) return ply;
    if ((involved - missed.position_at(ply + 1).occupied()).any()) break;
  }
  return missed.line.size();
}

// "14-18 gives up a piece to 23x14. ", where the better move gives none.
std::string gift_words(const Mistake& mistake, const Position& start, const Wording& wording) {
  if (!wording.rules->traits().material_counts || Checkers::must_capture(start)) return "";
  const Position next = start.after(mistake.played());
  const int given = gain_by_exchange(next);
  if (given <= 0 || gain_by_exchange(start.after(mistake.better.front())) > 0) return "";
  return wording(mistake.played()) + " gives up " + pieces_words(given) + " to " +
         wording(exchange_line(next).front()) + ". ";
}

// What the better move would have brought about.
std::string missed_words(const Mistake& mistake, const Consequence& missed,
                         const Wording& wording) {
  const std::string better = wording(mistake.better.front());
  const std::string clause = consequence_words(missed, wording);
  if (missed.event == Consequence::Event::NoMove && missed.line.size() == 1)
    return better + " wins at once: " + clause + '.';
  const std::string played = wording(mistake.played());
  const std::size_t delay = delay_of(mistake.played(), missed);
  if (delay <= std::min(missed.cause_ply, kFarthestDelay) && mistake.reply() && !missed.crux) {
    const std::string first = "With " + better + " first, " + clause + '.';
    const bool is_exchange = wording.rules->is_capture_forced(missed.start.after(mistake.played()));
    const std::string fault = is_exchange ? " starts the exchange too soon. "
                                          : " is met by " + wording(*mistake.reply()) + ". ";
    return first_to_fit({played + fault + first, first});
  }
  const std::string instead = "With " + better + " instead, " + clause + '.';
  // In a long line of checkers, nearly any step is made sooner or later. In Kōnane, a jump that the
  // better move opens does not say why the other should have waited.
  const bool comes_later =
      delay < missed.line.size() && !missed.crux &&
      (wording.rules->traits().material_counts ? delay <= kFarthestDelay
                                               : missed.cause != Consequence::Cause::Opened);
  const std::string text =
      mistake.loses_by_book ? played + " is proven to lose. " + instead
      : comes_later
          ? first_to_fit(
                {played + " comes too soon. With " + better + " first, " + clause + '.', instead})
          : first_to_fit({gift_words(mistake, missed.start, wording) + instead, instead});
  if (missed.event == Consequence::Event::FewerMoves)
    return mistake.thrown == Verdict::Win ? first_to_fit({text + ' ' + better + " wins.", text})
                                          : text;
  return mistake.as_good
             ? first_to_fit({text + ' ' + wording(*mistake.as_good) + " is as good.", text})
             : text;
}

// What the move that was played leads to.
std::string harm_words(const Mistake& mistake, const Wording& wording) {
  const std::string played = wording(mistake.played());
  const auto& consequence = mistake.consequence;
  if (mistake.loses_by_book)
    return played + " is proven to lose" +
           (consequence ? ": " + consequence_words(*consequence, wording) : "") + '.';
  if (consequence) return consequence_sentence(*consequence, wording);
  if (mistake.thrown)
    return played + " provably lets the " + std::string(name_of(*mistake.thrown)) + " go.";
  if (mistake.both_lose_piece)
    return played + " and " + wording(mistake.better.front()) +
           " both let a piece go, and only a deep search shows which gets more for it.";
  // A capture that must be made is no news.
  if (!mistake.reply() || (wording.rules->traits().material_counts && mistake.reply()->taken.any()))
    return played + " is weaker by a deep search, but the reason is too far off to show.";
  return played + " is well met by " + wording(*mistake.reply()) +
         ", says a deep search, but the gain is too far off to show.";
}

std::string draw_words(const NearDraw& draw) {
  if (!draw.moves_left) return "a draw by repetition, as a position has stood twice already";
  return std::string("a draw by ") + (draw.by_repetition ? "repetition, or by " : "") +
         "the forty-move rule" +
         (*draw.moves_left == 0 ? "" : ", which is " + moves_words(*draw.moves_left) + " away");
}

std::string draw_rule_words(const Mistake& mistake, const Wording& wording) {
  const std::string played = wording(mistake.played());
  const std::string better = wording(mistake.better.front());
  const std::string draw = draw_words(mistake.near_draw.value());
  const auto& told = mistake.consequence;
  if (mistake.thrown == Verdict::Win) {
    const std::string slow = played + " allows " + draw + ". ";
    std::string in_time = slow + better + " wins in time.";
    if (!told || !told->follows_better_move()) return in_time;
    return first_to_fit(
        {slow + "With " + better + ", " + consequence_words(*told, wording) + '.', in_time});
  }
  const std::string holds = better + " holds out for " + draw + '.';
  std::string loses = played + " loses, but " + holds;
  if (!told || told->follows_better_move()) return loses;
  return first_to_fit({consequence_sentence(*told, wording) + ' ' + holds, loses});
}

const char* verdict_words(const Mistake& mistake) {
  return !mistake.thrown ? " is better" : mistake.thrown == Verdict::Win ? " wins" : " draws";
}

// How the better move avoids the harm, where a few words can say that.
std::string remedy_words(const Mistake& mistake, const Wording& wording) {
  const auto& told = mistake.consequence;
  if (!told) return "";
  const Move& better = mistake.better.front();
  if (told->event == Consequence::Event::King &&
      told->moves_to_see() <= static_cast<int>(kMostMovesSpelled) &&
      better.taken.has(told->origin_of(told->line.back().from)))
    return ", and takes the man that would crown";
  // The words have named it as a defence that comes too late.
  if (told->cause_ply == 3 && told->line[2] == better &&
      (told->cause == Consequence::Cause::Threat || told->cause == Consequence::Cause::NoSafeMove))
    return " at once";
  if (told->was_threatened && foils_shot(told->start, better)) {
    const std::string how =
        foiling_words(told->start, better, shot_line(told->start.passed()), wording);
    return how.empty() ? "" : ", and meets it" + how;
  }
  if (told->cause == Consequence::Cause::Capture && Checkers::must_capture(told->start.passed())) {
    const std::string parry = parry_words(told->start, better, wording);
    return parry.empty() ? "" : ": it " + parry;
  }
  if (told->cause != Consequence::Cause::Opened || told->cause_ply > 0 ||
      lengthens_chain(told->start, better, told->gainer))
    return "";
  const std::size_t opened = jumps_opened(told->start, better, told->gainer).size();
  if (opened == 0) return ", and opens none";
  if (opened + 1 < told->changed.size()) return ", and opens only " + counted(opened, "jump");
  return mistake.opens_in_vain ? ", and opens none that best play uses" : "";
}

// A move that gives a piece must not pass for one that saves it.
bool is_better_sacrifice(const Mistake& mistake, const Wording& wording) {
  if (!mistake.consequence || !wording.rules->traits().material_counts) return false;
  const Position& start = mistake.consequence->start;
  return !Checkers::must_capture(start) && !safe_moves(start).empty() &&
         gain_by_exchange(start.after(mistake.better.front())) > 0;
}

// The consequence, and the name of the better move.
std::string consequence_note(const Mistake& mistake, const Wording& wording) {
  const auto& consequence = mistake.consequence;
  if (consequence && consequence->follows_better_move())
    return missed_words(mistake, *consequence, wording);
  std::string harm = harm_words(mistake, wording);
  const std::string better = wording(mistake.better.front());
  const std::string with_better = harm + ' ' + better;
  const std::string verdict = std::string(verdict_words(mistake)) + '.';
  // These have named the better move already.
  if (consequence && consequence->is_lent_instead) return harm;
  if (consequence && (consequence->event == Consequence::Event::FewerMoves ||
                      !bar_instead(*consequence, *wording.rules).empty()))
    return mistake.thrown ? first_to_fit({with_better + verdict, harm}) : harm;
  if (is_better_sacrifice(mistake, wording)) {
    const std::string sacrifice = " The sacrifice " + better + verdict;
    return first_to_fit(
        {harm + sacrifice, brief_sentence(consequence.value(), wording) + sacrifice});
  }
  const std::string other = mistake.as_good ? " or " + wording(*mistake.as_good) : "";
  const std::string remedy = remedy_words(mistake, wording);
  const std::string whole =
      with_better + (remedy.empty() ? other : "") + verdict_words(mistake) + remedy + '.';
  // With little room, how the move differs says more than that it is better.
  const std::string_view joint = ", and";
  const bool stands_alone = !mistake.thrown && remedy.starts_with(joint);
  return first_to_fit({whole,
                       stands_alone ? with_better + remedy.substr(joint.size()) + '.' : whole,
                       with_better + verdict});
}

// Where the better move stops the one that the worse lets in.
std::string let_in_words(const Mistake& mistake, const Aim& stops, const Wording& wording) {
  const std::string wish = wording(stops.key);
  const Position next = stops.start.after(mistake.played());
  const std::string harm =
      wording(mistake.played()) + " lets " + wording.sides[next.turn].inside() + " get in " + wish +
      (is_legal(next, stops.key) ? pressure_words(next, stops.key, wording, mistake.line().moves)
                                 : "");
  const std::string better = wording(mistake.better.front());
  const std::string loss = " lose to " + tactic_words(stops.shot, wording) + '.';
  return mistake.consequence
             ? harm + ", and later costs a piece. After " + better + ", " + wish + " would" + loss
             : harm + ". " + better + verdict_words(mistake) + ", as " + wish + " would then" +
                   loss;
}

// "2-6 is better. It stops 30-26, ..."
std::string with_merit(const Mistake& mistake, const Wording& wording) {
  const Move& better = mistake.better.front();
  std::string aim = aim_words(better, mistake.merit.value(), wording);
  const std::string gist = first_sentence(aim);
  // What a spoiled jump would have done counts only if the opponent goes straight for it.
  if (mistake.merit->kind == Aim::Kind::Spoils && mistake.reply() != mistake.merit->key) aim = gist;
  const std::string named = wording(better) + verdict_words(mistake) + ". ";
  const auto& consequence = mistake.consequence;
  const std::string whole = consequence_note(mistake, wording);
  if (mistake.merit->kind == Aim::Kind::Stops && !mistake.merit->shot.empty() &&
      (!consequence || consequence->event == Consequence::Event::PieceLost))
    return let_in_words(mistake, *mistake.merit, wording);
  if (!consequence) return first_to_fit({named + aim, named + gist});
  const std::string harm = harm_words(mistake, wording) + ' ';
  const bool is_far = consequence->moves_to_see() > static_cast<int>(kMostMovesSpelled);
  const std::string brief = is_far ? brief_sentence(*consequence, wording) + ' ' : harm;
  return first_to_fit({harm + named + aim, brief + named + aim, brief + named + gist, whole});
}

// A loser with no mark must not be left to think that nothing went wrong.
std::string drift_words(const Review& review, const Game& whole, const Wording& wording) {
  const auto outcome = whole.outcome();
  if (!outcome || !outcome->winner || review.percent_done < 100) return "";
  const Side loser = other(*outcome->winner);
  const auto is_level = [&](double chance) {
    return (loser == Side::First ? chance : 1 - chance) >= kNearlyLevel;
  };
  const auto last = std::find_if(review.chances.rbegin(), review.chances.rend(), is_level);
  if (last == review.chances.rend() || last == review.chances.rbegin() ||
      marks_of(review, whole, loser) > 0)
    return "";
  const auto ply = static_cast<std::size_t>(review.chances.rend() - last - 1);
  return wording.sides[loser].text + " fell behind at about " + move_number_words(whole, ply) +
         ", for no plain reason.";
}

// By the ply that they follow.
std::vector<std::pair<std::size_t, Note>> notes_of(const Review& review, const Game& whole,
                                                   const Wording& wording) {
  std::vector<std::pair<std::size_t, Note>> notes;
  for (const Mistake& mistake : review.mistakes) {
    notes.emplace_back(mistake.ply, Note::comment(explanation(mistake, wording)));
    notes.emplace_back(mistake.ply, variation_of(mistake.better));
    const auto& consequence = mistake.consequence;
    if (!consequence || consequence->follows_better_move()) continue;
    // The game itself may show it.
    const auto rest = whole.played().subspan(mistake.ply);
    if (std::ranges::mismatch(consequence->line, rest).in1 != consequence->line.end())
      notes.emplace_back(mistake.ply, variation_of(consequence->line));
  }
  if (review.book_exit)
    notes.emplace_back(review.book_exit->ply, Note::comment(book_words(review, whole)));
  if (whole.ply() == 0) return notes;
  if (const std::string turn = turning_words(review, whole, wording); !turn.empty())
    notes.emplace_back(whole.ply() - 1, Note::comment(turn));
  for (const Side side : kSides) {
    const auto topic = topic_to_practise(review, whole, side);
    notes.emplace_back(whole.ply() - 1, Note::comment(count_words(review, whole, side, wording) +
                                                      (topic ? ' ' + advice_words(*topic) : "")));
  }
  return notes;
}

}  // namespace

std::string_view mark_of(const Mistake& mistake) {
  return mistake.thrown ? "??" : mistake.loss < kLargestSlip ? "?!" : "?";
}

std::string explanation(const Mistake& mistake, const Wording& wording) {
  if (mistake.near_draw) return draw_rule_words(mistake, wording);
  return (mistake.merit ? with_merit : consequence_note)(mistake, wording);
}

std::string move_number_words(const Game& whole, std::size_t ply) {
  return "move " + std::to_string((ply + (whole.start().turn == Side::First ? 0 : 1)) / 2 + 1);
}

std::string turning_words(const Review& review, const Game& whole, const Wording& wording) {
  if (!review.turning_point) return drift_words(review, whole, wording);
  const std::size_t ply = *review.turning_point;
  return "The game turned at " + move_number_words(whole, ply) + ", when " +
         wording.sides[whole.positions()[ply].turn].inside() + " played " +
         wording(whole.played()[ply]) + '.';
}

std::string book_words(const Review& review, const Game& whole) {
  if (!review.book_exit) return "";
  return "Out of the book at " + move_number_words(whole, review.book_exit->ply) +
         (review.book_exit->is_known_loss ? ", by a known loss." : ".");
}

std::string count_words(const Review& review, const Game& whole, Side side,
                        const Wording& wording) {
  const auto count = marks_of(review, whole, side);
  return wording.sides[side].text + ": " + (count == 0 ? "no mistake" : counted(count, "mistake")) +
         " found.";
}

void annotate(Record& record, const Review& review, const Wording& wording) {
  for (const Mistake& mistake : review.mistakes) {
    std::vector<Note>& notes = record.line.plies[mistake.ply].notes;
    const std::string mark(mark_of(mistake));
    if (notes.empty() || notes.front().kind != Note::Kind::Mark)
      notes.insert(notes.begin(), {Note::Kind::Mark, mark});
    if (const std::string old = std::exchange(notes.front().text, mark); old != mark)
      notes.push_back(Note::comment(std::string(kMarkedBefore) + old + " before the review."));
  }
  for (const auto& added : notes_of(review, record.game(), wording)) {
    std::vector<Note>& notes = record.line.plies[added.first].notes;
    if (std::ranges::none_of(notes,
                             [&](const Note& old) { return is_same_note(old, added.second); }))
      notes.push_back(added.second);
  }
}

void remove_annotations(Record& record, const Review& review, const Wording& wording) {
  for (const auto& added : notes_of(review, record.game(), wording)) {
    std::erase_if(record.line.plies[added.first].notes,
                  [&](const Note& note) { return is_same_note(note, added.second); });
  }
  for (const Mistake& mistake : review.mistakes) {
    std::vector<Note>& notes = record.line.plies[mistake.ply].notes;
    if (record.line.plies[mistake.ply].mark() != mark_of(mistake)) continue;
    const auto earlier = std::ranges::find_if(notes, [](const Note& note) {
      return note.text.starts_with(kMarkedBefore) && note.text.ends_with(" before the review.");
    });
    if (earlier != notes.end()) notes.front().text = words(earlier->text)[1];
    notes.erase(earlier != notes.end() ? earlier : notes.begin());
  }
}

}  // namespace lele
