#include "base/file_watch.h"

#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

#include <array>

namespace lele {
namespace {

constexpr std::chrono::seconds kBetweenFileLooks{10};

}  // namespace

void FileWatch::add([[maybe_unused]] const fs::path& path) {
#ifdef __linux__
  if (!events_) events_ = Descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  // A file that is removed while in use is told of only as a change in its count of links.
  constexpr auto kChanges = IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF | IN_MOVED_TO;
  if (inotify_add_watch(events_.number(), path.c_str(), kChanges) >= 0) return;
#endif
  next_look_ = Timer::now() + kBetweenFileLooks;
}

void FileWatch::add_to(Watch& watch) const {
  if (events_) watch.to_read.push_back(events_.number());
  watch.until(next_look_);
}

bool FileWatch::take_change() {
  if (next_look_ && Timer::now() >= *next_look_) {
    next_look_ = Timer::now() + kBetweenFileLooks;
    return true;
  }
  std::array<char, 4096> bytes{};
  return events_ && read(events_.number(), bytes.data(), bytes.size()) > 0;
}

}  // namespace lele
