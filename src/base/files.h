// Where files live, and how to read and write them without losing anything.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.h"

namespace lele {

namespace fs = std::filesystem;

// Our folders under the XDG base directories. Each is empty when there is no home to put it in.
fs::path state_folder();
fs::path config_folder();
fs::path cache_folder();
std::vector<fs::path> shared_data_folders();

inline Error no_home() { return {"there is no home folder: HOME is not set"}; }

// "PATH: what errno says".
Error file_error(const fs::path& path);

// An open file that closes itself.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_ = -1;
};

struct OpenFile {
  Descriptor descriptor;
  std::size_t size;
};
Result<OpenFile> open_regular(const fs::path& path);

// If either is false, errno says why.
bool write_all(const Descriptor& file, std::string_view bytes);
bool flush_to_disk(const Descriptor& file);

// A regular file's bytes. One that is longer than `limit` is refused.
Result<std::string> read_file(const fs::path& path, std::size_t limit);
// The same, of one that is open. `path` is for the errors.
Result<std::string> read_file(const OpenFile& file, const fs::path& path, std::size_t limit);

// Where a chain of symbolic links ends, whether or not there is a file there yet.
Result<fs::path> link_target(const fs::path& path);
// With any that are missing above it, each for its owner alone, as the XDG specification asks.
Failure make_folder(const fs::path& folder);
// With exactly that mode, whatever the umask. False if it is not made, as when it is there already.
bool make_shared_folder(const fs::path& folder, mode_t mode);
// Held until the descriptor closes. It is tried for a second, so that quitting never hangs on it.
Failure lock_soon(const Descriptor& file, const fs::path& path);
Result<Descriptor> lock_folder(const fs::path& path);

// Replaces the file in one step, and returns once the disk has it. Makes missing folders, and
// writes through a symbolic link, not over it.
Failure write_file(const fs::path& path, std::string_view bytes);
// Those of write_file, left when it was killed. It clears its own folder too.
void remove_abandoned_drafts(const fs::path& folder);

// Runs `create` with no umask. That is the whole process's, so write_file waits meanwhile.
void without_umask(const std::function<void()>& create);

}  // namespace lele
