// Two players, with the real link but simulated time, disks and drop boxes, under every mishap.
#include <sys/socket.h>

#include <cstdlib>
#include <map>

#include "engine/notation.h"
#include "support.h"
#include "ui/link/peer_link.h"
#include "ui/store/letter.h"
#include "ui/store/save_format.h"

namespace lele::test {
namespace {

constexpr Milliseconds kSimulatedClock{15'000};

// By the game's number in the match.
using Copies = std::map<long long, MatchState>;
using NumberedLine = std::pair<long long, std::string>;

NumberedLine line_of(const MatchState& match) {
  return {match.number(), line_text(match.game.rules(), match.game.played())};
}

struct SimulatedLink final : PeerLink {
  using PeerLink::PeerLink;
  void look_again() override {}
};

struct Program {
  Match match;
  SimulatedLink link;
  Presence presence;
};

struct SimulatedPlayer {
  Copies disk;
  Copies box;
  std::vector<MatchState> unsaved;
  std::unique_ptr<Program> program;
  bool is_disk_full = false;
  bool is_stalled = false;
  bool is_line_dead = false;
  bool has_sent_move = false;                       // And the referee has not yet answered.
  std::map<long long, Milliseconds> time_to_think;  // By game.
  bool is_awake() const { return program && !is_stalled; }
};

class History {
 public:
  explicit History(std::uint64_t seed) : random_(seed) {
    MatchState match({.opening = Game(*random_.pick(all_rules())),
                      .seats = {Seat::Here, Seat::Elsewhere},
                      .time_control = random_.chance(40)
                                          ? std::optional(TimeControl{kSimulatedClock})
                                          : std::nullopt,
                      .pairing = Pairing{1, Login::here(), true}});
    players_[0].disk.emplace(0, match);
    std::swap(match.choices.seats.first, match.choices.seats.second);
    players_[1].disk.emplace(0, match);
  }

  void run() {
    for (int step = 0; step < 120; ++step) {
      SimulatedPlayer& player = players_[random_.below(2)];
      random_.chance(player.program ? 18 : 0) ? have_mishap(player) : act(player);
      pass(Milliseconds{random_.below(1000)});
    }
    for (SimulatedPlayer& player : players_) {
      player.is_disk_full = player.is_stalled = player.is_line_dead = false;
      player.program ? post_again(player) : start(player);
    }
    for (int step = 0; step < 400 && (step < 20 || !are_together()); ++step) {
      for (SimulatedPlayer& player : players_) player.program->link.answer(true);
      pass(Milliseconds{step < 20 ? 0 : 50});
    }
    for (int step = 0; step < 3; ++step) pass({});
  }

  void check() const {
    REQUIRE(are_together());
    const Copies& ours = players_[0].disk;
    const Copies& theirs = players_[1].disk;
    REQUIRE(ours.size() == theirs.size());
    std::set<NumberedLine> kept = taken_back_;
    for (const auto& [number, match] : ours) {
      REQUIRE(line_of(match).second == line_of(theirs.at(number)).second);
      REQUIRE(match.game.outcome() == theirs.at(number).game.outcome());
      kept.insert(line_of(match));
      for (const Copies& disk : {ours, theirs}) {
        for (const std::string& moves : disk.at(number).set_aside) kept.emplace(number, moves);
      }
    }
    REQUIRE(ours.rbegin()->second.set_aside == theirs.rbegin()->second.set_aside);
    for (const NumberedLine& line : confirmed_) {
      const auto longer = kept.lower_bound(line);
      INFO(line.second);
      REQUIRE((longer != kept.end() && longer->first == line.first &&
               longer->second.starts_with(line.second)));
    }
  }

  int flags = 0;
  int questions = 0;

 private:
  struct Disk final : MatchStore {
    Disk(History& whole, SimulatedPlayer& whose) : history(whole), player(whose) {}
    void save(const MatchState& match, Timer::time_point now) override {
      MatchState& saved = player.unsaved.emplace_back(match);
      if (saved.clock) {
        saved.clock_was_running = saved.clock_was_running || saved.clock->running();
        saved.clock->run(std::nullopt, now);
      }
      history.write(player);
    }
    void count_result(const MatchState& /*match*/, const GameResult& /*result*/) override {}
    Level auto_level(const Rules& /*rules*/) override { return Level::Easy; }

    History& history;
    SimulatedPlayer& player;
  };

  SimulatedPlayer& friend_of(const SimulatedPlayer& player) {
    return players_[&player == players_.data() ? 1 : 0];
  }

  bool are_together() const {
    return std::ranges::all_of(players_, [](const SimulatedPlayer& player) {
      return player.program && player.program->link.status().phase == LinkStatus::Phase::Together;
    });
  }

  // A move is confirmed once a player has seen it and has not been told that saving fails.
  void write(SimulatedPlayer& player) {
    if (player.is_disk_full) return;
    for (const MatchState& match : std::exchange(player.unsaved, {})) {
      player.disk.insert_or_assign(match.number(), match);
      friend_of(player).box.insert_or_assign(match.number(), match);
      confirmed_.insert(line_of(match));
    }
  }

  void post_again(SimulatedPlayer& player) {
    write(player);
    friend_of(player).box = player.disk;
  }

  void start(SimulatedPlayer& player) {
    post_again(player);
    MatchState saved = must(parse_match(save_text(player.disk.rbegin()->second, now_)));
    player.program.reset(  // NOLINT(modernize-make-unique): its parts cannot be moved.
        new Program{Match({std::move(saved), std::make_unique<Disk>(*this, player)}),
                    SimulatedLink(Login::here(), [this] { return now_; }),
                    {now_}});
    Program& program = *player.program;
    program.link.start({&program.match, &program.presence, [this, &player] { on_change(player); },
                        [](const LinkNews& /*news*/) {}});
  }

  void on_change(SimulatedPlayer& player) {
    const MatchState& state = player.program->match.state();
    for (const Event& event : player.program->match.take_events()) {
      player.program->link.pass_on(event);
      if (event.is_done(Verb::Undo)) {
        MatchState before = state;
        while (before.game.redo()) taken_back_.insert(line_of(before));
      }
      if (!event.is_done(Verb::LoseOnTime)) continue;
      SimulatedPlayer& loser =
          state.choices.seats[event.cause.by] == Seat::Here ? player : friend_of(player);
      REQUIRE(loser.time_to_think[state.number()] >= kSimulatedClock);
      ++flags;
    }
  }

  void have_mishap(SimulatedPlayer& player) {
    switch (random_.below(6)) {
      case 0:
        if (player.is_awake()) player.program->link.stop_clock();
        [[fallthrough]];
      case 1:
        // The friend's program may notice a kill this late, and its clock is then believed.
        player.time_to_think[player.program->match.state().number()] += Timekeeper::kStall;
        player.program.reset();
        player.unsaved.clear();
        player.is_stalled = player.is_line_dead = false;
        break;
      case 2: player.is_stalled = !player.is_stalled; break;
      case 3: player.is_line_dead = !player.is_line_dead; break;
      case 4: player.is_disk_full = !player.is_disk_full; break;
      default:
        for (SimulatedPlayer& each : players_) each.box.clear();
    }
  }

  void act(SimulatedPlayer& player) {
    if (!player.program) return random_.chance(40) ? start(player) : void();
    if (player.is_stalled || player.is_line_dead) return;
    const Match& match = player.program->match;
    SimulatedLink& link = player.program->link;
    const Side side = match.side_here();
    if (link.status().phase == LinkStatus::Phase::Asking) {
      ++questions;
      return link.answer(random_.chance(80));
    }
    Command command{side, random_.pick(std::array{Verb::Draw, Verb::Undo, Verb::Undo})};
    if (match.offer() && match.offer()->by != side && random_.chance(80)) {
      command.verb = random_.chance(60) ? Verb::Accept : Verb::Decline;
    } else if (match.is_over()) {
      command.verb = Verb::Rematch;
    } else if (random_.chance(2)) {
      command.verb = Verb::Resign;
    } else if (random_.chance(10)) {
      return void(link.say("hello"));
    } else if (random_.chance(90)) {
      command = {side, Verb::Move, random_.pick(match.game().legal_moves())};
    }
    if (link.send(command).succeeded() && command.verb == Verb::Move) player.has_sent_move = true;
  }

  void pass(Milliseconds time) {
    now_ += time;
    for (SimulatedPlayer& player : players_) {
      if (!player.program) continue;
      const Program& program = *player.program;
      if (!program.link.is_busy()) player.has_sent_move = false;
      if (program.link.status().phase == LinkStatus::Phase::Together &&
          program.match.waits_for(Seat::Here) && !player.has_sent_move)
        player.time_to_think[program.match.state().number()] += time;
    }
    for (SimulatedPlayer& player : players_) {
      if (player.is_awake()) wake(player);
    }
  }

  void wake(SimulatedPlayer& player) {
    write(player);
    if (!player.is_line_dead) player.program->presence.last_sign = now_;
    SimulatedLink& link = player.program->link;
    link.hear_peers();
    if (!link.has_peer() && !link.is_away() && random_.chance(25)) search(player);
  }

  void search(SimulatedPlayer& player) {
    SimulatedLink& link = player.program->link;
    std::vector<MatchState> letters;
    for (const auto& [number, match] : player.box) {
      if (number < player.program->match.state().number()) continue;
      const std::string text = letter_text(match, Login::here(), false, now_);
      letters.push_back(must(parse_letter(text, Login::here().account, Login::here())).match);
    }
    link.read_letters(letters);
    SimulatedPlayer& other = friend_of(player);
    if (link.status().phase == LinkStatus::Phase::Asking || !other.is_awake() ||
        other.program->link.has_peer())
      return;
    std::array<int, 2> ends{};
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    other.program->link.take_call(Connection::over(Descriptor(ends[0])).value());
    link.call(Connection::over(Descriptor(ends[1])).value(),
              {.pairing = {1}, .host = Login::here()});
  }

  Random random_;
  Timer::time_point now_ = Timer::time_point{} + std::chrono::hours{1};
  std::array<SimulatedPlayer, 2> players_;
  std::set<NumberedLine> confirmed_;
  std::set<NumberedLine> taken_back_;
};

TEST_CASE("whatever befalls two players, they end with one record, and lose no move and no time") {
  const char* const wanted = std::getenv("LELE_TEST_HISTORIES");
  const int histories = wanted == nullptr ? 100 : parse_number(wanted, 1, 10'000'000).value();
  int flags = 0;
  int questions = 0;
  for (int seed = 0; seed < histories; ++seed) {
    INFO(seed);
    History history(seed);
    history.run();
    history.check();
    flags += history.flags;
    questions += history.questions;
  }
  CHECK(flags > 0);
  CHECK(questions > 0);
}

}  // namespace
}  // namespace lele::test
