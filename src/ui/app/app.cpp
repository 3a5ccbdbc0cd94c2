#include "ui/app/app.h"

#include "ui/play/words.h"

namespace lele {

App::~App() { close_all(); }

void App::hide() {
  thinker_.cancel();
  if (std::exchange(shown_, false)) screens_.back()->on_hide();
}

void App::show() {
  while (is_running() && fits_ && !std::exchange(shown_, true)) screens_.back()->on_show();
}

void App::push(std::unique_ptr<Screen> screen) {
  hide();
  screens_.push_back(std::move(screen));
}

Failure App::play_alone(Result<OpenedMatch> match) {
  if (!match) return match.error();
  close_all();
  play(std::move(*match));
  return std::nullopt;
}

void App::go_home() {
  close_all();
  push(navigator_.start_menu(*this));
}

void App::close() {
  hide();
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

void App::close_all() { close_above(nullptr); }

void App::close_above(const Screen* screen) {
  while (is_running() && screens_.back().get() != screen) {
    Screen& top = *screens_.back();
    close();
    top.on_interrupt();
  }
}

// Every paste gets an answer.
Failure App::take_paste(const Key& paste) {
  constexpr std::size_t kLongestMove = 60;
  Screen& screen = *screens_.back();
  Failure failure = screen.may_be_covered() ? navigator_.offer_to_open(*this, paste.text)
                                            : Error{"nothing can be pasted here"};
  if (!failure || !screen.takes_moves() || paste.text.size() > kLongestMove ||
      paste.text.find(':') != paste.text.rfind(':'))
    return failure;
  screen.on_key(paste);
  return std::nullopt;
}

void App::on_key(const Key& key) {
  show();
  if (!is_running()) return;
  warning_.clear();
  if (key.is(control('c')) || key.is(control('\\')) ||
      (key.is('q') && (!fits_ || !screens_.back()->takes_text()))) {
    close_all();
  } else if (fits_ && key.is(Key::Kind::Paste) && !screens_.back()->takes_text()) {
    if (const Failure failure = take_paste(key)) warning_ = sentence(failure->message);
  } else if (fits_) {
    screens_.back()->on_key(key);
  }
  drop_closed();
}

void App::add_to(Watch& watch) const {
  if (shown_) watch.until(screens_.back()->deadline());
}

void App::on_wake() {
  if (shown_) screens_.back()->on_time();
}

void App::draw(Canvas& canvas) {
  const Rect& area = canvas.area();
  fits_ = area.width >= kSmallestScreen.x && area.height >= kSmallestScreen.y;
  show();
  if (!fits_) {
    hide();
    const std::string text = "Too small: lele needs " + std::to_string(kSmallestScreen.x) + "x" +
                             std::to_string(kSmallestScreen.y) + ". Your game is kept.";
    for (int y = 0; const std::string& line : wrapped(text, area.width))
      canvas.write({0, y++}, line);
    return;
  }
  std::size_t first = screens_.size() - 1;
  while (first > 0 && screens_[first]->is_overlay()) --first;
  // Overlays replace each other, and do not pile up.
  if (first + 1 < screens_.size()) screens_[first]->draw(canvas);
  canvas.cursor.reset();
  screens_.back()->draw(canvas);
  if (thinker_.take_lack_of_memory()) warning_ = "Too little memory to think.";
  if (warning_.empty()) return;
  const std::vector<std::string> lines = wrapped(warning_, area.width - 2);
  for (int y = area.height - static_cast<int>(lines.size()); const std::string& line : lines)
    canvas.write({0, y++}, padded(' ' + line, area.width), display().warning());
}

DisplayStyle App::display() const {
  DisplayStyle display = terminal_;
  if (settings().theme != Theme::Auto) display.theme = settings().theme;
  if (display.theme == Theme::Mono) display.colours = 0;
  if (settings().ascii) display.glyphs = Glyphs::Ascii;
  return display;
}

}  // namespace lele
