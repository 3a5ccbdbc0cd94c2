#include "base/login.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <limits>
#include <map>

#include "base/random.h"
#include "base/text.h"

namespace lele {

Login Login::here(std::string guest) { return {geteuid(), std::move(guest)}; }

Login Login::nameless_guest() {
  return here("guest-" + std::to_string(1000 + Random::fresh_seed() % 9000));
}

bool Login::is_nameless() const {
  return guest.starts_with("guest-") && parse_number(guest.substr(6), 1000, 9999);
}

std::optional<Login> Login::of_user(const std::string& name) {
  const passwd* const entry = getpwnam(name.c_str());
  if (entry != nullptr) return Login{entry->pw_uid};
  const auto numbered = parse(name);
  return numbered && numbered->guest.empty() ? numbered : std::nullopt;
}

std::optional<Login> Login::parse(std::string_view text) {
  const auto parts = split(text, ':');
  const auto account = parse_number<uid_t>(parts[0], 0, std::numeric_limits<uid_t>::max());
  if (!account || parts.size() > 2 || (parts.size() == 2 && !is_guest_name(parts[1])))
    return std::nullopt;
  return Login{*account, std::string(parts.size() == 2 ? parts[1] : "")};
}

std::string Login::text() const {
  return std::to_string(account) + (guest.empty() ? "" : ':' + guest);
}

std::string Login::name() const {
  if (!guest.empty()) return guest;
  // A lookup can go to a directory server, and a list of games makes many.
  thread_local std::map<uid_t, std::string> known;
  const auto [place, is_new] = known.try_emplace(account, std::to_string(account));
  if (const passwd* const entry = is_new ? getpwuid(account) : nullptr)
    place->second = printable(entry->pw_name);
  return place->second;
}

bool is_guest_name(std::string_view name) {
  // Beyond ASCII, whatever can be seen counts as a letter. An ʻokina is often typed as a quote.
  const auto is_name_letter = [](char32_t c) {
    if (c < 0xC0) return c < 0x80 && is_alphanumeric(static_cast<char>(c));
    const bool is_punctuation = c >= 0x2000 && c <= 0x206F && c != U'‘' && c != U'’';
    return !is_punctuation && c != 0x3000 && c != 0xFEFF && c != kReplacement;
  };
  const std::u32string letters = decoded(name);
  return !letters.empty() && letters.size() <= 32 && is_name_letter(letters.front()) &&
         std::ranges::all_of(letters, [&](char32_t c) {
           return is_name_letter(c) || c == '-' || c == '_' || c == '\'';
         });
}

}  // namespace lele
