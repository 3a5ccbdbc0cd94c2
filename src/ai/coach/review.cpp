#include "ai/coach/review.h"

#include <algorithm>
#include <array>

#include "ai/coach/assessor.h"

namespace lele {
namespace {

constexpr std::uint64_t kNodesAGame = 4'500'000;
constexpr std::uint64_t kLeastNodes = 40'000;
constexpr std::uint64_t kMostNodes = 300'000;
constexpr std::uint64_t kNodesForAttempts = 1'500'000;
constexpr std::size_t kLongestBetterLine = 8;
constexpr std::size_t kLongestRefutation = 5;

// In shares of the point.
constexpr double kLargeLoss = 0.22;
constexpr double kSmallLoss = 0.04;
struct Slide {
  double from;
  double to;
  double to_at_end;  // Players resign before the worst has come.
};
constexpr std::array kSlides{Slide{.from = 0.42, .to = 0.22, .to_at_end = 0.33},
                             Slide{.from = 0.88, .to = 0.58, .to_at_end = 0.58}};
constexpr std::size_t kSlipsTried = 4;
constexpr std::size_t kSlipsMarked = 2;

std::vector<Move> first_of(std::span<const Move> line, std::size_t most) {
  line = line.first(std::min(most, line.size()));
  return {line.begin(), line.end()};
}

class Reviewer {
 public:
  Reviewer(Master& master, const Game& game, const Limits& limits)
      : master_(master),
        assessor_(master,
                  {.nodes = std::min(limits.nodes, std::clamp(kNodesAGame / (game.ply() + 1),
                                                              kLeastNodes, kMostNodes)),
                   .stop = limits.stop}),
        whole_(game),
        game_(game),
        assessments_(game.ply() + 1) {
    if (game_.is_declared()) game_.undo();
    assessments_.back() = assessor_.assess(game_);
  }

  // Backwards, so that what is learned of the later positions is at hand for the earlier ones.
  bool judge_previous() {
    if (!game_.undo()) return false;
    assessments_[game_.ply()] = assessor_.assess(game_);
    std::optional<Mistake> mistake = blunder_here();
    if (!mistake || !mistake->thrown) {
      if (auto loss = book_loss_here()) mistake = std::move(loss);
    }
    if (mistake) mistakes_.push_back(std::move(*mistake));
    return true;
  }

  Review finish() {
    for (const Side side : {Side::First, Side::Second}) {
      for (const Slide& slide : kSlides) find_slides(side, slide);
    }
    Review review{.mistakes = std::move(mistakes_)};
    std::ranges::sort(review.mistakes, {}, &Mistake::ply);
    for (std::size_t ply = 0; ply <= whole_.ply(); ++ply)
      review.chances.push_back(share(Side::First, ply));
    return review;
  }

 private:
  Side mover(std::size_t ply) const { return whole_.positions()[ply].turn; }
  double share(Side side, std::size_t ply) const {
    return side == mover(ply) ? assessments_[ply].share : 1 - assessments_[ply].share;
  }
  double drop(std::size_t ply) const { return share(mover(ply), ply) - share(mover(ply), ply + 1); }
  const Move& played() const { return whole_.played()[game_.ply()]; }

  void go_to(std::size_t ply) {
    while (game_.ply() > ply) game_.undo();
    while (game_.ply() < ply) game_.play(played());
  }

  // No move is blamed that had no better, or that is not shown to be worse for the draw rules.
  bool may_be_blamed() const {
    const Assessment& before = assessments_[game_.ply()];
    const Assessment& after = assessments_[game_.ply() + 1];
    if (before.may_be_drawn || (after.may_be_drawn && before.verdict != Verdict::Win)) return false;
    return game_.legal_moves().size() > 1 && !game_.outcome() && before.verdict != Verdict::Loss &&
           after.verdict != Verdict::Loss;
  }

  std::optional<Mistake> blunder_here() {
    if (game_.legal_moves().size() == 1 || game_.outcome()) return std::nullopt;
    Assessment& before = assessments_[game_.ply()];
    Assessment& after = assessments_[game_.ply() + 1];
    // A move that seems to change the result deserves a harder try at a proof, either way.
    if (drop(game_.ply()) >= kLargeLoss && (before.verdict || after.verdict)) {
      Game next = game_;
      next.play(played());
      if (!after.verdict) assessor_.prove(next, 4, after);
      if (!before.verdict) assessor_.prove(game_, 4, before);
    }
    if (!may_be_blamed() || played().same_result(before.line.front())) return std::nullopt;

    const bool is_proven = before.verdict && after.verdict;
    const double loss = drop(game_.ply());
    if (is_proven ? -*after.verdict >= *before.verdict : loss < kLargeLoss) return std::nullopt;
    Mistake mistake = compared_with(assessor_.search(game_, {before.line.front()}, 1), 1);
    mistake.loss = is_proven ? loss : std::min(loss, mistake.loss);
    if (is_proven) mistake.thrown = before.verdict;
    return mistake.loss >= kLargeLoss ? std::optional(mistake) : std::nullopt;
  }

