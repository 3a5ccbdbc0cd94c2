// What two logins say to each other, as lele-link(7) describes it. Every parser here takes any
// bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "ui/play/match.h"

namespace lele {

inline constexpr int kProtocol = 2;

// A line's first word, and what follows it.
struct Message {
  explicit Message(std::string_view line);

  std::string_view verb;
  std::string_view rest;
};

Error other_version(std::string_view version);
inline Error not_understood(const Message& message) {
  return {"the other program sent " + in_quotes(message.verb) + ", which makes no sense here"};
}
// Safe to show, and no longer than a line of chat.
std::string peer_text(std::string_view text);

// What a listener tells everyone who calls.
struct Invitation {
  enum class SeatIs : std::uint8_t { Free, Kept, Taken, Tournament };

  SideColours colours{};
  std::optional<TimeControl> clock;
  SeatIs seat = SeatIs::Taken;
  Pairing pairing;  // As the host has it.
  // As the two have chosen them, and so not to be trusted. Any of these three may be empty.
  std::string hosts_name;
  std::string partners_name;
  std::string opening;
  Login host;
  fs::path socket;
  Failure unreadable;  // It is of another version, and only the host is known.

  std::string text() const;
  // `account` is the kernel's word for who sent it.
  static Result<Invitation> parse(std::string_view line, uid_t account);

  bool may_join(const Login& login) const;
  // Then the host is its organiser, and `opening` says how far it has got.
  bool is_tournament() const { return seat == SeatIs::Tournament; }
};

// A caller's answer.
struct Hello {
  enum class Role : std::uint8_t { Join, Return, Watch };

  Role role;
  std::string guest;
  Side first_side = Side::First;  // Of one who returns: their side in the match's first game.
  std::string name;               // Of one who joins. It may be empty.

  std::string text() const;
  static Result<Hello> parse(std::string_view line);
};

// A command names the ply or the offer that it is meant for, so that it never meets another.
std::string command_text(const Match& match, const Command& command);
// The same, of the command that caused an event.
std::string command_text(const Match& match, const Event& event);
Result<Command> parse_command(const Match& match, Side by, std::string_view text);

std::string chat_text(const ChatLine& line);
Result<ChatLine> parse_chat(Side by, std::string_view rest);

// A side's time, as a field. It is 0 in a game with no clock.
std::string time_text(const Match& match, Side side, Timer::time_point now);
std::optional<Milliseconds> parse_time(std::string_view field);

// What the referee has done, with the clock as it then stood.
std::string done_text(const Match& match, const Event& event, Timer::time_point now);
struct Done {
  Command command;
  std::string_view text;  // The command's own.
  BySide<Milliseconds> times;
};
Result<Done> parse_done(const Match& match, std::string_view rest);

// A whole match, with nothing that is one side's own. A watcher's has no chat.
struct Copy {
  MatchState match;
  std::optional<Side> yours;  // The receiver's side.
  bool paused = false;
};

std::vector<std::string> copy_lines(const Copy& copy, Timer::time_point now);

class CopyReader {
 public:
  static constexpr std::size_t kLongestCopy = 256 << 10;

  static bool takes(const Message& message) {
    return message.verb == "pdn" || message.verb == "part" || message.verb == "end";
  }
  // Gives the copy once its last line has come.
  Result<std::optional<Copy>> read(const Message& message);

 private:
  std::string text_;
};

}  // namespace lele
