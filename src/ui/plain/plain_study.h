// The games of a file, and the review of one, line by line.
#pragma once

#include "ai/coach/hint.h"
#include "ui/plain/board_reading.h"
#include "ui/plain/console.h"
#include "ui/study/study.h"

namespace lele {

class PlainStudy final : public Activity {
 public:
  // With only one game, that is opened at once.
  PlainStudy(Console& console, std::shared_ptr<Collection> collection, bool reviews = false);

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;
  bool is_busy() const override { return hinting_ || (study_ && study_->is_reviewing()); }
  void set_visible(bool is_visible) override;

 private:
  Naming naming() const;
  static BoardReading reading(const Study& study, const Game& shown, Naming naming);
  std::string game_title(std::size_t index) const;
  Failure open_game(std::optional<std::size_t> index);
  void list_games(std::string_view sought);
  Failure step(Study& study, const Order& order);
  Failure coach(Study& study, const Order& order);
  void ask_for_hint(const Study& study);
  Failure show(const Study& study);
  std::string place_words(const Study& study) const;
  std::string review_words(const Study& study) const;

  Console& console_;
  std::shared_ptr<Collection> collection_;
  std::optional<Study> study_;
  bool reviews_at_once_;
  std::optional<Job> hinting_;
  std::optional<Hint> hint_;  // Until the review is asked for something.
};

// A game that is in no file. It must have a start.
void review_game(Console& console, Record record);

}  // namespace lele
