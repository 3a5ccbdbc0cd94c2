#include "ui/link/connection.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>

namespace lele {
namespace {

std::optional<uid_t> peer_account(const Descriptor& socket) {
#ifdef __linux__
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0) return peer.uid;
#else
  uid_t account = 0;
  gid_t group = 0;
  if (getpeereid(socket.number(), &account, &group) == 0) return account;
#endif
  return std::nullopt;
}

bool stop_blocking(const Descriptor& socket) {
  return socket && fcntl(socket.number(), F_SETFL, O_NONBLOCK) == 0 &&
         fcntl(socket.number(), F_SETFD, FD_CLOEXEC) == 0;
}

// `call` is bind or connect.
Descriptor socket_for(const fs::path& path, int (*call)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  if (path.native().size() >= sizeof address.sun_path) {
    errno = ENAMETOOLONG;
    return {};
  }
  path.native().copy(address.sun_path, sizeof address.sun_path);
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM, 0));
  const bool works =
      stop_blocking(socket) &&
      call(socket.number(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
  return works ? std::move(socket) : Descriptor();
}

bool would_block() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

std::optional<Connection> Connection::to(const fs::path& socket) {
  const auto owner = socket_owner(socket);
  errno = ENOENT;
  if (!owner) return std::nullopt;
  auto connection = over(socket_for(socket, connect));
  if (!connection || connection->account() == *owner) return connection;
  errno = EPERM;  // It became a link to something else in the moment between.
  return std::nullopt;
}

std::optional<Connection> Connection::over(Descriptor socket) {
  const auto account = stop_blocking(socket) ? peer_account(socket) : std::nullopt;
  if (!account) return std::nullopt;
  return Connection(std::move(socket), *account);
}

void Connection::send(std::string_view line) {
  if (has_ended()) return;
  unsent_.append(line) += '\n';
  flush();
  if (unsent_.size() > kMostUnsent) socket_ = Descriptor();
}

// A failure is left for reading to find, since the other end's last words may say why.
void Connection::flush() {
  if (unsent_.empty()) return;
  const ssize_t sent = ::send(socket_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (sent >= 0) {
    unsent_.erase(0, sent);
  } else if (!would_block()) {
    unsent_.clear();
  }
}

std::optional<std::string> Connection::next_line() {
  if (has_ended()) return std::nullopt;
  flush();
  const Timer::time_point now = Timer::now();
  if (!limiter_.allows(now)) return std::nullopt;
  std::optional<std::string> line = reader_.next();
  if (line ? line->size() > kLongestLine : reader_.has_ended() || reader_.is_overlong())
    socket_ = Descriptor();
  if (has_ended() || !line) return std::nullopt;
  limiter_.count(now);
  return line;
}

void Connection::add_to(Watch& watch) const {
  if (has_ended()) return watch.until(Timer::time_point{});
  if (!unsent_.empty()) watch.to_write.push_back(socket_.number());
  if (limiter_.allows(Timer::now())) {
    reader_.add_to(watch);
  } else {
    watch.until(limiter_.next_allowed());
  }
}

Result<ListeningSocket> ListeningSocket::at(const fs::path& path) {
  // A chmod afterwards could be led astray by a link, and older C libraries cannot forbid that.
  Descriptor socket;
  without_umask([&] { socket = socket_for(path, bind); });
  if (!socket) return file_error(path);
  ListeningSocket listener(std::move(socket), path);
  if (listen(listener.socket_.number(), SOMAXCONN) != 0) return file_error(path);
  return listener;
}

ListeningSocket::~ListeningSocket() {
  if (socket_ && socket_owner(path_) == geteuid()) unlink(path_.c_str());
}

std::optional<Connection> ListeningSocket::accept() {
  const Timer::time_point now = Timer::now();
  if (!limiter_.allows(now)) return std::nullopt;
  Descriptor caller(::accept(socket_.number(), nullptr, nullptr));
  // A failure counts too, or running out of descriptors would keep the loop spinning.
  if (caller || !would_block()) limiter_.count(now);
  return Connection::over(std::move(caller));
}

void ListeningSocket::add_to(Watch& watch) const {
  if (limiter_.allows(Timer::now())) {
    watch.to_read.push_back(socket_.number());
  } else {
    watch.until(limiter_.next_allowed());
  }
}

std::optional<uid_t> socket_owner(const fs::path& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0 || !S_ISSOCK(status.st_mode)) return std::nullopt;
  return status.st_uid;
}

}  // namespace lele
