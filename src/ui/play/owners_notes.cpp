#include "ui/play/owners_notes.h"

#include <algorithm>

#include "engine/pdn/writer.h"

namespace lele {
namespace {

// We write these, but nothing depends on them.
bool is_owners_to_change(std::string_view tag) {
  return tag == "Event" || tag == "Date" || tag == "GameType";
}

}  // namespace

OwnersNotes::OwnersNotes(const Record& saved, const Record& plain) : line_(saved.line) {
  for (const Tag& tag : saved.tags) {
    if (plain.tag(tag.name).empty() || is_owners_to_change(tag.name)) tags_.push_back(tag);
  }
  while (!line_.plies.empty() && line_.plies.back().notes.empty()) line_.plies.pop_back();
}

void OwnersNotes::add_to(Record& record) const {
  const Record plain{.tags = record.tags};
  for (const Tag& tag : tags_) {
    if (plain.tag(tag.name).empty()) {
      record.tags.push_back(tag);
    } else if (is_owners_to_change(tag.name)) {
      record.set_tag(tag.name, tag.value);
    }
  }

  std::vector<Ply>& plies = record.line.plies;
  record.line.preface = line_.preface;
  auto [ours, theirs] = std::ranges::mismatch(plies, line_.plies, {}, &Ply::move, &Ply::move);
  std::copy(line_.plies.begin(), theirs, plies.begin());
  if (theirs == line_.plies.end()) return;

  Line left{.plies = {theirs, line_.plies.end()}};
  if (plies.empty()) {
    const Record taken_back{.rules = record.rules, .start = record.start, .line = left};
    record.line.preface.push_back(Note::comment("Taken back: " + movetext(taken_back, "")));
    return;
  }
  // A variation stands in place of a move, so at the end of the game it repeats the last one.
  if (ours == plies.end()) left.plies.insert(left.plies.begin(), {(--ours)->move});
  ours->notes.push_back({Note::Kind::Variation, "", std::move(left)});
}

}  // namespace lele
