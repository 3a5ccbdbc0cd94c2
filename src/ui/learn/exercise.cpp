#include "ui/learn/exercise.h"

#include <algorithm>

#include "ui/play/words.h"
#include "ui/store/save_format.h"

namespace lele {

void Exercise::begin() {
  ruling_.reset();
  preparation_.cancel();
  is_prepared_ = false;
  restart();
  preparation_ = course_->prepare(thinker_, [this] {
    is_prepared_ = true;
    if (task().player != player_) restart();
    consult();
  });
  on_change_();
}

void Exercise::restart() {
  const Task present = task();
  game_ = Game(game_.rules(), present.start);
  player_ = present.player;
  turns_.clear();
  enter(game_.turn() == player_ ? Standing::Playing : Standing::Waiting);
}

bool Exercise::move_on(int way) {
  if (!course_->move_on(way)) return false;
  begin();
  return true;
}

void Exercise::play(const Move& move) {
  turns_.push_back(game_.ply());
  game_.play(move);
  enter(Standing::Waiting);
  on_change_();
  consult();
}

void Exercise::ask_for_hint() {
  if (standing_ == Standing::Wrong) take_back();
  ++hints_asked_;
  course_->on_hint();
  consult();
}

// Only the refutation of a wrong move is cancelled. Any other ruling is left to finish, because its
// judge may be computing a table that the next one needs.
void Exercise::take_back() {
  if (turns_.empty()) return;
  if (standing_ == Standing::Wrong) ruling_.reset();
  while (game_.ply() > turns_.back()) game_.undo();
  turns_.pop_back();
  enter(Standing::Playing);
  consult();
}

bool Exercise::is_busy() const {
  return !is_prepared_ || standing_ == Standing::Waiting || (hints_asked_ > 0 && !hint_) ||
         (standing_ == Standing::Wrong && ruling_);
}

Record Exercise::give_up() {
  course_->on_hint();
  const std::vector<Move> solution = course_->solution();
  Game shown = solution.empty() ? game_ : Game(game_.rules(), game_.start());
  for (const Move& move : solution) shown.play(move);
  Record record = Record::of(shown);
  set_colours(record, course_->colours());
  return record;
}

void Exercise::enter(Standing standing, std::string words) {
  const auto goal = task().goal;
  if (const auto outcome = game_.outcome(); outcome && goal && standing != Standing::Wrong) {
    const bool is_enough = outcome->winner ? outcome->winner == player_ : goal == Verdict::Draw;
    standing = is_enough ? Standing::Solved : Standing::Wrong;
    if (!is_enough) {
      words = lets_go(*goal) + (outcome->winner ? " It is lost: " : " It is a draw: ") +
              ending_words(game_.rules(), *outcome, course_->players());
    }
  }
  standing_ = standing;
  words_ = std::move(words);
  hint_.reset();
  hints_asked_ = 0;
  if (standing != Standing::Solved) return;
  course_->on_solved();
  words_ = trimmed(words_ + ' ' + course_->praise(game_, naming()));
}

// The first hint is found unasked, so that a slow judge gets ready while the player thinks.
void Exercise::consult() {
  const bool wants_hint =
      standing_ == Standing::Playing && !hint_ && (hints_asked_ > 0 || game_.ply() == 0);
  if (is_prepared_ && !ruling_ && (standing_ == Standing::Waiting || wants_hint))
    hear(course_->judge(game_, naming()));
  on_change_();
}

void Exercise::hear(const Ruling& ruling) {
  if (standing_ != Standing::Playing) {
    for (const Move& move : ruling.line) game_.play(move);
    enter(ruling.standing, ruling.words);
  } else if (!ruling.line.empty()) {
    hint_ = ruling.line.front();
  }
  if (!ruling.later) return;
  ruling_ = thinker_.start([this, later = ruling.later, game = game_](Thinker& thinker) {
    const std::optional<Ruling> rest = later(thinker);
    if (!rest) return;
    thinker.tell([this, game, rest] {
      ruling_.reset();
      if (std::ranges::equal(game.positions(), game_.positions())) hear(*rest);
      consult();
    });
  });
}

}  // namespace lele
