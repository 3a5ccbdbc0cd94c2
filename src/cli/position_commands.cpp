// The commands that think about positions.
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "ai/built_in.h"
#include "ai/endgame/retrograde.h"
#include "ai/endgame/wdl_builder.h"
#include "ai/games.h"
#include "ai/openings/opening_book.h"
#include "ai/solver/book.h"
#include "base/cpu.h"
#include "base/zeroed_array.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/operands.h"
#include "cli/progress_line.h"
#include "cli/ugi/ugi.h"
#include "engine/perft.h"
#include "ui/study/diagram.h"

namespace lele {
namespace {

constexpr int kDeepestPerft = 100;
constexpr std::size_t kSolverMegabytes = 512;
constexpr int kMostSolverMegabytes = 1 << 20;

Milliseconds seconds_option(const Arguments& arguments) {
  const std::string text = arguments.value("seconds").value_or("120");
  const auto thousandths = parse_thousandths(text);
  if (!thousandths || *thousandths == 0)
    bad_usage("--seconds is a number above 0, not " + in_quotes(text));
  return Milliseconds{*thousandths};
}

int threads_option(const Arguments& arguments) {
  const std::string text = arguments.value("threads").value_or("1");
  return text == "all" ? core_count() : number_operand("--threads", text, 1, 256);
}

std::optional<std::size_t> memory_option(const Arguments& arguments) {
  const auto text = arguments.value("memory");
  if (!text) return std::nullopt;
  return number_operand("--memory", *text, 1, kMostSolverMegabytes);
}

struct Allowance {
  Budget budget;
  int threads;
  std::optional<std::size_t> megabytes;
};

// The tables that a checkers ending needs and the disk does not have.
std::vector<Slice> missing_tables(const Position& position, const Endgames& endgames) {
  if (position.own.none() || position.enemy.none()) return {};
  const Slice start = Slice::of(position);
  std::vector<Slice> slices = slices_up_to(start.pieces());
  std::erase_if(slices, [&](const Slice& slice) {
    return !start.can_reach(slice) || slice.pieces() <= kBuiltInPieces || endgames.has_whole(slice);
  });
  return slices;
}

// All that are kept, and the working copies of the largest and its reply.
std::size_t megabytes_to_compute(const std::vector<Slice>& slices) {
  std::uint64_t total = 0;
  std::uint64_t largest = 0;
  for (const Slice& slice : slices) {
    total += slice.size();
    largest = std::max(largest, slice.size());
  }
  return (total + 3 * largest + kMegabyte - 1) / kMegabyte;
}

// Computes them in memory. False if there is too little.
bool complete_tables(const std::vector<Slice>& slices, Endgames& endgames,
                     const Allowance& allowance, ProgressLine& line) {
  if (allowance.megabytes && *allowance.megabytes < megabytes_to_compute(slices)) return false;
  try {
    for (const Slice& slice : slices) {
      if (endgames.has_whole(slice)) continue;
      line.show("computing table " + slice.name());
      auto tables = compute_tables(slice, endgames, allowance.threads,
                                   [&] { return !allowance.budget.is_called_off(); });
      if (tables.empty()) break;
      for (ComputedTable& table : tables)
        endgames.add_computed(table.slice, std::move(table.bytes));
    }
  } catch (const std::bad_alloc&) {
    return false;
  }
  return true;
}

std::optional<Proof> prove(const Rules& rules, const Position& position,
                           const Allowance& allowance) {
  const Budget& budget = allowance.budget;
  ProgressLine line;
  if (const Failure failure = check_shared_tables()) complain(failure->message);
  Endgames endgames = find_endgames();
  const auto progress = [&](std::uint64_t nodes) {
    line.show(std::to_string(nodes / 1'000'000) + " million positions in " +
              std::to_string(budget.elapsed().count() / 1000) + " s");
  };
  const std::size_t megabytes = allowance.megabytes.value_or(
      position.occupied().count() > 40 ? kSolverMegabytes : kSolverMegabytes / 8);
  const auto attempt = [&](const Limits& limits) {
    return Solver::create(rules, {built_in_weights(rules), &endgames, built_in_book(rules)},
                          {megabytes, allowance.threads, progress})
        ->solve(position, limits);
  };
  const bool has_tables = with_eval(rules, []<class Eval>(Eval) { return Eval::kHasTables; });
  if (has_tables && position.occupied().count() <= kMostDistancePieces) {
    // A short search often saves computing anything.
    Limits quick = budget.share();
    quick.nodes = 1'000'000;
    if (auto proof = attempt(quick)) return proof;
    const std::vector<Slice> missing = missing_tables(position, endgames);
    if (!complete_tables(missing, endgames, allowance, line)) {
      line.wipe();
      complain("this ending's tables need " + std::to_string(megabytes_to_compute(missing)) +
               " MB of memory; searching without them");
    }
  }
  const auto proof = attempt(budget.share());
  if (!proof && has_tables && would_use_missing_tables(position, endgames)) {
    line.wipe();
    complain("the six-piece tables may settle it: `lele endgames --pieces 6` builds them in " +
             result_build_cost(core_count()));
  }
  return proof;
}

Status print_proof(const Rules& rules, const std::optional<Proof>& proof) {
  if (!proof) {
    std::cout << "unknown\n";
    return Status::Failed;
  }
  std::cout << name_of(proof->verdict)
            << (proof->move ? ' ' + rules.move_text(*proof->move, Naming::Standard) : "") << '\n';
  return Status::Success;
}

}  // namespace

Status draw_diagram(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  const Position position = position_operand(rules, arguments.words[2]);
  const bool dark_starts = first_colour(rules, arguments, Colour::Dark) == Colour::Dark;
  std::cout << (arguments.has("svg") ? svg_diagram : text_diagram)(
      {rules, position, dark_starts ? Side::First : Side::Second, arguments.has("flip"),
       arguments.value("caption").value_or("")});
  return Status::Success;
}

Status solve(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  const Allowance allowance{Budget({.time = seconds_option(arguments)}), threads_option(arguments),
                            memory_option(arguments)};
  const auto proof = prove(rules, position_operand(rules, arguments.words[2]), allowance);
  return print_proof(rules, proof);
}

Status read_book(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  if (arguments.has("moves")) {
    const Position position = position_operand(rules, arguments.words[2]);
    const std::vector<BookMove> known = built_in_openings(rules).moves(position);
    for (const auto& [move, score] : known)
      std::cout << rules.move_text(move, Naming::Standard) << '\t' << score.value() << '\n';
    return known.empty() ? Status::Failed : Status::Success;
  }
  const Book* const book = built_in_book(rules);
  if (book == nullptr)
    bad_usage("only konane has a book of proofs; add --moves for the opening book");
  const auto move = book->winning_move(position_operand(rules, arguments.words[2]));
  return print_proof(rules, move ? std::optional(Proof{Verdict::Win, move}) : std::nullopt);
}

Status count_leaves(const Arguments& arguments) {
  const Rules& rules = game_operand(arguments.words[1]);
  const int depth = number_operand("the depth", arguments.words[2], 1, kDeepestPerft);
  const auto text = arguments.value("position");
  const Position position = text ? position_operand(rules, *text) : rules.start();
  std::uint64_t total = 0;
  for (const Move& move : rules.moves(position)) {
    const std::uint64_t leaves = perft(rules, position.after(move), depth - 1);
    std::cout << rules.move_text(move, Naming::Standard) << ' ' << leaves << '\n';
    total += leaves;
  }
  std::cout << total << '\n';
  return Status::Success;
}

Status speak_ugi(const Arguments& arguments) {
  if (const Failure failure = check_shared_tables()) complain(failure->message);
  UgiEngine(game_operand(arguments.words[1]), level_option(arguments, Level::Master),
            seed_option(arguments), STDIN_FILENO, std::cout, std::cerr)
      .run();
  return Status::Success;
}

// Each game's opening, played by the search itself to a fixed depth.
Status bench(const Arguments& /*arguments*/) {
  constexpr int kDepth = 17;
  constexpr std::size_t kPlies = 30;
  constexpr std::size_t kTableMegabytes = 16;
  const auto start = Timer::now();
  std::uint64_t nodes = 0;
  for (const Rules* const rules : all_rules()) {
    const auto search =
        Search::create(*rules, {built_in_weights(*rules), &built_in_endgames()}, kTableMegabytes);
    if (search->megabytes() < kTableMegabytes)
      complain("memory is short, so the nodes of " + std::string(rules->traits().name) +
               " may not be the usual ones");
    for (Game game(*rules); game.ply() < kPlies && !game.outcome();) {
      const SearchResult result = search->best(game, {.depth = kDepth});
      nodes += result.nodes;
      game.play(result.line.front());
    }
  }
  std::cout << nodes << " nodes\n"
            << nodes * 1000 / std::max<std::uint64_t>(1, since(start).count()) << " nodes/s\n";
  return Status::Success;
}

}  // namespace lele
