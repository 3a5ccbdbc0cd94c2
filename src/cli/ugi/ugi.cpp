#include "cli/ugi/ugi.h"

#include <algorithm>
#include <bit>
#include <ostream>

#include "ai/built_in.h"
#include "ai/eval/weights_file.h"
#include "cli/version.h"
#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::size_t kMostMegabytes = 4096;
constexpr std::size_t kLargestWeightsFile = 4 << 20;
constexpr std::chrono::microseconds kBetweenLooks{500};

bool is_setting(Words words) {
  return words.size() >= 4 && words[0] == "name" && words[2] == "value";
}

bool ends_search(const Inbox::Line& line) {
  return line.command == "stop" || line.command == "quit";
}

std::string score_text(Score score) {
  if (!score.has_length()) return "cp " + std::to_string(score.value());
  const int moves = (score.plies() + 1) / 2;
  return "mate " + std::to_string(score.is_win() ? moves : -moves);
}

}  // namespace

UgiEngine::UgiEngine(const Rules& rules, Level level, std::uint64_t seed, int input,
                     std::ostream& out, std::ostream& errors)
    : game_(rules),
      level_(level),
      seed_(seed),
      computer_(rules),
      inbox_(input),
      out_(out),
      errors_(errors) {}

void UgiEngine::run() {
  while (inbox_.wait() && inbox_.lines().front().command != "quit") obey(inbox_.take());
}

void UgiEngine::obey(const Inbox::Line& line) {
  if (line.text.size() > Inbox::kLongestLine)
    return complain({"a line is longer than " + counted(Inbox::kLongestLine, "byte")});
  const std::vector<std::string_view> all = words(line.text);
  if (const Failure failure = obey(line.command, Words(all).subspan(1))) complain(*failure);
}

Failure UgiEngine::obey(std::string_view command, Words words) {
  if (command == "go") return go(words);
  if (command == "query") return query(words);
  if (command == "setoption") return set_option(words);
  if (command == "ugi") {
    introduce();
  } else if (command == "isready") {
    if (!thinking_ && level_ == Level::Master) prepare_master();
    say("readyok");
  } else if (command == "stop") {
    hurried_ = false;
  } else if (command == "uginewgame") {
    game_ = Game(game_.rules());
    ++games_;
    if (level_ == Level::Master && prepare_master()) computer_.master().search().forget();
  } else if (command == "position") {
    const Result<Game> game = parse_position_command(game_.rules(), words);
    if (!game) return game.error();
    game_ = *game;
  } else {
    return Error{"unknown command " + in_quotes(command)};
  }
  return std::nullopt;
}

void UgiEngine::introduce() {
  std::string levels;
  for (const Level level : kNamedLevels) levels += " var " + std::string(name_of(level));
  for (const Level level : kLevels) levels += " var " + std::to_string(number_of(level));
  say("id name lele " + std::string(kVersion));
  say("id author the lele project");
  say("option name Level type combo default " + std::string(name_of(level_)) + levels);
  say("option name Hash type spin default " + std::to_string(kDefaultMegabytes) + " min 1 max " +
      std::to_string(kMostMegabytes));
  say("option name Weights type string default <empty>");
  say("option name OwnBook type check default true");
  say("ugiok");
}

bool UgiEngine::prepare_master() {
  try {
    computer_.master();
    return true;
  } catch (const std::bad_alloc&) {
    complain({"there is too little memory for master, so hard plays instead"});
    return false;
  }
}

