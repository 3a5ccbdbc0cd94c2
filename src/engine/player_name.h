// What a side is called in sentences, which need another grammar for the reader's own side.
#pragma once

#include <string>

namespace lele {

struct PlayerName {
  std::string text;  // As it starts a sentence.
  bool is_you = false;

  static PlayerName you() { return {"You", true}; }

  // In the middle of a sentence.
  std::string inside() const { return is_you ? "you" : text; }
  std::string possessive() const { return is_you ? "your" : text + "'s"; }
  // "wins" or "win", to follow the name.
  std::string verb(const std::string& stem) const {
    return is_you ? stem : stem == "have" ? "has" : stem + 's';
  }
  // "Ana wins", or "You win".
  std::string does(const std::string& stem) const { return text + ' ' + verb(stem); }
};

}  // namespace lele
