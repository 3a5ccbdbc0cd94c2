#include "ui/widgets/list_screen.h"

#include <algorithm>
#include <cwctype>

#include "ui/widgets/dialogs.h"

namespace lele {
namespace {

constexpr int kColumnGap = 2;
constexpr int kNarrowestColumn = 19;
enum ListColumn : std::uint8_t { NameColumn, EventColumn, OpeningColumn, DateColumn, ResultColumn };

std::array<std::string_view, 5> cells_in(const Listing::Row& row) {
  return {row.name, row.event, row.opening, row.date, row.result};
}

std::string folded(std::string_view text) {
  std::u32string characters = decoded(text);
  for (char32_t& c : characters) c = std::towlower(static_cast<std::wint_t>(c));
  return encoded(characters);
}

std::string haystack_of(const Listing::Row& row) { return folded(joined(cells_in(row))); }

}  // namespace

ListScreen::ListScreen(ScreenStack& screens, Listing listing)
    : screens_(screens), listing_(std::move(listing)), discarded_(listing_.rows.size()) {
  for (const Listing::Row& row : listing_.rows) measure(row);
  refilter();
  select(listing_.selected);
}

void ListScreen::measure(const Listing::Row& whole) {
  const auto row = cells_in(whole);
  for (std::size_t i = 0; i < row.size(); ++i) {
    // No text is wider than its bytes, so most need no measuring.
    if (std::ssize(row[i]) > widest_[i]) widest_[i] = std::max(widest_[i], width_of(row[i]));
  }
}

void ListScreen::select(std::size_t row) {
  const auto found = std::ranges::find(shown_, row);
  if (found != shown_.end()) selected_ = static_cast<int>(found - shown_.begin());
}

std::optional<std::size_t> ListScreen::selected_row() const {
  return shown_.empty() ? std::nullopt : std::optional(shown_[selected_]);
}

void ListScreen::set_row(std::size_t index, Listing::Row row) {
  measure(row);
  if (index < haystacks_.size()) haystacks_[index] = haystack_of(row);
  listing_.rows[index] = std::move(row);
}

std::string ListScreen::number_of(std::size_t row) const {
  if (!listing_.is_numbered) return "";
  return std::to_string(listing_.numbers.empty() ? row + 1 : listing_.numbers[row]) + ' ';
}

// A row must have every word of the filter.
void ListScreen::refilter() {
  const std::string filter = folded(filter_);
  const std::vector<std::string_view> wanted = words(filter);
  for (std::size_t i = haystacks_.size(); !wanted.empty() && i < listing_.rows.size(); ++i)
    haystacks_.push_back(haystack_of(listing_.rows[i]));
  shown_.clear();
  for (std::size_t i = 0; i < listing_.rows.size(); ++i) {
    const auto is_there = [&](std::string_view word) {
      return haystacks_[i].find(word) != std::string::npos;
    };
    if (!discarded_[i] && std::ranges::all_of(wanted, is_there)) shown_.push_back(i);
  }
  move_to(selected_);
}

void ListScreen::on_filter_key(const Key& key) {
  const Prompt::State state = prompt_.value().on_key(key);
  const std::string filter = state == Prompt::State::Cancelled ? "" : prompt_.value().text();
  if (state != Prompt::State::Typing) prompt_.reset();
  if (std::exchange(filter_, filter) == filter) return;
  selected_ = 0;
  refilter();
}

void ListScreen::move_to(int row) {
  selected_ = std::clamp(row, 0, std::max(0, static_cast<int>(shown_.size()) - 1));
}

void ListScreen::click(Point where) {
  if (!rows_.has(where) || top_ + where.y - rows_.y >= std::ssize(shown_)) return;
  selected_ = top_ + where.y - rows_.y;
  listing_.open(shown_[selected_]);
}

Actions ListScreen::actions() {
  const bool has_rows = !shown_.empty();
  Actions all{{.keys = "↑↓ Tab",
               .footer = "move",
               .on_key =
                   [this](const Key& key) {
                     move_to(selected_ + key.arrow().value_or(Point{0, key.tab()}).y);
                   }},
              {.keys = "PgUp", .act = [this] { move_to(selected_ - rows_.height); }},
              {.keys = "PgDn", .act = [this] { move_to(selected_ + rows_.height); }},
              {.keys = "Home", .act = [this] { move_to(0); }},
              {.keys = "End", .act = [this] { move_to(static_cast<int>(shown_.size())); }},
              {.keys = "click", .on_key = [this](const Key& key) { click(key.where); }},
              {.keys = "Enter Space",
               .footer = "open",
               .is_enabled = has_rows,
               .act = [this] { listing_.open(shown_[selected_]); }},
              {.keys = "d",
               .footer = "discard",
               .is_enabled = has_rows && listing_.discard,
               .act = [this] { ask_to_discard(); }},
              {.keys = "/", .footer = "filter", .act = [this] { prompt_.emplace("/", filter_); }},
              {.keys = "Esc",
               .footer = "show all",
               .is_enabled = !filter_.empty(),
               .act =
                   [this] {
                     filter_.clear();
                     refilter();
                   }},
              {.keys = "Esc",
               .footer = "back",
               .is_enabled = filter_.empty() && screens_.depth() > 1,
               .act = [this] { screens_.close(); }},
              {.keys = "q", .footer = "quit"}};
  const Actions own = own_actions();
  all.insert(std::ranges::find(all, "/", &Action::keys), own.begin(), own.end());
  return all;
}

void ListScreen::on_key(const Key& key) {
  message_.clear();
  if (prompt_ && !key.is(Key::Kind::Up) && !key.is(Key::Kind::Down)) return on_filter_key(key);
  dispatch(actions(), key);
}

void ListScreen::ask_to_discard() {
  const std::size_t index = shown_[selected_];
  confirm(screens_,
          "Discard this " + std::string(listing_.noun) + " for good?\n" + listing_.rows[index].name,
          "Keep it", "Discard it", [this, index] {
            const Failure failure = listing_.discard(index);
            if (failure) say(sentence(failure->message));
            discarded_[index] = failure.succeeded();
            refilter();
          });
}

// Each column gets what it needs. Where that is too much, the date and the result stay whole, and
// the widest of the others give way. When those would be too narrow to read, columns go.
ListScreen::Widths ListScreen::column_widths(int room) const {
  const std::vector<Listing::Row>& rows = listing_.rows;
  // Where the players are always the same, it is the event that tells the games apart.
  const bool is_by_event =
      rows.size() > 1 && rows[0].name == rows[1].name && rows[0].event != rows[1].event;
  std::vector<ListColumn> to_drop{is_by_event ? NameColumn : EventColumn, OpeningColumn};
  if (widest_[DateColumn] > 0) to_drop.insert(to_drop.begin(), ResultColumn);
  Widths wanted = widest_;
  wanted[ResultColumn] = std::min(wanted[ResultColumn], room / 2);
  for (;; to_drop.pop_back()) {
    Widths widths = wanted;
    int excess = -kColumnGap - room;
    for (const int width : widths) excess += width > 0 ? width + kColumnGap : 0;
    if (excess <= 0) return widths;
    for (; excess > 0; --excess) {
      // The names come first, and the start of an opening says enough.
      const std::array claims{2 * widths[NameColumn], 3 * widths[EventColumn],
                              4 * widths[OpeningColumn]};
      --widths[std::ranges::max_element(claims) - claims.begin()];
    }
    if (to_drop.empty() || std::max(widths[NameColumn], widths[EventColumn]) >= kNarrowestColumn)
      return widths;
    wanted[to_drop.back()] = 0;
  }
}

void ListScreen::draw(Canvas& canvas) {
  const DisplayStyle display = screens_.display();
  const int number_width =
      listing_.rows.empty() ? 0 : width_of(number_of(listing_.rows.size() - 1));
  const int lead_width = number_width + 2;
  int wanted = lead_width;
  for (const int width : widest_) wanted += width + kColumnGap;
  const Rect page = canvas.area().centred(std::min(canvas.area().width - 2, std::max(wanted, 78)),
                                          canvas.area().height);
  const std::string count = counted(shown_.size(), listing_.noun);
  const std::string detail = filter_.empty() ? count : count + " with " + in_quotes(filter_);
  draw_title(canvas, display, page,
             clipped(listing_.title, std::max(page.width / 2, page.width - width_of(detail) - 2)),
             detail);

  rows_ = {page.x, page.y + 2, page.width, page.height - 4};
  top_ = std::clamp(top_, std::max(0, selected_ - rows_.height + 1), selected_);
  const Widths widths = column_widths(page.width - lead_width);
  for (int y = 0; y < rows_.height && top_ + y < std::ssize(shown_); ++y) {
    const std::size_t index = shown_[top_ + y];
    const auto row = cells_in(listing_.rows[index]);
    const bool current = top_ + y == selected_;
    std::string text = (current ? "▸ " : "  ") + padded(number_of(index), number_width);
    for (std::size_t i = 0, gap = 0; i < row.size(); ++i) {
      if (widths[i] > 0)
        text += std::string(std::exchange(gap, kColumnGap), ' ') + padded(row[i], widths[i]);
    }
    canvas.write({page.x, rows_.y + y}, padded(text, page.width), current ? kSelected : Style{});
    if (current) canvas.cursor = Point{page.x, rows_.y + y};
  }
  draw_scroll_sign(canvas, display, {rows_.x + 2, rows_.bottom()}, top_ > 0,
                   top_ + rows_.height < std::ssize(shown_));
  if (shown_.empty())
    canvas.write({page.x, rows_.y}, filter_.empty() ? "There are none yet." : "None match.");

  const Rect bottom{page.x, page.bottom() - 1, page.width, 1};
  if (prompt_) return prompt_->draw(canvas, {bottom.x, bottom.y}, bottom.width);
  Column(canvas, {bottom.x, bottom.y - 1, bottom.width, 1}).line(message_, kBold);
  draw_footer(canvas, display, bottom, actions());
}

}  // namespace lele
