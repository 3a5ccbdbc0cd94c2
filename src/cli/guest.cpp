#include "cli/guest.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace lele {
namespace {

constexpr rlim_t kGuestMemory = 128 << 20;
constexpr rlim_t kGuestFile = 1 << 20;
constexpr rlim_t kGuestSeconds = 20 * 60;
constexpr std::size_t kGuestGames = 50;
constexpr std::uint64_t kGuestAnalysisNodes = 3'000'000;

// A sanitizer's own tables count as memory, and are far larger than any limit.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define LELE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define LELE_SANITIZED
#endif
#endif

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

template <class Resource>
void lower_limit(Resource resource, rlim_t soft, rlim_t hard) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit = {std::min(limit.rlim_cur, soft), std::min(limit.rlim_max, hard)};
  if (setrlimit(resource, &limit) != 0) fail("this host cannot limit a guest");
}

// The name on the line of an authorized_keys file whose key the guest has logged in with. Only sshd
// can say which key that was, so no guest can pass for another.
std::string name_by_key(const fs::path& keys) {
  constexpr std::size_t kLongestKeys = 16 << 20;
  constexpr std::string_view kNameOption = "environment=\"LELE_GUEST=";
  const Result<std::string> methods = read_file(variable("SSH_USER_AUTH"), kLongestKeys);
  if (!methods) fail("--keys needs ExposeAuthInfo yes in sshd_config");
  const std::vector<std::string_view> method = words(*methods);
  const auto kind = std::ranges::find(method, "publickey");
  if (method.end() - kind < 3) return "";
  const Result<std::string> lines = read_file(keys, kLongestKeys);
  if (!lines) fail(lines.error().message);
  for (const std::string_view line : split(*lines, '\n')) {
    if (trimmed(line).starts_with('#') || !is_among(kind[2], line)) continue;
    const std::size_t option = line.find(kNameOption);
    if (option == line.npos) return "";
    return std::string(split(line.substr(option + kNameOption.size()), '"').front());
  }
  return "";
}

std::string guests_name(const Arguments& arguments) {
  if (arguments.words.size() > 1) return arguments.words[1];
  const auto keys = arguments.value("keys");
  return keys ? name_by_key(*keys) : variable("LELE_GUEST");
}

Milliseconds idle_option(const Arguments& arguments) {
  const std::string text = arguments.value("idle").value_or("30");
  const auto thousandths = parse_thousandths(text);
  if (!thousandths || *thousandths == 0 || *thousandths > 1'440'000)
    bad_usage("--idle is a number of minutes, above 0 and up to a day, not " + in_quotes(text));
  return Milliseconds{*thousandths * 60};
}

}  // namespace

Player admit_guest(const Arguments& arguments) {
// On macOS this limit counts the system's shared libraries too, and so it is refused.
#if !defined(LELE_SANITIZED) && !defined(__APPLE__)
  lower_limit(RLIMIT_DATA, kGuestMemory, kGuestMemory);
#endif
  lower_limit(RLIMIT_FSIZE, kGuestFile, kGuestFile);
  lower_limit(RLIMIT_CORE, 0, 0);
  // The seconds between the two are for saving and saying why.
  lower_limit(RLIMIT_CPU, kGuestSeconds, kGuestSeconds + 10);

  const std::string name = guests_name(arguments);
  const Allowances allowances{.may_open_files = false,
                              .most_games = name.empty() ? 0 : kGuestGames,
                              .analysis_nodes = kGuestAnalysisNodes,
                              .idle_time = idle_option(arguments)};
  if (name.empty()) return {Login::nameless_guest(), {}, allowances};
  if (!is_guest_name(name))
    fail("a guest's name is up to 32 letters, digits, dashes, apostrophes and underscores, not " +
         in_quotes(name));
  if (state_folder().empty()) fail(no_home().message);
  const fs::path folder = state_folder() / "guests" / name;
  return {
      Login::here(name), {.state = folder, .config = folder, .post = post_folder()}, allowances};
}

GuestRequest guests_request() {
  const std::string command = variable("SSH_ORIGINAL_COMMAND");
  if (trimmed(command) == "status") return {.is_for_status = true};
  GuestRequest request;
  for (const std::string_view word : words(command)) {
    if (is_among(word, "plain --plain")) {
      request.is_plain = true;
    } else if (request.rules != nullptr || (request.rules = rules_named(word)) == nullptr) {
      bad_usage("a guest may ask for konane, checkers, plain or status, not " + in_quotes(command));
    }
  }
  return request;
}

}  // namespace lele
