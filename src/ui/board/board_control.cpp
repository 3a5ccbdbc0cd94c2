#include "ui/board/board_control.h"

#include "engine/notation.h"
#include "ui/board/marks.h"
#include "ui/board/panels.h"
#include "ui/play/words.h"

namespace lele {
namespace {

// A move stands for a moment before its answer starts. The answering piece is lifted, and then
// hops.
constexpr Milliseconds kRest{500};
constexpr Milliseconds kLift{300};
constexpr Milliseconds kHop{260};

// "a" to "h", or nothing.
std::string file_letter_of(const Key& key) {
  const std::string letter = key.is_printable() ? lower_case(encoded({&key.character, 1})) : "";
  return is_among(letter, "a b c d e f g h") ? letter : "";
}

Squares threatened_in(const Rules& rules, const Position& position) {
  Squares pieces = kNoSquares;
  for (const Move& move : rules.moves(position.passed())) pieces |= move.taken & position.own;
  return pieces;
}

}  // namespace

BoardControl::BoardControl(Profile& profile, const SideColours& colours, OnMove on_move)
    : profile_(profile),
      own_settings_(profile),
      colours_(colours),
      on_move_(std::move(on_move)),
      shown_(rules()),
      picker_(rules(), shown_.position(), Square{}) {}

void BoardControl::set(const Game& game) {
  to_play_.clear();
  show(game);
}

void BoardControl::show(const Game& game) {
  shown_ = game;
  if (game.ply() > 0) resting_[other(game.turn())] = game.played().back().to;
  picker_ = MovePicker(rules(), game.position(), resting_[game.turn()]);
  hinted_ = kNoSquares;
  proposed_.reset();
  refusal_.clear();
  seen_ = false;
  hop_.reset();
  shown_since_ = Timer::now();
}

void BoardControl::play_out(const Game& game) {
  const std::size_t known = shown_.ply();
  if (game.ply() <= known ||
      !std::ranges::equal(shown_.positions(), game.positions().first(known + 1)))
    return set(game);
  const bool was_animating = is_animating();
  to_play_.assign(game.played().begin() + static_cast<std::ptrdiff_t>(known), game.played().end());
  if (was_animating) return;
  next_frame_ = shown_since_ + at_speed(kRest);
  on_time();
}

Milliseconds BoardControl::at_speed(Milliseconds usual) const {
  const Speed speed = profile_.settings()[setting::kAnimation];
  if (speed == Speed::Off) return {};
  return speed == Speed::Fast || is_hurried_ ? usual * 2 / 5
         : speed == Speed::Slow              ? usual * 2
                                             : usual;
}

void BoardControl::land() {
  shown_.play(to_play_.front());
  to_play_.pop_front();
  show(shown_);
  // Even with no animation, the moves of a line must be seen one by one.
  next_frame_ = Timer::now() + std::max(kRest, at_speed(kRest));
}

void BoardControl::finish_animation() {
  while (is_animating()) land();
}

std::optional<Timer::time_point> BoardControl::deadline() const {
  return is_animating() ? std::optional(next_frame_) : std::nullopt;
}

void BoardControl::on_time() {
  if (!is_animating() || Timer::now() < next_frame_) return;
  next_frame_ = Timer::now() + at_speed(hop_ ? kHop : kLift);
  hop_ = hop_ ? *hop_ + 1 : 0;
  const bool has_arrived = *hop_ > 0 && *hop_ + 1 >= rules().path(to_play_.front()).size();
  if (has_arrived || at_speed(kHop) == Milliseconds{}) land();
}

bool BoardControl::is_flipped() const {
  return flipped_ != (rules().traits().has_home_rows && faced_ == Side::Second);
}

void BoardControl::offer(const std::optional<Move>& move) {
  if (move) on_move_(*move);
}

Actions BoardControl::cursor_actions() {
  const int up = is_flipped() ? 1 : -1;
  return {
      {.keys = "←↑↓→",
       .footer = "move",
       .help = "Go to another piece that can move. So do h, j, k and l.",
       .is_enabled = allowed_,
       .on_key =
           [this, up](const Key& key) {
             const Point way = key.arrow().value();
             picker_.move_cursor({-up * way.x, up * way.y});
           }},
      {.keys = "Enter Space",
       .footer = "choose",
       .help = "Choose the piece, then where it goes. Clicks do the same.",
       .is_enabled = allowed_,
       .act = [this] { offer(seen_ ? picker_.choose() : std::nullopt); }},
      {.keys = "click",
       .is_enabled = allowed_ && seen_,
       .on_key =
           [this](const Key& key) {
             if (const auto square = place_.square_at(key.where)) offer(picker_.click(*square));
           }},
      {.keys = "Tab",
       .footer = "next",
       .help = "The next piece that can move, or the next destination",
       .is_enabled = allowed_,
       .on_key = [this](const Key& key) { picker_.tab(key.tab(), is_flipped()); }},
      {.keys = "Esc",
       .footer = "put back",
       .help = "Put the piece back",
       .is_enabled = allowed_ && has_piece_in_hand(),
       .act = [this] { picker_.cancel(); }},
      {.keys = ":", .help = "Type a move, such as c3-d4, and Enter. The colon may be left out."}};
}

Actions BoardControl::view_actions() {
  Actions actions{
      {.keys = "x", .label = "Flip the board", .act = [this] { flipped_ = !flipped_; }}};
  if (rules().traits().has_numbers) actions.push_back(numbers_action(profile_));
  return actions;
}

bool BoardControl::starts_move(const Key& key, bool letters_start_moves) {
  return key.is(':') || key.is_digit() ||
         (letters_start_moves && !key.arrow() && !file_letter_of(key).empty());
}

bool BoardControl::take_typing(const Key& key, bool letters_start_moves) {
  refusal_.clear();
  // h moves the cursor, and is known to have been a file only when a digit follows.
  const bool follows_h = std::exchange(follows_h_, letters_start_moves && !prompt_ && key.is('h'));
  if (prompt_) {
    const Prompt::State state = prompt_->on_key(key);
    if (state == Prompt::State::Entered) finish_typing();
    if (state == Prompt::State::Cancelled) prompt_.reset();
  } else if (key.is(Key::Kind::Paste)) {
    take_paste(key.text);
  } else if (key.is_digit()) {
    prompt_.emplace("Move: ", (follows_h ? "h" : "") + key.name());
  } else if (starts_move(key, letters_start_moves)) {
    prompt_.emplace("Move: ", file_letter_of(key));
  } else {
    return false;
  }
  return true;
}

// It may come with its number, as from a list of moves. It still needs Enter.
void BoardControl::take_paste(std::string_view text) {
  if (const std::size_t dot = text.substr(0, 8).rfind('.'); dot != text.npos)
    text.remove_prefix(dot + 1);
  if (parse_path(rules(), text)) {
    prompt_.emplace("Move: ", joined(words(text)));
  } else {
    refusal_ = "what was pasted is not a move";
  }
}

// A typed move names its squares, so it is safe even in a position not yet drawn.
void BoardControl::finish_typing() {
  const std::string text = std::exchange(prompt_, std::nullopt).value().text();
  if (trimmed(text).empty()) return;
  const Result<Move> move =
      allowed_ ? parse_move(rules(), shown_.position(), text) : Error{"you cannot move just now"};
  if (!move) {
    refusal_ = move.error().message;
    return;
  }
  if (rules().traits().has_numbers) use_naming(typed_naming_.emplace(naming_of_typed(text)));
  on_move_(*move);
}

void BoardControl::show_hint(const Move& move, bool whole) {
  hinted_ = whole ? Squares{move.from} | move.to : move.from;
  if (allowed_) picker_.point_at(move, whole);
}

BoardView BoardControl::view() const {
  const Position& position = shown_.position();
  BoardView view{.rules = &rules(),
                 .position = position,
                 .first_colour = colours_.first,
                 .numbers = profile_.settings().shows_numbers(rules())};
  if (hop_) {
    const Move& move = to_play_.front();
    const Square reached = rules().path(move)[*hop_];
    view.position = position.after({kNoSquares, 0, move.from, reached, false});
    view.chosen = reached;
    const Path path = rules().path(move);
    for (std::size_t hop = 1; hop <= *hop_; ++hop)
      view.doomed |= square_between(path[hop - 1], path[hop]);
    return view;
  }
  if (proposed_) {
    view.chosen = proposed_->from;
    view.targets = proposed_->to;
    view.doomed = proposed_->taken;
    return view;
  }
  if (shown_.ply() > 0) view.last = shown_.played().back();
  view.hinted = hinted_;
  if (!allowed_ || is_animating()) return view;
  picker_.mark(view);
  if (may_help_ && profile_.settings()[setting::kThreats])
    view.threatened = threatened_in(rules(), position);
  return view;
}

Layout BoardControl::draw(Canvas& canvas, const DisplayStyle& display, bool with_players) {
  Layout layout = Layout::within(canvas.area(), with_players);
  layout.board.flipped = is_flipped();
  layout.board.near = flipped_ ? other(faced_) : faced_;
  place_ = layout.board;
  seen_ = !is_animating();
  draw_board(canvas, display, place_, view());
  draw_cursor_words(canvas, layout, cursor_words());
  return layout;
}

std::string BoardControl::last_move(const BySide<PlayerName>& players) const {
  if (shown_.ply() == 0) return "";
  return move_words(rules(), players[other(shown_.turn())], shown_.played().back(), naming());
}

void BoardControl::draw_status(Column& status, const DisplayStyle& display,
                               std::string_view fallback, Style style) const {
  const std::string& refusal = refusal_.empty() ? picker_.refusal() : refusal_;
  if (prompt_ && status.rows_left() > 0) {
    prompt_->draw(status.canvas(), status.take_row(), status.width());
  } else if (!refusal.empty()) {
    status.paragraph(sentence(refusal), display.warning());
  } else {
    status.paragraph(fallback, style);
  }
}

std::string BoardControl::cursor_words() const {
  if (!allowed_ || is_animating()) return "";
  return square_words(colours_, shown_.position(), picker_.cursor(), naming());
}

std::string BoardControl::instruction(const std::string& whose_turn) const {
  const auto move = picker_.candidate();
  const std::string journey = move ? journey_words(rules(), *move, naming()) : "";
  if (picker_.stage() == MovePicker::Stage::Route) {
    return "Route " + std::to_string(picker_.route().first) + " of " +
           std::to_string(picker_.route().second) + ": " + journey + ". The arrows show the next.";
  }
  if (picker_.stage() == MovePicker::Stage::Destination)
    return move ? "Enter plays " + journey + '.'
                : "More than one route ends here. Enter shows them.";
  const MoveList moves = shown_.legal_moves();
  if (!moves.empty() && moves.front().is_removal())
    return whose_turn + ": choose a stone to remove.";
  return whose_turn +
         (rules().is_capture_forced(shown_.position()) ? ": a capture is forced. Choose a "
                                                       : ": choose a ") +
         std::string(rules().traits().piece) + '.';
}

Action numbers_action(Profile& profile) {
  return {.keys = "#", .help = "Show or hide the square numbers", .act = [&profile] {
            profile.choose(setting::kNumbers, !profile.settings()[setting::kNumbers]);
          }};
}

}  // namespace lele
