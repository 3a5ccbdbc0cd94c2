#include "ui/app/terminal_loop.h"

#include <unistd.h>

#include <csignal>

#include "ui/terminal/key_decoder.h"
#include "ui/terminal/terminal.h"

namespace lele {
namespace {

// The player's move is normally on disk before it is on screen, but a slow disk is not waited for.
constexpr Milliseconds kPatienceWithDisk{20};
constexpr Milliseconds kPatienceWithSign{500};

class TerminalLoop final : EventLoop::Source {
 public:
  TerminalLoop(App& app, Terminal& terminal) : Source(app.loop()), app_(app), terminal_(terminal) {
    app_.presence().last_sign = Timer::now();
  }

  void run() {
    while (app_.is_running()) {
      draw();
      const bool awaited_friend = app_.awaits_friend();
      for (const int signal : app_.loop().run_once()) on_signal(signal);
      if (awaited_friend) last_key_ = Timer::now();
      read_keys();
      if (const auto due = idle_deadline(); due && Timer::now() >= *due)
        leave("no key has been pressed for too long");
      app_.drop_closed();
    }
    take_last_sign();
  }

 private:
  void add_to(Watch& watch) const override {
    watch.to_read.push_back(terminal_.input());
    if (is_behind_) watch.to_write.push_back(STDOUT_FILENO);
    watch.until(decoder_.deadline());
    watch.until(idle_deadline());
  }

  std::optional<Timer::time_point> idle_deadline() const {
    const auto allowed = app_.profile().allowances().idle_time;
    return allowed && !app_.awaits_friend() ? std::optional(last_key_ + *allowed) : std::nullopt;
  }

  void leave(const std::string& why) {
    app_.profile().notify(why);
    app_.close_all();
  }

  void draw() {
    const Point size = terminal_.size();
    Canvas canvas(size.x, size.y);
    app_.draw(canvas);
    if (std::exchange(has_new_keys_, false)) app_.profile().wait_for_disk(kPatienceWithDisk);
    is_behind_ = !Terminal::is_ready();
    if (is_behind_) return;
    const Terminal::Extras extras{.reports_mouse = app_.settings()[setting::kMouse],
                                  .rings = app_.take_ring(),
                                  .asks_for_sign = std::exchange(app_.presence().is_doubted, false),
                                  .copied = app_.take_copied()};
    if (extras.asks_for_sign) asked_for_sign_ = Timer::now();
    is_behind_ = !terminal_.show(canvas, app_.display().glyphs, extras);
    if (is_behind_ && extras.asks_for_sign) app_.presence().is_doubted = true;
  }

  // Or the shell would get it.
  void take_last_sign() {
    if (!asked_for_sign_) return;
    Watch{.to_read = {terminal_.input()}, .deadline = *asked_for_sign_ + kPatienceWithSign}.wait();
    tcflush(terminal_.input(), TCIFLUSH);
  }

  void take_bytes(std::string_view bytes) {
    app_.presence().last_sign = Timer::now();
    // The match may be waiting to know.
    if (asked_for_sign_) app_.loop().wake();
    if (bytes.find('R') != bytes.npos) asked_for_sign_.reset();
    press(decoder_.feed(bytes, Timer::now()));
  }

  void on_signal(int signal) {
    if (signal == SIGTSTP) {
      suspend();
    } else if (signal == SIGCONT) {
      terminal_.repaint();
    } else if (signal == kTakeoverSignal) {
      leave("another login has taken the game over");
    } else if (signal == SIGXCPU) {
      leave("this login has used all the thinking time that it may");
    } else if (signal != SIGWINCH) {
      app_.close_all();
    }
  }

  void suspend() {
    if (!app_.profile().allowances().may_open_files) return;
    app_.hide();
    app_.loop().announce_suspend();
    app_.profile().wait_for_disk();
    take_last_sign();
    terminal_.suspend();
  }

  // Everything that is waiting is read before anything is drawn.
  void read_keys() {
    press(decoder_.feed("", Timer::now()));
    while (app_.is_running() && can_read(terminal_.input())) {
      std::array<char, 4096> bytes{};
      const ssize_t count = read(terminal_.input(), bytes.data(), bytes.size());
      if (count > 0) {
        take_bytes({bytes.data(), static_cast<std::size_t>(count)});
      } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        app_.close_all();  // The line has dropped, whether or not a signal said so.
      }
    }
  }

  void press(const std::vector<Key>& keys) {
    for (const Key& key : keys) {
      has_new_keys_ = true;
      last_key_ = Timer::now();
      if (key.is(control('z'))) {
        suspend();
      } else if (key.is(control('l'))) {
        terminal_.repaint();
      } else {
        app_.on_key(key);
      }
    }
  }

  App& app_;
  Terminal& terminal_;
  KeyDecoder decoder_;
  bool has_new_keys_ = false;
  bool is_behind_ = false;  // The terminal has not taken the latest picture.
  std::optional<Timer::time_point> asked_for_sign_;
  Timer::time_point last_key_ = Timer::now();
};

}  // namespace

Failure run_on_terminal(App& app, bool input_is_spent) {
  // Before curses starts, so that it does not install handlers of its own.
  app.loop().catch_signals(
      {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXCPU, kTakeoverSignal});
  // A limit on file size should fail the write, not end the game.
  std::signal(SIGXFSZ, SIG_IGN);
  const auto terminal = Terminal::open(input_is_spent);
  if (!terminal) return terminal.error();
  app.set_terminal((*terminal)->display());
  TerminalLoop(app, **terminal).run();
  app.profile().wait_for_disk();
  return std::nullopt;
}

}  // namespace lele
