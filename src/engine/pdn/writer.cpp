#include "engine/pdn/writer.h"

#include <algorithm>

#include "base/text.h"
#include "engine/pdn/lexer.h"
#include "engine/pdn/spelling.h"

namespace lele {
namespace {

constexpr std::size_t kLineWidth = 79;

void write_tag(const Tag& tag, std::string& text) {
  text += '[' + tag.name + " \"";
  const std::string_view value = first_characters(tag.value, kLongestTag);
  for (const char c : value) {
    if (c == '"') text += '\\';
    text += c;
  }
  // A backslash at the very end would escape the closing quote.
  text += value.ends_with('\\') ? " \"]\n" : "\"]\n";
}

// The standard wants the moves in the notation that GameType names.
Naming naming_of(const Record& record) {
  const auto fields = split(record.tag("GameType"), ',');
  const bool is_lettered = fields.size() > 4 && lower_case(trimmed(fields[4])) == "a0";
  return is_lettered ? Naming::Coordinates : Naming::Standard;
}

class MoveWriter {
 public:
  MoveWriter(const Record& record, std::string& text)
      : record_(record), naming_(naming_of(record)), text_(text) {}

  void write_line(const Line& line, std::size_t ply) {
    write_notes(line.preface, ply);
    const Side first = record_.start.value().turn;
    for (bool needs_number = true; const Ply& played : line.plies) {
      const std::string move = record_.rules->move_text(played.move, naming_).append(played.mark());
      const bool leads = (ply % 2 == 0) == (first == Side::First);
      write_word(leads || needs_number ? move_number(first, ply) + ' ' + move : move);
      write_notes(played.notes, ply++);
      needs_number = played.notes.size() > (played.mark().empty() ? 0 : 1);
    }
  }

  // A comment counts as one word, so that it keeps its own lines.
  void write_words(std::string_view text) {
    while (!(text = trimmed(text)).empty()) {
      const std::string_view word =
          text.substr(0, text.starts_with('{') ? text.find('}') + 1 : text.find(' '));
      write_word(word);
      text.remove_prefix(word.size());
    }
  }

 private:
  void write_notes(const std::vector<Note>& notes, std::size_t ply) {
    for (const Note& note : notes) {
      if (note.kind == Note::Kind::Glyph) write_word(note.text);
      if (note.kind == Note::Kind::Comment) write_word('{' + note.text + '}');
      if (note.kind != Note::Kind::Variation) continue;
      openers_ += '(';
      write_line(note.variation, ply);
      text_ += ')';
      ++column_;
    }
  }

  void write_word(std::string_view word) {
    // At the start of a line, these would look like a tag, a line to be skipped or a new game.
    const bool may_lead = !word.starts_with('[') && !word.starts_with('%') && word != "1.";
    const std::size_t length = openers_.size() + std::min(word.size(), word.find('\n'));
    if (column_ > 0) {
      const bool wraps = may_lead && column_ + 1 + length > kLineWidth;
      text_ += wraps ? '\n' : ' ';
      column_ = wraps ? 0 : column_ + 1;
    }
    text_.append(openers_).append(word);
    const std::size_t line_end = word.rfind('\n');
    column_ = line_end == word.npos ? column_ + length : word.size() - line_end - 1;
    openers_.clear();
  }

  const Record& record_;
  Naming naming_;
  std::string& text_;
  std::string openers_;
  std::size_t column_ = 0;
};

}  // namespace

std::string move_number(Side first, std::size_t ply) {
  if (first == Side::Second) ++ply;
  return std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
}

std::string pdn_text(const Record& record) {
  std::string text;
  std::vector<Tag> tags = record.tags;
  // Anywhere else, a second Event could be read as the start of another game.
  const auto is_event = [](const Tag& tag) { return tag.name == "Event"; };
  if (std::ranges::count_if(tags, is_event) > 1)
    std::stable_partition(tags.begin(), tags.end(), is_event);
  for (const Tag& tag : tags) write_tag(tag, text);
  return text + '\n' + movetext(record) + "\n\n";
}

std::string movetext(const Record& record, std::string_view ending) {
  std::string text;
  MoveWriter writer(record, text);
  if (record.start) writer.write_line(record.line, 0);
  if (record.fault && record.start) {
    const Note rest =
        Note::comment("Not read, because " + record.fault->cause + ". " + record.fault->unread);
    writer.write_words('{' + rest.text + '}');
  } else if (record.fault) {
    writer.write_words(record.fault->unread);
  }
  writer.write_words(ending);
  return text;
}

}  // namespace lele