Failure UgiEngine::set_option(Words words) {
  if (!is_setting(words)) return Error{"setoption takes name NAME value VALUE"};
  const std::string name = lower_case(words[1]);
  const std::string value = joined(words.subspan(3));
  if (name == "level") {
    const auto level = level_named(value);
    if (!level) return Error{"Level is " + std::string(kLevelWords) + ", not " + in_quotes(value)};
    level_ = *level;
    return std::nullopt;
  }
  if (name == "hash") {
    const auto megabytes = parse_number<std::size_t>(value, 1, kMostMegabytes);
    if (!megabytes) return Error{"Hash is 1 to 4096 megabytes, not " + in_quotes(value)};
    megabytes_ = *megabytes;
  } else if (name == "ownbook") {
    if (!is_among(lower_case(value), "true false"))
      return Error{"OwnBook is true or false, not " + in_quotes(value)};
    uses_book_ = lower_case(value) == "true";
  } else if (name == "weights" && value == "<empty>") {
    weights_.clear();
  } else if (name == "weights") {
    const Result<std::string> file = read_file(value, kLargestWeightsFile);
    if (!file) return file.error();
    const Result<std::string> weights = evaluation_in(*file, game_.rules());
    if (!weights)
      return Error{in_quotes(value) + " is not this game's weights: " + weights.error().message};
    weights_ = *weights;
  } else {
    return Error{"there is no option " + in_quotes(words[1])};
  }
  Knowledge knowledge = master_knowledge(game_.rules());
  if (!weights_.empty()) knowledge.weights = weights_;
  if (!uses_book_) knowledge.openings = nullptr;
  computer_.configure_master(knowledge, megabytes_);
  if (!prepare_master()) return std::nullopt;
  if (const std::size_t got = computer_.master().search().megabytes();
      got < std::bit_floor(megabytes_))
    say("info string Hash is " + std::to_string(got) + " MB: there is no memory for more");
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
  command->limits.is_interrupted = [this] { return is_interrupted(); };
  thinking_ = Thinking{command->infinite};
  std::string best = "none";
  if (!game_.legal_moves().empty()) {
    const Level level = level_ != Level::Master || prepare_master() ? level_ : Level::Hard;
    const SearchResult result =
        computer_.choose(game_, level, seed_ + games_, command->limits,
                         [&](const SearchResult& so_far) { report(so_far); });
    report(result);
    best = game_.rules().move_text(result.line.front(), Naming::Standard);
  }
  while (command->infinite && !attend_to_input()) inbox_.wait();
  thinking_.reset();
  say("bestmove " + best);
  return std::nullopt;
}

bool UgiEngine::is_interrupted() {
  if (const auto now = Timer::now(); !thinking_->stopped && now >= thinking_->next_look) {
    thinking_->next_look = now + kBetweenLooks;
    inbox_.check();
    thinking_->stopped = attend_to_input();
  }
  return thinking_->stopped;
}

// Answers what can be answered during a search, and says whether the search should end.
bool UgiEngine::attend_to_input() {
  std::deque<Inbox::Line>& lines = inbox_.lines();
  while (!thinking_->holds_a_line && !lines.empty()) {
    thinking_->holds_a_line = must_wait(lines.front());
    if (!thinking_->holds_a_line) obey(inbox_.take());
  }
  if (lines.empty()) return thinking_->infinite && inbox_.has_ended();
  if (thinking_->infinite || hurried_ || ends_search(lines.front())) return true;

  const auto end = std::ranges::find_if(lines, ends_search);
  const auto next_go = std::ranges::find(lines, "go", &Inbox::Line::command);
  if (end < next_go && end->command == "stop") return true;
  if (since(thinking_->start) < kPatience) return false;

  hurried_ = end != lines.end();
  // Once the input has ended, nobody is waiting for readyok in order to go on.
  if (!hurried_ && !inbox_.has_ended()) {
    const auto is_question = [](const Inbox::Line& line) { return line.command == "isready"; };
    for (auto asked = std::erase_if(lines, is_question); asked > 0; --asked) say("readyok");
  }
  return hurried_;
}

// A bad line changes nothing, so it need not.
bool UgiEngine::must_wait(const Inbox::Line& line) const {
  if (line.command.empty()) return false;
  const std::vector<std::string_view> all = words(line.text);
  const Words rest = Words(all).subspan(1);
  if (line.command == "position")
    return static_cast<bool>(parse_position_command(game_.rules(), rest));
  if (line.command == "go") return static_cast<bool>(parse_go_command(game_.turn(), rest));
  if (line.command == "setoption") return is_setting(rest);
  return line.command == "uginewgame" || ends_search(line);
}

void UgiEngine::report(const SearchResult& result) {
  const auto time = static_cast<std::uint64_t>(since(thinking_->start).count());
  say("info depth " + std::to_string(result.depth) + " score " + score_text(result.score) +
      " nodes " + std::to_string(result.nodes) + " time " + std::to_string(time) + " nps " +
      std::to_string(result.nodes * 1000 / std::max<std::uint64_t>(time, 1)) + " pv " +
      line_text(game_.rules(), result.line));
}

void UgiEngine::say(const std::string& line) { out_ << line << std::endl; }

// A host program reads only the output, and a script may keep only the errors.
void UgiEngine::complain(const Error& error) {
  say("info string error: " + error.message);
  errors_ << "lele: " << error.message << std::endl;
}

}  // namespace lele
