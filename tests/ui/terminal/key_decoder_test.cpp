#include "ui/terminal/key_decoder.h"

#include "support.h"

namespace lele::test {
namespace {

using Keys = std::vector<Key>;

}  // namespace

TEST_CASE("keys have more than one spelling") {
  const auto keys = [](std::string_view bytes) { return KeyDecoder().feed(bytes, {}); };
  CHECK(keys("\x1B[A\x1BOA\x1B[1;5A") == Keys(3, {Key::Kind::Up}));
  CHECK(keys("\r\n\n\r\x1BOM") == Keys(4, {Key::Kind::Enter}));
  CHECK(keys("\b\x7F") == Keys(2, {Key::Kind::Backspace}));
  CHECK(keys("\x1B[<0;10;5M\x1B[<0;10;5m\x1B[M *%") == Keys(2, {Key::Kind::Click, 0, {9, 4}}));
  CHECK(keys("李") == Keys{Key::of(U'李')});
  CHECK(keys("\x1B[7$q") == Keys{{Key::Kind::Home}, Key::of('q')});
  CHECK(keys("\x1B[23$\x1B[8^\x1B[?2004;1$y") == Keys{{Key::Kind::End}});
  // These end in letters that are commands.
  CHECK(keys("\x1BOq\x1B[97;5u\x1B[[A\x1B[201~").empty());
}

TEST_CASE("an arrow that a slow link splits is still an arrow") {
  KeyDecoder decoder;
  const Timer::time_point start = Timer::now();
  CHECK(decoder.feed("\x1B", start).empty());
  CHECK(decoder.feed("", start + Milliseconds{100}) == Keys{{Key::Kind::Escape}});
  CHECK(!decoder.deadline());
  CHECK(decoder.feed("[", start + Milliseconds{400}).empty());
  CHECK(decoder.feed("D", start + Milliseconds{800}) ==
        Keys{{.kind = Key::Kind::Left, .is_late = true}});
  CHECK(decoder.feed("\x1BO", start + Milliseconds{900}).empty());
  CHECK(decoder.feed("C", start + Milliseconds{9000}) == Keys{{Key::Kind::Right}});
}

TEST_CASE("a paste is one key, however the link cuts it up") {
  const std::string text = "q\r\x03\x1B[Au\x1B[201 李";
  const std::string bytes = "f\x1B[200~" + text + "\x1B[201~r";
  for (std::size_t size = 1; size <= bytes.size(); ++size) {
    KeyDecoder decoder;
    Keys keys;
    for (std::size_t at = 0; at < bytes.size(); at += size) {
      const Timer::time_point now(std::chrono::seconds{at < 7 ? 0 : 2});
      for (const Key& key : decoder.feed(bytes.substr(at, size), now)) keys.push_back(key);
    }
    CHECK(keys == Keys{Key::of('f'), {.kind = Key::Kind::Paste, .text = text}, Key::of('r')});
  }
}

TEST_CASE("a paste has a limit, and one that never ends gives the keyboard back") {
  KeyDecoder decoder;
  decoder.feed("\x1B[200~" + std::string(KeyDecoder::kLongestPaste + 99, 'q'), {});
  CHECK(decoder.feed("\x1B[201~\x1B[200~", {}).at(0).text.size() == KeyDecoder::kLongestPaste);
  CHECK(decoder.feed("q", Timer::time_point(std::chrono::minutes{1})) == Keys{Key::of('q')});
}

}  // namespace lele::test
