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

// Two files with the same list are read the same.
std::vector<std::uint32_t> fingerprints_of(const std::string& bytes) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<std::uint32_t> prints;
  while (const auto game = reader.next()) prints.push_back(checksum(pdn_text(*game)));
  return prints;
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

Result<std::string> with_games_added(const std::string& bytes, const std::string& text) {
  if (bytes.empty()) return text;
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<std::uint32_t> wanted;
  while (const auto game = reader.next()) wanted.push_back(checksum(pdn_text(*game)));
  std::ranges::copy(fingerprints_of(text), std::back_inserter(wanted));
  const std::string blank_line = *reader.source().in_same_form("\n\n");
  const Result<std::string> added = reader.source().in_same_form(text);
  if (!added) return added.error();
  std::string whole = bytes + (bytes.ends_with(blank_line) ? "" : blank_line) + *added;
  if (fingerprints_of(whole) == wanted) return whole;
  return Error{"a game cannot be added without changing how the last one is read"};
}

Result<std::string> without_games(
    const std::string& bytes, const std::function<bool(const Record&, std::size_t index)>& goes) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<std::uint32_t> wanted;
  std::string rest;
  std::size_t copied = 0;
  for (std::size_t index = 0; const auto game = reader.next(); ++index) {
    if (!goes(*game, index)) {
      wanted.push_back(checksum(pdn_text(*game)));
      continue;
    }
    rest.append(bytes, copied, reader.extent().begin - copied);
    copied = reader.extent().end;
    // The blank line after it goes too, if one is left before it.
    const std::string blank_line = *reader.source().in_same_form("\n\n");
    if ((rest.empty() || rest.ends_with(blank_line)) &&
        bytes.compare(copied, blank_line.size(), blank_line) == 0)
      copied += blank_line.size();
  }
  if (copied == 0) return bytes;
  rest.append(bytes, copied);
  if (fingerprints_of(rest) == wanted) return rest;
  return Error{"this game cannot be taken out without changing how those round it are read"};
}

std::size_t count_games(const std::string& bytes) { return fingerprints_of(bytes).size(); }

bool may_take_games(const std::string& bytes) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  while (const auto game = reader.next()) {
    if (!game->fault && (!game->line.plies.empty() || !game->tag("Black").empty())) return true;
  }
  const auto text = whole_text(bytes);
  return text && trimmed(*text).empty();
}

}  // namespace lele
