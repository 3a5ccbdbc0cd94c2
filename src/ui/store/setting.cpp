#include "ui/store/setting.h"

#include <algorithm>

namespace lele {

Result<std::string> Setting::check(std::string_view word) const {
  if (is_among(lower_case(word), options)) return lower_case(word);
  return tidy != nullptr ? tidy(name, word) : refusal(word);
}

Error Setting::refusal(std::string_view word) const {
  const std::vector<std::string_view> all = words(options);
  return Error{std::string(name) + " is " + listed({all.begin(), all.end()}, "or") + ", not " +
               in_quotes(word)};
}

std::size_t Setting::index_of(std::string_view word) const {
  const std::vector<std::string_view> all = words(options);
  return std::ranges::find(all, word) - all.begin();
}

std::string_view Setting::next(std::string_view word, int way) const {
  const std::vector<std::string_view> all = words(options);
  const std::size_t index = index_of(word);
  if (index == all.size()) return way > 0 ? all.front() : all.back();
  return all[(index + all.size() + way) % all.size()];
}

std::vector<const Setting*>& all_settings() {
  static std::vector<const Setting*> settings;
  return settings;
}

std::string_view SettingWords::word(const Setting& setting) const {
  const auto found = words_.find(&setting);
  return found == words_.end() ? setting.usual : found->second;
}

Failure SettingWords::set(const Setting& setting, std::string_view word) {
  Result<std::string> tidy = setting.check(word);
  if (!tidy) return tidy.error();
  words_[&setting] = std::move(*tidy);
  return std::nullopt;
}

void SettingWords::overlay(const SettingWords& other) {
  for (const auto& [setting, word] : other.words_) words_[setting] = word;
}

}  // namespace lele
