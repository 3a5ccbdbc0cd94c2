// A tournament line by line, for its organiser and for a player.
#pragma once

#include "ui/club/organiser.h"
#include "ui/club/participant.h"
#include "ui/plain/console.h"

namespace lele {

// What both can ask, also from a game that is open over it.
class PlainTournament : public Activity {
 public:
  std::optional<Failure> answer_from_beneath(const Order& order) override;

 protected:
  static constexpr std::string_view kHelp =
      R"(players, standings: who has entered, and how they stand.
pairings, or pairings 2: this round's games, or another's.
watch 3: the game on that board.)";

  explicit PlainTournament(Console& console) : console_(console) {}

  // Null until it is known.
  virtual const Tournament* tournament() const = 0;
  // The last game of the match on that board.
  Result<std::size_t> bout_at(std::string_view board, int round) const;
  Failure watch(std::string_view board);
  // Says who has come, each round's pairings, each result, and at the end the standings.
  void say_news();

  Console& console_;

 private:
  std::string pairings_words(int round) const;

  std::size_t entrants_said_ = 0;
  int round_said_ = 0;
  std::vector<std::string> results_said_;  // By board.
  bool is_end_said_ = false;
};

class PlainOrganiser final : public PlainTournament {
 public:
  PlainOrganiser(Console& console, std::unique_ptr<Organiser> organiser);

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;
  void on_wake() override;
  bool is_busy() const override;
  bool awaits_others() const override { return organiser_->is_waiting_for_others(); }

 private:
  const Tournament* tournament() const override { return &organiser_->tournament(); }
  Failure act_on_player(const Order& order);
  Failure enter_result(std::string_view text);
  Failure play(std::size_t bout);
  std::optional<std::size_t> next_game_here() const;

  std::unique_ptr<Organiser> organiser_;
  std::optional<std::uint32_t> playing_;
  std::set<std::uint32_t> offered_;
};

class PlainParticipant final : public PlainTournament {
 public:
  PlainParticipant(Console& console, const Invitation& invitation, const std::string& name);

  std::string help() const override;
  Failure obey(const Order& order) override;
  std::string prompt() override;
  void on_wake() override;
  bool is_busy() const override { return participant_.is_busy(); }
  bool awaits_others() const override { return participant_.is_waiting_for_others(); }

 private:
  const Tournament* tournament() const override { return participant_.tournament(); }
  void introduce();

  Participant participant_;
  bool is_introduced_ = false;
  bool has_seen_end_ = false;
};

Failure run_tournament(Console& console, StoredTournament stored);

}  // namespace lele
