#include "base/text.h"

#include "support.h"

namespace lele::test {

TEST_CASE("text from outside never holds a control code") {
  CHECK(printable("a\x1B[2Jb\tc\xC2\x9B\xFF") == "a\uFFFD[2Jb c\uFFFD\uFFFD");
  CHECK(printable("Kōnane 李") == "Kōnane 李");
}

TEST_CASE("base64 pads its last group") {
  CHECK(base64("") + base64("f") + base64("fo") + base64("foo\xFF") == "Zg==Zm8=Zm9v/w==");
}

}  // namespace lele::test
