#include "engine/pdn/splice.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/spelling.h"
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

constexpr std::string_view kReplacementText = "\uFFFD";

bool has_replacement(std::string_view text) { return text.find(kReplacementText) != text.npos; }

// The text that goes from the byte `begin` to the end of a game.
struct Rewrite {
  std::size_t begin = 0;
  std::string text;
};

// `old` is the game that the reader has just given.
Rewrite least_rewrite(const std::string& bytes, const PdnReader& reader, const Record& old,
                      Record record) {
  if (!drop_titles(old, reader.titles(), record))
    return {reader.extent().begin, std::string(trimmed(pdn_text(record)))};
  const std::string whole = pdn_text(record);
  if (reader.after_tags() > 0) {
    const auto result = standard_result(record.tag("Result"));
    const std::string moves =
        "\n\n" + movetext(record, reader.ends_with_result() ? result.value_or("*") : "*");
    const auto tags = whole_text(
        bytes.substr(reader.after_titles(), reader.after_tags() - reader.after_titles()));
    std::istringstream in(tags.value_or("") + moves);
    if (const auto again = PdnReader(in).next(); again && pdn_text(*again) == whole)
      return {reader.after_tags(), moves};
  }
  return {reader.after_titles(), std::string(trimmed(whole))};
}

}  // namespace

Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index,
                                       const Record& record, const std::atomic<bool>& stop) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<Extent> extents;
  Rewrite rewrite;
  bool has_lost_letters = false;
  for (std::optional<Record> game; !stop && (game = reader.next());) {
    if (extents.size() == index) {
      rewrite = least_rewrite(bytes, reader, *game, record);
      has_lost_letters = has_replacement(pdn_text(*game)) && has_replacement(rewrite.text);
    }
    extents.push_back(reader.extent());
  }
  if (index >= extents.size()) return Error{"the file has no game " + std::to_string(index + 1)};

  const Extent old = extents[index];
  const std::size_t begin = rewrite.begin;
  const std::string_view replaced = std::string_view(bytes).substr(begin, old.end - begin);
  const auto literal = reader.source().in_same_form(kReplacementText, replaced);
  if (has_lost_letters && (!literal || replaced.find(*literal) == replaced.npos))
    return Error{"the game has a character that cannot be read, and is shown as \uFFFD"};
  const Result<std::string> encoded_game = reader.source().in_same_form(rewrite.text, replaced);
  if (!encoded_game) return encoded_game.error();
  const std::string& game = *encoded_game;
  // Among games with no tags, ours may need blank lines to stand apart.
  for (const char* const blank : {"", "\n\n"}) {
    const std::string gap = *reader.source().in_same_form(blank);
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
