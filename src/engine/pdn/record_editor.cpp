#include "engine/pdn/record_editor.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/spelling.h"
#include "engine/pdn/writer.h"

namespace lele {
namespace {

// The oldest changes are forgotten once the states before them come to this many bytes of text.
constexpr std::size_t kMostToUndo = 2'000'000;

bool is_variation(const Note& note) { return note.kind == Note::Kind::Variation; }
bool is_comment(const Note& note) { return note.kind == Note::Kind::Comment; }

// $1 to $6 are the marks by other names.
bool is_any_mark(const Note& note) {
  return note.kind == Note::Kind::Mark ||
         (note.kind == Note::Kind::Glyph && parse_number(note.text.substr(1), 1, 6));
}

// Adds the line, and then the variations on its first move, in the order of a cursor's choices.
void add_flattened(Line line, std::vector<Line>& lines) {
  std::vector<Note> notes = std::exchange(line.plies.front().notes, {});
  const std::size_t own = lines.size();
  lines.push_back(std::move(line));
  for (Note& note : notes) {
    if (is_variation(note)) {
      add_flattened(std::move(note.variation), lines);
    } else {
      lines[own].plies.front().notes.push_back(std::move(note));
    }
  }
}

// Cuts the line at the fork, and gives each way on from there.
std::vector<Line> take_branches(const RecordCursor::Place& fork) {
  std::vector<Ply>& plies = fork.line->plies;
  const auto cut = plies.begin() + static_cast<std::ptrdiff_t>(fork.index);
  std::vector<Line> lines;
  add_flattened({.plies = {std::move_iterator(cut), std::move_iterator(plies.end())}}, lines);
  plies.erase(cut, plies.end());
  return lines;
}

void put_branches(std::vector<Line> lines, Line& trunk) {
  if (lines.empty()) return;
  Line& first = lines.front();
  Ply& fork = first.plies.front();
  std::vector<Note>& notes = fork.notes;
  notes.insert(notes.begin() + (fork.mark().empty() ? 0 : 1), first.preface.begin(),
               first.preface.end());
  for (Line& line : std::span(lines).subspan(1)) {
    const Ply& only = line.plies.front();
    if (line.plies.size() == 1 && line.preface.empty() && only.move.same_result(fork.move) &&
        (only.mark().empty() || fork.mark().empty())) {
      // The game ended here, and the line that now goes on had to repeat its last move.
      notes.insert(notes.begin() + (fork.mark().empty() ? 0 : 1), only.notes.begin(),
                   only.notes.end());
    } else {
      notes.push_back({Note::Kind::Variation, "", std::move(line)});
    }
  }
  std::ranges::move(first.plies, std::back_inserter(trunk.plies));
}

Result<std::string> standard_value(std::string_view tag, std::string_view typed) {
  if (tag == "Date" && !typed.empty()) return standard_date(typed);
  if (tag != "Result") return std::string(typed);
  if (typed.empty() || is_among(lower_case(typed), "* ? none unfinished")) return std::string("*");
  if (const auto result = standard_result(typed == "=" ? "draw" : typed))
    return std::string(*result);
  return Error{"a result is 1-0 if Black won, 0-1 if White won, draw, or * for none"};
}

Failure check_readable(const std::string& text) {
  std::istringstream in(text);
  const auto record = PdnReader(in).next();
  if (!record || !record->fault) return std::nullopt;
  return Error{"the game could not be read again, because " + record->fault->cause};
}

}  // namespace

bool is_setup_tag(std::string_view name) {
  return name == "FEN" || name == "GameType" || name == "Variant" || lower_case(name) == "setup";
}

RecordEditor::RecordEditor(Record record, const Bookmark& bookmark, bool has_work)
    : record_(std::move(record)),
      text_(pdn_text(record_)),
      cursor_(record_, bookmark),
      has_work_(has_work) {}

void RecordEditor::mark_saved() {
  has_work_ = false;
  for (std::deque<State>* const states : {&earlier_, &later_}) {
    for (State& each : *states) {
      each.has_work = each.text != text_;
      each.led_to.reset();
    }
  }
}

void RecordEditor::restore(State state) {
  record_ = std::move(state.record);
  text_ = std::move(state.text);
  cursor_ = RecordCursor(record_, state.bookmark);
  has_work_ = state.has_work;
}

bool RecordEditor::step(std::deque<State>& from, std::deque<State>& to) {
  if (from.empty()) return false;
  to.push_back(state());
  restore(std::move(from.back()));
  from.pop_back();
  return true;
}

// `change` says where the cursor goes.
Failure RecordEditor::edit(By by, const std::function<Bookmark()>& change) {
  State before = state();
  cursor_ = RecordCursor(record_, change());
  text_ = pdn_text(record_);
  if (Failure failure = check_readable(text_)) {
    restore(std::move(before));
    return failure;
  }
  has_work_ = has_work_ || (by == By::Person && text_ != before.text);
  later_.clear();
  earlier_.push_back(std::move(before));
  std::size_t size = 0;
  for (const State& each : earlier_) size += each.text.size();
  for (; size > kMostToUndo && earlier_.size() > 1; earlier_.pop_front())
    size -= earlier_.front().text.size();
  return std::nullopt;
}

// At the end of a line, that is the line's next move.
void RecordEditor::add_choice(const Move& move) {
  Bookmark next = cursor_.bookmark();
  const std::vector<RecordCursor::Step>& steps = cursor_.steps();
  if (next.ply < steps.size()) {
    next.choices.back() = cursor_.choices().size();
    steps[next.ply].fork.ply().notes.push_back({Note::Kind::Variation, "", {.plies = {{move}}}});
  } else {
    (steps.empty() ? &record_.line : steps.back().line)->plies.push_back({move});
  }
  ++next.ply;
  cursor_ = RecordCursor(record_, next);
}

void RecordEditor::enter(const Move& move, bool may_lengthen_game) {
  const std::size_t ply = cursor_.game().ply();
  // A variation stands in place of a move, so one that goes on from the end repeats the last.
  if (!may_lengthen_game && ply > 0 && ply == record_.line.plies.size() &&
      cursor_.is_on_main_line()) {
    const Move last = record_.line.plies.back().move;
    cursor_.back();
    if (!cursor_.follow(last, 1)) add_choice(last);
  }
  if (!cursor_.follow(move)) add_choice(move);
}

Failure RecordEditor::play(const Move& move, By by) {
  Failure failure = edit(by, [&] {
    enter(move, by == By::Person && record_.tag("Result") == "*" && !record_.fault);
    return cursor_.bookmark();
  });
  if (!failure && by == By::Program) earlier_.back().led_to = cursor_.bookmark();
  return failure;
}

Failure RecordEditor::correct(const Move& move) {
  return edit(By::Person, [&] {
    const std::size_t ply = cursor_.game().ply();
    std::vector<Ply>& plies = record_.line.plies;
    if (ply == plies.size()) plies.emplace_back();
    if (std::exchange(plies[ply].move, move) == move) return Bookmark{.ply = ply + 1};
    Position position = cursor_.game().position().after(move);
    for (std::size_t later = ply + 1; later < plies.size(); ++later) {
      const MoveList legal = record_.rules->moves(position);
      Ply& next = plies[later];
      auto same = std::ranges::find_if(
          legal, [&](const Move& each) { return each.same_result(next.move); });
      if (same == legal.end()) {
        plies.resize(later);
        break;
      }
      next.move = *same;
      // They were of a position that no longer comes up.
      std::erase_if(next.notes, is_variation);
      position = position.after(next.move);
    }
    return Bookmark{.ply = ply + 1};
  });
}

void RecordEditor::drop_moves_left_behind() {
  const Bookmark here = cursor_.bookmark();
  const auto is_left = [&](const Bookmark& place) {
    return here.ply < place.ply || !std::ranges::equal(std::span(here.choices).first(place.ply),
                                                       std::span(place.choices).first(place.ply));
  };
  for (; !earlier_.empty() && earlier_.back().led_to && is_left(*earlier_.back().led_to);
       earlier_.pop_back()) {
    earlier_.back().bookmark = here;
    restore(std::move(earlier_.back()));
  }
}

Failure RecordEditor::add_line(std::span<const Move> moves, std::string_view comment) {
  return edit(By::Person, [&] {
    const std::size_t ply = cursor_.game().ply();
    for (const Move& move : moves) enter(move, false);
    Bookmark here = cursor_.bookmark();
    here.ply = ply;
    if (!cursor_.comment().ends_with(comment))
      cursor_.notes().back()->push_back(Note::comment(comment));
    return here;
  });
}

std::optional<std::size_t> RecordEditor::variation_start() const {
  const std::vector<std::size_t> choices = cursor_.bookmark().choices;
  for (std::size_t ply = choices.size(); ply-- > 0;) {
    if (choices[ply] != 0) return ply;
  }
  return std::nullopt;
}

Failure RecordEditor::promote_variation() {
  const auto ply = variation_start();
  if (!ply) return Error{"this is the main line already"};
  return edit(By::Person, [&] {
    Bookmark here = cursor_.bookmark();
    const RecordCursor::Place fork = cursor_.steps()[*ply].fork;
    std::vector<Line> lines = take_branches(fork);
    const auto chosen =
        lines.begin() + static_cast<std::ptrdiff_t>(std::exchange(here.choices[*ply], 0));
    std::rotate(lines.begin(), chosen, chosen + 1);
    put_branches(std::move(lines), *fork.line);
    return here;
  });
}

Failure RecordEditor::delete_from(std::size_t ply) {
  return edit(By::Person, [&] {
    Bookmark before{cursor_.bookmark().choices, ply};
    before.choices.resize(ply);
    const RecordCursor::Step step = cursor_.steps()[ply];
    std::vector<Line> lines = take_branches(step.fork);
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(step.choice));
    put_branches(std::move(lines), *step.fork.line);
    return before;
  });
}

