#include "ui/store/unsaved_notes.h"

#include <sstream>

#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"
#include "ui/store/key_values.h"

namespace lele {
namespace {

constexpr std::size_t kLongestNotes = 9 * kLongestGame;  // Bytes, for two games and a heading.

std::size_t count_in(std::string_view text) {
  return parse_number<std::size_t>(text, 0, -1).value_or(0);
}

}  // namespace

std::string UnsavedNotes::text() const {
  std::string choices;
  for (const std::size_t choice : bookmark.choices) choices += std::to_string(choice) + ' ';
  KeyValues heading;
  heading.set("% format", "1");
  heading.set_path("% file", source);
  heading.set("% game", std::to_string(index + 1));
  heading.set("% ply", std::to_string(bookmark.ply));
  heading.set("% choices", choices);
  return heading.text() + '\n' + pdn_text(changed) + pdn_text(original);
}

Result<UnsavedNotes> UnsavedNotes::read(const fs::path& path) {
  const Result<std::string> text = read_file(path, kLongestNotes);
  if (!text) return text.error();
  const std::size_t heading_end = std::min(text->find("\n\n"), text->size());
  const KeyValues heading(text->substr(0, heading_end));
  std::istringstream in(text->substr(heading_end));
  PdnReader reader(in);
  const auto changed = reader.next();
  const auto original = reader.next();
  if (heading.get("% format") != "1" || !changed || !original || changed->fault ||
      changed->start != original->start)
    return Error{printable(path.string()) + " is damaged, or is from a later version"};

  UnsavedNotes notes{.name = path.filename(),
                     .source = heading.get_path("% file"),
                     .index = count_in(heading.get("% game")) - 1,
                     .bookmark = {.ply = count_in(heading.get("% ply"))},
                     .changed = *changed,
                     .original = *original};
  const std::string choices = heading.get("% choices");
  for (const std::string_view word : words(choices))
    notes.bookmark.choices.push_back(count_in(word));
  return notes;
}

}  // namespace lele
