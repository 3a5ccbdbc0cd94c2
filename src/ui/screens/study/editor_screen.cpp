#include "ui/screens/study/editor_screen.h"

#include "ui/board/move_picker.h"
#include "ui/board/panels.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/table_offer.h"
#include "ui/widgets/text_screen.h"

namespace lele {
namespace {

constexpr std::string_view kEditorKeys =
    "Enter, Space\tChange what is on the square. Clicks do the same.\n"
    "b, w\tPut a black (dark) or white (light) piece there; again for a king\n"
    "x\tEmpty the square\n"
    "s\tChange the side to move\n"
    "c, i\tClear the board; go back to the initial position\n"
    ":\tType or paste a position\n"
    "f\tFlip the board\n"
    "a\tAnalysis on or off\n"
    "p\tPlay from this position\n"
    "y\tCopy the position\n";

}  // namespace

void EditorScreen::on_key(const Key& key) {
  refusal_.clear();
  const int up = flipped_ ? 1 : -1;
  if (const auto way = key.arrow()) cursor_ = stepped(cursor_, {-up * way->x, up * way->y});
  if (key.is('f')) flipped_ = !flipped_;
  if (key.is('#')) app_.profile().choose(&Settings::numbers, !app_.settings().numbers);
  if (key.is('a')) analysis_.toggle();
  const bool is_edit = edit(key);
  if (is_edit || key.is('a')) follow();

  if (key.is('p')) {
    if (const Failure failure = fault()) {
      refusal_ = "play cannot start: " + failure->message;
    } else {
      ask_to_play_on(app_, Game(rules(), position_), colours_);
    }
  } else if (key.is('z') && lacks_tables()) {
    offer_tables(app_);
  } else if (key.is(':')) {
    app_.open<QuestionBox>("Position", "", [this](const std::string& text) -> Failure {
      const Result<Position> typed = rules().parse_position(text);
      if (!typed) return typed.error();
      position_ = *typed;
      return std::nullopt;
    });
  } else if (key.is('/') && find_) {
    if (const Failure failure = find_(position_)) refusal_ = failure->message;
  } else if (key.is('y')) {
    copy_position(app_, rules(), position_);
  } else if (key.is('?')) {
    app_.open<TextScreen>(
        "Setting up a position",
        std::string(kEditorKeys) +
            (find_ ? "/\tList the games of a file that reach this position\n" : "") +
            "Esc\tGo back");
  } else if (key.cancels()) {
    app_.close();
  } else if (key.is_printable() && !is_edit && !key.arrow() && !key.is('f') && !key.is('#') &&
             !key.is('a')) {
    refusal_ = kUnknownKey;
  }
}

// True if the key was one that changes the position.
bool EditorScreen::edit(const Key& key) {
  const auto clicked = key.is(Key::Kind::Click) ? place_.square_at(key.where) : std::nullopt;
  const Side dark = colours_.first == Colour::Dark ? Side::First : Side::Second;
  cursor_ = clicked.value_or(cursor_);
  if (key.chooses() || clicked) {
    cycle();
  } else if (key.is('b') || key.is('w')) {
    place(key.is('b') ? dark : other(dark));
  } else if (key.is('x')) {
    put(std::nullopt, false);
  } else if (key.is('s')) {
    position_ = position_.passed();
  } else if (key.is('c') || key.is('i')) {
    position_ = key.is('c') ? Position{.turn = position_.turn} : rules().start();
  } else {
    return false;
  }
  return true;
}

void EditorScreen::put(std::optional<Side> side, bool king) {
  BySide<Squares> pieces{position_.pieces(Side::First) - cursor_,
                         position_.pieces(Side::Second) - cursor_};
  if (side) pieces[*side] |= cursor_;
  position_ = Position::of(pieces, king ? position_.kings | cursor_ : position_.kings - cursor_,
                           position_.turn);
}

void EditorScreen::place(Side side) {
  const GameTraits& traits = rules().traits();
  if (!traits.squares[side].has(cursor_)) {
    refusal_ =
        colours_.name(side) + "'s " + std::string(traits.piece) + "s never stand on that square";
    return;
  }
  put(side,
      traits.has_kings && position_.pieces(side).has(cursor_) && !position_.kings.has(cursor_));
}

// Through everything that may stand on the square, and back to empty.
void EditorScreen::cycle() {
  const GameTraits& traits = rules().traits();
  const bool may_crown = traits.has_kings && !position_.kings.has(cursor_);
  if (position_.empty().has(cursor_))
    return place(traits.squares.first.has(cursor_) ? Side::First : Side::Second);
  const Side owner = position_.pieces(Side::First).has(cursor_) ? Side::First : Side::Second;
  if (may_crown) return place(owner);
  if (owner == Side::First && traits.squares.second.has(cursor_)) return put(Side::Second, false);
  put(std::nullopt, false);
}

Failure EditorScreen::fault() const {
  if (Failure failure = rules().check(position_)) return failure;
  if (!rules().moves(position_).empty()) return std::nullopt;
  return Error{colours_.name(position_.turn) + " is to move and has no " +
               std::string(rules().traits().move)};
}

bool EditorScreen::lacks_tables() const {
  return analysis_.is_on() && fault().succeeded() &&
         analysis_lacks_tables(app_, rules(), position_);
}

void EditorScreen::follow() {
  analysis_.follow(fault().failed() ? std::nullopt : std::optional(Game(rules(), position_)));
}

void EditorScreen::draw(Canvas& canvas) {
  const DisplayStyle display = app_.display();
  Layout layout = Layout::within(canvas.area(), !analysis_.is_on());
  layout.board.near = flipped_ ? Side::Second : Side::First;
  layout.board.flipped = flipped_;
  place_ = layout.board;
  draw_title(canvas, display, layout.title, rules().traits().title, "set up a position");
  draw_board(canvas, display, place_,
             {.rules = &rules(),
              .position = position_,
              .first_colour = colours_.first,
              .numbers = app_.settings().shows_numbers(rules()),
              .cursor = cursor_});
  draw_cursor_words(canvas, layout,
                    square_words(colours_, position_, cursor_, app_.naming(rules())));

  BySide<PlayerLine> players;
  players[position_.turn].is_to_move = true;
  const bool crowded = layout.panel.height < 15 && analysis_.is_on();
  Column panel(canvas, crowded
                           ? layout.panel
                           : draw_players(canvas, display, layout, colours_, position_, players));
  if (lacks_tables()) panel.line("z  get six-piece tables", display.quiet());
  analysis_.draw(panel, colours_, {colours_.name(Side::First), colours_.name(Side::Second)});
  if (!analysis_.is_on()) {
    for (const char* const key :
         {"b w  put a piece", "x    take it off", "s    side to move", "c    clear the board",
          "i    initial position", ":    type a position"}) {
      panel.line(key, display.quiet());
    }
    if (find_) panel.line("/    find it in games", display.quiet());
  }

  Column status(canvas, layout.status);
  const Failure failure = fault();
  if (!refusal_.empty()) {
    status.paragraph(sentence(refusal_), display.warning());
  } else {
    status.paragraph(failure ? "Not playable yet: " + failure->message + '.'
                             : colours_.name(position_.turn) + " to move. Press p to play.",
                     kBold);
  }
  status.paragraph(rules().position_text(position_), display.quiet());
  draw_keys(canvas, display, layout.keys,
            {{"←↑↓→", "move"},
             {"Enter", "change"},
             {"p", "play"},
             {"a", "analyse"},
             {"?", "help"},
             {"Esc", "back"}});
}

}  // namespace lele
