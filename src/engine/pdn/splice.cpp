#include "engine/pdn/splice.h"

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

}  // namespace

Result<std::string> with_game_replaced(const std::string& bytes, std::size_t index,
                                       const Record& record, const std::atomic<bool>& stop) {
  std::istringstream in(bytes);
  PdnReader reader(in);
  std::vector<Extent> extents;
  while (!stop && reader.next()) extents.push_back(reader.extent());
  if (index >= extents.size()) return Error{"the file has no game " + std::to_string(index + 1)};

  const Extent old = extents[index];
  const std::string game = reader.source().in_same_form(trimmed(pdn_text(record)));
  // Among games with no tags, ours may need blank lines to stand apart.
  for (const char* const blank : {"", "\n\n"}) {
    const std::string gap = reader.source().in_same_form(blank);
    std::string whole = bytes;
    whole.replace(old.begin, old.end - old.begin, gap + game + gap);
    std::vector<Extent> wanted = extents;
    wanted[index] = {old.begin + gap.size(), old.begin + gap.size() + game.size()};
    for (Extent& later : std::span(wanted).subspan(index + 1))
      later = {later.begin + whole.size() - bytes.size(), later.end + whole.size() - bytes.size()};
    if (has_extents(whole, wanted, stop)) return whole;
  }
  return Error{"this game cannot be rewritten without changing how those round it are read"};
}

}  // namespace lele
