#include "ui/plain/plain_study.h"

#include "ai/coach/review_notes.h"
#include "engine/notation.h"
#include "engine/pdn/writer.h"
#include "ui/learn/retry_course.h"
#include "ui/plain/plain_exercise.h"

namespace lele {
namespace {

constexpr std::size_t kMostGamesListed = 20;

}  // namespace

PlainStudy::PlainStudy(Console& console, std::shared_ptr<Collection> collection, bool reviews)
    : console_(console), collection_(std::move(collection)), reviews_at_once_(reviews) {
  if (collection_->games().size() > 1) {
    list_games("");
  } else if (const Failure failure = open_game(0)) {
    console_.say(sentence(failure->message));
  }
}

std::string PlainStudy::help() const {
  return R"(next, previous: step through the game.
start, end, go 12: go there.
Type a move to try it, or to follow a variation; main goes back to the game.
)" + std::string(BoardReading::kHelp) +
         R"(
hint: a good move here, and why.
review: the coach's look at the game, and its summary.
mistake: the next mistake. all: every mistake, of both sides.
show: the moves of the hint, or those that follow from a mistake.
try: find a better move.
lesson, puzzles: practise what the coach advises.
games, and any words: list the games that have them. game 3: open that one.)";
}

Naming PlainStudy::naming() const { return console_.naming(study_.value().game().rules()); }

BoardReading PlainStudy::reading(const Study& study, const Game& shown, Naming naming) {
  return {shown, study.colours(), study.players(), naming};
}

void PlainStudy::set_visible(bool is_visible) {
  if (!study_) return;
  is_visible ? study_->resume() : study_->pause();
  if (is_visible && std::exchange(reviews_at_once_, false)) study_->start_review(naming());
}

std::string PlainStudy::game_title(std::size_t index) const {
  const Record& record = collection_->record(index);
  std::string text = "Game " + std::to_string(index + 1) + ": ";
  if (record.rules == nullptr) return text + "it cannot be read.";
  const BySide<PlayerName> players = players_in(record);
  text += players.first.text + " against " + players.second.inside();
  for (const std::string_view tag : {"Event", "Result"}) {
    if (const std::string_view value = record.tag(tag); !value.empty() && !is_among(value, "? *"))
      text.append(", ").append(value);
  }
  return text + '.';
}

void PlainStudy::list_games(std::string_view sought) {
  std::size_t found = 0;
  for (std::size_t index = 0; index < collection_->games().size(); ++index) {
    const std::string title = game_title(index);
    const auto is_in_title = [&](std::string_view word) {
      return lower_case(title).find(lower_case(word)) != std::string::npos;
    };
    if (std::ranges::all_of(words(sought), is_in_title) && ++found <= kMostGamesListed)
      console_.say(title);
  }
  if (found == 0) console_.say("No game has those words.");
  if (found > kMostGamesListed)
    console_.say("There are " + std::to_string(found - kMostGamesListed) +
                 " more. Type games and a name to hear fewer.");
}

Failure PlainStudy::open_game(std::optional<std::size_t> index) {
  if (!index)
    return Error{"type game and a number up to " + std::to_string(collection_->games().size())};
  const Record& record = collection_->record(*index);
  if (!record.start) return Error{"that game cannot be shown: " + record.fault.value().text()};
  if (const auto typed = naming_in(record)) console_.follow_naming(*typed);
  study_.emplace(
      Study::Means{console_.loop(), console_.thinker(), console_.reviews(), console_.profile()},
      collection_, *index, [] {});
  study_->resume();
  if (!reviews_at_once_) console_.say(game_title(*index));
  console_.prompt_again();
  return std::nullopt;
}

Failure PlainStudy::obey(const Order& order) {
  if (order.verb == "games") {
    list_games(order.rest);
    return std::nullopt;
  }
  if (order.verb == "game") {
    const auto number = parse_number<std::size_t>(order.rest, 1, collection_->games().size());
    return open_game(number ? std::optional(*number - 1) : std::nullopt);
  }
  if (!study_) return Error{"type game and a number first"};
  if (const auto answer =
          reading(*study_, study_->game(), naming()).answer(order.verb, order.rest)) {
    if (*answer) console_.say(**answer);
    return *answer ? Failure() : answer->error();
  }
  const bool is_for_coach = is_among(order.verb, "hint review mistake all show try lesson puzzles");
  return is_for_coach ? coach(*study_, order) : step(*study_, order);
}

Failure PlainStudy::step(Study& study, const Order& order) {
  const Rules& rules = study.game().rules();
  Failure failure;
  if (order.verb == "next" || order.verb == "n") {
    if (study.game().ply() == study.cursor().steps().size())
      return Error{"there are no more moves"};
    study.step(1);
  } else if (order.verb == "previous" || order.verb == "p") {
    study.step(-1);
  } else if (order.verb == "start" || order.verb == "end") {
    study.go_to_main_line(order.verb == "start" ? 0 : study.record().line.plies.size());
  } else if (order.verb == "main") {
    while (!study.cursor().is_on_main_line()) study.step(-1);
    study.go_to_main_line(study.game().ply());
  } else if (order.verb == "go") {
    failure = study.go_to_move(order.rest);
  } else {
    if (!looks_like_move(rules, order.line)) return order.unknown();
    const Result<Move> move = parse_move(rules, study.game().position(), order.line);
    if (!move) return move.error();
    if (rules.traits().has_numbers) console_.follow_naming(naming_of_typed(order.line));
    failure = study.play(*move, RecordEditor::By::Program);
  }
  if (!failure) console_.prompt_again();
  return failure;
}

