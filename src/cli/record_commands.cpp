// The commands that read PDN and write text.
#include <iostream>
#include <map>

#include "ai/built_in.h"
#include "ai/coach/review_notes.h"
#include "cli/commands.h"
#include "cli/operands.h"
#include "engine/checkers/openings.h"
#include "engine/pdn/lexer.h"
#include "engine/pdn/writer.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

void write_out(const std::string& text) {
  if (!(std::cout << text)) fail("cannot write to standard output");
}

// Writes every game, faulty or not, after `improve`, if any, has had its way with it.
Status rewrite(const std::string& file, const std::function<void(Record&)>& improve) {
  Status status = Status::Success;
  const Failure failure = for_each_record(file, [&](Record& record, long number) {
    if (record.fault) {
      complain_of_game(file, number, record.fault->text());
      status = Status::Failed;
    }
    std::string text = pdn_text(record);
    if (improve && record.start) {
      improve(record);
      if (std::string improved = pdn_text(record); is_within_limits(improved)) {
        text = std::move(improved);
      } else {
        complain_of_game(file, number,
                         "with notes added it would be too long to read, so it has none");
        status = Status::Failed;
      }
    }
    write_out(text);
  });
  if (failure) fail(failure->message);
  return status;
}

std::string position_reached(const Record& record) {
  return record.start ? record.rules->position_text(record.last_position()) : "";
}

Result<Position> position_after(const Rules& rules, const std::string& opening) {
  const Result<Game> game = parse_opening(Game(rules), opening);
  if (!game) return game.error();
  return game->position();
}

// The command names no game, so the text is read by the rules of each.
std::map<const Rules*, Position> sought_positions(const Arguments& arguments) {
  const auto text = arguments.value("position");
  const auto moves = arguments.value("opening");
  if (text.has_value() == moves.has_value()) bad_usage("find needs --position or --opening");
  std::map<const Rules*, Position> sought;
  std::string causes;
  for (const Rules* rules : all_rules()) {
    const Result<Position> position =
        text ? rules->parse_position(*text) : position_after(*rules, moves.value_or(""));
    if (position) {
      sought[rules] = *position;
    } else {
      causes += (causes.empty() ? ": in " : "; in ") + std::string(rules->traits().name) + ", " +
                position.error().message;
    }
  }
  if (sought.empty()) fail((text ? "bad position" : "bad opening") + causes);
  return sought;
}

}  // namespace

Status check(const Arguments& arguments) {
  Status status = Status::Success;
  for (const std::string& file : std::span(arguments.words).subspan(1)) {
    const Failure failure =
        for_each_record(file, [&, name = printable(file)](const Record& record, long number) {
          if (record.fault) status = Status::Failed;
          std::cout << name << '\t' << number << '\t' << record.line.plies.size() << '\t'
                    << position_reached(record) << '\t'
                    << (record.fault ? printable(record.fault->text()) : "ok") << '\n';
        });
    if (!failure) continue;
    complain(failure->message);
    status = Status::Failed;
  }
  return status;
}

Status convert(const Arguments& arguments) {
  if (!arguments.has("main-line")) return rewrite(arguments.words[1], nullptr);
  return rewrite(arguments.words[1], &Record::drop_variations);
}

Status find_games(const Arguments& arguments) {
  const std::map<const Rules*, Position> sought = sought_positions(arguments);
  bool found = false;
  bool failed = false;
  for (const std::string& file : std::span(arguments.words).subspan(1)) {
    const Failure failure = for_each_record(file, [&](const Record& record, long number) {
      if (record.fault) complain_of_game(file, number, record.fault->text());
      const auto position = sought.find(record.rules);
      if (position == sought.end() || !record.ply_at(position->second)) return;
      found = true;
      write_out(pdn_text(record));
    });
    if (failure) complain(failure->message);
    failed = failed || failure;
  }
  if (!found && !failed) complain("no game reaches that position");
  return found && !failed ? Status::Success : Status::Failed;
}

Status review(const Arguments& arguments) {
  if (const Failure failure = check_shared_tables()) complain(failure->message);
  return rewrite(arguments.words[1], [](Record& record) {
    const Review found =
        review_game(game_to_review(record), opening_plies_in(record), coach_means(*record.rules));
    annotate(record, found,
             {record.rules, players_in(record), naming_in(record).value_or(Naming::Standard)});
  });
}

}  // namespace lele
