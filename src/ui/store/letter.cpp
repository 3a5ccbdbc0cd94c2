#include "ui/store/letter.h"

#include "base/text.h"
#include "ui/store/save_format.h"
#include "ui/store/settings.h"

namespace lele {
namespace {

constexpr std::string_view kLetterStart = "lele letter 1 ";

Side first_seat(const MatchState& match) {
  return match.first_side_of(match.side_of(Seat::Here).value());
}

}  // namespace

MatchState shared_part(const MatchState& match) {
  MatchState shared = match;
  shared.choices.seed = 0;
  shared.choices.naming.reset();
  shared.owners_notes = {};
  shared.game = match.choices.opening;
  for (const Move& move : match.game.played().subspan(shared.game.ply())) shared.game.play(move);
  if (match.game.is_declared()) shared.game.declare(match.game.outcome().value());
  shared.counted = shared.aided = shared.clock_was_running = false;
  return shared;
}

Result<MatchState> parse_copy(const std::string& text) {
  const Result<MatchState> match = parse_match(text);
  if (!match) return match.error();
  if (match->computer()) return Error{"it is a game against the computer"};
  MatchState copy = shared_part(*match);
  copy.id = MatchState::new_id();
  for (const Side side : kSides) {
    const Result<std::string> name = parse_name(copy.choices.names[side]);
    if (!name) return name.error();
    copy.choices.names[side] = *name;
  }
  return copy;
}

std::string letter_text(const MatchState& match, const Login& author, bool is_last,
                        Timer::time_point now) {
  return std::string(kLetterStart) + author.text() + (is_last ? " last\n" : " open\n") +
         save_text(shared_part(match), now);
}

Result<Letter> parse_letter(const std::string& text, uid_t account, const Login& reader) {
  const std::size_t end = text.find('\n');
  if (!text.starts_with(kLetterStart) || end == text.npos) return Error{"it is not a letter"};
  const auto fields = split(std::string_view(text).substr(0, end).substr(kLetterStart.size()), ' ');
  const auto author = Login::parse(fields[0]);
  if (fields.size() != 2 || !author || author->account != account || !reader.may_meet(*author))
    return Error{"it is not from whom it says"};

  Result<MatchState> match = parse_copy(text.substr(end + 1));
  if (!match) return match.error();
  // Or someone could pass on a letter that was written to them.
  std::optional<Pairing>& pairing = match->choices.pairing;
  if (!pairing || pairing->partner != reader) return Error{"it is for someone else"};
  pairing->partner = author;
  std::swap(match->choices.seats.first, match->choices.seats.second);
  if (!match->goes_by_post()) return Error{"it is not a game that goes by post"};
  // Or an invitation could bring moves and a result that its reader never saw.
  const bool is_fresh = match->game.ply() == match->choices.opening.ply() &&
                        !match->game.outcome() && match->number() == 0 && !match->offer;
  if (!pairing->has_begun && !is_fresh) return Error{"it invites to a game that has begun"};
  return Letter{std::move(*match), fields[1] == "last"};
}

std::string game_key(const MatchState& match) {
  return std::to_string(match.choices.pairing.value().id) + '-' + std::to_string(match.number()) +
         (first_seat(match) == Side::First ? "-1" : "-2");
}

bool are_one_match(const MatchState& one, const MatchState& another) {
  const auto& first = one.choices.pairing;
  const auto& second = another.choices.pairing;
  return first && second && first->id == second->id && first->partner == second->partner &&
         first_seat(one) == first_seat(another);
}

}  // namespace lele
