#include "cli/commands.h"

int main(int argc, char** argv) { return static_cast<int>(lele::run(argc, argv)); }
