#include "base/overwrite.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support.h"

namespace lele::test {
namespace {

// In a child whose files may be only so long.
int overwrite_within(rlim_t longest, const fs::path& path, const std::string& before,
                     const std::string& after) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limit{longest, longest};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    _exit(overwrite_file(path, before, after).failed() ? 1 : 0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

void leave_journal(const fs::path& path, const std::string& before, const std::string& after) {
  REQUIRE(write_file(state_folder() / "writing/1.before", before).succeeded());
  REQUIRE(write_file(state_folder() / "writing/1.after", path.string() + '\0' + after).succeeded());
}

}  // namespace

TEST_CASE("a file that is overwritten stays the same file, and one that has changed is left") {
  const Home home;
  REQUIRE(write_file(home / "a", "a long text").succeeded());
  fs::create_hard_link(home / "a", home / "b");
  REQUIRE(overwrite_file(home / "a", "a long text", "a text").succeeded());
  CHECK(contents(home / "b") == "a text");
  CHECK(fs::is_empty(state_folder() / "writing"));
  CHECK_HAS(overwrite_file(home / "a", "a test", "mine").value_or(Error{}).message, "has changed");
  CHECK(contents(home / "a") == "a text");
}

TEST_CASE("with no room for the safety copy, the file is not touched") {
  const Home home;
  const std::string before(100, 'a');
  REQUIRE(write_file(home / "file", before).succeeded());
  for (const rlim_t longest : {50, 150}) {
    CHECK(overwrite_within(longest, home / "file", before, std::string(200, 'b')) != 0);
    CHECK(contents(home / "file") == before);
    CHECK(fs::is_empty(state_folder() / "writing"));
  }
}

TEST_CASE("a write that a kill cut short at any byte is undone at the next start") {
  const Home home;
  for (const auto& [before, after] :
       {std::pair<std::string, std::string>{"one two", "one, and three"},
        {"one, and three", "one two"}}) {
    for (std::size_t written = 0; written <= after.size(); ++written) {
      const std::string torn =
          after.substr(0, written) + before.substr(std::min(written, before.size()));
      REQUIRE(write_file(home / "file", torn).succeeded());
      leave_journal(home / "file", before, after);
      CHECK(undo_broken_writes().size() == (torn == before || torn == after ? 0 : 1));
      CHECK(contents(home / "file") == (torn == after ? after : before));
      CHECK(fs::is_empty(state_folder() / "writing"));
    }
  }
}

TEST_CASE("what someone has written since a kill is not undone, and the copy is kept") {
  const Home home;
  REQUIRE(write_file(home / "file", "their text").succeeded());
  leave_journal(home / "file", "one two", "one, and three");
  CHECK_HAS(undo_broken_writes().at(0), "1.before");
  CHECK(contents(home / "file") == "their text");
  CHECK(undo_broken_writes().empty());
  CHECK(contents(state_folder() / "writing/1.before") == "one two");
}

}  // namespace lele::test
