#include "ui/screens/club/standings_page.h"

#include <algorithm>

#include "ui/widgets/actions.h"

namespace lele {
namespace {

class StandingsScreen final : public Screen {
 public:
  StandingsScreen(App& app, std::vector<Placing> table) : app_(app), table_(std::move(table)) {}

  void on_key(const Key& key) override { dispatch(actions(), key); }

  void draw(Canvas& canvas) override {
    const DisplayStyle display = app_.display();
    const Rect page =
        canvas.area().centred(std::min(canvas.area().width - 2, 76), canvas.area().height);
    draw_title(canvas, display, page, "Standings", counted(table_.size(), "player"));
    const int note_rows = page.width < kFigures + kShortestName
                              ? 0
                              : static_cast<int>(wrapped(kTieBreakWords, page.width).size());
    room_ = page.height - note_rows - 5;
    top_ = std::clamp(top_, 0, std::max(0, static_cast<int>(table_.size()) - room_));
    // On a narrow screen the later columns give way, a whole one at a time.
    const int figures =
        std::min(kFigures, (page.width - kShortestName) / kFigureWidth * kFigureWidth);
    const int number_width = width_of(std::to_string(table_.size())) + 1;
    const auto draw_row = [&](int y, const std::string& place, std::string_view name,
                              std::initializer_list<std::string> numbers, Style style) {
      canvas.write({page.x, y},
                   padded(place, number_width) + clipped(name, page.width - figures - number_width),
                   style);
      for (int right = page.right() - figures; const std::string& number : numbers) {
        right += kFigureWidth;
        if (right <= page.right()) canvas.write({right - width_of(number), y}, number, style);
      }
    };
    draw_row(page.y + 2, "", "", {"Pts", "Won", "Drawn", "Lost", "Buch", "S-B"}, display.accent());
    for (int row = 0; row < room_ && top_ + row < std::ssize(table_); ++row) {
      const Placing& each = table_[top_ + row];
      draw_row(page.y + 3 + row, std::to_string(each.place), each.name,
               {points_text(each.half_points()), std::to_string(each.wins),
                std::to_string(each.draws), std::to_string(each.losses()),
                points_text(each.buchholz), points_text(each.sonneborn_berger, 4)},
               {});
    }
    if (table_.empty())
      canvas.write({page.x, page.y + 3}, clipped("No game has a result.", page.width));
    draw_scroll_sign(canvas, display, {page.x, page.y + 3 + room_}, top_ > 0,
                     top_ + room_ < std::ssize(table_));
    Column(canvas, {page.x, page.bottom() - 1 - note_rows, page.width, note_rows})
        .paragraph(kTieBreakWords, display.quiet());
    draw_footer(canvas, display, {page.x, page.bottom() - 1, page.width, 1}, actions());
  }

 private:
  static constexpr int kFigureWidth = 9;
  static constexpr int kFigures = 6 * kFigureWidth;
  static constexpr int kShortestName = 14;

  Actions actions() {
    return {{.keys = "↑↓",
             .footer = std::ssize(table_) > room_ ? "scroll" : "",
             .on_key = [this](const Key& key) { top_ += key.arrow().value().y; }},
            {.keys = "PgUp", .act = [this] { top_ -= room_; }},
            {.keys = "PgDn Space", .act = [this] { top_ += room_; }},
            {.keys = "Esc Enter", .footer = "back", .act = [this] { app_.close(); }},
            {.keys = "q", .footer = "quit"}};
  }

  App& app_;
  std::vector<Placing> table_;
  int top_ = 0;
  int room_ = 0;
};

}  // namespace

void open_standings(App& app, std::vector<Placing> table) {
  app.open<StandingsScreen>(std::move(table));
}

}  // namespace lele
