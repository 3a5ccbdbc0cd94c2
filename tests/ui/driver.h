// Runs the screens with no terminal.
#pragma once

#include "keys.h"
#include "patience.h"
#include "ui/app/app.h"
#include "ui/board/layout.h"
#include "ui/matches.h"
#include "ui/screens/navigation.h"
#include "ui/terminal/key_decoder.h"

namespace lele::test {

class Driver {
 public:
  Driver() { settings.set(setting::kAnimation, Speed::Off); }

  // Its moves are taken to have been played, so that they can be undone.
  void play(MatchChoices choices) { go_on_with(match_after(std::move(choices))); }
  void go_on_with(MatchState match) {
    OpenedMatch opened = profile.begin(match.choices);
    match.id = opened.state.id;
    opened.state = std::move(match);
    app.play(std::move(opened));
  }

  Canvas picture() {
    app.drop_closed();
    Canvas canvas(size.x, size.y);
    if (app.is_running()) app.draw(canvas);
    return canvas;
  }

  std::string screen() {
    const Canvas canvas = picture();
    std::string text;
    for (int y = 0; y < size.y; ++y) text += canvas.row_text(y) + '\n';
    return text;
  }

  // The screen is drawn before each key, unless they are `typed_ahead`.
  std::string press(const std::string& bytes, bool typed_ahead = false) {
    press_with_rows(bytes, [&](const std::string& keys) { return press_plain(keys, typed_ahead); });
    return screen();
  }

  std::string press_plain(const std::string& bytes, bool typed_ahead) {
    KeyDecoder decoder;
    std::vector<Key> keys = decoder.feed(bytes, {});
    if (decoder.deadline()) keys.push_back({Key::Kind::Escape});
    picture();
    for (const Key& key : keys) {
      app.on_key(key);
      if (!typed_ahead) picture();
    }
    return screen();
  }

  std::string wait_for(std::string_view text) {
    for (const auto start = Timer::now(); !has(screen(), text);) {
      REQUIRE_MESSAGE(since(start) < patience(), screen());
      loop.run_once(Timer::now() + Milliseconds{20});
    }
    return screen();
  }

  std::vector<SavedGame> saved() {
    app.profile().wait_for_disk();
    return profile.unfinished();
  }

  Home home;
  EventLoop loop;
  Profile profile{Folders::from_environment(), loop};
  SettingsOverride settings{profile};
  App app{loop, profile, {home / "lobby", Login::here()}, screen_navigator()};
  Point size{80, 24};
};

// Whether the panel or the status has these words, in order and with nothing between them.
inline bool shows(Driver& ui, std::string_view text) {
  const Canvas canvas = ui.picture();
  const Layout layout = Layout::within(canvas.area());
  return !text.empty() &&
         std::ranges::any_of(std::array{layout.panel, layout.status}, [&](const Rect& rect) {
           std::string shown;
           for (int y = rect.y; y < rect.bottom(); ++y, shown += ' ') {
             for (int x = rect.x; x < rect.right(); ++x) append(shown, canvas.at({x, y}).text[0]);
           }
           return has(joined(words(shown)), text);
         });
}

}  // namespace lele::test
