#include "cli/ugi.h"

#include <algorithm>
#include <istream>
#include <ostream>

#include "ai/built_in.h"
#include "cli/version.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostMegabytes = 4096;

// Keeps one character more than the limit, so that the caller can tell.
bool read_line(std::istream& in, std::string& line) {
  line.clear();
  for (char c = 0; in.get(c) && c != '\n';) {
    if (line.size() <= UgiEngine::kLongestLine) line += c;
  }
  return in || !line.empty();
}

std::string score_text(Score score) {
  if (!score.has_length()) return "cp " + std::to_string(score.value());
  const int moves = (score.plies() + 1) / 2;
  return "mate " + std::to_string(score.is_win() ? moves : -moves);
}

}  // namespace

UgiEngine::UgiEngine(const Rules& rules, Level level, std::uint64_t seed, std::ostream& out,
                     std::ostream& errors)
    : game_(rules), level_(level), seed_(seed), computer_(rules), out_(out), errors_(errors) {}

void UgiEngine::run(std::istream& in) {
  // Reading must not flush the output, which the thinker may be writing.
  in.tie(nullptr);
  for (std::string line; read_line(in, line);) {
    if (line.size() > kLongestLine) {
      complain({"a line is longer than " + counted(kLongestLine, "byte")});
      continue;
    }
    const std::vector<std::string_view> all = words(line);
    if (all.empty()) continue;
    if (all[0] == "quit") return stop();
    if (const Failure failure = obey(all[0], Words(all).subspan(1))) complain(*failure);
  }
  finish();
}

Failure UgiEngine::obey(std::string_view command, Words words) {
  if (command == "go") return go(words);
  if (command == "query") return query(words);
  if (command == "setoption") return set_option(words);
  if (command == "ugi") {
    introduce();
  } else if (command == "isready") {
    if (!thinker_.joinable() && level_ == Level::Master) computer_.master();
    say("readyok");
  } else if (command == "stop") {
    stop();
  } else if (command == "uginewgame") {
    finish();
    game_ = Game(game_.rules());
    ++games_;
    if (level_ == Level::Master) computer_.master().search().forget();
  } else if (command == "position") {
    const Result<Game> game = parse_position_command(game_.rules(), words);
    if (!game) return game.error();
    finish();
    game_ = *game;
  } else {
    return Error{"unknown command " + in_quotes(command)};
  }
  return std::nullopt;
}

void UgiEngine::introduce() {
  std::string levels;
  for (const Level level : kLevels) levels += " var " + std::string(name_of(level));
  say("id name lele " + std::string(kVersion));
  say("id author the lele project");
  say("option name Level type combo default " + std::string(name_of(level_)) + levels);
  say("option name Hash type spin default " + std::to_string(kDefaultMegabytes) + " min 1 max " +
      std::to_string(kMostMegabytes));
  say("option name Weights type string default <empty>");
  say("ugiok");
}

Failure UgiEngine::set_option(Words words) {
  if (words.size() < 4 || words[0] != "name" || words[2] != "value") {
    return Error{"setoption takes name NAME value VALUE"};
  }
  const std::string name = lower_case(words[1]);
  const std::string value = joined(words.subspan(3));
  finish();
  if (name == "level") {
    const auto level = level_named(value);
    if (!level) return Error{"Level is easy, medium, hard or master, not " + in_quotes(value)};
    level_ = *level;
    return std::nullopt;
  }
  if (name == "hash") {
    const auto megabytes = parse_number<std::size_t>(value, 1, kMostMegabytes);
    if (!megabytes) return Error{"Hash is 1 to 4096 megabytes, not " + in_quotes(value)};
    megabytes_ = *megabytes;
  } else if (name == "weights" && value == "<empty>") {
    weights_.clear();
  } else if (name == "weights") {
    const std::size_t size = weights_size(game_.rules());
    const Result<std::string> bytes = read_file(value, size);
    if (!bytes) return bytes.error();
    if (bytes->size() != size) return Error{in_quotes(value) + " is not this game's weights"};
    weights_ = *bytes;
  } else {
    return Error{"there is no option " + in_quotes(words[1])};
  }
  Knowledge knowledge = master_knowledge(game_.rules());
  if (!weights_.empty()) knowledge.weights = weights_;
  computer_.rebuild_master(knowledge, megabytes_);
  return std::nullopt;
}

Failure UgiEngine::query(Words words) {
  const std::string question = joined(words);
  const auto outcome = game_.outcome();
  if (question == "p1turn") {
    say(game_.turn() == Side::First ? "response true" : "response false");
  } else if (question == "gameover") {
    say(outcome ? "response true" : "response false");
  } else if (question != "result") {
    return Error{"query takes p1turn, gameover or result"};
  } else if (!outcome || !outcome->winner) {
    say(outcome ? "response draw" : "response none");
  } else {
    say(outcome->winner == Side::First ? "response p1win" : "response p2win");
  }
  return std::nullopt;
}

Failure UgiEngine::go(Words words) {
  Result<GoCommand> command = parse_go_command(game_.turn(), words);
  if (!command) return command.error();
  finish();
  stop_ = false;
  endless_ = command->infinite;
  command->limits.stop = &stop_;
  thinker_ = std::thread(&UgiEngine::think, this, *command, Timer::now());
  return std::nullopt;
}

void UgiEngine::think(const GoCommand& command, Timer::time_point start) {
  std::string best = "none";
  if (!game_.legal_moves().empty()) {
    const Thought thought = computer_.choose(game_, level_, seed_ + games_, command.limits,
                                             [&](const Thought& so_far) { report(so_far, start); });
    report(thought, start);
    best = game_.rules().move_text(thought.line.front(), Naming::Standard);
  }
  if (command.infinite) stop_.wait(false);
  say("bestmove " + best);
}

void UgiEngine::report(const Thought& thought, Timer::time_point start) {
  const auto time = static_cast<std::uint64_t>(since(start).count());
  say("info depth " + std::to_string(thought.depth) + " score " + score_text(thought.score) +
      " nodes " + std::to_string(thought.nodes) + " time " + std::to_string(time) + " nps " +
      std::to_string(thought.nodes * 1000 / std::max<std::uint64_t>(time, 1)) + " pv " +
      line_text(game_.rules(), thought.line));
}

void UgiEngine::stop() {
  stop_ = true;
  stop_.notify_all();
  if (thinker_.joinable()) thinker_.join();
}

// A script may send its next command early, and still wants the whole answer to the last.
void UgiEngine::finish() {
  if (thinker_.joinable() && !endless_) thinker_.join();
  stop();
}

void UgiEngine::say(const std::string& line) {
  const std::lock_guard lock(speaking_);
  out_ << line << std::endl;
}

// A host program reads only the output, and a script may keep only the errors.
void UgiEngine::complain(const Error& error) {
  say("info string error: " + error.message);
  const std::lock_guard lock(speaking_);
  errors_ << "lele: " << error.message << std::endl;
}

}  // namespace lele
