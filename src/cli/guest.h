// Someone with no account, whom sshd has let in to one that guests share.
#pragma once

#include "cli/arguments.h"
#include "ui/store/profile.h"

namespace lele {

// Who is at the screen, and what is theirs.
struct Player {
  Login login = Login::here();
  Folders folders = Folders::from_environment();
  Allowances allowances;
};

// This also limits the memory, the files and the processor time of the whole process.
Player admit_guest(const Arguments& arguments);
// What the guest's ssh command asks for.
struct GuestRequest {
  const Rules* rules = nullptr;  // For a new game at once.
  bool is_plain = false;
  bool is_for_status = false;
};

GuestRequest guests_request();

}  // namespace lele
