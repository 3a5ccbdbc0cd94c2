#include "ui/store/record_file.h"

#include <unistd.h>

#include <algorithm>

#include "base/overwrite.h"
#include "base/text.h"
#include "engine/pdn/splice.h"
#include "engine/pdn/writer.h"

namespace lele {
namespace {

constexpr std::size_t kLongestRecordFile = 1 << 26;

}  // namespace

Result<RecordFile> RecordFile::open(const fs::path& path) {
  RecordFile file;
  file.path_ = path;
  const Result<std::string> text = file.contents();
  if (!text) return text.error();
  const Result<fs::path> target = link_target(path);
  if (!target) return target.error();
  std::error_code error;
  if (access((fs::exists(path, error) ? path : target->parent_path()).c_str(), W_OK) != 0)
    return file_error(path);
  if (!may_take_games(*text))
    return Error{printable(path.string()) + " already holds something else; choose another name"};
  return file;
}

Result<std::string> RecordFile::contents() const {
  std::error_code ignored;
  if (!fs::exists(path_, ignored)) return std::string();
  return read_file(path_, kLongestRecordFile);
}

// A game of ours that someone has since annotated is not written over.
Result<std::string> RecordFile::without_ours(const std::string& bytes) const {
  const auto notes_in = [](std::string_view text) {
    return std::ranges::count_if(text.substr(std::min(text.find("\n\n"), text.size())), [](char c) {
      return std::string_view("{(!?$").find(c) != std::string_view::npos;
    });
  };
  bool is_annotated = false;
  Result<std::string> rest = without_games(bytes, [&](const Record& record, std::size_t /*index*/) {
    const auto ours = std::ranges::find(games_, record.tag("LeleId"), &Entry::id);
    if (ours == games_.end()) return false;
    is_annotated = is_annotated || notes_in(pdn_text(record)) > notes_in(ours->text);
    return true;
  });
  if (is_annotated || !may_take_games(bytes))
    return Error{printable(path_.string()) + " was changed by something else, so it is left alone"};
  return rest;
}

Failure RecordFile::write(std::span<const Entry> games) {
  for (const Entry& game : games) {
    const auto known = std::ranges::find(games_, game.id, &Entry::id);
    known == games_.end() ? games_.emplace_back(game) : * known = game;
  }
  const Result<std::string> now = contents();
  if (!now) return now.error();
  const bool is_as_left = *now == written_ && games_.size() == games_written_;
  const Result<std::string> others = is_as_left ? others_ : without_ours(*now);
  if (!others) return others.error();
  std::string ours;
  for (const Entry& each : games_) ours += each.text;
  Result<std::string> whole = with_games_added(*others, ours);
  if (!whole) return Error{printable(path_.string()) + ": " + whole.error().message};
  if (whole->size() > kLongestRecordFile) return Error{printable(path_.string()) + " is full"};
  std::error_code ignored;
  if (Failure failure = fs::exists(path_, ignored) ? overwrite_file(path_, *now, *whole)
                                                   : write_file(path_, *whole))
    return failure;
  others_ = *others;
  written_ = std::move(*whole);
  games_written_ = games_.size();
  return std::nullopt;
}

}  // namespace lele
