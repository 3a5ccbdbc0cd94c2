#include "ui/widgets/dialogs.h"

#include <algorithm>
#include <utility>

#include "ui/play/thinker.h"
#include "ui/widgets/actions.h"

namespace lele {
namespace {

// A tenth of a second's reading.
constexpr std::size_t kMostBytesToWaitFor = 1'000'000;

Rect draw_frame(Canvas& canvas, const DisplayStyle& display, std::string_view title,
                const Rect& box) {
  canvas.box(box, display.quiet());
  if (!title.empty())
    canvas.write({box.x + 2, box.y}, ' ' + clipped(title, box.width - 6) + ' ', display.accent());
  return {box.x + 2, box.y + 1, box.width - 4, box.height - 2};
}

// In place of those of the screen beneath, which do not work just now.
void draw_box_keys(Canvas& canvas, const DisplayStyle& display, const Rect& box,
                   const Actions& keys) {
  const int last = canvas.area().bottom() - 1;
  const Rect row{0, std::min(last, std::max(canvas.footer_row.value_or(last), box.bottom() + 1)),
                 canvas.area().width, 1};
  canvas.fill(row);
  draw_footer(canvas, display, {box.x, row.y, row.width - box.x, 1}, keys);
}

class WaitingBox final : public Screen {
 public:
  WaitingBox(ScreenStack& screens, std::string text, SlowJob job)
      : screens_(screens), text_(std::move(text) + " Esc stops."), thinker_(screens.loop()) {
    job_ = thinker_.start([this, job = std::move(job)](Thinker& thinker) {
      afterwards_ = job(*thinker.stop());
      thinker.tell([this] { finish(); });
    });
  }
  void draw(Canvas& canvas) override {
    const int width = dialog_width(canvas, width_of(text_));
    const auto rows = static_cast<int>(wrapped(text_, width).size());
    Column(canvas, draw_dialog(canvas, screens_.display(), "", width, rows)).paragraph(text_);
  }
  void on_key(const Key& key) override {
    if (key.cancels()) finish();
  }
  bool is_overlay() const override { return true; }

  // A file that has been written must be known to be, so a job that is stopped may still finish.
  void on_interrupt() override {
    job_.cancel();
    if (afterwards_) std::exchange(afterwards_, nullptr)();
  }

 private:
  void finish() {
    job_.cancel();
    screens_.close();
    on_interrupt();
  }

  ScreenStack& screens_;
  std::string text_;
  std::function<void()> afterwards_;
  Thinker thinker_;  // Its own, so that reading and writing never wait for a search.
  Job job_;
};

}  // namespace

int dialog_width(const Canvas& canvas, int wanted) {
  return std::min(wanted, canvas.area().width - 4);
}

Rect draw_dialog(Canvas& canvas, const DisplayStyle& display, std::string_view title, int width,
                 int height) {
  return draw_frame(canvas, display, title, canvas.area().centred(width + 4, height + 2));
}

void MenuBox::draw(Canvas& canvas) {
  const MenuItems items = items_();
  const int width = dialog_width(canvas, 42);
  const int text_rows = text_.empty() ? 0 : static_cast<int>(wrapped(text_, width).size()) + 1;
  int help_rows = 0;
  for (const MenuItem& item : items) {
    if (!item.help.empty())
      help_rows = std::max(help_rows, static_cast<int>(wrapped(item.help, width).size()) + 1);
  }
  // The last row is kept for the box's own keys.
  const Rect above{0, 0, canvas.area().width, canvas.area().height - 1};
  const Rect inside = draw_frame(
      canvas, screens_.display(), title_,
      above.centred(width + 4, text_rows + static_cast<int>(items.size()) + help_rows + 2));
  Column(canvas, inside).paragraph(text_);
  menu_.draw(canvas, screens_.display(),
             {inside.x, inside.y + text_rows, inside.width, inside.height - text_rows - help_rows},
             items);
  const MenuItem& selected = menu_.selected(items);
  Column(canvas, {inside.x, inside.bottom() - help_rows + 1, inside.width, help_rows - 1})
      .paragraph(selected.help, screens_.display().quiet());
  draw_box_keys(canvas, screens_.display(), inside,
                {{.keys = "↑↓", .footer = "move", .is_enabled = items.size() > 1},
                 {.keys = "←→", .footer = "change", .is_enabled = selected.turn != nullptr},
                 {.keys = "Enter", .footer = "choose", .is_enabled = selected.act != nullptr},
                 {.keys = "Esc", .footer = "close"}});
}

void MenuBox::on_key(const Key& key) {
  // The Esc that opened this may have been half an arrow, or only a way to be sure of the prompt.
  if (!std::exchange(has_had_key_, true) && !on_cancel_ && (key.is_late || key.is(':')))
    return screens_.pass_down(key);
  if (key.cancels() || key.is('m')) return after_closing(screens_, on_cancel_)();
  menu_.on_key(key, items_());
}

void QuestionBox::draw(Canvas& canvas) {
  const bool is_long = length_ == Length::Long;
  const int rows = is_long ? 3 : 1;
  Rect frame = canvas.area().centred(dialog_width(canvas, is_long ? 76 : 72) + 4, 6);
  if (is_long) frame.y = canvas.area().bottom() - frame.height;
  const Rect box = draw_frame(canvas, screens_.display(), title_, frame);
  if (!is_long) draw_box_keys(canvas, screens_.display(), box, {});
  prompt_.draw(canvas, {box.x, box.y, box.width, rows});
  const int below = std::max(rows, 2);
  Column(canvas, {box.x, box.y + below, box.width, box.height - below})
      .paragraph(failure_ ? sentence(failure_->message) : "Enter accepts, Esc cancels.",
                 failure_ ? screens_.display().warning() : screens_.display().quiet());
}

void QuestionBox::on_key(const Key& key) {
  const Prompt::State state = prompt_.on_key(key);
  failure_ = state == Prompt::State::Entered ? accept_(prompt_.text()) : Failure();
  if (state == Prompt::State::Typing || failure_) return;
  screens_.close();
  if (state == Prompt::State::Entered && next_) next_();
}

void QuestionBox::on_interrupt() {
  if (length_ == Length::Long) std::ignore = accept_(prompt_.text());
}

void run_slow_job(ScreenStack& screens, std::size_t bytes, std::string text, SlowJob job) {
  if (bytes > kMostBytesToWaitFor) return screens.open<WaitingBox>(std::move(text), std::move(job));
  job(false)();
}

void offer(ScreenStack& screens, std::string title, std::string text, MenuItems items,
           std::function<void()> on_cancel) {
  for (MenuItem& item : items) item.act = after_closing(screens, std::move(item.act));
  screens.open<MenuBox>(
      std::move(title), std::move(text), [items = std::move(items)] { return MenuItems(items); },
      std::move(on_cancel));
}

void tell(ScreenStack& screens, std::string text) {
  offer(screens, "", std::move(text), {{.label = "Go on"}});
}

void confirm(ScreenStack& screens, std::string question, std::string no, std::string yes,
             std::function<void()> act, const std::function<void()>& refuse) {
  offer(screens, "", std::move(question),
        {{.label = std::move(no), .act = refuse},
         {.label = std::move(yes), .act = std::move(act), .shortcut = 'y'}},
        refuse);
}

std::function<void()> after_closing(ScreenStack& screens, std::function<void()> act) {
  return [&screens, act = std::move(act)] {
    screens.close();
    if (act) act();
  };
}

}  // namespace lele
