#include "ui/link/protocol.h"

#include <algorithm>

#include "engine/notation.h"
#include "ui/store/letter.h"
#include "ui/store/save_format.h"
#include "ui/store/settings.h"

namespace lele {
namespace {

using WordList = std::string_view;

// Each is in the order of its type's values.
constexpr WordList kSideWords = "first second";
constexpr WordList kColourWords = "dark light";
constexpr WordList kYesOrNo = "no yes";
constexpr WordList kSeatWords = "free kept taken tournament";
constexpr WordList kRoleWords = "join return watch";
constexpr WordList kVerbWords =
    "move resign draw undo redo pause unpause rematch accept decline flag";
constexpr std::string_view kNothing = "-";
constexpr std::size_t kLongestPart = 1000;  // Bytes.

template <class T>
std::string spelled(WordList list, T value) {
  return std::string(words(list).at(static_cast<std::size_t>(value)));
}

template <class T>
std::optional<T> value_in(WordList list, std::string_view word) {
  const auto all = words(list);
  const auto found = std::ranges::find(all, word);
  return found == all.end() ? std::nullopt : std::optional(static_cast<T>(found - all.begin()));
}

std::string spaced(std::initializer_list<std::string> fields) {
  std::string line;
  for (const std::string& field : fields)
    line.append(line.empty() ? "" : " ").append(field.empty() ? kNothing : field);
  return line;
}

std::string_view take_field(std::string_view& text) {
  const Message message(text);
  text = message.rest;
  return message.verb;
}

std::optional<std::string> guest_in(std::string_view field) {
  if (field == kNothing) return "";
  return is_guest_name(field) ? std::optional(std::string(field)) : std::nullopt;
}

bool is_answer(Verb verb) { return verb == Verb::Accept || verb == Verb::Decline; }

std::string spelled_command(const Rules& rules, const Command& command, std::size_t ply,
                            Verb offered) {
  const std::string verb = spelled(kVerbWords, command.verb);
  if (command.verb == Verb::Move)
    return spaced({verb, std::to_string(ply), rules.move_text(command.move, Naming::Standard)});
  return is_answer(command.verb) ? spaced({verb, spelled(kVerbWords, offered)}) : verb;
}

}  // namespace

Message::Message(std::string_view line)
    : verb(line.substr(0, line.find(' '))),
      rest(line.substr(std::min(verb.size() + 1, line.size()))) {}

Error other_version(std::string_view version) {
  return {"the two programs are different versions of lele (protocols " +
          std::to_string(kProtocol) + " and " + printable(version.substr(0, 9)) +
          "); both players need the same one"};
}

std::string peer_text(std::string_view text) {
  return encoded(decoded(printable(trimmed(text))).substr(0, kLongestChat));
}

std::string Invitation::text() const {
  return spaced({"lele", std::to_string(kProtocol), std::to_string(pairing.id),
                 std::string(colours.rules->traits().name), spelled(kColourWords, colours.first),
                 clock ? clock->text() : "", spelled(kSeatWords, seat),
                 spelled(kYesOrNo, pairing.allows_watchers), host.guest,
                 pairing.partner ? pairing.partner->text() : ""}) +
         '\t' + printable(hosts_name) + '\t' + printable(partners_name) + '\t' + opening;
}

Result<Invitation> Invitation::parse(std::string_view line, uid_t account) {
  const auto parts = split(line, '\t');
  const auto fields = split(parts[0], ' ');
  const Error wrong{"the other program is not lele"};
  if (fields.size() < 2 || fields[0] != "lele") return wrong;
  if (fields[1] != std::to_string(kProtocol))
    return Invitation{.host = {account}, .unreadable = other_version(fields[1])};
  if (fields.size() != 10 || parts.size() != 4) return wrong;
  const Result<std::string> hosts_name = parse_name(parts[1]);
  const Result<std::string> partners_name = parse_name(parts[2]);
  if (!hosts_name || !partners_name) return wrong;

  const auto id = parse_number<std::uint32_t>(fields[2], 0, -1);
  const Rules* const rules = rules_named(fields[3]);
  const auto first = value_in<Colour>(kColourWords, fields[4]);
  const auto seat = value_in<SeatIs>(kSeatWords, fields[6]);
  const auto guest = guest_in(fields[8]);
  if (!id || rules == nullptr || !first || !seat || !guest) return wrong;
  return Invitation{
      .colours = {rules, rules->traits().either_may_start ? *first : Colour::Dark},
      .clock = TimeControl::parse(fields[5]),
      .seat = *seat,
      .pairing = {*id, Login::parse(fields[9]), seat != SeatIs::Free, fields[7] == "yes"},
      .hosts_name = *hosts_name,
      .partners_name = *partners_name,
      .opening = std::string(trimmed(peer_text(parts[3]))),
      .host = {account, *guest}};
}

bool Invitation::may_join(const Login& login) const {
  return seat == SeatIs::Free && (!pairing.partner || pairing.partner == login);
}

std::string Hello::text() const {
  const std::string start = spaced({spelled(kRoleWords, role), std::to_string(kProtocol), guest});
  if (role == Role::Return) return spaced({start, spelled(kSideWords, first_side)});
  return role == Role::Join ? start + ' ' + name : start;
}

Result<Hello> Hello::parse(std::string_view line) {
  const Message message(line);
  const auto role = value_in<Role>(kRoleWords, take_field(line));
  if (!role) return not_understood(message);
  if (const auto version = take_field(line); version != std::to_string(kProtocol))
    return other_version(version);
  const auto guest = guest_in(take_field(line));
  const auto side = role == Role::Return ? value_in<Side>(kSideWords, line) : Side::First;
  const Result<std::string> name = parse_name(role == Role::Join ? line : "");
  if (!guest || !side || !name) return not_understood(message);
  return Hello{*role, *guest, *side, *name};
}

std::string command_text(const Match& match, const Command& command) {
  return spelled_command(match.game().rules(), command, match.game().ply(),
                         match.offer().value_or(command).verb);
}

std::string command_text(const Match& match, const Event& event) {
  return spelled_command(match.game().rules(), event.cause, match.game().ply() - 1, event.verb);
}

Result<Command> parse_command(const Match& match, Side by, std::string_view text) {
  const Message message(text);
  const auto verb = value_in<Verb>(kVerbWords, take_field(text));
  if (!verb) return not_understood(message);
  if (is_answer(*verb)) {
    if (!match.offer() || text != spelled(kVerbWords, match.offer()->verb))
      return Error{"that offer is no longer open"};
  } else if (verb == Verb::Move) {
    const Game& game = match.game();
    if (take_field(text) != std::to_string(game.ply())) return Error{"the position has changed"};
    const Result<Move> move = parse_move(game.rules(), game.position(), text);
    if (!move) return Error{peer_text(move.error().message)};
    return Command{by, *verb, *move};
  }
  return Command{by, *verb};
}

std::string chat_text(const ChatLine& line) {
  return "say " + std::to_string(line.stamp) + ' ' + line.text;
}

Result<ChatLine> parse_chat(Side by, std::string_view rest) {
  const auto stamp = parse_number(take_field(rest), 1LL, kLargestCount);
  std::string text(trimmed(peer_text(rest)));
  if (!stamp || text.empty()) return not_understood(Message("say"));
  return ChatLine{by, *stamp, std::move(text)};
}

std::string time_text(const Match& match, Side side, Timer::time_point now) {
  const auto& clock = match.state().clock;
  return std::to_string(clock ? clock->left(side, now).count() : 0);
}

std::optional<Milliseconds> parse_time(std::string_view field) {
  const auto count = parse_number(field, 0LL, kMostMilliseconds);
  return count ? std::optional(Milliseconds{*count}) : std::nullopt;
}

std::string done_text(const Match& match, const Event& event, Timer::time_point now) {
  return spaced({"done", spelled(kSideWords, event.cause.by), time_text(match, Side::First, now),
                 time_text(match, Side::Second, now), command_text(match, event)});
}

Result<Done> parse_done(const Match& match, std::string_view rest) {
  const auto by = value_in<Side>(kSideWords, take_field(rest));
  const auto first = parse_time(take_field(rest));
  const auto second = parse_time(take_field(rest));
  if (!by || !first || !second) return not_understood(Message("done"));
  const Result<Command> command = parse_command(match, *by, rest);
  if (!command) return command.error();
  return Done{*command, rest, {*first, *second}};
}

std::vector<std::string> copy_lines(const Copy& copy, Timer::time_point now) {
  MatchState shared = shared_part(copy.match);
  shared.choices.pairing = Pairing{};
  if (!copy.yours) shared.talk = {};
  const std::string text = save_text(shared, now);
  std::vector<std::string> lines;
  for (std::string_view line : split(trimmed(text), '\n')) {
    for (; line.size() > kLongestPart; line.remove_prefix(kLongestPart))
      lines.push_back("part " + std::string(line.substr(0, kLongestPart)));
    lines.push_back("pdn " + std::string(line));
  }
  lines.push_back(spaced(
      {"end", copy.yours ? spelled(kSideWords, *copy.yours) : "", spelled(kYesOrNo, copy.paused)}));
  return lines;
}

Result<std::optional<Copy>> CopyReader::read(const Message& message) {
  if (message.verb != "end") {
    text_.append(message.rest).append(message.verb == "pdn" ? "\n" : "");
    if (text_.size() > kLongestCopy) return Error{"the other copy of the game is too long"};
    return std::optional<Copy>();
  }
  Result<MatchState> match = parse_copy(std::exchange(text_, ""));
  if (!match)
    return Error{"the other copy of the game is damaged: " + peer_text(match.error().message)};
  const Message fields(message.rest);
  return std::optional(
      Copy{std::move(*match), value_in<Side>(kSideWords, fields.verb), fields.rest == "yes"});
}

}  // namespace lele