  // The shares leave the book out, or a move that only leaves it would seem to lose a sure win.
  std::optional<Mistake> book_loss_here() {
    const auto is_lost = [&](const Move& move) {
      return master_.by_book(game_.position(), move) == Verdict::Loss;
    };
    if (!is_lost(played()) || assessments_[game_.ply()].verdict == Verdict::Loss)
      return std::nullopt;
    MoveList others;
    for (const Move& move : game_.legal_moves()) {
      if (!is_lost(move)) others.push_back(move);
    }
    if (others.empty()) return std::nullopt;
    Mistake mistake = compared_with(assessor_.search(game_, others, 1), 1);
    mistake.loses_by_book = true;
    return mistake.loss >= kSmallLoss ? std::optional(mistake) : std::nullopt;
  }

  Mistake compared_with(const SearchResult& better, int effort) {
    const SearchResult worse = assessor_.search(game_, {played()}, effort);
    // A proof may have found a reply that the search has not.
    const Assessment& after = assessments_[game_.ply() + 1];
    const auto reply = std::span(worse.line).subspan(1);
    const bool is_proof_better =
        after.verdict && !after.line.empty() && (reply.empty() || reply[0] != after.line[0]);
    return {.ply = game_.ply(),
            .better = first_of(better.line, kLongestBetterLine),
            .loss = expectation(better.score) - expectation(worse.score),
            .reason = contrast(game_, better, {&worse, 1}),
            .refutation =
                first_of(is_proof_better ? std::span(after.line) : reply, kLongestRefutation)};
  }

  void find_slides(Side side, const Slide& slide) {
    std::size_t start = 0;
    bool was_up = false;
    for (std::size_t ply = 0; ply <= whole_.ply(); ++ply) {
      if (share(side, ply) >= slide.from) {
        start = ply;
        was_up = true;
      }
      // One low figure alone may be the search's error.
      const bool is_down = ply == whole_.ply()
                               ? share(side, ply) <= slide.to_at_end
                               : std::max(share(side, ply), share(side, ply + 1)) <= slide.to;
      if (is_down && std::exchange(was_up, false)) mark_slips(side, start, ply);
    }
  }

  void mark_slips(Side side, std::size_t start, std::size_t end) {
    // What a move did may be seen only after the reply.
    start -= start > 0 && mover(start) != side ? 1 : 0;
    if (std::ranges::any_of(mistakes_, [&](const Mistake& mistake) {
          return mover(mistake.ply) == side && mistake.ply >= start && mistake.ply < end;
        }))
      return;

    std::vector<std::size_t> suspects;
    for (std::size_t ply = start; ply < end; ++ply) {
      go_to(ply);
      const bool is_proven = assessments_[ply].verdict && assessments_[ply + 1].verdict;
      if (mover(ply) == side && may_be_blamed() && !is_proven) suspects.push_back(ply);
    }
    std::ranges::stable_sort(suspects, std::greater{}, [&](std::size_t ply) {
      return share(side, ply) - share(side, std::min(ply + 2, whole_.ply()));
    });
    suspects.resize(std::min(suspects.size(), kSlipsTried));

    std::vector<Mistake> slips;
    for (const std::size_t ply : suspects) {
      go_to(ply);
      MoveList others;
      for (const Move& move : game_.legal_moves()) {
        if (!move.same_result(played())) others.push_back(move);
      }
      if (others.empty()) continue;
      Mistake slip = compared_with(assessor_.search(game_, others, 2), 2);
      slip.is_slip = slip.loss < kLargeLoss;
      if (slip.loss >= kSmallLoss) slips.push_back(std::move(slip));
    }
    std::ranges::stable_sort(slips, std::greater{}, &Mistake::loss);
    std::copy_n(slips.begin(), std::min(slips.size(), kSlipsMarked), std::back_inserter(mistakes_));
  }

  const Master& master_;
  Assessor assessor_;
  const Game& whole_;
  Game game_;  // At the ply that is being judged.
  std::vector<Assessment> assessments_;
  std::vector<Mistake> mistakes_;
};

}  // namespace

std::optional<Review> review_game(Master& master, const Game& game, const Limits& limits,
                                  const std::function<void(std::size_t)>& progress) {
  const auto is_stopped = [&] { return limits.stop != nullptr && *limits.stop; };
  Reviewer reviewer(master, game, limits);
  for (std::size_t done = 1; !is_stopped() && reviewer.judge_previous(); ++done) {
    if (progress) progress(done);
  }
  if (is_stopped()) return std::nullopt;
  Review review = reviewer.finish();
  return is_stopped() ? std::nullopt : std::optional(std::move(review));
}

std::vector<Attempt> attempts(Master& master, const Game& game, const Move& played,
                              const Mistake& mistake, const Limits& limits) {
  const MoveList moves = game.legal_moves();
  Assessor assessor(master, {.nodes = std::min(limits.nodes, kNodesForAttempts / moves.size()),
                             .stop = limits.stop});
  const auto share_after = [&](const Move& move, std::vector<Move>& line) {
    Game next = game;
    next.play(move);
    Assessment reply = assessor.assess(next);
    if (mistake.thrown && !reply.verdict) assessor.prove(next, 2, reply);
    line = first_of(reply.line, kLongestRefutation);
    line.insert(line.begin(), move);
    return 1 - reply.share;
  };

  std::vector<Attempt> all{{.is_good = true}};
  const double best = share_after(mistake.better.front(), all[0].line);
  for (const Move& move : moves) {
    if (move.same_result(mistake.better.front())) continue;
    Attempt& attempt = all.emplace_back();
    attempt.is_good =
        best - share_after(move, attempt.line) < kSmallLoss && !move.same_result(played);
  }
  return all;
}

}  // namespace lele