void PlainStudy::ask_for_hint(const Study& study) {
  hinting_ = console_.thinker().start(
      [this, game = study.game(), wording = study.wording(naming())](Thinker& thinker) {
        const Hint hint = hint_for(game, coach_means(game.rules(), thinker.stop()));
        thinker.tell([this, hint, text = hint_words(hint, wording)] {
          console_.say(text);
          hint_ = hint;
          hinting_.reset();
        });
      });
}

Failure PlainStudy::show(const Study& study) {
  const Mistake* const mistake = study.mistake_here();
  const Illustration line = hint_ && hint_->start == study.game().position() ? hint_->line()
                            : mistake != nullptr                             ? mistake->line()
                                                                             : Illustration();
  if (line.moves.empty()) return Error{"there is nothing to show here"};
  console_.say(reading(study, study.game(), naming()).what_if(line));
  return std::nullopt;
}

Failure PlainStudy::coach(Study& study, const Order& order) {
  const Rules& rules = study.game().rules();
  if (order.verb == "hint") {
    if (study.game().legal_moves().empty()) return Error{"there is no move here"};
    ask_for_hint(study);
    return std::nullopt;
  }
  if (order.verb == "show") return show(study);
  hint_.reset();
  if (order.verb == "review") {
    study.review() != nullptr ? study.go_to_summary() : study.start_review(naming());
    console_.prompt_again();
    return std::nullopt;
  }
  if (study.review() == nullptr) return Error{"type review first"};
  if (order.verb == "mistake" && study.tour().mistakes().empty()) {
    return Error{study.tour().leaves_some_out()
                     ? "you have no mistake to go to; type all for the other side's"
                     : "there is no mistake to go to"};
  }
  if (order.verb == "mistake" || order.verb == "all") {
    order.verb == "all" ? study.show_all_mistakes() : study.go_to_mistake(1);
    console_.prompt_again();
  } else if (order.verb == "lesson" || order.verb == "puzzles") {
    const auto topic = study.tour().topic();
    if (!topic) return Error{"the coach has nothing to advise from this game"};
    order.verb == "lesson"
        ? open_course(console_, rules, course_with(rules, topic->lesson).value(), topic->lesson)
        : open_puzzles(console_, rules, std::nullopt, {.idea = topic->idea});
  } else if (const Mistake* const mistake = study.mistake_here(); mistake == nullptr) {
    return Error{"type mistake first"};
  } else {
    console_.open<PlainExercise>(
        std::make_shared<RetryCourse>(rules, study.players(), study.tour().as_puzzle(*mistake)));
  }
  return std::nullopt;
}

std::string PlainStudy::review_words(const Study& study) const {
  const ReviewTour tour = study.tour();
  const Wording wording = study.wording(naming());
  if (const Mistake* const mistake = study.mistake_here()) {
    return tour.heading(*mistake, wording) + '\n' + explanation(*mistake, wording) +
           "\nType show to hear the moves, try to try again, or mistake for the next.";
  }
  std::vector<std::string_view> ways;
  if (!tour.mistakes().empty()) ways.emplace_back("Type mistake to go to the first one.");
  if (tour.topic()) ways.emplace_back("Type lesson or puzzles to practise.");
  if (tour.leaves_some_out()) ways.emplace_back("Type all for every mistake.");
  ways.emplace_back("Type start to go through the game.");
  const std::string book = book_words(*study.review(), study.reviewing()->game());
  return tour.summary(wording) + (book.empty() ? "" : ' ' + book) + '\n' + joined(ways);
}

std::string PlainStudy::place_words(const Study& study) const {
  const Game& game = study.game();
  std::string text =
      "The start. " + study.players()[game.turn()].does("move") + " first. Type next to step.";
  if (game.ply() > 0) {
    const std::string_view mark = study.cursor().steps()[game.ply() - 1].ply().shown_mark();
    text = (study.cursor().is_on_main_line() ? "" : "In a variation, ") +
           capitalised(move_number_words(game, game.ply() - 1)) + ": " +
           reading(study, game, naming()).move_at(game.ply() - 1) +
           (mark.empty() ? "" : " It is marked " + std::string(mark));
  }
  if (const std::string comment = joined(words(study.cursor().comment())); !comment.empty())
    text += "\nComment: " + comment;
  std::vector<std::string> choices;
  for (const Ply* const ply : study.cursor().choices())
    choices.push_back(game.rules().move_text(ply->move, naming()));
  if (choices.size() > 1)
    text += "\nThe record has " + listed(choices) + " here. Type one to follow it.";
  if (!study.is_at_end()) return text;
  const auto& fault = study.record().fault;
  return text +
         (fault ? "\nThe record stops here, at " + fault->text() + '.' : "\nThat is the end.");
}

std::string PlainStudy::prompt() {
  if (!study_) return "Type game and a number.";
  if (study_->is_reviewing()) return "Reviewing the game.";
  if (study_->reviewing() != nullptr && study_->review() == nullptr)
    return "There is not enough memory for a review.\n" + place_words(*study_);
  const bool is_coached = study_->is_at_summary() || study_->mistake_here() != nullptr;
  return is_coached ? review_words(*study_) : place_words(*study_);
}

void review_game(Console& console, Record record) {
  console.open<PlainStudy>(
      std::make_shared<Collection>(console.profile(), "this game",
                                   std::vector<StoredGame>{{std::move(record)}},
                                   std::vector<UnsavedNotes>()),
      true);
}

}  // namespace lele
