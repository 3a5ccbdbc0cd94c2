#include "engine/pdn/record_cursor.h"

#include <algorithm>

namespace lele {

RecordCursor::RecordCursor(Record& record, const Bookmark& bookmark)
    : record_(&record), game_(*record.rules, record.start.value()) {
  set_steps({{&record.line, 0}, {&record.line, 0}, 0});
  do {
    if (game_.ply() < bookmark.choices.size()) choose(bookmark.choices[game_.ply()]);
  } while (game_.ply() < bookmark.ply && forward());
}

Bookmark RecordCursor::bookmark() const {
  Bookmark here{.ply = game_.ply()};
  for (std::size_t ply = 0; ply <= here.ply && ply < steps_.size(); ++ply)
    here.choices.push_back(steps_[ply].choice);
  return here;
}

// Replaces the steps still to come with the rest of a line.
void RecordCursor::set_steps(Step next) {
  steps_.resize(game_.ply());
  while (next.index < next.line->plies.size()) {
    steps_.push_back(next);
    const Place after{next.line, next.index + 1};
    next = {after, after, 0};
  }
}

bool RecordCursor::is_on_main_line() const {
  return game_.ply() == 0 || steps_[game_.ply() - 1].line == &record_->line;
}

bool RecordCursor::forward() {
  if (is_at_end()) return false;
  game_.play(steps_[game_.ply()].ply().move);
  return true;
}

bool RecordCursor::back() {
  // Backing out past the start of a variation leaves it.
  if (game_.ply() > 0) choose(0);
  return game_.undo();
}

void RecordCursor::go_to(std::size_t ply) {
  while (game_.ply() > ply) back();
  while (game_.ply() < ply && forward()) {
  }
}

bool RecordCursor::follow(const Move& move, std::size_t first) {
  const std::vector<Place> all = branches();
  const auto fits = [&](std::size_t i) {
    return i >= first && i < all.size() && all[i].ply().move.same_result(move);
  };
  for (std::size_t i = 0; !fits(choice()) && i < all.size(); ++i) {
    if (fits(i)) choose(i);
  }
  return fits(choice()) && forward();
}

void RecordCursor::add_branches(Place place, std::vector<Place>& found) {
  found.push_back(place);
  for (Note& note : place.ply().notes) {
    if (note.kind == Note::Kind::Variation) add_branches({&note.variation, 0}, found);
  }
}

std::vector<RecordCursor::Place> RecordCursor::branches() const {
  std::vector<Place> found;
  if (!is_at_end()) add_branches(steps_[game_.ply()].fork, found);
  return found;
}

std::vector<const Ply*> RecordCursor::choices() const {
  std::vector<const Ply*> plies;
  for (const Place& place : branches()) plies.push_back(&place.ply());
  return plies;
}

void RecordCursor::choose(std::size_t choice) {
  if (choice == this->choice()) return;
  const std::vector<Place> all = branches();
  if (choice < all.size()) set_steps({all[choice], all.front(), choice});
}

void RecordCursor::switch_choice(int way) {
  if (const std::size_t count = branches().size()) choose((choice() + count + way) % count);
}

std::vector<std::vector<Note>*> RecordCursor::notes() const {
  if (game_.ply() == 0) return {&record_->line.preface};
  const Step& step = steps_[game_.ply() - 1];
  if (step.choice == 0) return {&step.ply().notes};
  return {&step.line->preface, &step.ply().notes};
}

std::string RecordCursor::comment() const {
  std::string text;
  for (const std::vector<Note>* const list : notes()) {
    for (const Note& note : *list) {
      if (note.kind == Note::Kind::Comment) text += (text.empty() ? "" : " ") + note.text;
    }
  }
  return text;
}

}  // namespace lele
