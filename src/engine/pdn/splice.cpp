#include "engine/pdn/splice.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"

namespace lele {
namespace {

bool has_extents(const std::string& bytes, const std::vector<Extent>& extents,
                 const std::atomic<bool>& stop) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  for (const Extent& extent : extents) {
    if (stop || !reader.next() || reader.extent() != extent) return false;
  }
  return !reader.next();
}

// A heading above a game is read as its first comments. While those are unchanged, it can stay
// where it is.
bool drop_titles(const Record& old, std::size_t count, Record& record) {
  std::vector<Note>& preface = record.line.preface;
  if (std::min(old.line.preface.size(), preface.size()) < count ||
      !std::ranges::equal(std::span(old.line.preface).first(count), std::span(preface).first(count),
                          {}, &Note::text, &Note::text))
    return false;
  preface.erase(preface.begin(), preface.begin() + static_cast<std::ptrdiff_t>(count));
  return true;
}

}  // namespace

Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index, Record record,
                                       const std::atomic<bool>& stop) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<Extent> extents;
  std::size_t begin = 0;
  for (std::optional<Record> game; !stop && (game = reader.next());) {
    if (extents.size() == index)
      begin = drop_titles(*game, reader.titles(), record) ? reader.after_titles()
                                                          : reader.extent().begin;
    extents.push_back(reader.extent());
  }
  if (index >= extents.size()) return Error{"the file has no game " + std::to_string(index + 1)};

  const Extent old = extents[index];
  const std::string game = reader.source().in_same_form(trimmed(pdn_text(record)));
  // Among games with no tags, ours may need blank lines to stand apart.
  for (const char* const blank : {"", "\n\n"}) {
    const std::string gap = reader.source().in_same_form(blank);
    std::string whole = bytes;
    whole.replace(begin, old.end - begin, gap + game + gap);
    std::vector<Extent> wanted = extents;
    wanted[index] = {old.begin + (begin == old.begin ? gap.size() : 0),
                     begin + gap.size() + game.size()};
    for (Extent& later : std::span(wanted).subspan(index + 1))
      later = {later.begin + whole.size() - bytes.size(), later.end + whole.size() - bytes.size()};
    if (has_extents(whole, wanted, stop)) return whole;
  }
  return Error{"this game cannot be rewritten without changing how those round it are read"};
}

}  // namespace lele
