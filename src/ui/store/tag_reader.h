// Reads our own tags, and remembers the first that is wrong.
#pragma once

#include "base/result.h"
#include "base/text.h"
#include "engine/pdn/record.h"

namespace lele {

inline std::string_view name_tag(Side side) { return side == Side::First ? "Black" : "White"; }

inline std::optional<Side> side_named(std::string_view name) {
  for (const Side side : kSides) {
    if (name == name_tag(side)) return side;
  }
  return std::nullopt;
}

class TagReader {
 public:
  explicit TagReader(const Record& record) : record_(record) {}

  void check(bool is_good, std::string_view tag) {
    if (!is_good && !failure)
      failure = Error{"its tag " + std::string(tag) + " is " + in_quotes(record_.tag(tag))};
  }

  // Zeros if the tag is missing.
  std::vector<long long> numbers(std::string_view tag, std::size_t count, long long most) {
    std::vector<long long> found;
    for (const std::string_view word : words(record_.tag(tag))) {
      const auto number = parse_number(word, 0LL, most);
      check(number.has_value(), tag);
      found.push_back(number.value_or(0));
    }
    check(found.empty() || found.size() == count, tag);
    found.resize(count);
    return found;
  }

  BySide<long long> by_side(std::string_view tag, long long most) {
    const std::vector<long long> found = numbers(tag, 2, most);
    return {found[0], found[1]};
  }

  Failure failure;

 private:
  const Record& record_;
};

}  // namespace lele
