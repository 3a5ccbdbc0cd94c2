// A line of checkers, seen from the side that may gain a piece or a king in it.
#pragma once

#include "ai/coach/consequence.h"
#include "ai/coach/tactics.h"

namespace lele {

// A gain must last this long after it is made, and the other line must be without it as long.
constexpr std::size_t kLasting = 10;
// The other line may give a piece too, if it gets one back within this.
constexpr std::size_t kLongestLoan = 40;

// In plies apart from captures, for a king that is proven by counting.
constexpr int kLongestRunToKing = 9;

class Gains {
 public:
  // Fewer pieces than `least` are no gain.
  Gains(BestLine& line, Side gainer, int movers_lead, int least = 1)
      : line_(line),
        gainer_(gainer),
        usual_lead_(line.at(0).turn == gainer ? movers_lead : -movers_lead),
        least_(least) {}

  // Whether the line is quiet at that ply, with a gain that then lasts.
  bool keeps_piece_at(std::size_t ply, std::size_t lasting = kLasting);
  bool keeps_piece_by(std::size_t last);
  bool is_ahead_by(std::size_t last);
  bool is_ahead_at(std::size_t ply);
  // Where the loser soon loses a piece, the capture that takes one back at once, or else the step
  // that starts to force one back, if that is soon too.
  std::optional<Move> regaining_move();
  // One more king among several is no news, and neither is one that the other side has just had, or
  // matches at once.
  bool crowns_first_at(std::size_t ply);
  bool wins_by(std::size_t ply) { return line_.loser_by(ply) == other(gainer_); }
  bool crowns_at(std::size_t ply);
  // A later king is no reason, if one is there for the taking in this line too.
  bool allows_too(const Consequence& king) const;
  int crowns_by(std::size_t last);
  // Before the first, or a limit if that is far off.
  int plies_to_king();
  // A king is the whole story only if every exchange on the way to it is even, and finished.
  bool is_level_up_to(std::size_t last) const;
  // Whether neither side has gained, once the captures that are due then are over.
  bool is_level_at(std::size_t ply) const;
  bool has_traded_at(std::size_t ply);

  Consequence event_at(std::size_t ply, Consequence::Event event) const;
  // The best defence may give a piece early, to get something for it. What shows why it must go is
  // the line in which it is held for as long as it can be.
  std::optional<Consequence> by_force() const;
  // A king that no defence can stop, by the quickest way.
  std::optional<Consequence> king_by_force() const;
  // The same where there is no proof: the loser makes only safe moves, until there are none. That
  // may take a while longer than the best defence takes to give the piece.
  std::optional<Consequence> by_clinging(std::size_t plies_to_give) const;
  Consequence king_at(std::size_t ply) const;
  // With how the captures that end at that ply came about.
  Consequence exchange_at(std::size_t ply, Consequence::Event event) const;

 private:
  Gains(BestLine& line, const Gains& like)
      : line_(line), gainer_(like.gainer_), usual_lead_(like.usual_lead_), least_(like.least_) {}

  bool is_quiet(std::size_t ply) const { return !Checkers::must_capture(line_.at(ply)); }
  int gain_at(std::size_t ply) const { return lead_of(gainer_, line_.at(ply)) - usual_lead_; }
  bool is_losers_free_move(std::size_t ply) const;

  void add_cause(Consequence& loss) const;

  BestLine& line_;
  Side gainer_;
  int usual_lead_;
  int least_;
};

// Whether the side that starts the line with no capture due soon loses a piece, if only for a
// while.
bool lets_piece_go(BestLine& line);

}  // namespace lele
