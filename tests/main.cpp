#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <clocale>
#include <csignal>

#include "support.h"

int main(int argc, char** argv) {
  // The game is built beside the tests.
  lele::test::program = std::filesystem::absolute(argv[0]).parent_path() / "lele";
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
  std::signal(SIGPIPE, SIG_IGN);
  const lele::test::Home home;  // So that no test can touch the real one.
  return doctest::Context(argc, argv).run();
}