Failure RecordEditor::delete_variation() {
  const auto ply = variation_start();
  return ply ? delete_from(*ply) : Error{"this is the main line, not a variation"};
}

Failure RecordEditor::delete_last_move() {
  const std::size_t ply = cursor_.game().ply();
  return ply > 0 ? delete_from(ply - 1) : Error{"no move has been made yet"};
}

Failure RecordEditor::set_comment(std::string_view text) {
  Note comment = Note::comment(trimmed(text).empty() ? "" : text);
  if (comment.text == cursor_.comment()) return std::nullopt;
  return rewrite(
      [&](Record&) {
        const auto lists = cursor_.notes();
        for (std::vector<Note>* const list : lists) std::erase_if(*list, is_comment);
        std::vector<Note>& notes = *lists.back();
        if (!comment.text.empty())
          notes.insert(std::ranges::find_if(notes, is_variation), std::move(comment));
      },
      By::Person);
}

Failure RecordEditor::set_mark(std::string_view mark) {
  if (cursor_.game().ply() == 0) return Error{"no move has been made yet"};
  return rewrite(
      [&](Record&) {
        std::vector<Note>& notes = *cursor_.notes().back();
        std::erase_if(notes, is_any_mark);
        if (!mark.empty()) notes.insert(notes.begin(), {Note::Kind::Mark, std::string(mark)});
      },
      By::Person);
}

