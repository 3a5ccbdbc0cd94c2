// Men never move back, so each placement of the men is a small problem of its own, in which only
// the kings move. Each pass over it decides the positions that are one ply further from a
// conversion.
#include "ai/endgame/wdl_solver.h"

#include <algorithm>
#include <utility>

#include "ai/endgame/free_king.h"
#include "base/cpu.h"
#include "engine/checkers/checkers.h"

namespace lele {
namespace {

// Every placement of some kings, and the ranks of those that one step leads to.
struct KingPlacements {
  explicit KingPlacements(int count) : squares(placements(count)), steps(squares.size()) {
    for (std::size_t rank = 0; rank < squares.size(); ++rank) {
      const Squares kings = squares[rank];
      for (const Direction way : Checkers::kWays) {
        for (const Square from : kings&(~kings).behind(way))
          steps[rank].push_back(placement_rank(kings ^ from ^ step(from, way)));
      }
    }
  }

  std::vector<Squares> squares;
  std::vector<std::vector<std::uint32_t>> steps;
};

class ResultSolver {
 public:
  ResultSolver(const Slice& slice, const KnownResults& known,
               const std::function<bool(double)>& keep_going)
      : known_(known),
        keep_going_(keep_going),
        solved_{ResultWords(slice)},
        layout_(slice),
        has_kings_(layout_.kings(layout_.inner()) > 0),
        rows_(layout_.kings(other(layout_.inner()))),
        columns_(std::max(layout_.kings(layout_.inner()) - 1, 0)),
        words_per_men_(rows_.squares.size() * columns_.squares.size()) {}

  std::optional<SolvedSlices> run() {
    std::vector<Squares> firsts = placements(layout_.upright().own_men, men_squares(Side::First));
    std::ranges::reverse(firsts);
    const std::vector<Squares> seconds =
        placements(layout_.upright().enemy_men, men_squares(Side::Second));
    for (const Side side : kSides) {
      solved_.results.words[side].resize(firsts.size() * seconds.size() * words_per_men_);
      notes_[side].resize(words_per_men_);
      stuck_[side].resize(words_per_men_);
    }
    for (const Squares first : firsts) {
      for (const Squares second : seconds) {
        if ((first & second).none()) cpu_dispatch([&] { solve_kings({first, second}); });
        if (stopped_) return std::nullopt;
      }
    }
    return std::move(solved_);
  }

 private:
  // A word with undecided positions.
  struct Open {
    std::uint32_t row;
    std::uint32_t column;
    Squares undecided;
    Squares safe;              // A man has a move that does not lose.
    Squares won = kNoSquares;  // These two are what the present pass has found.
    Squares lost = kNoSquares;
  };

  struct Notes {
    Squares legal;
    Squares captures;
    Squares far_wins;              // Those that no one move converts.
    std::array<Squares, 7> plies;  // Their plies to a conversion, one bit in each.
  };

  static Squares men_squares(Side side) { return kEvenSquares - Checkers::kCrowningRow[side]; }

  ResultWord* words_for(BySide<Squares> men, Side mover) {
    return &solved_.results.words[mover][layout_.men_index(men) * words_per_men_];
  }

  std::size_t word_at(std::uint32_t row, std::uint32_t column) const {
    return row * columns_.squares.size() + column;
  }

  void solve_kings(BySide<Squares> men) {
    men_ = men;
    for (const Side side : kSides) words_[side] = words_for(men, side);
    for (const Side side : kSides) seed(side);
    // A king's step that leaves no move ends the game, so it is as near as any conversion.
    for (const Side side : kSides) look_ahead(side, stuck_[other(side)].data());
    for (const Side side : kSides) settle(side, 1);
    for (int plies = 2; !stopped_; ++plies) {
      for (const Side side : kSides) look_ahead(side, words_[other(side)]);
      const bool first_changed = settle(Side::First, plies);
      if (!settle(Side::Second, plies) && !first_changed) break;
      report(open_.first.size());
    }
    for (const Side side : kSides) record(side);
  }

