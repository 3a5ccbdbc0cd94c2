#include "ui/store/post.h"

#include <sys/stat.h>

#include "home.h"
#include "support.h"
#include "ui/matches.h"

namespace lele::test {
namespace {

struct PenFriends {
  PenFriends() { box = must(bo.boxes().own_box()); }

  Mail bos_mail() const {
    DropBoxes boxes = bo.boxes();
    return bo.read(boxes);
  }

  Home home;
  Post ana{home / "lobby", home / "ana", Login::here("ana")};
  Post bo{home / "lobby", home / "bo", Login::here("bo")};
  MatchState game = match_after({.opening = played(Game(checkers()), "11-15"),
                                 .seats = {Seat::Here, Seat::Elsewhere},
                                 .pairing = Pairing{7, Login::here("bo"), true}});
  fs::path box;
};

TEST_CASE("a letter is believed only from the account that wrote it, and by its own reader") {
  const PenFriends them;
  const uid_t account = Login::here().account;
  const std::string text = letter_text(them.game, them.ana.us(), false, {});
  CHECK(must(parse_letter(text, account, them.bo.us())).match.side_of(Seat::Here) == Side::Second);
  CHECK(!parse_letter(text, account + 1, them.bo.us()));
  CHECK(!parse_letter(text, account, Login::here("eve")));
  CHECK(!parse_letter(text, account, Login::here()));
}

TEST_CASE("junk in a drop box is cleared and told of, and no link is followed") {
  PenFriends them;
  REQUIRE(them.ana.send(them.ana.boxes(), them.game).succeeded());
  const fs::path letter = fs::directory_iterator(them.box)->path();
  fs::rename(letter, them.home / "elsewhere");
  fs::create_symlink(them.home / "elsewhere", them.box / "link");
  REQUIRE(mkfifo((them.box / "pipe").c_str(), 0644) == 0);
  REQUIRE(write_file(them.box / "long", std::string(DropBoxes::kLongestFile + 1, 'x')).succeeded());
  const Mail mail = them.bos_mail();
  CHECK((mail.letters.empty() && fs::is_empty(them.box)));
  CHECK_HAS(mail.notices.at(0), "Junk");
}

TEST_CASE("a drop box that is choked is replaced, and the letter comes again") {
  PenFriends them;
  for (std::size_t i = 0; i <= DropBoxes::kMostFiles; ++i)
    fs::create_directory(them.box / std::to_string(i));
  CHECK_HAS(them.bos_mail().notices.at(0), "may be late");
  CHECK(must(them.bo.boxes().own_box()) != them.box);
  REQUIRE(them.ana.send(them.ana.boxes(), them.game).succeeded());
  CHECK(them.bos_mail().letters.size() == 1);
}

TEST_CASE("a name that only looks like a friend's drop box is passed over") {
  PenFriends them;
  fs::rename(them.box, them.home / "trap");
  fs::create_directory_symlink(them.home / "trap", them.box);
  CHECK(them.ana.send(them.ana.boxes(), them.game).failed());
  CHECK(fs::is_empty(them.home / "trap"));
}

}  // namespace
}  // namespace lele::test
