#include "ui/screens/study/editor_screen.h"

#include "ui/board/move_picker.h"
#include "ui/board/panels.h"
#include "ui/play/words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/study/study_panels.h"
#include "ui/screens/table_offer.h"

namespace lele {
Actions EditorScreen::editing_actions() {
  const Side dark = colours_.first == Colour::Dark ? Side::First : Side::Second;
  const int up = flipped_ ? 1 : -1;
  const auto type = [this](const std::string& text) -> Failure {
    const Result<Position> typed = rules().parse_position(text);
    if (!typed) return typed.error();
    position_ = *typed;
    return std::nullopt;
  };
  return {
      {.keys = "←↑↓→",
       .footer = "move",
       .help = "Move the cursor",
       .on_key =
           [this, up](const Key& key) {
             const Point way = key.arrow().value();
             const int file = file_of(cursor_) - up * way.x;
             const int rank = rank_of(cursor_) + up * way.y;
             if (on_board(file, rank)) cursor_ = square_at(file, rank);
           }},
      {.keys = "Enter Space",
       .footer = "change",
       .help = "Change what is on the square. Clicks do the same.",
       .act = [this] { cycle(); }},
      {.keys = "click",
       .on_key =
           [this](const Key& key) {
             const auto square = place_.square_at(key.where);
             cursor_ = square.value_or(cursor_);
             if (square) cycle();
           }},
      {.keys = "b",
       .label = "Put a " + lower_case(colours_.name(dark)) + " piece",
       .act = [this, dark] { place(dark); }},
      {.keys = "w",
       .label = "Put a " + lower_case(colours_.name(other(dark))) + " piece",
       .act = [this, dark] { place(other(dark)); }},
      {.keys = "Del -", .label = "Take it off", .act = [this] { put(std::nullopt, false); }},
      {.keys = "Tab", .label = "Other side to move", .act = [this] { set(position_.passed()); }},
      {.label = "Clear the board", .act = [this] { set({.turn = position_.turn}); }},
      {.label = "Initial position", .act = [this] { set(rules().start()); }},
      {.keys = ":", .label = "Type a position", .act = [this, type] {
         app_.open<QuestionBox>("Position", "", type);
       }}};
}

Actions EditorScreen::actions() {
  Actions all{{.keys = ">",
               .label = "Play from this position",
               .footer = "play",
               .act =
                   [this] {
                     if (const Failure failure = fault())
                       return report(Error{"play cannot start: " + failure->message});
                     ask_to_play_on(app_, Game(rules(), position_), colours_);
                   }},
              {.keys = "a",
               .label = analysis_.is_on() ? "Stop the analysis" : "Analyse",
               .footer = "analyse",
               .act =
                   [this] {
                     analysis_.toggle();
                     follow();
                   }},
              {.label = "Get the six-piece tables",
               .is_enabled = lacks_tables(),
               .act = [this] { offer_tables(app_); }},
              {.keys = "/",
               .label = "Find it in games",
               .is_enabled = find_ != nullptr,
               .act = [this] { report(find_(position_)); }},
              {.label = "Leave this position", .act = [this] { app_.close(); }},
              {}};
  append(all, editing_actions());
  // Once leaving would lose work, Esc opens the menu, as it does in a game.
  if (position_ == given_) all.push_back(back_action());
  append(all, {{.label = "Copy the position",
                .act = [this] { copy_position(app_, colours_, position_); }},
               {.keys = "x", .label = "Flip the board", .act = [this] { flipped_ = !flipped_; }},
               numbers_action(app_.profile()),
               menu_action(position_ == given_ ? "m" : "Esc m"),
               help_action(rules())});
  return all;
}

void EditorScreen::set(const Position& position) {
  position_ = position;
  follow();
}

void EditorScreen::put(std::optional<Side> side, bool king) {
  BySide<Squares> pieces{position_.pieces(Side::First) - cursor_,
                         position_.pieces(Side::Second) - cursor_};
  if (side) pieces[*side] |= cursor_;
  set(Position::of(pieces, king ? position_.kings | cursor_ : position_.kings - cursor_,
                   position_.turn));
}

void EditorScreen::place(Side side) {
  const GameTraits& traits = rules().traits();
  if (!traits.squares[side].has(cursor_)) {
    return report(Error{colours_.name(side) + "'s " + std::string(traits.piece) +
                        "s never stand on that square"});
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
  if (lacks_tables()) panel.line("Endgame tables: see menu", display.quiet());
  draw_analysis(panel, display, analysis_, rules(), colours_.names(), app_.naming(rules()));
  for (const Action& action : analysis_.is_on() ? Actions() : editing_actions()) {
    if (!action.keys.empty() && !action.label.empty())
      panel.line(padded(words(action.keys).front(), 4) + lower_case(action.label), display.quiet());
  }

  Column status(canvas, layout.status);
  const Failure failure = fault();
  if (!message_.empty()) {
    status.paragraph(message_, display.warning());
  } else {
    status.paragraph(failure ? "Not playable yet: " + failure->message + '.'
                             : colours_.name(position_.turn) + " to move. The menu starts play.",
                     kBold);
  }
  status.paragraph(rules().position_text(position_), display.quiet());
  draw_footer(canvas, display, layout.keys, actions());
}

}  // namespace lele
