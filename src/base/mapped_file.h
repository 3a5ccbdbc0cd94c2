#pragma once

#include <string_view>
#include <utility>

#include "base/files.h"

namespace lele {

// A read-only view of a file, paged in as it is used. If the file is cut short meanwhile, as cp
// over it does, the whole view turns to zeros when a missing page is read.
class MappedFile {
 public:
  static Result<MappedFile> open(const fs::path& path);
  MappedFile(MappedFile&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  MappedFile& operator=(MappedFile&&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }

 private:
  explicit MappedFile(std::string_view bytes) : bytes_(bytes) {}

  std::string_view bytes_;
};

}  // namespace lele
