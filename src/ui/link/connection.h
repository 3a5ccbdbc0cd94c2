// Lines of text over a Unix socket. Nothing here ever waits for the other end.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "base/event_loop.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/rate_limiter.h"

namespace lele {

class Connection {
 public:
  static constexpr std::size_t kLongestLine = 1024;
  static constexpr std::size_t kMostUnsent = 320 << 10;

  // If either fails, errno says why.
  static std::optional<Connection> to(const fs::path& socket);
  static std::optional<Connection> over(Descriptor socket);

  // At the other end, by the kernel's word.
  uid_t account() const { return account_; }
  // The other end has gone, sent too long a line, or left too much unread.
  bool has_ended() const { return !socket_; }

  void send(std::string_view line);
  // Lines that come too fast wait their turn. This also sends what could not be sent before.
  std::optional<std::string> next_line();
  void add_to(Watch& watch) const;

 private:
  Connection(Descriptor socket, uid_t account)
      : socket_(std::move(socket)),
        account_(account),
        reader_(socket_.number(), kLongestLine, LineReader::Ends::LineFeed) {}

  void flush();

  Descriptor socket_;
  uid_t account_;
  LineReader reader_;
  std::string unsent_;
  RateLimiter limiter_{Milliseconds{5}, 256};
};

// A socket that any account may connect to. Its name goes when it does.
class ListeningSocket {
 public:
  static Result<ListeningSocket> at(const fs::path& path);
  ListeningSocket(ListeningSocket&&) = default;
  ListeningSocket& operator=(ListeningSocket&&) = delete;
  ~ListeningSocket();

  const fs::path& path() const { return path_; }
  // Callers that come too fast wait their turn.
  std::optional<Connection> accept();
  void add_to(Watch& watch) const;

 private:
  ListeningSocket(Descriptor socket, fs::path path)
      : socket_(std::move(socket)), path_(std::move(path)) {}

  Descriptor socket_;
  fs::path path_;
  RateLimiter limiter_{Milliseconds{10}, 128};
};

// Whose it is, if it is a socket and not a link to one.
std::optional<uid_t> socket_owner(const fs::path& path);

}  // namespace lele
