#include "ui/screens/learn/problem_screen.h"

#include <algorithm>
#include <set>

#include "engine/notation.h"
#include "ui/store/puzzle_progress.h"
#include "ui/store/save_format.h"
#include "ui/widgets/list_screen.h"

namespace lele {
namespace {

std::string ruling_words(const ProblemRuling& ruling, const Problem& problem, const Game& game,
                         const SideColours& colours, Naming naming) {
  if (game.ply() == 0) return "";
  const Rules& rules = game.rules();
  const std::string goal(name_of(problem.terms.goal));
  if (ruling.kind == ProblemRuling::Kind::Failed) {
    const std::string verdict =
        ruling.is_books_move ? "That is the book's move, but " +
                                   (ruling.is_proven ? "it provably lets the " + goal + " go."
                                                     : "no " + goal + " can be seen after it.")
        : ruling.is_proven ? lets_go(problem.terms.goal)
                           : "No " + goal + " can be seen after that.";
    return verdict + ' ' + colours.name(game.turn()) + " answers " +
           rules.move_text(ruling.reply.value(), naming) + '.';
  }
  if (ruling.books_mistake) {
    return "Right, and the book's " + rules.move_text(*ruling.books_mistake, naming) +
           " provably lets the " + goal + " go.";
  }
  if (ruling.is_proven) return "That keeps the " + goal + '.';
  return ruling.is_books_move ? "That is the book's move." : "That seems right, but is not proven.";
}

}  // namespace

ProblemScreen::ProblemScreen(App& app, std::vector<Record> records)
    : PlayOutScreen(app, colours_in(records.front())), records_(std::move(records)) {
  const std::vector<std::string> ids = solved_problems(app.profile().progress(), *colours().rules);
  const std::set<std::string> solved(ids.begin(), ids.end());
  for (const Record& each : records_)
    solved_.push_back(solved.contains(puzzle_id(each.start.value())));
  set_problem((std::find(solved_.begin(), solved_.end(), false) - solved_.begin()) %
              solved_.size());
}

void ProblemScreen::set_problem(std::size_t index) {
  current_ = index;
  problem_ = problem_in(record());
  is_checked_ = false;
  begin(problem_.start, problem_.terms);
}

void ProblemScreen::on_show() { is_checked_ ? PlayOutScreen::on_show() : check_problem(); }

void ProblemScreen::check_problem() {
  app().thinker().start([this, &rules = *colours().rules, problem = problem_](Thinker& thinker) {
    ProblemJudge checker(thinker.computer(rules).master(), thinker.stop());
    thinker.tell([this, checked = checker.checked(rules, problem)] {
      problem_ = checked;
      is_checked_ = true;
      set_judge(judge(), problem_.terms);
    });
  });
}

PlayOutScreen::Judge ProblemScreen::judge() const {
  return [problem = problem_, colours = colours(), naming = app().naming(*colours().rules)](
             const Game& game, Thinker& thinker) {
    using Kind = ProblemRuling::Kind;
    ProblemJudge judge(thinker.computer(game.rules()).master(), thinker.stop());
    if (game.turn() == problem.terms.player) return Ruling{judge.hint(problem, game)};
    const ProblemRuling ruling = judge.rule_on(problem, game);
    return Ruling{ruling.reply,
                  ruling.kind == Kind::Failed   ? State::Slipped
                  : ruling.kind == Kind::Solved ? State::Won
                                                : State::Playing,
                  ruling_words(ruling, problem, game, colours, naming)};
  };
}

void ProblemScreen::move_on(int way) {
  set_problem((current_ + records_.size() + way) % records_.size());
  check_problem();
}

void ProblemScreen::on_key(const Key& key) {
  !takes_text() && key.is('o') ? list_problems() : PlayOutScreen::on_key(key);
}

void ProblemScreen::list_problems() {
  Listing listing{.title = "Problems", .noun = "problem", .selected = current_};
  for (std::size_t i = 0; i < records_.size(); ++i) {
    const auto claimed = problem_in(records_[i]).claimed;
    listing.rows.push_back({std::string(records_[i].tag("Event")),
                            claimed ? terms_words(*claimed) : "", "", solved_[i] ? "solved" : ""});
  }
  listing.open = [this](std::size_t i) {
    app().close();
    set_problem(i);
  };
  app().open<ListScreen>(std::move(listing));
}

std::string ProblemScreen::terms_words(const Terms& terms) const {
  return colours().name(terms.player) + " to " + std::string(name_of(terms.goal));
}

std::string ProblemScreen::title() const {
  return "problem " + std::to_string(current_ + 1) + " of " + std::to_string(records_.size());
}

void ProblemScreen::draw_task(Column& panel) const {
  const DisplayStyle display = app().display();
  const bool has_terms = is_checked_ || problem_.claimed;
  panel.line(has_terms ? terms_words(problem_.terms) : "Working out the terms…", display.accent());
  if (problem_.is_book_wrong()) {
    const Terms& claimed = problem_.claimed.value();
    panel.paragraph(
        "The book says " +
            (claimed.goal == Verdict::Draw ? "a draw"
                                           : "a win for " + colours().name(claimed.player)) +
            ", but that is provably wrong.",
        display.warning());
  }
  panel.paragraph(record().tag("Event"));
  panel.gap();
  if (is_checked_) {
    panel.paragraph(problem_.is_proven ? "The result is proven."
                    : problem_.claimed ? "The book says so; no proof is at hand."
                                       : "So it seems; no proof is at hand.",
                    display.quiet());
  }
  panel.paragraph((solved_[current_] ? "Solved. That makes " : "Solved so far: ") +
                      std::to_string(std::count(solved_.begin(), solved_.end(), true)) + " of " +
                      std::to_string(records_.size()) + ". Press o for the list.",
                  display.quiet());
}

std::string ProblemScreen::praise() const {
  const Rules& rules = game().rules();
  if (problem_.solution.empty()) return "Solved!";
  return "Solved! The book plays " + line_text(rules, problem_.solution, app().naming(rules)) + '.';
}

void ProblemScreen::on_won() {
  solved_[current_] = true;
  app().profile().update_progress(
      [rules = colours().rules, start = problem_.start](Progress& progress) {
        add_solved_problem(progress, *rules, start);
      });
}

}  // namespace lele
