#include "ui/screens/table_offer.h"

#include "ai/built_in.h"
#include "ai/endgame/wdl_builder.h"
#include "ai/games.h"
#include "base/cpu.h"
#include "ui/play/words.h"

namespace lele {
namespace {

class TableBuildBox final : public Screen {
 public:
  explicit TableBuildBox(App& app) : app_(app) {}

  void on_show() override {
    if (ending_) return;
    job_ = app_.thinker().start([this](Thinker& thinker) {
      const std::string ending = build(thinker);
      thinker.tell([this, ending] { ending_ = ending; });
    });
  }

  void on_hide() override { job_.cancel(); }

  void draw(Canvas& canvas) override {
    const DisplayStyle display = app_.display();
    const int width = dialog_width(canvas, 42);
    const std::string text = ending_.value_or("Esc stops. What is built by then is kept.");
    const int rows = static_cast<int>(wrapped(text, width).size()) + 2;
    Column inside(canvas, draw_dialog(canvas, display, "Six-piece tables", width, rows));
    const int room = width - 5;
    std::string bar(percent_ * room / 100, '#');
    bar.resize(room, '.');
    inside.line(bar + ' ' + std::to_string(percent_) + '%', display.accent());
    inside.take_row();
    inside.paragraph(text);
  }

  void on_key(const Key& key) override {
    if (key.cancels() || ending_) app_.close();
  }

  bool is_overlay() const override { return true; }

 private:
  // On the thinker's thread. Says how it has ended.
  std::string build(Thinker& thinker) {
    if (thinker.holds_up_keys())
      return "This host allows no thread to build them on. Run lele endgames --pieces 6.";
    int told = 0;
    const Failure failure = build_host_tables([&](double done) {
      if (const int percent = static_cast<int>(100 * done); percent != std::exchange(told, percent))
        thinker.tell([this, percent] { percent_ = percent; });
      return !*thinker.stop();
    });
    if (failure) return "Not built: " + failure->message + '.';
    thinker.forget_computers();
    thinker.tell([this] { percent_ = 100; });
    return "Built. Master and the coach use them from now on.";
  }

  App& app_;
  int percent_ = 0;
  std::optional<std::string> ending_;
  Job job_;
};

}  // namespace

bool may_offer_tables(const App& app) {
  return app.profile().allowances().may_open_files && !has_all_wdl_tables(host_endgames());
}

bool analysis_lacks_tables(const App& app, const Rules& rules, const Position& position) {
  return with_eval(rules, []<class Eval>(Eval) { return Eval::kHasTables; }) &&
         may_offer_tables(app) && would_use_missing_tables(position, host_endgames());
}

void offer_tables(App& app) {
  confirm(app,
          "With the six-piece tables, Master and the coach know who wins every checkers ending of "
          "up to six pieces. Building them takes " +
              result_build_cost(core_count()) + ".",
          "Not now", "Build them", [&app] { app.open<TableBuildBox>(); });
}

}  // namespace lele
