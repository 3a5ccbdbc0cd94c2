#include "ui/store/record_file.h"

#include <unistd.h>

#include <algorithm>

#include "base/overwrite.h"
#include "engine/pdn/writer.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

constexpr std::size_t kLongestRecordFile = 1 << 26;

}  // namespace

Result<RecordFile> RecordFile::open(const fs::path& path, const MatchState& match) {
  RecordFile file;
  file.path_ = path;
  const Result<std::string> text = file.contents();
  if (!text) return text.error();
  const Result<fs::path> target = link_target(path);
  if (!target) return target.error();
  std::error_code error;
  if (access((fs::exists(path, error) ? path : target->parent_path()).c_str(), W_OK) != 0)
    return file_error(path);
  if (text->empty()) return file;

  const std::size_t last = text->rfind("\n\n[Event ");
  file.written_ = *text;
  file.earlier_ = text->substr(0, last == std::string::npos ? 0 : last + 2);
  const std::string latest = text->substr(file.earlier_.size());
  const Result<MatchState> held = parse_match(latest);
  if (held && held->id == match.id && pdn_text(record_of(*held, Timer::now())) == latest)
    return file;
  return Error{printable(path.string()) + " already holds something else; choose another name"};
}

Result<std::string> RecordFile::contents() const {
  std::error_code ignored;
  if (!fs::exists(path_, ignored)) return std::string();
  return read_file(path_, kLongestRecordFile);
}

Failure RecordFile::write(const std::string& id, const std::string& text) {
  auto game = std::ranges::find(games_, id, &Entry::id);
  if (game == games_.end()) game = games_.insert(game, {id, ""});
  game->text = text;

  const Result<std::string> now = contents();
  if (!now) return now.error();
  if (!now->empty() && *now != written_) {
    return Error{printable(path_.string()) + " was changed by something else, so it is left alone"};
  }
  std::string whole = earlier_;
  for (const Entry& each : games_) whole += each.text;
  if (whole.size() > kLongestRecordFile) return Error{printable(path_.string()) + " is full"};
  std::error_code ignored;
  Failure failure =
      fs::exists(path_, ignored) ? overwrite_file(path_, *now, whole) : write_file(path_, whole);
  if (!failure) written_ = std::move(whole);
  return failure;
}

}  // namespace lele
