// Runs a tournament: it listens for the players, tells them of each change, hears their results and
// saves it all. The games themselves go between the players, so they do not need it.
#pragma once

#include <algorithm>
#include <list>

#include "ui/club/boards.h"
#include "ui/club/tournament_file.h"

namespace lele {

class Organiser final : EventLoop::Source {
 public:
  // Time to see the results, and to hold the next round back.
  static constexpr std::chrono::seconds kBetweenRounds{15};

  static Result<std::unique_ptr<Organiser>> open(EventLoop& loop, const Lobby& lobby,
                                                 Profile& profile, StoredTournament stored);
  // By `open`.
  Organiser(EventLoop& loop, Lobby lobby, Profile& profile, Tournament tournament,
            TournamentFile file, std::optional<ListeningSocket> listener);

  const Tournament& tournament() const { return tournament_; }
  const fs::path& games_path() const { return file_.games_path(); }
  // What the organiser should do or know now.
  std::string status_words() const;
  // When the next round will start by itself.
  std::optional<Timer::time_point> next_round_at() const { return next_round_at_; }
  bool is_held() const { return is_held_; }
  bool is_waiting_for_others() const {
    return !tournament_.is_over() && std::ranges::any_of(tournament_.entrants, &Entrant::is_here);
  }

  Failure start_round();
  // While it is held, no round starts by itself.
  void set_held(bool is_held);
  // A player with no login, or one who has withdrawn.
  Failure add(const std::string& name);
  Failure withdraw(std::size_t player);
  void decide(std::size_t bout, Decision decision, Bout::By by);
  void end();
  // Those of two players with no login.
  Result<OpenedMatch> play_here(std::size_t bout);

 private:
  struct Visitor {
    Connection connection;
    Timer::time_point deadline;  // To say who it is.
    std::optional<std::size_t> player;
    std::string moves;  // Of the report that is coming.
  };

  void add_to(Watch& watch) const override;
  void on_wake() override;
  void take_call(Connection connection);
  // False once it is to be dropped.
  bool listen_to(Visitor& visitor);
  Failure admit(Visitor& visitor, std::string_view line);
  Result<std::size_t> place_for(Login login, std::string_view name, std::string_view code);
  Failure hear(Visitor& visitor, std::size_t player, std::string_view line);
  // Those who would be paired, and are not there.
  std::vector<std::string> absentees() const;
  void changed();

  EventLoop& loop_;
  Lobby lobby_;
  Profile& profile_;
  Tournament tournament_;
  TournamentFile file_;
  std::optional<ListeningSocket> listener_;
  std::list<Visitor> visitors_;
  std::vector<std::string> told_;  // The lines that the players have.
  std::map<std::size_t, int> wrong_codes_;
  std::optional<Timer::time_point> next_round_at_;
  bool is_held_ = false;
  OnReport on_report_;
};

}  // namespace lele
