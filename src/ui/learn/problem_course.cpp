#include "ui/learn/problem_course.h"

#include <algorithm>
#include <set>

#include "engine/notation.h"
#include "ui/store/puzzle_progress.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

std::string ruling_words(const ProblemRuling& ruling, const Problem& problem, const Game& game,
                         const PlayerName& defender, Naming naming) {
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
    return verdict + ' ' + defender.does("answer") + ' ' +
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

ProblemCourse::ProblemCourse(Profile& profile, std::vector<Record> records)
    : Course(colours_in(records.front())), profile_(profile), records_(std::move(records)) {
  const std::vector<std::string> ids = solved_problems(profile.progress(), rules());
  const std::set<std::string> solved(ids.begin(), ids.end());
  for (const Record& each : records_)
    solved_.push_back(solved.contains(puzzle_id(each.start.value())));
  go_to((std::find(solved_.begin(), solved_.end(), false) - solved_.begin()) % solved_.size());
}

void ProblemCourse::go_to(std::size_t index) {
  current_ = index;
  problem_ = problem_in(records_[index]);
  is_checked_ = false;
}

bool ProblemCourse::move_on(int way) {
  go_to((current_ + records_.size() + way) % records_.size());
  return true;
}

Job ProblemCourse::prepare(Thinker& thinker, const std::function<void()>& done) {
  return thinker.start([this, done, &rules = rules(), problem = problem_](Thinker& running) {
    ProblemJudge checker(rules, coach_means(rules, running.stop()));
    running.tell([this, done, checked = checker.checked(rules, problem)] {
      problem_ = checked;
      is_checked_ = true;
      done();
    });
  });
}

Ruling ProblemCourse::judge(const Game& game, Naming naming) {
  const auto later = [problem = problem_, defender = players()[game.turn()], game,
                      naming](Thinker& thinker) {
    using Kind = ProblemRuling::Kind;
    ProblemJudge judge(game.rules(), coach_means(game.rules(), thinker.stop()));
    if (game.turn() == problem.terms.player) return Ruling{.line = {judge.hint(problem, game)}};
    const ProblemRuling found = judge.rule_on(problem, game);
    Ruling ruling{found.kind == Kind::Failed   ? Standing::Wrong
                  : found.kind == Kind::Solved ? Standing::Solved
                                               : Standing::Playing,
                  ruling_words(found, problem, game, defender, naming)};
    if (found.reply) ruling.line = {*found.reply};
    return ruling;
  };
  return {.standing = Standing::Waiting, .later = later};
}

std::string ProblemCourse::terms_words(const Terms& terms) const {
  return colours().name(terms.player) + " to " + std::string(name_of(terms.goal));
}

Task ProblemCourse::task(Naming /*naming*/) const {
  const bool has_terms = is_checked_ || problem_.claimed;
  Task task{.start = problem_.start,
            .player = problem_.terms.player,
            .goal = problem_.terms.goal,
            .title = place_words("problem", current_, records_.size()),
            .heading = has_terms ? terms_words(problem_.terms) : "Working out the terms…",
            .text = std::string(records_[current_].tag("Event"))};
  if (problem_.is_book_wrong()) {
    const Terms& claimed = problem_.claimed.value();
    task.warning =
        "The book says " +
        (claimed.goal == Verdict::Draw ? "a draw" : "a win for " + colours().name(claimed.player)) +
        ", but that is provably wrong.";
  }
  if (is_checked_) {
    task.note = problem_.is_proven ? "The result is proven.\n"
                : problem_.claimed ? "The book says so; no proof is at hand.\n"
                                   : "So it seems; no proof is at hand.\n";
  }
  task.note += (solved_[current_] ? "Solved. That makes " : "Solved so far: ") +
               std::to_string(std::count(solved_.begin(), solved_.end(), true)) + " of " +
               std::to_string(records_.size()) + '.';
  return task;
}

std::string ProblemCourse::praise(const Game& /*game*/, Naming naming) const {
  constexpr std::size_t kMostSpelled = 3;
  if (problem_.solution.empty()) return "Solved!";
  const auto start =
      std::span(problem_.solution).first(std::min(kMostSpelled, problem_.solution.size()));
  return "Solved! The book plays " + line_text(rules(), start, naming) +
         (start.size() < problem_.solution.size() ? ", and so on." : ".");
}

void ProblemCourse::on_solved() {
  solved_[current_] = true;
  profile_.update_progress([&rules = rules(), start = problem_.start](Progress& progress) {
    add_solved_problem(progress, rules, start);
  });
}

}  // namespace lele
