#include "base/queued_output.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace lele {

void QueuedOutput::write(std::string_view text) {
  queued_ += text;
  if (queued_.empty()) return;
  // The shell shares these flags, so they are put back at once.
  const int flags = fcntl(descriptor_, F_GETFL);
  fcntl(descriptor_, F_SETFL, flags | O_NONBLOCK);
  const ssize_t written = ::write(descriptor_, queued_.data(), queued_.size());
  if (written < 0 && errno != EAGAIN && errno != EINTR) has_failed_ = true;
  fcntl(descriptor_, F_SETFL, flags);

  if (written > 0) queued_.erase(0, written);
  if (queued_.size() > kMostQueued) has_failed_ = true;
  if (has_failed_) queued_.clear();
  if (written > 0 || !blocked_since_) blocked_since_ = Timer::now();
  if (queued_.empty()) blocked_since_.reset();
}

void QueuedOutput::add_to(Watch& watch) const {
  if (!queued_.empty()) watch.to_write.push_back(descriptor_);
}

}  // namespace lele
