// Files that one login leaves for another, with no daemon and no set-up. Each login has a folder in
// the shared one, which others can write to but not list. The kernel says who owns each, and who
// wrote each file.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/login.h"

namespace lele {

// LELE_LOBBY, or else a folder that all accounts share and that outlasts a reboot.
fs::path post_folder();

struct Dropped {
  fs::path path;
  uid_t author;
  std::string text;
};

// It knows the shared folder as that was when it was made.
class DropBoxes {
 public:
  static constexpr std::size_t kLongestFile = 256 << 10;
  static constexpr std::size_t kMostFiles = 5000;
  static constexpr std::size_t kMostFilesOfAccount = 1000;
  static constexpr std::size_t kMostBytesOfAccount = 4 << 20;

  DropBoxes(fs::path folder, Login us);

  // Makes it if there is none.
  Result<fs::path> own_box();
  bool has_box(const Login& login) const { return !boxes_of(login).empty(); }

  // Whoever knows `name` can read the file.
  Failure put(const Login& to, const std::string& name, std::string_view text) const;
  std::optional<fs::file_time_type> time_of(const Login& to, const std::string& name) const;
  void take_back(const Login& to, const std::string& name) const;
  // In the shared folder itself, where all can read it. For someone who has no box yet.
  Failure pin_up(const Login& to, const std::string& label, std::string_view text) const;
  void take_down(const Login& to, const std::string& label) const;

  struct Contents {
    std::vector<Dropped> files;
    bool had_junk = false;
  };
  // All that is for us. Junk is cleared away, and a box that is choked with it is replaced.
  Contents read();

 private:
  std::vector<fs::path> starting(const std::string& prefix, std::optional<uid_t> owner) const;
  std::vector<fs::path> boxes_of(const Login& login) const;

  fs::path folder_;
  Login us_;
  std::vector<std::string> names_;  // Sorted. Only ours, of all that the shared folder has.
};

// 128 bits that nobody can guess, as digits.
std::string secret_word();

}  // namespace lele
