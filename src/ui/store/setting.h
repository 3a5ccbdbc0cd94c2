// What a setting is, and a set of their values. The settings themselves are in settings.h.
#pragma once

#include <map>
#include <string>
#include <type_traits>
#include <vector>

#include "base/result.h"
#include "base/text.h"

namespace lele {

struct Setting {
  // Where the settings menu lists it. Those of the start menu are placed by that screen.
  enum class Group : std::uint8_t { StartMenu, General, Checkers };
  // Gives a word's usual spelling, or why it is not allowed. `name` is what the error calls it.
  using Tidy = Result<std::string> (*)(std::string_view name, std::string_view word);

  std::string_view name;  // In the file.
  std::string_view usual;
  // The words that a menu steps through. For a bool or an enum, they are in the order of its
  // values.
  std::string_view options = "off on";
  Group group = Group::General;
  std::string_view label;
  std::string_view help;
  Tidy tidy = nullptr;  // If more words are allowed than the options.

  Result<std::string> check(std::string_view word) const;
  Error refusal(std::string_view word) const;
  std::size_t index_of(std::string_view word) const;
  // The option after `word`, or with -1 the one before.
  std::string_view next(std::string_view word, int way) const;
};

// In the order of their declarations.
std::vector<const Setting*>& all_settings();

template <class T>
class SettingOf : public Setting {
 public:
  using Parse = T (*)(std::string_view word);

  // A bool or an enum needs no `parse`.
  explicit SettingOf(const Setting& setting, Parse parse = nullptr)
      : Setting(setting), parse_(parse) {
    all_settings().push_back(this);
  }

  T value_of(std::string_view word) const {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      return static_cast<T>(index_of(word));
    } else {
      return parse_(word);
    }
  }
  std::string_view word_of(T value) const {
    return words(options)[static_cast<std::size_t>(value)];
  }

 private:
  Parse parse_;
};

// A word for some of the settings. The others have their usual one.
class SettingWords {
 public:
  std::string_view word(const Setting& setting) const;
  template <class T>
  T operator[](const SettingOf<T>& setting) const {
    return setting.value_of(word(setting));
  }

  Failure set(const Setting& setting, std::string_view word);
  void unset(const Setting& setting) { words_.erase(&setting); }
  // Takes every word that `other` has.
  void overlay(const SettingWords& other);

 private:
  std::map<const Setting*, std::string> words_;
};

}  // namespace lele
