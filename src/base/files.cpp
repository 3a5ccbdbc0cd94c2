#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>

#include "base/random.h"
#include "base/text.h"

namespace lele {
namespace {

fs::path base_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return fs::path(chosen) / "lele";
  const char* const home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return fs::path(home) / under_home / "lele";
  return {};
}

std::mutex umask_mutex;

constexpr std::string_view kDraftPrefix = ".lele-";
constexpr std::string_view kDraftSuffix = ".tmp";

// A draft is locked for as long as its writer lives, which tells it from one that a kill has left.
Descriptor open_draft(const fs::path& path) {
  for (;;) {
    std::unique_lock lock(umask_mutex);
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    lock.unlock();
    // Where there are no locks, nobody can take it for abandoned either.
    if (!file || flock(file.number(), LOCK_EX) != 0) return file;
    // It may have been removed in the moment before the lock.
    struct stat status {};
    if (fstat(file.number(), &status) != 0 || status.st_nlink > 0) return file;
  }
}

}  // namespace

fs::path state_folder() { return base_folder("XDG_STATE_HOME", ".local/state"); }
fs::path config_folder() { return base_folder("XDG_CONFIG_HOME", ".config"); }
fs::path cache_folder() { return base_folder("XDG_CACHE_HOME", ".cache"); }

std::vector<fs::path> shared_data_folders() {
  const char* list = std::getenv("XDG_DATA_DIRS");
  if (list == nullptr || *list == '\0') list = "/usr/local/share:/usr/share";
  std::vector<fs::path> folders;
  for (const std::string_view folder : split(list, ':')) {
    if (folder.starts_with('/')) folders.push_back(fs::path(folder) / "lele");
  }
  return folders;
}

Error file_error(const fs::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return Error{printable(path.string()) + ": " + cause};
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Result<OpenFile> open_regular(const fs::path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.number(), &status) != 0) return file_error(path);
  if (!S_ISREG(status.st_mode)) return Error{printable(path.string()) + ": not a regular file"};
  const auto size = std::min<std::uintmax_t>(status.st_size, SIZE_MAX);
  return OpenFile{std::move(file), static_cast<std::size_t>(size)};
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

// On macOS fsync stops at the drive's cache. Not every file system there can go further.
bool flush_to_disk(const Descriptor& file) {
#ifdef F_FULLFSYNC
  if (fcntl(file.number(), F_FULLFSYNC) == 0) return true;
#endif
  return fsync(file.number()) == 0;
}

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
  const Result<OpenFile> file = open_regular(path);
  if (!file) return file.error();
  return read_file(*file, path, limit);
}

Result<std::string> read_file(const OpenFile& file, const fs::path& path, std::size_t limit) {
  if (file.size > limit) {
    return Error{printable(path.string()) + ": longer than " + counted(limit, "byte")};
  }
  std::string bytes(file.size, '\0');
  for (std::size_t have = 0; have < bytes.size();) {
    const ssize_t got = read(file.descriptor.number(), &bytes[have], bytes.size() - have);
    if (got < 0 && errno != EINTR) return file_error(path);
    if (got == 0) bytes.resize(have);
    if (got > 0) have += got;
  }
  return bytes;
}

Result<fs::path> link_target(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path target = fs::absolute(path, error);
  for (int links = 0; !error && links < kMostLinks; ++links) {
    if (std::error_code missing; !fs::is_symlink(target, missing)) return target;
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  errno = error ? error.value() : ELOOP;
  return file_error(path);
}

Failure make_folder(const fs::path& folder) {
  if (std::error_code missing; fs::is_directory(folder, missing)) return std::nullopt;
  if (folder.has_relative_path() && folder.has_parent_path()) {
    if (Failure failure = make_folder(folder.parent_path())) return failure;
  }
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) return file_error(folder);
  return std::nullopt;
}

bool make_shared_folder(const fs::path& folder, mode_t mode) {
  if (mkdir(folder.c_str(), 0700) != 0) return false;
  const Descriptor made(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return fchmod(made.number(), mode) == 0;
}

Failure lock_soon(const Descriptor& file, const fs::path& path) {
  for (int tries = 0; tries < 100; ++tries) {
    // On a file system with no locks, a rare clash is better than never saving.
    if (flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return Error{printable(path.string()) + " is locked by another program"};
}

Result<Descriptor> lock_folder(const fs::path& path) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!folder) return file_error(path);
  if (Failure failure = lock_soon(folder, path)) return *failure;
  return folder;
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::end(entry);
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with(kDraftPrefix) || !name.ends_with(kDraftSuffix)) continue;
    const Descriptor file(
        ::open(entry->path().c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (file && fstat(file.number(), &status) == 0 && status.st_uid == geteuid() &&
        flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
      unlink(entry->path().c_str());
    }
  }
}

Failure write_file(const fs::path& path, std::string_view bytes) {
  const Result<fs::path> resolved = link_target(path);
  if (!resolved) return resolved.error();
  const fs::path& target = *resolved;
  const fs::path folder = target.parent_path();
  if (Failure failure = make_folder(folder)) return failure;
  remove_abandoned_drafts(folder);

  const fs::path draft =
      folder / (std::string(kDraftPrefix) + std::to_string(Random::fresh_seed()) +
                std::string(kDraftSuffix));
  const Descriptor file = open_draft(draft);
  if (!file) return file_error(path);
  struct stat old {};
  if (stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & 0777);
  if (!write_all(file, bytes) || !flush_to_disk(file) ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const Error failure = file_error(path);
    unlink(draft.c_str());
    return failure;
  }
  // The new name is durable only once its folder is.
  if (const Descriptor parent{::open(folder.c_str(), O_RDONLY | O_CLOEXEC)}) flush_to_disk(parent);
  return std::nullopt;
}

void without_umask(const std::function<void()>& create) {
  const std::lock_guard lock(umask_mutex);
  const mode_t usual = umask(0);
  create();
  umask(usual);
}

}  // namespace lele
