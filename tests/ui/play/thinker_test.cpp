#include "ui/play/thinker.h"

#include "support.h"

namespace lele::test {

TEST_CASE("jobs run in turn, and dropping one cancels that one alone") {
  EventLoop loop;
  Thinker thinker(loop);
  std::string heard;
  const auto saying = [&](char letter) {
    return thinker.start([&heard, letter](Thinker& running) {
      running.tell([&heard, letter] { heard += letter; });
    });
  };
  Job endless = thinker.start([&](Thinker& running) {
    running.tell([&] { heard += '!'; });
    while (!*running.stop()) {
    }
  });
  const Job first = saying('a');
  Job second = saying('b');
  const Job third = saying('c');
  second.cancel();
  endless = saying('d');
  while (!heard.ends_with('d')) loop.run_once();
  CHECK(heard == "acd");
}

}  // namespace lele::test