  // Tells of the progress once that many more words have added up to some work.
  void report(std::size_t words) {
    constexpr std::size_t kWordsBetweenReports = 1 << 15;
    if ((unreported_words_ += words) < kWordsBetweenReports) return;
    const auto all = static_cast<double>(2 * layout_.upright().positions());
    const auto copies = static_cast<double>(std::max(layout_.kings(layout_.inner()), 1));
    stopped_ = !keep_going_(static_cast<double>(std::exchange(seeded_, 0)) / copies / all);
    unreported_words_ = 0;
  }

  void seed(Side mover) {
    open_[mover].clear();
    list_men_moves(mover);
    for (std::uint32_t row = 0; row < rows_.squares.size() && !stopped_; ++row) {
      for (std::uint32_t column = 0; column < columns_.squares.size(); ++column) {
        seed_word(mover, row, column);
        seeded_ += notes_[mover][word_at(row, column)].legal.count();
      }
      report(columns_.squares.size());
    }
  }

  void list_men_moves(Side mover) {
    after_steps_.clear();
    crownings_.clear();
    const Position position = Position::of(men_, kNoSquares, mover);
    for (const Direction way : Checkers::kWays) {
      for (const Square from : Checkers::facing(position, way) & position.empty().behind(way)) {
        const Square to = step(from, way);
        BySide<Squares> men = men_;
        men[mover] = men[mover] ^ from ^ to;
        if (Checkers::kCrowningRow[mover].has(to)) {
          crownings_.push_back({kNoSquares, 0, from, to, true});
        } else {
          after_steps_.push_back(words_for(men, other(mover)));
        }
      }
    }
  }

  // Decides what captures and the moves of men decide.
  void seed_word(Side mover, std::uint32_t row, std::uint32_t column) {
    const std::size_t word = word_at(row, column);
    Notes& notes = notes_[mover][word] = {};
    stuck_[mover][word] = {};
    const Side inner = layout_.inner();
    const Squares outer_kings = rows_.squares[row];
    const Squares inner_kings = columns_.squares[column];
    const Squares kings = outer_kings | inner_kings;
    if (((outer_kings & inner_kings) | (kings & (men_.first | men_.second))).any()) return;
    BySide<Squares> pieces = men_;
    pieces[inner] |= inner_kings;
    pieces[other(inner)] |= outer_kings;
    const Position rest = Position::of(pieces, kings, mover);

    if (!has_kings_) {
      notes.legal = ResultWords::kNoKing;
      if (Checkers::must_capture(rest)) notes.captures = notes.legal;
      words_[mover][word].add(ResultWords::kNoKing, best_known(rest));
      return;
    }

    notes.legal = kEvenSquares & rest.empty();
    notes.captures = notes.legal & squares_with_capture(rest, inner);
    ResultWord results;
    for (const Square king : notes.captures) results.add(king, best_known(with_king(rest, king)));

    const Squares calm = notes.legal - notes.captures;
    ResultWord replies;
    for (const ResultWord* const after : after_steps_) replies |= after[word];
    for (const Move& crowning : crownings_) {
      if (kings.has(crowning.to)) continue;
      for (const Square king : calm - crowning.to - replies.lost())
        replies.add(king, known(with_king(rest, king).after(crowning)));
    }
    const Squares undecided = calm - replies.lost();
    const Squares safe = replies.not_won();
    const Squares no_king_step = calm - squares_with_step(rest, inner, rest.kings);
    const Squares lost = (no_king_step & undecided) - safe;
    stuck_[mover][word] = {no_king_step - squares_with_step(rest, inner, rest.own), notes.legal};
    results |= {lost, undecided};
    words_[mover][word] = results;
    if (undecided != lost) open_[mover].push_back({row, column, undecided - lost, safe});
  }

  Position with_king(Position position, Square king) const {
    (position.turn == layout_.inner() ? position.own : position.enemy) |= king;
    position.kings |= king;
    return position;
  }

  Verdict known(const Position& position) const {
    if (position.own.none()) return Verdict::Loss;
    const Slice slice = Slice::of(position);
    const ResultWords* const words = known_.words[slice];
    if (words != nullptr) return words->at(position, words->layout.mover_in(slice));
    if (position.kings.none() && slice.pieces() == layout_.upright().pieces())
      return solved_.results.at(position, position.turn);
    return known_.otherwise(position);
  }

