#include "ui/store/drop_boxes.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <map>

#include "base/random.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr mode_t kBoxMode = 01733;
constexpr std::string_view kPostDraft = ".lele-draft.";
constexpr std::time_t kSecondsToWrite = 60;

// Every name ends in a random part, so that nobody can take one first.
std::string box_prefix(const Login& owner) { return "lele-box." + owner.text() + '.'; }
std::string pin_prefix(const Login& to) { return "lele-for." + to.text() + '.'; }

// The folder may be someone else's, so no link is followed and nothing is waited for.
Failure drop_file(const fs::path& path, std::string_view text) {
  const fs::path draft = path.parent_path() / (std::string(kPostDraft) + secret_word());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (file && write_all(file, text) && fchmod(file.number(), 0644) == 0 &&
      rename(draft.c_str(), path.c_str()) == 0)
    return std::nullopt;
  // The file's own name is a secret.
  const Error error = file_error(path.parent_path());
  unlink(draft.c_str());
  return error;
}

// Reads files until their author has had a fair share.
class FairReader {
 public:
  // False for junk.
  bool read(const fs::path& path, std::vector<Dropped>& files) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file && errno == ENOENT) return true;
    struct stat status {};
    if (!file || fstat(file.number(), &status) != 0 || !S_ISREG(status.st_mode) ||
        (status.st_mode & 022) != 0 || std::cmp_greater(status.st_size, DropBoxes::kLongestFile))
      return false;
    const auto size = static_cast<std::size_t>(status.st_size);
    Share& share = shares_[status.st_uid];
    share = {share.files + 1, share.bytes + size};
    if (share.files > DropBoxes::kMostFilesOfAccount ||
        share.bytes > DropBoxes::kMostBytesOfAccount)
      return false;
    Result<std::string> text = read_file({std::move(file), size}, path, size);
    if (text) files.push_back({path, status.st_uid, std::move(*text)});
    return static_cast<bool>(text);
  }

 private:
  struct Share {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };
  std::map<uid_t, Share> shares_;
};

// Nothing if there are too many.
std::optional<std::vector<fs::path>> files_in_box(const fs::path& box) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(box, error); entry != fs::end(entry); entry.increment(error)) {
    if (paths.size() == DropBoxes::kMostFiles) return std::nullopt;
    paths.push_back(entry->path());
  }
  return paths;
}

void remove_if_abandoned(const fs::path& draft) {
  struct stat status {};
  if (lstat(draft.c_str(), &status) == 0 && status.st_mtime < std::time(nullptr) - kSecondsToWrite)
    unlink(draft.c_str());
}

}  // namespace

fs::path post_folder() {
  const char* const chosen = std::getenv("LELE_LOBBY");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  std::error_code error;
  return fs::is_directory("/var/tmp", error) ? "/var/tmp" : fs::temp_directory_path(error);
}

std::string secret_word() {
  std::string word;
  for (int i = 0; i < 4; ++i) word += std::to_string(Random::fresh_seed());
  return word;
}

DropBoxes::DropBoxes(fs::path folder, Login us) : folder_(std::move(folder)), us_(std::move(us)) {
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); entry != fs::end(entry);
       entry.increment(error)) {
    if (std::string name = entry->path().filename(); name.starts_with("lele-"))
      names_.push_back(std::move(name));
  }
  std::ranges::sort(names_);
}

std::vector<fs::path> DropBoxes::starting(const std::string& prefix,
                                          std::optional<uid_t> owner) const {
  std::vector<fs::path> paths;
  for (auto name = std::ranges::lower_bound(names_, prefix);
       name != names_.end() && name->starts_with(prefix); ++name) {
    fs::path path = folder_ / *name;
    struct stat status {};
    if (!owner || (lstat(path.c_str(), &status) == 0 && status.st_uid == *owner))
      paths.push_back(std::move(path));
  }
  return paths;
}

// There are two only if two copies of the program made one in the same moment.
std::vector<fs::path> DropBoxes::boxes_of(const Login& login) const {
  std::vector<fs::path> boxes = starting(box_prefix(login), std::nullopt);
  std::erase_if(boxes, [&](const fs::path& box) {
    struct stat status {};
    return lstat(box.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
           status.st_uid != login.account || (status.st_mode & 01777) != kBoxMode;
  });
  return boxes;
}

Result<fs::path> DropBoxes::own_box() {
  if (const std::vector<fs::path> boxes = boxes_of(us_); !boxes.empty()) return boxes.front();
  make_shared_folder(folder_, 01777);
  const std::string name = box_prefix(us_) + std::to_string(Random::fresh_seed());
  if (!make_shared_folder(folder_ / name, kBoxMode)) return file_error(folder_);
  names_.insert(std::ranges::lower_bound(names_, name), name);
  return folder_ / name;
}

Failure DropBoxes::put(const Login& to, const std::string& name, std::string_view text) const {
  const std::vector<fs::path> boxes = boxes_of(to);
  if (boxes.empty()) return Error{"has no drop box in " + printable(folder_.string())};
  if (const Failure failure = drop_file(boxes.front() / name, text))
    return Error{"cannot be sent the game (" + failure->message + ')'};
  return std::nullopt;
}

std::optional<fs::file_time_type> DropBoxes::time_of(const Login& to,
                                                     const std::string& name) const {
  const std::vector<fs::path> boxes = boxes_of(to);
  if (boxes.empty()) return std::nullopt;
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(boxes.front() / name, error);
  return error ? std::nullopt : std::optional(time);
}

void DropBoxes::take_back(const Login& to, const std::string& name) const {
  for (const fs::path& box : boxes_of(to)) unlink((box / name).c_str());
}

Failure DropBoxes::pin_up(const Login& to, const std::string& label, std::string_view text) const {
  const std::string prefix = pin_prefix(to) + label + '.';
  if (!starting(prefix, us_.account).empty()) return std::nullopt;
  return drop_file(folder_ / (prefix + std::to_string(Random::fresh_seed())), text);
}

void DropBoxes::take_down(const Login& to, const std::string& label) const {
  for (const fs::path& path : starting(pin_prefix(to) + label + '.', us_.account))
    unlink(path.c_str());
}

DropBoxes::Contents DropBoxes::read() {
  Contents contents;
  FairReader reader;
  // Letters go to the first box, so what that has is the latest.
  for (const fs::path& box : boxes_of(us_)) {
    const auto paths = files_in_box(box);
    // Not all junk can be removed. The friends find the new box empty, and write again.
    if (!paths) chmod(box.c_str(), 0700);
    contents.had_junk = contents.had_junk || !paths;
    for (const fs::path& path : paths.value_or(std::vector<fs::path>())) {
      if (path.filename().string().starts_with(kPostDraft)) {
        remove_if_abandoned(path);
      } else if (!reader.read(path, contents.files) && std::remove(path.c_str()) == 0) {
        contents.had_junk = true;
      }
    }
  }
  for (const fs::path& path : starting(pin_prefix(us_), std::nullopt))
    reader.read(path, contents.files);
  return contents;
}

}  // namespace lele
