#include "ui/store/friend_tags.h"

#include <algorithm>

#include "engine/notation.h"

namespace lele {
namespace {

constexpr std::string_view kSetAside = "Set aside when the two saves differed.";

// The first is 1.
std::string numbered(std::string_view tag, std::size_t index) {
  return std::string(tag) + std::to_string(index + 1);
}

void add_variation(Record& record, const std::vector<Move>& moves) {
  std::vector<Ply>& plies = record.line.plies;
  if (plies.empty()) return;
  auto [ours, theirs] = std::ranges::mismatch(plies, moves, {}, &Ply::move);
  if (theirs == moves.end()) return;
  // A variation stands in place of a move, so at the end of the game it repeats the last one.
  if (ours == plies.end()) --ours, --theirs;
  Line line;
  for (; theirs != moves.end(); ++theirs) line.plies.push_back({*theirs});
  line.plies.back().notes.push_back(Note::comment(kSetAside));
  ours->notes.push_back({Note::Kind::Variation, "", std::move(line)});
}

bool is_set_aside(const Note& note) {
  const std::vector<Ply>& plies = note.variation.plies;
  const auto has_notes = [](const Ply& ply) { return !ply.notes.empty(); };
  return std::ranges::count_if(plies, has_notes) == 1 && plies.back().notes.size() == 1 &&
         joined(words(plies.back().notes[0].text)) == kSetAside;
}

void read_offer(const Record& record, TagReader& tags, MatchState& match) {
  if (record.tag("LeleOffer").empty()) return;
  const auto by = side_named(record.tag("LeleOffer"));
  const bool is_over = match.game.outcome().has_value();
  tags.check(by && (is_over || match.game.rules().traits().has_draws), "LeleOffer");
  if (by) match.offer = Command{*by, is_over ? Verb::Rematch : Verb::Draw};
}

void read_chat(const Record& record, TagReader& tags, Talk& talk) {
  for (std::size_t i = 0; i < kChatLinesKept; ++i) {
    const std::string tag = numbered("LeleChat", i);
    const std::string_view value = record.tag(tag);
    if (value.empty()) return;
    const auto fields = split(value, ' ');
    const auto by = side_named(fields[0]);
    const auto stamp = parse_number(fields.size() > 2 ? fields[1] : "", 1LL, kLargestCount);
    if (!by || !stamp) return tags.check(false, tag);
    const std::string text = printable(value.substr(fields[0].size() + fields[1].size() + 2));
    talk.hear({*by, *stamp, encoded(decoded(text).substr(0, kLongestChat))});
  }
}

}  // namespace

void write_friend_tags(const MatchState& match, Record& record) {
  const auto& pairing = match.choices.pairing;
  if (!pairing) return;
  if (pairing->partner && !match.is_watched()) {
    record.set_tag("LeleSeat", name_tag(match.side_of(Seat::Here).value()));
    record.set_tag("LelePairing", std::to_string(pairing->id));
    record.set_tag("LelePartner", pairing->partner->text());
    if (!pairing->allows_watchers) record.set_tag("LeleWatchers", "no");
    if (!pairing->has_begun) record.set_tag("LeleInvitation", "yes");
  }
  const auto add_pair = [&](std::string_view tag, long long first, long long second) {
    if (first != 0 || second != 0)
      record.set_tag(tag, std::to_string(first) + ' ' + std::to_string(second));
  };
  const Talk& talk = match.talk;
  add_pair("LeleSaid", talk.last_said.first, talk.last_said.second);
  add_pair("LeleOffers", talk.offers.first, talk.offers.second);
  add_pair("LeleLeft", talk.has_left.first ? 1 : 0, talk.has_left.second ? 1 : 0);
  if (match.offer && match.offer->can_wait())
    record.set_tag("LeleOffer", name_tag(match.offer->by));
  if (match.follows != 0) record.set_tag("LeleFollows", std::to_string(match.follows));
  if (match.revision > 0) record.set_tag("LeleRevision", std::to_string(match.revision));

  if (match.clock && !match.game.outcome()) {
    const bool was_running = match.clock->running() || match.clock_was_running;
    if (was_running) record.set_tag("LeleClockRunning", "yes");
    if (was_running || match.turn_began_with != match.clock->left(match.game.turn(), {}))
      record.set_tag("LeleTurnTime", std::to_string(match.turn_began_with.count()));
  }
  for (std::size_t i = 0; const std::string& moves : match.set_aside)
    record.set_tag(numbered("LeleAside", i++), moves);
}

void add_lines_set_aside(const MatchState& match, Record& record) {
  for (const std::string& moves : match.set_aside)
    add_variation(record, *parse_line(match.game.rules(), match.game.start(), moves));
}

void write_chat(const MatchState& match, Record& record) {
  for (std::size_t i = 0; const ChatLine& line : match.talk.chat) {
    record.set_tag(numbered("LeleChat", i++), std::string(name_tag(line.by)) + ' ' +
                                                  std::to_string(line.stamp) + ' ' + line.text);
  }
}

void read_pairing(const Record& record, TagReader& tags, MatchChoices& choices) {
  if (record.tag("LeleSeat").empty() && record.tag("LelePairing").empty()) return;
  const auto side = side_named(record.tag("LeleSeat"));
  const auto id = parse_number<std::uint32_t>(record.tag("LelePairing"), 0, -1);
  const auto partner = Login::parse(record.tag("LelePartner"));
  tags.check(side.has_value(), "LeleSeat");
  tags.check(id.has_value(), "LelePairing");
  tags.check(partner.has_value(), "LelePartner");
  choices.seats = {Seat::Elsewhere, Seat::Elsewhere};
  choices.seats[side.value_or(Side::First)] = Seat::Here;
  choices.pairing = Pairing{id.value_or(0), partner, record.tag("LeleInvitation").empty(),
                            record.tag("LeleWatchers") != "no"};
}

void read_friend_tags(const Record& record, TagReader& tags, MatchState& match) {
  Talk& talk = match.talk;
  read_chat(record, tags, talk);
  const BySide<long long> said = tags.by_side("LeleSaid", kLargestCount);
  const BySide<long long> left = tags.by_side("LeleLeft", 1);
  for (const Side side : kSides) {
    talk.last_said[side] = std::max(talk.last_said[side], said[side]);
    talk.has_left[side] = left[side] != 0;
  }
  talk.offers = tags.by_side("LeleOffers", kLargestCount);
  read_offer(record, tags, match);
  match.follows = static_cast<std::uint32_t>(tags.numbers("LeleFollows", 1, UINT32_MAX)[0]);
  match.revision = tags.numbers("LeleRevision", 1, kLargestCount)[0];

  match.clock_was_running = !record.tag("LeleClockRunning").empty();
  if (!record.tag("LeleTurnTime").empty())
    match.turn_began_with = Milliseconds{tags.numbers("LeleTurnTime", 1, kMostMilliseconds)[0]};

  for (std::size_t i = 0; i < kMostSetAside; ++i) {
    const std::string tag = numbered("LeleAside", i);
    if (record.tag(tag).empty()) break;
    const auto moves = parse_line(match.game.rules(), match.game.start(), record.tag(tag));
    if (!moves || moves->empty()) return tags.check(false, tag);
    match.set_aside.insert(line_text(match.game.rules(), *moves));
  }
}

void remove_lines_set_aside(Line& line) {
  for (Ply& ply : line.plies) std::erase_if(ply.notes, is_set_aside);
}

}  // namespace lele
