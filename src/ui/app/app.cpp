#include "ui/app/app.h"

#include "ui/play/words.h"

namespace lele {

// The screens' jobs must end before the thinker does.
App::~App() {
  close_all();
  drop_closed();
}

Failure App::play_alone(Result<OpenedMatch> match) {
  if (!match) return match.error();
  close_all();
  play(std::move(*match));
  return std::nullopt;
}

void App::go_home() {
  const bool follows_game = is_running();
  close_all();
  push(navigator_.start_menu(*this, follows_game));
}

// Every paste gets an answer.
Failure App::take_paste(const Key& paste) {
  constexpr std::size_t kLongestMove = 60;
  Screen& screen = top();
  Failure failure = screen.may_be_covered() ? navigator_.offer_to_open(*this, paste.text)
                                            : Error{"nothing can be pasted here"};
  if (!failure || !screen.takes_moves() || paste.text.size() > kLongestMove ||
      paste.text.find(':') != paste.text.rfind(':'))
    return failure;
  screen.on_key(paste);
  return std::nullopt;
}

void App::on_key(const Key& key) {
  if (fits_) show();
  if (!is_running()) return;
  warning_.clear();
  if (key.is(control('c')) || key.is(control('\\')) ||
      (key.is('q') && (!fits_ || !top().takes_text()))) {
    close_all();
  } else if (fits_ && key.is(Key::Kind::Paste) && !top().takes_text()) {
    if (const Failure failure = take_paste(key)) warning_ = sentence(failure->message);
  } else if (fits_) {
    top().on_key(key);
  }
  drop_closed();
}

void App::draw(Canvas& canvas) {
  const Rect& area = canvas.area();
  fits_ = area.width >= kSmallestScreen.x && area.height >= kSmallestScreen.y;
  if (!fits_) {
    hide();
    const std::string text = "Too small: lele needs " + std::to_string(kSmallestScreen.x) + "x" +
                             std::to_string(kSmallestScreen.y) + ". Your game is kept.";
    for (int y = 0; const std::string& line : wrapped(text, area.width))
      canvas.write({0, y++}, line);
    return;
  }
  show();
  draw_screens(canvas);
  if (thinker_.take_lack_of_memory()) warning_ = "Too little memory to think.";
  if (warning_.empty()) return;
  const std::vector<std::string> lines = wrapped(warning_, area.width - 2);
  for (int y = area.height - static_cast<int>(lines.size()); const std::string& line : lines)
    canvas.write({0, y++}, padded(' ' + line, area.width), display().warning());
}

DisplayStyle App::display() const {
  DisplayStyle display = terminal_;
  if (settings()[setting::kTheme] != Theme::Auto) display.theme = settings()[setting::kTheme];
  if (display.theme == Theme::Mono) display.colours = 0;
  if (settings()[setting::kAscii]) display.glyphs = Glyphs::Ascii;
  return display;
}

}  // namespace lele
