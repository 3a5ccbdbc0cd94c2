// Who is using the program.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

namespace lele {

// An account of this host, and for an account that guests share, which of them.
struct Login {
  uid_t account = 0;
  std::string guest;

  static Login here(std::string guest = "");
  // For a guest who has given no name, and so keeps nothing.
  static Login nameless_guest();
  static std::optional<Login> of_user(const std::string& name);
  // As `text` gives it: 1000, or 1000:ana.
  static std::optional<Login> parse(std::string_view text);

  std::string text() const;
  // The guest's name or the account's. It is printable.
  std::string name() const;
  bool is_nameless() const;
  // Guests meet only the guests of their own account. So no account can pass for another by name.
  bool may_meet(const Login& other) const {
    return guest.empty() ? other.guest.empty() : other.account == account && !other.guest.empty();
  }
  bool operator==(const Login&) const = default;
};

// Up to 32 letters of any alphabet, digits, dashes, apostrophes and underscores, starting with a
// letter or a digit. Such a name is safe in a path and between spaces.
bool is_guest_name(std::string_view name);

}  // namespace lele