  // Every move must lead to a result that is known.
  Verdict best_known(const Position& position) const {
    MoveList moves;
    Checkers::generate(position, moves);
    Verdict best = Verdict::Loss;
    for (const Move& move : moves) {
      best = std::max(best, -known(position.after(move)));
      if (best == Verdict::Win) break;
    }
    return best;
  }

  // Tries the kings' steps, which lead to the words of `after`.
  void look_ahead(Side mover, const ResultWord* after) {
    for (Open& open : open_[mover]) {
      ResultWord replies;
      if (mover == layout_.inner()) {
        const ResultWord same = after[word_at(open.row, open.column)];
        replies = {next_to(same.lost()), next_to(same.not_won())};
        for (const std::uint32_t column : columns_.steps[open.column])
          replies |= after[word_at(open.row, column)];
      } else {
        for (const std::uint32_t row : rows_.steps[open.row])
          replies |= after[word_at(row, open.column)];
      }
      open.won = open.undecided & replies.lost();
      open.lost = open.undecided - open.safe - replies.not_won();
    }
  }

  // Enters what the pass has found, if anything.
  bool settle(Side mover, int plies) {
    bool changed = false;
    for (Open& open : open_[mover]) {
      if ((open.won | open.lost).none()) continue;
      changed = true;
      const std::size_t word = word_at(open.row, open.column);
      ResultWord& results = words_[mover][word];
      results = {results.lost() | open.lost, results.not_won() - open.won};
      open.undecided -= open.won | open.lost;
      if (plies == 1) continue;
      Notes& notes = notes_[mover][word];
      notes.far_wins |= open.won;
      for (std::size_t bit = 0; bit < notes.plies.size(); ++bit) {
        if ((plies >> bit & 1) != 0) notes.plies[bit] |= open.won;
      }
    }
    std::erase_if(open_[mover], [](const Open& open) { return open.undecided.none(); });
    return changed;
  }

  void record(Side mover) {
    TableContents& contents = solved_.contents[mover];
    std::uint32_t start = layout_.men_index(men_) * rows_.squares.size() *
                          kChoose[layout_.kings(layout_.inner())][kDarkSquares];
    for (std::size_t word = 0; word < words_per_men_; ++word) {
      // A position counts where the free king is the lowest of the inner ones.
      const Squares others = columns_.squares[word % columns_.squares.size()];
      const Notes& notes = notes_[mover][word];
      const Squares counted = notes.legal & RunEncoder::before_first(others);
      const Squares lost = counted & words_[mover][word].lost();
      const Squares won = counted - words_[mover][word].not_won();
      contents.census.wins += won.count();
      contents.census.losses += lost.count();
      contents.census.draws += (counted - won - lost).count();
      contents.verdicts.add(start, counted - notes.captures, std::array{won, lost});
      contents.conversions.add(start, counted & notes.far_wins, notes.plies);
      start += !has_kings_ ? 1 : others.any() ? index_of(others.first()) / 2 : kDarkSquares;
    }
  }

  const KnownResults& known_;
  const std::function<bool(double)>& keep_going_;
  SolvedSlices solved_;
  TableLayout layout_;
  bool has_kings_;
  KingPlacements rows_;     // Of the outer kings.
  KingPlacements columns_;  // Of the inner kings but the free one.
  std::size_t words_per_men_;
  std::size_t unreported_words_ = 0;
  std::uint64_t seeded_ = 0;  // Positions, since the last report.
  bool stopped_ = false;

  // For the placement of the men that is in hand.
  BySide<Squares> men_;
  BySide<ResultWord*> words_;
  BySide<std::vector<Notes>> notes_;
  BySide<std::vector<ResultWord>> stuck_;  // Lost only where the mover has no move.
  BySide<std::vector<Open>> open_;
  std::vector<const ResultWord*> after_steps_;
  std::vector<Move> crownings_;
};

}  // namespace

std::optional<SolvedSlices> solve_results(const Slice& slice, const KnownResults& known,
                                          const std::function<bool(double)>& keep_going) {
  return ResultSolver(slice, known, keep_going).run();
}

}  // namespace lele
