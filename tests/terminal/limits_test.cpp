// The commands on a host with little stack, little memory or no threads to spare.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "ai/built_in.h"
#include "ai/endgame/retrograde.h"
#include "base/cpu.h"
#include "base/thread.h"
#include "cli/ugi/ugi.h"
#include "lele.h"

namespace lele::test {
namespace {

// Only Linux is known to enforce these limits, and a sanitizer cannot start under them.
#if !defined(__linux__) || defined(__SANITIZE_ADDRESS__)
#define LELE_NO_LIMITS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LELE_NO_LIMITS
#endif
#endif

// It changes with the search or the weights, and with nothing else.
constexpr std::string_view kBenchNodes = "2032985 nodes\n";

const std::string kFivePieces = "B:WK32,K28:BK1,K2,K3";

}  // namespace

TEST_CASE("solve keeps to --memory, and says what a larger ending needs") {
  const auto row = table("konane-solved.tsv").front();
  CHECK(run(lele("solve konane --memory 1", {row[0]})).out.starts_with(row[2]));
  const Finished finished = run(lele("solve checkers --memory 4 --seconds 0.1", {kFivePieces}));
  CHECK(finished.out == "unknown\n");
  CHECK_HAS(finished.errors, "MB of memory; searching without them");
}

#ifdef LELE_NO_LIMITS

TEST_CASE("bench searches the usual nodes" * doctest::test_suite("long")) {
  CHECK(run(lele("bench")).out.starts_with(kBenchNodes));
}

#else

namespace {

Finished run_under(const std::string& limit, const CommandLine& command,
                   const std::string& input = "") {
  CommandLine shell{"sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh"};
  shell.insert(shell.end(), command.begin(), command.end());
  return run(shell, input);
}

// Whether `check` holds in a process that can start no thread.
bool holds_without_threads(const std::function<bool()>& check) {
  const pid_t child = fork();
  if (child == 0) {
    constexpr uid_t kNobody = 65534;  // The limit does not bind root.
    const rlimit one{1, 1};
    const bool limited = (getuid() != 0 || setuid(kNobody) == 0) &&
                         setrlimit(RLIMIT_NPROC, &one) == 0 && Thread().start([] {}).failed();
    try {
      std::_Exit(limited && check() ? 0 : 1);
    } catch (...) {
      std::_Exit(1);
    }
  }
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

}  // namespace

TEST_CASE("bench searches the usual nodes, even with little stack and memory") {
  CHECK(run_under("-s 128 && ulimit -v 60000", lele("bench")).out.starts_with(kBenchNodes));
}

TEST_CASE("every command that thinks makes do with little stack or memory") {
  const std::string start = konane().position_text(konane().start());
  for (const char* limit : {"-s 128", "-v 60000", "-v 30000"}) {
    INFO(std::string(limit));
    for (const char* engine :
         {"engine konane", "engine checkers", "engine checkers --level hard"}) {
      const Finished finished = run_under(limit, lele(engine), "go nodes 50000\n");
      CHECK((has(finished.out, "bestmove") && finished.errors.empty()));
    }
    CHECK(run_under(limit, lele("solve konane --seconds 0.1 --threads 64", {start})).out ==
          "unknown\n");
    CHECK(run_under(limit, lele("solve checkers --seconds 0.1", {kFivePieces})).out == "unknown\n");
    CHECK_HAS(run_under(limit, lele("review -"), "[FEN \"B:W5:BK6\"] 6-9").out, "6-9??");
    CHECK(run_under(limit, lele("endgames --pieces 4")).status == 0);
  }
}

TEST_CASE("a Hash that does not fit is made smaller, and the engine says so") {
  const std::string script = "setoption name Hash value 1024\ngo depth 3\n";
  const Finished finished = run_under("-v 200000", lele("engine konane"), script);
  CHECK(finished.out.starts_with("info string Hash is 128 MB"));
  CHECK((has(finished.out, "bestmove") && finished.errors.empty()));
  CHECK(run(lele("engine konane"), "setoption name Hash value 24\n").out.empty());
}

TEST_CASE("the larger endgame tables leave Master room") {
  const Home home;
  fs::create_directories(cache_folder());
  for (const Slice& slice : slices_up_to(kMostDistancePieces)) {
    // The right header and length are enough to be mapped.
    const fs::path path = cache_folder() / Endgames::file_name(slice);
    std::ofstream(path) << "lele-dtw 1 " << slice.name() << '\n';
    fs::resize_file(path, DistanceTable::encoded_size(slice));
  }
  for (const char* limit : {"-v 50000", "-v 60000", "-v 100000", "-v 150000"})
    CHECK(run_under(limit, lele("engine konane"), "go depth 3\n").errors.empty());
}

TEST_CASE("with no threads, the engine still hears stop and parallel work is still done") {
  const Home home;
  REQUIRE(write_file(home / "script", "go depth 60\nstop\n").succeeded());
  const Descriptor script(open((home / "script").c_str(), O_RDONLY));
  CHECK(holds_without_threads([&] {
    std::ostringstream out;
    UgiEngine(checkers(), Level::Master, 1, script.number(), out, out).run();
    return has(out.str(), "bestmove");
  }));
  CHECK(holds_without_threads([] {
    const Slice slice{1, 1, 1, 0};
    return DistanceTable(slice, compute_tables(slice, built_in_endgames(), 3).at(0).bytes)
               .entries() == built_in_endgames().table(slice)->entries();
  }));
}

#endif

}  // namespace lele::test
