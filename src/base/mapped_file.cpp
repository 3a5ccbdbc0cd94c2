#include "base/mapped_file.h"

#include <sys/mman.h>

#include <array>
#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>

#include "base/text.h"

namespace lele {
namespace {

// The signal handler reads these, so they are a fixed array of atomics. A null start is a free one.
struct Mapping {
  std::atomic<const char*> start;
  std::atomic<std::size_t> size;
};
std::array<Mapping, 2048> mappings;
struct sigaction earlier_bus_action;

// Any other fault goes to whoever had the signal before.
extern "C" void blank_cut_mapping(int signal, siginfo_t* fault, void* /*context*/) {
  const char* const address = static_cast<const char*>(fault->si_addr);
  for (const Mapping& mapping : mappings) {
    const char* const start = mapping.start;
    if (start == nullptr || std::less()(address, start) ||
        !std::less()(address, start + mapping.size))
      continue;
    if (mmap(const_cast<char*>(start), mapping.size, PROT_READ, MAP_PRIVATE | MAP_ANON | MAP_FIXED,
             -1, 0) != MAP_FAILED)
      return;
  }
  sigaction(signal, &earlier_bus_action, nullptr);
  raise(signal);
}

bool guard_against_cuts(std::string_view bytes) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  struct sigaction action {};
  action.sa_sigaction = blank_cut_mapping;
  action.sa_flags = SA_SIGINFO;
  struct sigaction earlier {};
  sigaction(SIGBUS, &action, &earlier);
  if (earlier.sa_sigaction != blank_cut_mapping) earlier_bus_action = earlier;
  for (Mapping& mapping : mappings) {
    if (mapping.start != nullptr) continue;
    mapping.size = bytes.size();
    mapping.start = bytes.data();
    return true;
  }
  return false;
}

}  // namespace

Result<MappedFile> MappedFile::open(const fs::path& path) {
  const Result<OpenFile> file = open_regular(path);
  if (!file) return file.error();
  if (file->size == 0) return MappedFile({});
  void* const start =
      mmap(nullptr, file->size, PROT_READ, MAP_SHARED, file->descriptor.number(), 0);
  if (start == MAP_FAILED) return file_error(path);
  MappedFile mapped({static_cast<const char*>(start), file->size});
  if (!guard_against_cuts(mapped.bytes_))
    return Error{printable(path.string()) + ": too many files are mapped"};
  return mapped;
}

MappedFile::~MappedFile() {
  if (bytes_.empty()) return;
  for (Mapping& mapping : mappings) {
    if (mapping.start == bytes_.data()) mapping.start = nullptr;
  }
  munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

}  // namespace lele
