#include <fcntl.h>
#include <sys/file.h>

#include "support.h"

namespace lele::test {

TEST_CASE("writing a file replaces it whole, follows a link, and leaves nothing else behind") {
  const Home home;
  REQUIRE(write_file(home / "a/file", "one").succeeded());
  fs::create_symlink(home / "a/file", home / "link");
  REQUIRE(write_file(home / "link", "two").succeeded());
  CHECK(contents(home / "a/file") == "two");
  CHECK(std::distance(fs::directory_iterator(home / "a"), {}) == 1);
  CHECK(write_file(home / "a/file/below", "three").failed());
  CHECK_HAS(error_of(read_file(home / "a/file", 2)), "longer than 2 bytes");
}

TEST_CASE("a link to a file that is not there yet is followed, and a circle of links is refused") {
  const Home home;
  fs::create_directory(home / "games");
  fs::create_symlink("games/new.pdn", home / "second");
  fs::create_symlink("second", home / "first");
  REQUIRE(write_file(home / "first", "text").succeeded());
  CHECK((fs::is_symlink(home / "first") && fs::is_symlink(home / "second")));
  CHECK(contents(home / "games/new.pdn") == "text");

  fs::create_symlink("circle", home / "circle");
  CHECK(write_file(home / "circle", "text").failed());
  CHECK(fs::is_symlink(home / "circle"));
}

TEST_CASE("the folders that we make are private, and those that were there stay as they were") {
  const Home home;
  fs::permissions(home / "", fs::perms{0755});
  REQUIRE(write_file(home / "a/b/file", "").succeeded());
  CHECK(fs::status(home / "").permissions() == fs::perms{0755});
  CHECK(fs::status(home / "a").permissions() == fs::perms::owner_all);
  CHECK(fs::status(home / "a/b").permissions() == fs::perms::owner_all);
}

TEST_CASE("a draft that a kill left is removed, and one that is being written is not") {
  const Home home;
  const auto create = [&](const char* name) {
    return Descriptor(open((home / name).c_str(), O_WRONLY | O_CREAT, 0600));
  };
  create(".lele-1.tmp");
  create("notes.tmp");
  const Descriptor in_use = create(".lele-2.tmp");
  REQUIRE(flock(in_use.number(), LOCK_EX) == 0);
  REQUIRE(write_file(home / "file", "").succeeded());
  CHECK(!fs::exists(home / ".lele-1.tmp"));
  CHECK((fs::exists(home / ".lele-2.tmp") && fs::exists(home / "notes.tmp")));
}

}  // namespace lele::test
