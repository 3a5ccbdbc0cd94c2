#include "ui/link/lobby.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/random.h"

namespace lele {
namespace {

constexpr std::string_view kSocketSuffix = ".sock";
constexpr std::size_t kMostAskedAtOnce = 64;
constexpr std::size_t kMostSockets = 4096;
constexpr Milliseconds kTimeToAnswer{700};
constexpr Milliseconds kLongestScan{3000};

std::string socket_prefix(const std::optional<Pairing>& pairing) {
  return pairing ? "lele-" + std::to_string(pairing->id) + '-' : "lele-";
}

// TMPDIR is often each user's own, so it serves only where there is no /tmp.
fs::path usual_folder() {
  std::error_code error;
  return fs::is_directory("/tmp", error) ? "/tmp" : fs::temp_directory_path(error);
}

// A new one may only be between its bind and its listen.
void remove_if_ours_and_old(const fs::path& socket) {
  std::error_code error;
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(socket, error);
  if (!error && age > std::chrono::seconds{2} && socket_owner(socket) == geteuid())
    unlink(socket.c_str());
}

}  // namespace

fs::path Lobby::folder_from_environment() {
  const char* const chosen = std::getenv("LELE_LOBBY");
  return chosen != nullptr && *chosen != '\0' ? chosen : usual_folder();
}

bool Lobby::has_usual_folder() const { return folder == usual_folder(); }

Result<ListeningSocket> Lobby::listen(const Pairing& pairing) const {
  // As /tmp is: open to all, and each can remove only their own.
  make_shared_folder(folder, 01777);
  Result<ListeningSocket> listener =
      ListeningSocket::at(folder / (socket_prefix(pairing) + std::to_string(Random::fresh_seed()) +
                                    std::string(kSocketSuffix)));
  if (!listener) return Error{"the lobby cannot be used: " + listener.error().message};
  return listener;
}

LobbyScan::LobbyScan(const Lobby& lobby, const std::optional<Pairing>& pairing)
    : lobby_(lobby),
      partner_(pairing ? pairing->partner : std::nullopt),
      knows_whom_(pairing.has_value()),
      deadline_(Timer::now() + kLongestScan) {
  const std::string prefix = socket_prefix(pairing);
  std::error_code error;
  for (fs::directory_iterator entry(lobby.folder, error);
       entry != fs::end(entry) && unasked_.size() < kMostSockets; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with(prefix) && name.ends_with(kSocketSuffix))
      unasked_.push_back(entry->path());
  }
  ask_more();
}

void LobbyScan::ask_more() {
  if (Timer::now() >= deadline_) unasked_.clear();
  for (; !unasked_.empty() && asked_.size() < kMostAskedAtOnce; unasked_.pop_back()) {
    if (auto connection = Connection::to(unasked_.back())) {
      const bool is_partners = partner_ && partner_->account == connection->account();
      asked_.push_back(
          {unasked_.back(), std::move(*connection), Timer::now() + kTimeToAnswer, is_partners});
    } else if (errno == ECONNREFUSED) {
      remove_if_ours_and_old(unasked_.back());
    }
  }
}

void LobbyScan::add_to(Watch& watch) const {
  if (is_done()) watch.until(Timer::time_point{});
  for (const Question& question : asked_) {
    question.connection.add_to(watch);
    if (!question.may_be_late || Timer::now() < question.deadline) watch.until(question.deadline);
  }
}

bool LobbyScan::is_overdue() const {
  return std::ranges::all_of(asked_,
                             [](const Question& each) { return Timer::now() >= each.deadline; });
}

void LobbyScan::on_wake() {
  for (auto question = asked_.begin(); question != asked_.end();)
    question = is_settled(*question) ? asked_.erase(question) : std::next(question);
  ask_more();
  std::ranges::sort(found_, {}, &Invitation::socket);
}

bool LobbyScan::is_settled(Question& question) {
  const auto line = question.connection.next_line();
  const bool is_too_late = !question.may_be_late && Timer::now() >= question.deadline;
  if (!line) return question.connection.has_ended() || is_too_late;
  Result<Invitation> invitation = Invitation::parse(*line, question.connection.account());
  if (invitation &&
      (knows_whom_ || invitation->is_tournament() || lobby_.us.may_meet(invitation->host))) {
    invitation->socket = question.socket;
    found_.push_back(std::move(*invitation));
  }
  return true;
}

std::vector<Invitation> LobbyScan::wait() {
  while (!is_done()) {
    Watch watch;
    add_to(watch);
    watch.wait();
    on_wake();
  }
  return found_;
}

}  // namespace lele