Failure RecordEditor::set_tag(std::string_view name, std::string_view value) {
  if (name.empty() || !is_letter(name.front()) ||
      !std::ranges::all_of(name, [](char c) { return is_alphanumeric(c) || c == '_'; }))
    return Error{"a tag's name is a letter, and then letters, digits or _"};
  const std::string tag = standard_tag_name(name);
  if (is_setup_tag(tag)) return Error{"the tag " + tag + " sets the game up, and cannot change"};
  value = trimmed(value);
  if (first_characters(value, kLongestTag) != value)
    return Error{"a tag has at most " + counted(kLongestTag, "character")};
  const Result<std::string> spelled =
      value == record_.tag(tag) ? std::string(value) : standard_value(tag, value);
  if (!spelled) return spelled.error();
  value = *spelled;

  const auto rank = [](const Tag& each) { return std::ranges::find(kUsualTags, each.name); };
  return rewrite(
      [&](Record& record) {
        std::vector<Tag>& tags = record.tags;
        auto place = std::ranges::find(tags, tag, &Tag::name);
        if (place != tags.end()) {
          place = tags.erase(place);
        } else {
          place = std::ranges::find_if(tags, [&](const Tag& t) { return rank(t) > rank({tag}); });
        }
        if (!value.empty()) tags.insert(place, {tag, printable(value)});
      },
      By::Person);
}

Failure RecordEditor::rewrite(const std::function<void(Record&)>& change, By by) {
  return edit(by, [&] {
    Bookmark here = cursor_.bookmark();
    change(record_);
    return here;
  });
}

Failure RecordEditor::revert_to(const Record& saved) {
  while (!cursor_.is_on_main_line()) cursor_.back();
  Failure failure = rewrite([&](Record& record) { record = saved; }, By::Person);
  if (!failure) has_work_ = false;
  return failure;
}

}  // namespace lele
