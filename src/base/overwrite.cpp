// The journal of a write is two files: NAME.before is the copy, and NAME.after holds the path, a
// zero byte and the new bytes. The second exists only while the user's file may be half written.
#include "base/overwrite.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <limits>

#include "base/random.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::size_t kAnySize = std::numeric_limits<std::size_t>::max();

fs::path journal_folder() { return state_folder().empty() ? "" : state_folder() / "writing"; }

fs::path copy_beside(fs::path journal) { return journal.replace_extension(".before"); }

void remove_journal(const fs::path& journal) {
  unlink(journal.c_str());
  unlink(copy_beside(journal).c_str());
}

// The lock keeps two logins from both finding the file unchanged.
Result<Descriptor> open_to_change(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
  if (!file) return file_error(path);
  if (Failure failure = lock_soon(file, path)) return *failure;
  return file;
}

// Only from the first byte that differs.
bool change_bytes(const Descriptor& file, std::string_view now, std::string_view wanted) {
  const auto same = std::ranges::mismatch(now, wanted).in1 - now.begin();
  return lseek(file.number(), same, SEEK_SET) == same && write_all(file, wanted.substr(same)) &&
         ftruncate(file.number(), static_cast<off_t>(wanted.size())) == 0 && flush_to_disk(file);
}

bool put_back(const Descriptor& file, const fs::path& path, std::string_view before) {
  const Result<std::string> now = read_file(path, kAnySize);
  return now && change_bytes(file, *now, before);
}

// After a power cut, any block may be old or new, and one that was being added may be zeros.
bool is_mixture(std::string_view now, std::string_view before, std::string_view after) {
  if (now.size() < std::min(before.size(), after.size()) ||
      now.size() > std::max(before.size(), after.size()))
    return false;
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (now[i] != (i < before.size() ? before[i] : '\0') &&
        (i >= after.size() || now[i] != after[i]))
      return false;
  }
  return true;
}

// Returns what to tell the user, if anything.
std::string undo_write(const fs::path& journal) {
  const Result<std::string> entry = read_file(journal, kAnySize);
  if (!entry) return "";
  const fs::path path = entry->c_str();
  const std::string_view after =
      std::string_view(*entry).substr(std::min(path.native().size() + 1, entry->size()));
  const Result<Descriptor> file = open_to_change(path);
  const Result<std::string> before = read_file(copy_beside(journal), kAnySize);
  // The writer was alive after all, and has finished.
  if (!before || access(journal.c_str(), F_OK) != 0) return "";

  const std::string start = "a save into " + printable(path.string()) + " was cut short";
  const std::string copy = "; its earlier text is in " + printable(copy_beside(journal).string());
  const Result<std::string> now = read_file(path, kAnySize);
  if (now && (*now == *before || *now == after)) {
    if (file) remove_journal(journal);
    return "";
  }
  if (!now || !is_mixture(*now, *before, after)) {
    unlink(journal.c_str());
    return start + ", and the file has changed or gone since" + copy;
  }
  if (!file || !put_back(*file, path, *before)) return start + ", and cannot be undone yet" + copy;
  remove_journal(journal);
  return start + ", so the file is back as it was";
}

}  // namespace

Failure overwrite_file(const fs::path& path, std::string_view before, std::string_view after) {
  const Result<Descriptor> file = open_to_change(path);
  if (!file) return file.error();
  if (const Result<std::string> now = read_file(path, before.size()); !now || *now != before)
    return Error{printable(path.filename().string()) + " has changed meanwhile"};
  if (journal_folder().empty()) return no_home();

  const fs::path journal = journal_folder() / (std::to_string(Random::fresh_seed()) + ".after");
  Failure failure = write_file(copy_beside(journal), before);
  if (!failure) failure = write_file(journal, (fs::absolute(path).string() + '\0').append(after));
  if (failure) {
    failure->message = "no safety copy can be made: " + failure->message;
  } else if (!change_bytes(*file, before, after)) {
    failure = file_error(path);
    if (!put_back(*file, path, before)) return failure;
  }
  remove_journal(journal);
  return failure;
}

std::vector<std::string> undo_broken_writes() {
  std::vector<std::string> notices;
  std::error_code error;
  for (fs::directory_iterator entry(journal_folder(), error); entry != fs::end(entry);
       entry.increment(error)) {
    if (entry->path().extension() != ".after") continue;
    if (std::string notice = undo_write(entry->path()); !notice.empty())
      notices.push_back(std::move(notice));
  }
  return notices;
}

}  // namespace lele
