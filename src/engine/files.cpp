#include "engine/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "engine/random.h"
#include "engine/text.h"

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

struct OpenFile {
  Descriptor descriptor;
  std::size_t size;
};

Result<OpenFile> open_regular(const fs::path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.number(), &status) != 0) return file_error(path);
  if (!S_ISREG(status.st_mode)) return Error{printable(path.string()) + ": not a regular file"};
  return OpenFile{std::move(file), static_cast<std::size_t>(status.st_size)};
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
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

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
  const Result<OpenFile> file = open_regular(path);
  if (!file) return file.error();
  if (file->size > limit) {
    return Error{printable(path.string()) + ": longer than " + counted(limit, "byte")};
  }
  std::string bytes(file->size, '\0');
  for (std::size_t have = 0; have < bytes.size();) {
    const ssize_t got = read(file->descriptor.number(), &bytes[have], bytes.size() - have);
    if (got < 0 && errno != EINTR) return file_error(path);
    if (got == 0) bytes.resize(have);
    if (got > 0) have += got;
  }
  return bytes;
}

Failure write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // Write through a symbolic link, not over it.
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  const fs::path folder = target.parent_path();
  if (!error) fs::create_directories(folder, error);
  if (error) return Error{printable(path.string()) + ": " + error.message()};

  const fs::path draft = folder / (".lele-" + std::to_string(Random::fresh_seed()) + ".tmp");
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) return file_error(path);
  struct stat old {};
  if (stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & 0777);
  if (!write_all(file, bytes) || fsync(file.number()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const Error failure = file_error(path);
    unlink(draft.c_str());
    return failure;
  }
  // The new name is durable only once its folder is.
  if (const Descriptor parent{::open(folder.c_str(), O_RDONLY | O_CLOEXEC)}) fsync(parent.number());
  return std::nullopt;
}

Result<MappedFile> MappedFile::open(const fs::path& path) {
  const Result<OpenFile> file = open_regular(path);
  if (!file) return file.error();
  if (file->size == 0) return MappedFile({});
  void* const start =
      mmap(nullptr, file->size, PROT_READ, MAP_SHARED, file->descriptor.number(), 0);
  if (start == MAP_FAILED) return file_error(path);
  return MappedFile({static_cast<const char*>(start), file->size});
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

}  // namespace lele
