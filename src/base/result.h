// Errors as values.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace lele {

struct [[nodiscard]] Error {
  std::string message;
};

// What went wrong, if anything did. It is true on an error, where a Result is true on success, so
// `if (save().failed())` would be easy to misread and does not compile. Write `if
// (save().failed())`, or give it a name: `if (const Failure failure = save())`.
class [[nodiscard]] Failure : public std::optional<Error> {
 public:
  using std::optional<Error>::optional;

  bool failed() const { return has_value(); }
  bool succeeded() const { return !has_value(); }
  explicit operator bool() const& { return failed(); }
  explicit operator bool() const&& = delete;
};

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}      // NOLINT(google-explicit-constructor)
  Result(Error error) : state_(std::move(error)) {}  // NOLINT(google-explicit-constructor)

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<T>(state_); }
  const T& operator*() const { return std::get<T>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<Error>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace lele
