// A player's place in someone else's tournament. It keeps a copy of the tournament, says when a
// game is due, and reports each result until the organiser has it.
#pragma once

#include <set>

#include "ui/club/boards.h"
#include "ui/club/tournament_text.h"

namespace lele {

class Participant final : EventLoop::Source {
 public:
  // What a client does for it.
  struct Client {
    std::function<void(OpenedMatch)> go_to_board;
    std::function<void()> leave_board;  // The organiser has settled the game that is being played.
  };

  // With no `name`, it is that of the player's login, if there is one.
  Participant(EventLoop& loop, const Lobby& lobby, Profile& profile, Invitation invitation,
              std::string name, Client client);

  // Null until the organiser has let the player in.
  const Tournament* tournament() const { return tournament_ ? &*tournament_ : nullptr; }
  std::size_t player() const { return player_; }
  // An answer from the organiser's program is on its way.
  bool is_busy() const { return organiser_ && !is_admitted_; }
  // The status is then a question, for `answer`.
  bool needs_name() const { return needs_name_; }
  bool may_have_code() const { return !name_.empty(); }
  bool has_game_to_play() const;
  bool is_waiting_for_others() const { return is_admitted_ && !tournament_.value().is_over(); }
  std::string status_words() const;
  // "You are Ana. Your code is 123456…".
  std::string code_words() const;
  std::string take_notice() { return std::exchange(notice_, ""); }

  // A name, or the code for the one that was typed before.
  void answer(std::string_view text);
  Failure rename(std::string_view name);
  Failure withdraw();
  // For one who has left it.
  Failure return_to_board();

 private:
  void add_to(Watch& watch) const override;
  void on_wake() override;
  void call();
  void part(const std::string& why);
  Failure hear(std::string_view line);
  void follow_games();
  void send_report(std::uint32_t id, const Report& report);
  Failure send(const std::string& line);
  Failure go_to(const Bout& bout);

  EventLoop& loop_;
  Lobby lobby_;
  Profile& profile_;
  Invitation invitation_;
  std::string name_;
  std::string code_;
  Client client_;

  std::optional<Connection> organiser_;
  std::optional<LobbyScan> scan_;
  std::optional<Timer::time_point> look_at_;
  Timer::time_point parted_at_;
  TournamentReader reader_;
  bool is_greeted_ = false;
  bool is_admitted_ = false;
  bool needs_name_ = false;
  std::string trouble_;
  std::string notice_;

  std::optional<Tournament> tournament_;
  std::size_t player_ = kNobody;
  std::size_t place_ = kNobody;            // The same, before it is known to be in the tournament.
  std::set<std::uint32_t> earlier_games_;  // Those that were open before this program came.
  std::set<std::uint32_t> visited_;
  std::optional<std::uint32_t> playing_;
  std::map<std::uint32_t, Report> reports_;
  std::set<std::uint32_t> sent_;  // On this connection.
  std::optional<Timer::time_point> rest_until_;
  int last_round_ = 0;
  OnReport on_report_;
};

}  // namespace lele
