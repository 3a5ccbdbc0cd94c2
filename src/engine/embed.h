#pragma once

#include <string_view>

// Defines `std::string_view name()`, which gives a file's bytes as they were at build time. The
// system pages them in when they are first used, so they cost nothing at start-up. The Makefile
// must list the file as a prerequisite of the object that embeds it.
#define LELE_EMBED(name, path)                                                      \
  asm(LELE_READ_ONLY_SECTION "\n.balign 64\nlele_" #name                            \
                             ":\n"                                                  \
                             ".incbin \"" path "\"\nlele_" #name "_end:\n.text\n"); \
  extern "C" const char name##_start[] asm("lele_" #name);                          \
  extern "C" const char name##_end[] asm("lele_" #name "_end");                     \
  static std::string_view name() { return {name##_start, name##_end}; }

#ifdef __APPLE__
#define LELE_READ_ONLY_SECTION ".const"
#else
#define LELE_READ_ONLY_SECTION ".section .rodata"
#endif
