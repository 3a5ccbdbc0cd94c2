#include "ui/terminal/terminal.h"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "base/event_loop.h"
#include "base/text.h"
#include "ui/terminal/watchdog.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1
#include <curses.h>

namespace lele {
namespace {

constexpr int kDirectColours = 1 << 24;
constexpr int kLargestSide = 1000;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_utf8() { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; }

// ssh forwards the name of a locale that the server may lack, but the name still tells the truth.
void choose_locale() {
  if (std::setlocale(LC_CTYPE, "") != nullptr && is_utf8()) return;
  std::string name;
  for (const char* const variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (name.empty()) name = lower_case(environment(variable));
  }
  std::erase(name, '-');
  if (name.find("utf8") == name.npos) return;
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
}

bool has_capability(std::string name) { return tigetstr(name.data()) != nullptr; }

// On a direct-colour terminal a colour's number, past the first eight, is its red, green and blue.
int direct_colour(Ink ink) { return ink < 8 ? ink : rgb_of(ink); }

// Its TERM, such as screen.xterm-256color, also tells a host that is reached from inside it.
bool is_in_gnu_screen() {
  return !environment("STY").empty() || environment("TERM").starts_with("screen.");
}

DisplayStyle detect_display() {
  DisplayStyle display;
  // GNU screen prints a sequence of more than 768 bytes as text.
  if (is_in_gnu_screen()) display.longest_copy = 550;
  const bool coloured = has_colors() && environment("NO_COLOR").empty();
  if (coloured) {
    start_color();
    use_default_colors();
  }
  display.colours = !coloured || COLORS < 8 ? 0 : COLORS < 256 ? 8 : 256;
  if (!is_utf8()) {
    display.glyphs = Glyphs::Ascii;
  } else if (environment("TERM").starts_with("linux")) {
    display.glyphs = Glyphs::Console;
  }
  // Some terminals tell their background colour this way. "auto" suits either.
  if (const auto background = parse_number(split(environment("COLORFGBG"), ';').back(), 0, 15)) {
    display.theme = *background == 7 || *background > 8 ? Theme::Light : Theme::Dark;
  }
  return display;
}

void send_code(std::string_view code) {
  for (ssize_t sent = 0; !code.empty() && (sent >= 0 || errno == EINTR);) {
    sent = write(STDOUT_FILENO, code.data(), code.size());
    code.remove_prefix(std::max<ssize_t>(sent, 0));
  }
}

// Bracketed paste, which tells pasted text from keys. Few terminfo entries list it, and a terminal
// that lacks it ignores this.
void mark_pastes(bool wanted) { send_code(wanted ? "\x1B[?2004h" : "\x1B[?2004l"); }

extern "C" void restore_and_die(int signal) {
  mark_pastes(false);
  endwin();  // Not safe in a handler, but the program is lost anyway and the terminal need not be.
  raise(signal);
}

void restore_on_crash() {
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) {
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = restore_and_die;
    action.sa_flags = SA_RESETHAND;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

Result<std::unique_ptr<Terminal>> Terminal::open(bool input_is_spent) {
  std::FILE* const input = input_is_spent ? std::fopen("/dev/tty", "r") : stdin;
  if (input == nullptr || isatty(fileno(input)) == 0 || isatty(STDOUT_FILENO) == 0) {
    return Error{"this needs a terminal, and there is none (try ssh -t, or --plain)"};
  }
  termios modes{};
  tcgetattr(fileno(input), &modes);
  choose_locale();
  // A server often lacks the entry of a new terminal, and nearly all of those act like xterm.
  const std::string name(environment("TERM"));
  for (std::string entry :
       {name, std::string("xterm-256color"), std::string("xterm"), std::string("vt100")}) {
    SCREEN* const curses =
        entry.empty() || entry == "unknown" ? nullptr : newterm(entry.data(), stdout, input);
    if (curses == nullptr) continue;
    std::unique_ptr<Terminal> terminal(new Terminal(curses, input, modes));
    if (has_capability("cup")) return terminal;
    return Error{"the terminal " + in_quotes(name) +
                 " cannot move its cursor; try TERM=xterm, or --plain"};
  }
  return Error{"there is no terminfo entry for " + in_quotes(name) + ", nor for xterm or vt100"};
}

Terminal::Terminal(screen* curses, std::FILE* input, const termios& modes)
    : curses_(curses), input_(input), modes_(modes), display_(detect_display()) {
  raw();
  noecho();
  nonl();
  typeahead(-1);
  mark_pastes(true);
  restore_on_crash();
}

Terminal::~Terminal() {
  constexpr Milliseconds kPatienceAtEnd{1000};
  const bool is_restored = write_within(kPatienceAtEnd, [this] {
    report_mouse(false);
    mark_pastes(false);
    flushinp();
    endwin();
  });
  if (!is_restored) tcsetattr(input(), TCSANOW, &modes_);
  if (!is_restored || !can_write(STDOUT_FILENO, kPatienceAtEnd)) discard_all_output();
  delscreen(curses_);
}

Point Terminal::size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    const int rows = std::min<int>(window.ws_row, kLargestSide);
    const int columns = std::min<int>(window.ws_col, kLargestSide);
    if (is_term_resized(rows, columns)) {
      resize_term(rows, columns);
      repaint();
    }
  }
  return {COLS, LINES};
}

short Terminal::pair_for(Style style) {
  if (style.fore == kDefaultInk && style.back == kDefaultInk) return 0;
  const auto next = static_cast<short>(pairs_.size() + 1);
  const auto [place, is_new] = pairs_.try_emplace({style.fore, style.back}, next);
  if (!is_new) return place->second;
#if NCURSES_VERSION_PATCH >= 20180127
  if (COLORS >= kDirectColours) {
    init_extended_pair(next, direct_colour(style.fore), direct_colour(style.back));
    return next;
  }
#endif
  init_pair(next, style.fore, style.back);
  return next;
}

bool Terminal::is_ready() { return can_write(STDOUT_FILENO); }

bool Terminal::show(const Canvas& canvas, Glyphs glyphs, const Extras& extras) {
  put(canvas, glyphs);
  const bool is_whole = write_within(patience_, [&] {
    report_mouse(extras.reports_mouse);
    curs_set(canvas.cursor ? 1 : 0);
    refresh();
    if (extras.rings) beep();
    if (extras.asks_for_sign) send_code("\x1B[6n");
    if (!extras.copied.empty()) send_code("\x1B]52;c;" + base64(extras.copied) + '\a');
  });
  if (is_whole) return true;
  patience_ *= 2;
  repaint();
  return false;
}

void Terminal::put(const Canvas& canvas, Glyphs glyphs) {
  for (int y = 0; y < canvas.area().height; ++y) {
    std::vector<cchar_t> row;
    for (int x = 0; x < canvas.area().width; ++x) {
      const Cell& cell = canvas.at({x, y});
      // Most cells are like the one before, and converting them is much of the time to start.
      if (x > 0 && cell.text[0] != 0 && cell == canvas.at({x - 1, y})) {
        row.push_back(row.back());
        continue;
      }
      std::wstring text;
      for (const char32_t character : cell.text) {
        if (character != 0) text += static_cast<wchar_t>(stand_in(character, glyphs));
      }
      if (glyphs == Glyphs::Ascii) text.resize(1, L' ');
      if (text.empty()) continue;
      if (wcwidth(text[0]) < 0) text.assign(1, L'?');
      const attr_t attributes =
          (cell.style.bold ? A_BOLD : A_NORMAL) | (cell.style.reverse ? A_REVERSE : A_NORMAL);
      setcchar(&row.emplace_back(), text.c_str(), attributes, pair_for(cell.style), nullptr);
    }
    mvadd_wchnstr(y, 0, row.data(), static_cast<int>(row.size()));
  }
  if (canvas.cursor) move(canvas.cursor->y, canvas.cursor->x);
}

void Terminal::repaint() { clearok(curscr, TRUE); }

void Terminal::report_mouse(bool wanted) {
  // The Linux console has its mouse through a daemon, not among the keys. GNU screen would hold
  // back each Esc, in case it starts a report.
  if (wanted == mouse_ || is_in_gnu_screen() || !has_capability("kmous") ||
      environment("TERM").starts_with("linux"))
    return;
  mouse_ = wanted;
  mousemask(wanted ? BUTTON1_PRESSED : 0, nullptr);
}

void Terminal::suspend() {
  report_mouse(false);
  mark_pastes(false);
  endwin();
  const auto handler = std::signal(SIGTSTP, SIG_DFL);
  kill(0, SIGTSTP);
  std::signal(SIGTSTP, handler);
  mark_pastes(true);
  refresh();
}

}  // namespace lele
