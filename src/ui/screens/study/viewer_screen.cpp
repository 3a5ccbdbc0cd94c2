#include "ui/screens/study/viewer_screen.h"

#include <algorithm>

#include "ai/coach/review_notes.h"
#include "engine/pdn/writer.h"
#include "ui/learn/retry_course.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"
#include "ui/screens/learn/exercise_screen.h"
#include "ui/screens/learn/learn_menus.h"
#include "ui/screens/line_screen.h"
#include "ui/screens/study/annotating.h"
#include "ui/screens/study/editor_screen.h"
#include "ui/screens/study/saving.h"
#include "ui/screens/study/study_view.h"
#include "ui/screens/table_offer.h"
#include "ui/store/save_format.h"
#include "ui/widgets/text_screen.h"

namespace lele {

ViewerScreen::ViewerScreen(App& app, std::shared_ptr<GameList> list, const ViewerOptions& options)
    : BoardScreen(app, colours_in(list->collection->record(list->game()))),
      list_(std::move(list)),
      study_({app.loop(), app.thinker(), app.reviews(), app.profile()}, list_->collection,
             list_->game(), [this] { update_board(); }),
      review_at_once_(options.review_at_once),
      needs_heading_(options.enters),
      on_entered_(options.on_entered) {
  if (options.enters) study_.start_entering();
  if (const auto naming = naming_in(study_.record())) board_.use_naming(*naming);
  board_.face(players_side_in(study_.record()).value_or(Side::First));
  if (list_->sought) study_.go_to_main_line(study_.record().ply_at(*list_->sought).value_or(0));
  if (options.analyses) study_.toggle_analysis();
  if (options.explores) study_.toggle_explorer();
  if (study_.editor().has_work())
    message_ = "This game has changes that are not saved yet. Press s to save.";
}

void ViewerScreen::on_show() {
  study_.resume();
  if (std::exchange(review_at_once_, false)) study_.start_review(board_.naming());
}

void ViewerScreen::on_move(const Move& move) {
  const std::size_t length = study_.record().line.plies.size();
  report(study_.play(move));
  if (const std::size_t left = study_.record().line.plies.size(); left < length) {
    message_ = "Corrected. The last " + counted(length - left, "move") +
               " could no longer be played, and went. Press u to undo that.";
  }
}

void ViewerScreen::save() {
  const auto finish = [this] {
    needs_heading_ = false;
    if (on_entered_) return on_entered_(study_);
    ask_to_save(app_, study_, [this](std::string text) { message_ = std::move(text); });
  };
  if (!needs_heading_) return finish();
  ask_for_heading(
      app_, study_.record(), [this](const auto& edit) { return study_.change(edit); }, finish);
}

void ViewerScreen::save_diagram() {
  const BySide<PlayerName> players = study_.players();
  const Rules& rules = game().rules();
  const std::size_t ply = game().ply();
  const std::string after = ply == 0
                                ? ""
                                : ", after " + move_number(game().start().turn, ply - 1) + ' ' +
                                      rules.move_text(game().played().back(), board_.naming());
  ask_to_save_diagram(app_,
                      {rules, game().position(),
                       study_.colours().first == Colour::Dark ? Side::First : Side::Second,
                       rules.traits().has_home_rows && board_.is_seen_by_second(),
                       players.first.text + " v " + players.second.text + after},
                      [this](std::string text) { message_ = std::move(text); });
}

void ViewerScreen::update_board() {
  board_.set(game());
  board_.allow_moves(is_trying());
  if (is_trying()) return;
  if (const Mistake* const mistake = study_.mistake_here()) board_.show_move(mistake->played());
  if (study_.is_at_summary() && !study_.is_at_end())
    board_.show_move(study_.record().line.plies[game().ply()].move);
}

// So that d5-f5 does not delete a variation.
bool ViewerScreen::letters_start_moves() const {
  return is_trying() && board_.naming() == Naming::Coordinates;
}

void ViewerScreen::on_key(const Key& key) {
  if (key.is(':') || key.is_digit() || key.is(Key::Kind::Paste) || key.is(Key::Kind::Click))
    study_.set_trying(true);
  BoardScreen::on_key(key);
}

Actions ViewerScreen::actions() {
  choices_.set(summary_choices());
  const bool awaits_review = study_.is_reviewing() && study_.review() == nullptr;
  Actions all{{.keys = "Esc", .footer = "stop", .is_enabled = awaits_review, .act = [this] {
                 study_.stop_review();
                 message_ = "The review was stopped.";
               }}};
  for (Actions part :
       {choices_.actions(), stepping_actions(), board_.cursor_actions(), coaching_actions(),
        Actions(1), editing_actions(), Actions(1), finding_actions(), board_.view_actions()})
    append(all, std::move(part));

  Action back = back_action();
  back.is_enabled = !awaits_review && !board_.has_piece_in_hand();
  if (is_trying()) {
    back.footer = "stop";
    back.act = [this] { study_.set_trying(false); };
  } else if (study_.explorer()) {
    back.footer = "close";
    back.act = [this] { study_.toggle_explorer(); };
  }
  append(all, {{.label = "Copy the position",
                .act = [this] { copy_position(app_, study_.colours(), game().position()); }},
               {.label = "Save a diagram",
                .is_enabled = app_.profile().allowances().may_open_files,
                .act = [this] { save_diagram(); }},
               {.label = "Copy the game", .act = [this] { copy_game(app_, study_.record()); }},
               settings_action(),
               menu_action("Enter m"),
               back,
               help_action(game().rules()),
               quit_action()});
  return all;
}

// The advice leads straight to its lesson and its puzzles.
MenuItems ViewerScreen::summary_choices() {
  if (study_.mode() != Study::Mode::Touring || !study_.is_at_summary()) return {};
  const ReviewTour tour = study_.tour();
  const Rules& rules = game().rules();
  MenuItems items;
  if (!tour.mistakes().empty())
    items.push_back({.label = players_side_in(study_.record()) && tour.leaves_some_out()
                                  ? "Your mistakes"
                                  : "The mistakes",
                     .act = [this] { study_.go_to_mistake(1); }});
  if (const auto topic = tour.topic(); topic && !study_.is_reviewing()) {
    items.push_back({.label = "Lesson", .act = [this, &rules, title = topic->lesson] {
                       open_course(app_, rules, course_with(rules, title).value(), title);
                     }});
    items.push_back({.label = "Puzzles", .act = [this, &rules, idea = topic->idea] {
                       open_puzzles(app_, rules, std::nullopt, {.idea = idea});
                     }});
  }
  if (tour.leaves_some_out())
    items.push_back({.label = "All mistakes", .act = [this] { study_.show_all_mistakes(); }});
  items.push_back({.label = "Whole game", .act = [this] { study_.leave_tour(); }});
  return items;
}

Actions ViewerScreen::stepping_actions() {
  const bool explores = study_.mode() == Study::Mode::Exploring;
  const bool is_at_mistake =
      study_.mode() == Study::Mode::Touring && study_.mistake_here() != nullptr;
  const bool has_review = study_.review() != nullptr;
  const bool arrows_tour = study_.mode() == Study::Mode::Touring ||
                           (has_review && !explores && study_.cursor().choices().size() < 2);
  const auto tour = [this](const Key& key) {
    study_.go_to_mistake(key.arrow().value_or(Point{0, key.tab()}).y);
  };
  Actions all{
      {.keys = "→", .footer = "show", .is_enabled = is_at_mistake, .act = [this] { show_line(); }},
      {.keys = "←→ Space",
       .footer = is_at_mistake || !choices_.is_empty() ? "" : "step",
       .help = "Step through the game",
       .on_key =
           [this](const Key& key) {
             study_.step(key.arrow().value_or(Point{1, 0}).x);
           }},
      {.keys = "Enter",
       .footer = "retry",
       .is_enabled = is_at_mistake,
       .act = [this] { try_again(); }},
      {.keys = "Enter",
       .footer = "follow",
       .is_enabled = explores && study_.explorer()->chosen(),
       .act = [this] { study_.step(1); }},
      {.keys = "↓↑ Tab",
       .footer = choices_.is_empty() ? "next" : "",
       .is_enabled = arrows_tour,
       .on_key = tour},
      {.keys = "↑↓",
       .footer = explores ? "choose" : "",
       .help = "Choose among the variations for the next move, which has a + in the list",
       .on_key = [this](const Key& key) { study_.choose(key.arrow().value().y); }},
      {.keys = "Tab",
       .footer = choices_.is_empty() ? "next" : "",
       .help = "In a review: the next mistake, or the summary",
       .is_enabled = has_review,
       .on_key = tour},
      {.keys = "Home End",
       .help = "Go to the start or the end of the game",
       .on_key =
           [this](const Key& key) {
             study_.go_to_main_line(key.is(Key::Kind::Home) ? 0
                                                            : study_.record().line.plies.size());
           }},
      {.label = "Try moves", .act = [this] { study_.set_trying(true); }},
      {.label = "Enter or correct moves", .act = [this] { study_.start_entering(); }}};
  for (Action& action : all) action.is_enabled = action.is_enabled && !is_trying();
  // The arrows are then the cursor's.
  all.push_back({.keys = ", .",
                 .footer = "step",
                 .help = "Step back and forward, to correct a move",
                 .is_enabled = study_.is_entering(),
                 .on_key = [this](const Key& key) { study_.step(key.is(',') ? -1 : 1); }});
  return all;
}

Actions ViewerScreen::coaching_actions() {
  const bool analyses = study_.analysis().is_on();
  const bool is_stepping = study_.mode() == Study::Mode::Stepping;
  return {
      {.keys = "s",
       .label = "Save",
       .footer = study_.editor().has_work() ? "save" : "",
       .help = "Save. Until then your changes are kept, even if you quit.",
       .is_enabled = study_.collection().games()[study_.index()].file ||
                     app_.profile().allowances().may_open_files,
       .act = [this] { save(); }},
      {.label = "Try this move again",
       .is_enabled = study_.mistake_here() != nullptr,
       .act = [this] { try_again(); }},
      // It goes on against the same level.
      {.keys = ">",
       .label = "Play on from here",
       .is_enabled = !game().legal_moves().empty(),
       .act =
           [this] { ask_to_play_on(app_, game(), study_.colours(), level_in(study_.record())); }},
      {.keys = "a",
       .label = analyses ? "Stop the analysis" : "Analyse",
       .footer = is_stepping ? "analyse" : "",
       .act = [this] { study_.toggle_analysis(); }},
      {.keys = "=",
       .label = "Keep the best line",
       .help = "Keep the analysis's best line as a variation",
       .is_enabled = analyses,
       .act =
           [this] {
             report_change(study_.keep_best_line(),
                           "The line is kept as a variation, and → follows it.");
           }},
      {.label = "Get the six-piece tables",
       .is_enabled = lacks_tables() || review_lacks_tables(),
       .act = [this] { offer_tables(app_); }},
      {.keys = "v",
       .label = "Show all the mistakes",
       .is_enabled = study_.review() != nullptr && study_.tour().leaves_some_out(),
       .act = [this] { study_.show_all_mistakes(); }},
      {.keys = "v",
       .label = "Review the game",
       .footer = is_stepping ? "review" : "",
       .is_enabled = !study_.is_reviewing() && study_.review() == nullptr &&
                     !study_.record().line.plies.empty(),
       .act = [this] { study_.start_review(board_.naming()); }}};
}

Actions ViewerScreen::editing_actions() {
  const RecordEditor& editor = study_.editor();
  const Annotate annotate = [this](const auto& edit) { return study_.change(edit); };
  const auto change = [this](Failure (RecordEditor::*edit)(), const std::string& done) {
    return
        [this, edit, done] { report_change(study_.change(edit), done + " Press u to undo that."); };
  };
  const auto undo = [this](int way, const char* done) {
    return [this, way, done] {
      if (study_.undo(way) && !is_trying()) message_ = done;
    };
  };
  const std::size_t ply = game().ply();
  const std::string subject =
      ply == 0 ? "the start"
               : move_number(game().start().turn, ply - 1) + ' ' +
                     game().rules().move_text(game().played().back(), board_.naming());
  const bool in_variation = editor.has_variation();
  return {
      {.keys = "c",
       .label = "Comment",
       .footer = letters_start_moves() || study_.mode() == Study::Mode::Touring ? "" : "comment",
       .act = [this, subject,
               annotate] { ask_for_comment(app_, subject, study_.cursor().comment(), annotate); }},
      {.label = "Read the whole comment",
       .is_enabled = !study_.cursor().comment().empty(),
       .act = [this] { show_comment(app_, study_.cursor().comment()); }},
      {.keys = "!",
       .label = "Mark the move",
       .is_enabled = ply > 0,
       .act = [this, subject, annotate] { ask_for_mark(app_, subject, annotate); }},
      {.keys = "^",
       .label = "Promote the variation",
       .is_enabled = in_variation,
       .act = change(&RecordEditor::promote_variation,
                     "The variation is promoted, and the result is as it was.")},
      {.keys = "d",
       .label = "Delete the variation",
       .is_enabled = in_variation,
       .act = change(&RecordEditor::delete_variation, "The variation is deleted.")},
      {.label = "Delete from this move on",
       .is_enabled = ply > 0,
       .act = change(&RecordEditor::delete_last_move, "The moves are deleted.")},
      {.label = "Tags", .act = [this, annotate] { edit_tags(app_, study_.record(), annotate); }},
      {.keys = "u",
       .label = editor.can_undo() ? "Undo" : "",
       .footer = is_trying() ? "undo" : "",
       .help = "Undo a change",
       .act = undo(1, "The change is undone. Press r to redo it.")},
      {.keys = "r", .help = "Redo it", .act = undo(-1, "The change is redone.")},
      {.label = "Discard the changes", .is_enabled = editor.has_work(), .act = [this] {
         report_change(study_.discard_changes(),
                       "The changes are discarded. Press u to undo that.");
       }}};
}

Actions ViewerScreen::finding_actions() {
  const bool has_others = !study_.collection().is_one_loose_game();
  const EditorScreen::Find find = [this](const Position& position) {
    return list_games_reaching(app_, list_->collection, game().rules(), position);
  };
  return {{.keys = "o",
           .label = study_.explorer() ? "Close the explorer" : "Opening explorer",
           .help = "Opening explorer: the book's moves from here, and those of the file's games",
           .act = [this] { study_.toggle_explorer(); }},
          {.keys = "/",
           .label = "Find this position",
           .footer = study_.explorer() ? "list the games" : "",
           .help = "List the games that reach this position",
           .is_enabled = has_others,
           .act = [this, find] { report(find(game().position())); }},
          {.keys = "g",
           .label = "Go to a move",
           .act =
               [this] {
                 app_.open<QuestionBox>("Go to move number", "", [this](const std::string& text) {
                   return study_.go_to_move(text);
                 });
               }},
          {.keys = "n",
           .label = list_->neighbour(1) ? "Next game" : "",
           .help = "The next game",
           .act = [this] { go_to_game(1); }},
          {.keys = "p",
           .label = list_->neighbour(-1) ? "Previous game" : "",
           .help = "The game before",
           .act = [this] { go_to_game(-1); }},
          {.keys = "e", .label = "Edit this position", .act = [this, find, has_others] {
             app_.open<EditorScreen>(study_.colours(), game().position(),
                                     has_others ? find : nullptr);
           }}};
}

void ViewerScreen::report_change(const Failure& failure, std::string done) {
  message_ = std::move(done);
  report(failure);
}

bool ViewerScreen::lacks_tables() const {
  return study_.analysis().is_on() &&
         analysis_lacks_tables(app_, game().rules(), game().position());
}

bool ViewerScreen::review_lacks_tables() const {
  return study_.review() != nullptr &&
         analysis_lacks_tables(app_, game().rules(), study_.reviewing()->game().position());
}

void ViewerScreen::show_line() {
  const Mistake& mistake = *study_.mistake_here();
  app_.open<LineScreen>(
      ShownLine{study_.colours(), study_.players(), game().position(), mistake.line(),
                explanation(mistake, study_.wording(board_.naming())), board_.is_seen_by_second()});
}

void ViewerScreen::try_again() {
  app_.open<ExerciseScreen>(std::make_shared<RetryCourse>(
      game().rules(), study_.players(), study_.tour().as_puzzle(*study_.mistake_here())));
}

void ViewerScreen::go_to_game(int way) {
  const auto place = list_->neighbour(way);
  if (!place) {
    message_ = way > 0 ? "This is the last game." : "This is the first game.";
    return;
  }
  list_->place = *place;
  app_.close();
  app_.open<ViewerScreen>(list_, ViewerOptions{.analyses = study_.analysis().is_on(),
                                               .explores = study_.explorer().has_value()});
}

void ViewerScreen::draw(Canvas& canvas) {
  const std::string place =
      list_->games.size() == 1
          ? ""
          : std::to_string(list_->place + 1) + " of " + std::to_string(list_->games.size()) + "  ";
  const Actions keys = actions();
  const Layout layout =
      StudyView(study_, board_, choices_, app_, message_, lacks_tables() || review_lacks_tables())
          .draw(canvas, place);
  draw_footer(canvas, app_.display(), layout.keys, keys);
}

void view_from_list(App& app, const std::shared_ptr<GameList>& list) {
  const Record& record = list->collection->record(list->game());
  if (record.start) return app.open<ViewerScreen>(list, ViewerOptions{});
  app.open<TextScreen>("This game cannot be shown", sentence(record.fault.value().text()));
}

Failure list_games_reaching(App& app, const std::shared_ptr<Collection>& collection,
                            const Rules& rules, const Position& position) {
  GameList found{.collection = collection, .sought = position};
  for (std::size_t game = 0; game < collection->games().size(); ++game) {
    const Record& record = collection->record(game);
    if (record.rules == &rules && record.ply_at(position)) found.games.push_back(game);
  }
  if (found.games.empty())
    return Error{"no game in " + collection->title() + " reaches this position"};
  app.open<GameListScreen>("This position in " + collection->title(), std::move(found),
                           GameListScreen::Ways{view_from_list});
  return std::nullopt;
}

}  // namespace lele
