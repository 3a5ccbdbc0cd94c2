#include "ui/store/game_locks.h"

#include <fcntl.h>

#include <thread>

#include "base/text.h"
#include "base/time.h"

namespace lele {
namespace {

struct flock lock_on(const std::string& id, short type) {
  struct flock lock {};
  lock.l_type = type;
  lock.l_whence = SEEK_SET;
  lock.l_start = checksum(id) / 4;
  lock.l_len = 1;
  return lock;
}

}  // namespace

int GameLocks::descriptor() {
  if ((!file_ || !*file_) && folder_.is_absolute() && make_folder(folder_).succeeded())
    file_ = std::make_shared<Descriptor>(
        open((folder_ / "locks").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  return file_ ? file_->number() : -1;
}

GameLocks::Hold GameLocks::hold(const std::string& id) {
  if (Hold ours = holds_[id].lock()) return ours;
  struct flock lock = lock_on(id, F_WRLCK);
  const int number = descriptor();
  if (fcntl(number, F_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES)) return nullptr;
  Hold held(this, [file = file_, number, id](const void* /*locks*/) {
    struct flock unlock = lock_on(id, F_UNLCK);
    fcntl(number, F_SETLK, &unlock);
  });
  holds_[id] = held;
  return held;
}

std::optional<pid_t> GameLocks::holder(const std::string& id) {
  struct flock lock = lock_on(id, F_WRLCK);
  if (fcntl(descriptor(), F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) return std::nullopt;
#ifdef __FreeBSD__
  if (lock.l_sysid != 0) return 0;
#endif
  return lock.l_pid;
}

bool GameLocks::is_freed_soon(const std::string& id) {
  const Timer::time_point start = Timer::now();
  while (holder(id) && since(start) < Milliseconds{1500})
    std::this_thread::sleep_for(Milliseconds{5});
  return !holder(id);
}

Failure GameLocks::take_over(const std::string& id) {
  const auto process = holder(id);
  if (!process) return std::nullopt;
  if (*process <= 0) return Error{"that game is open on another machine; quit it there"};
  kill(*process, kTakeoverSignal);
  kill(*process, SIGCONT);
  if (is_freed_soon(id)) return std::nullopt;
  if (holder(id) == process) kill(*process, SIGKILL);
  return is_freed_soon(id) ? Failure() : Error{"the other login does not let go of that game"};
}

}  // namespace lele
