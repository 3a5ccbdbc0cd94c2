#include "ui/terminal/watchdog.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "base/files.h"

namespace lele {
namespace {

pthread_t watched_thread;
volatile std::sig_atomic_t real_output = -1;  // Where the terminal is, once it has been cut off.

void send_nowhere(int descriptor) {
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, descriptor);
  close(nowhere);
}

// The write that this interrupts is then tried again, and goes nowhere.
extern "C" void cut_output_off(int signal) {
  const int saved = errno;
  if (pthread_equal(pthread_self(), watched_thread) == 0) {
    pthread_kill(watched_thread, signal);
  } else if (real_output < 0) {
    real_output = dup(STDOUT_FILENO);
    if (real_output >= 0) send_nowhere(STDOUT_FILENO);
  }
  errno = saved;
}

void set_alarm(Milliseconds delay) {
  itimerval timer{};
  timer.it_value.tv_sec = static_cast<time_t>(delay.count() / 1000);
  timer.it_value.tv_usec = static_cast<suseconds_t>(delay.count() % 1000 * 1000);
  setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

bool write_within(Milliseconds patience, const std::function<void()>& write) {
  watched_thread = pthread_self();
  struct sigaction action {};
  action.sa_handler = cut_output_off;
  sigaction(SIGALRM, &action, nullptr);
  set_alarm(patience);
  write();
  set_alarm({});
  std::signal(SIGALRM, SIG_IGN);
  if (real_output < 0) return true;
  const Descriptor terminal(real_output);
  real_output = -1;
  dup2(terminal.number(), STDOUT_FILENO);
  return false;
}

void discard_all_output() {
  send_nowhere(STDOUT_FILENO);
  if (isatty(STDERR_FILENO) != 0) send_nowhere(STDERR_FILENO);
}

}  // namespace lele
