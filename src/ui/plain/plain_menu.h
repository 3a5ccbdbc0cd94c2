// The start menu, line by line. A guest has no command line, and reaches everything from here.
#pragma once

#include "ui/link/open_games.h"
#include "ui/plain/console.h"

namespace lele {

class PlainMenu final : public Activity {
 public:
  explicit PlainMenu(Console& console) : console_(console) {}

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;

 private:
  // One of several things that a command could mean.
  struct Option {
    std::string label;
    std::function<Failure()> act;
  };

  Failure start(const Rules& rules, std::string_view level, bool hosts);
  Failure play(Result<OpenedMatch> match);
  Failure offer(std::vector<Option> options, const std::string& if_none);
  Failure offer_unfinished();
  Failure offer_finished();
  Failure offer_open_games(bool to_join);

  Console& console_;
  std::vector<Option> options_;  // While a number is awaited.
};

}  // namespace lele
