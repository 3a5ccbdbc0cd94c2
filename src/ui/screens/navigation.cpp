#include "ui/screens/navigation.h"

#include "ui/screens/home_screen.h"
#include "ui/screens/pasting.h"
#include "ui/screens/play_screen.h"
#include "ui/screens/study/viewing.h"

namespace lele {

const Navigator& screen_navigator() {
  static const struct ScreenNavigator final : Navigator {
    std::unique_ptr<Screen> start_menu(App& app, bool follows_game) const override {
      return std::make_unique<HomeScreen>(app, follows_game);
    }
    std::unique_ptr<Screen> board(App& app, OpenedMatch match) const override {
      return std::make_unique<PlayScreen>(app, std::move(match));
    }
    void analyse(App& app, Record record) const override {
      open_game(app, std::move(record), {.analyses = true});
    }
    Failure offer_to_open(App& app, const std::string& pasted) const override {
      return offer_pasted(app, pasted);
    }
  } navigator;
  return navigator;
}

}  // namespace lele
