// libFuzzer feeds every parser the same bytes. Whatever one accepts must also read back.
#include <cstdlib>
#include <sstream>

#include "cli/ugi/ugi.h"
#include "engine/pdn/reader.h"
#include "engine/pdn/writer.h"
#include "ui/club/tournament_text.h"
#include "ui/club/tournament_words.h"
#include "ui/link/protocol.h"
#include "ui/play/catching_up.h"
#include "ui/store/letter.h"
#include "ui/store/save_format.h"
#include "ui/store/saved_games.h"
#include "ui/store/settings.h"
#include "ui/terminal/key_decoder.h"

namespace lele {
namespace {

std::string converted(const std::string& text) {
  std::istringstream in(text);
  PdnReader reader(in);
  std::string out;
  while (const auto record = reader.next()) out += pdn_text(*record);
  return out;
}

struct NoStore final : MatchStore {
  void save(const MatchState& /*match*/, Timer::time_point /*now*/) override {}
  void count_result(const MatchState& /*match*/, const GameResult& /*result*/) override {}
  Level auto_level(const Rules& /*rules*/) override { return Level::Easy; }
};

// Each line as another login might send it, to a match that obeys whatever it accepts.
void fuzz_link(const Rules& rules, const std::string& text) {
  Match match({MatchState({.opening = Game(rules),
                           .seats = {Seat::Elsewhere, Seat::Elsewhere},
                           .time_control = TimeControl::parse("1+1"),
                           .pairing = Pairing{}}),
               std::make_unique<NoStore>()});
  CopyReader copies;
  for (const std::string_view line : split(text, '\n')) {
    if (const auto invitation = Invitation::parse(line, 0); invitation && !invitation->unreadable) {
      if (Invitation::parse(invitation->text(), 0)->text() != invitation->text()) std::abort();
    }
    if (const auto hello = Hello::parse(line); hello && !Hello::parse(hello->text())) std::abort();
    const Message message(line);
    if (const auto done = parse_done(match, message.rest))
      static_cast<void>(match.apply(done->command, {}));
    static_cast<void>(parse_chat(Side::First, message.rest));
    if (!CopyReader::takes(message)) continue;
    if (const auto copy = copies.read(message); copy && *copy) copy_lines(**copy, {});
  }
}

// Whatever a letter brings, our own save must still be readable.
void fuzz_letter(const std::string& text) {
  const Result<Letter> letter = parse_letter(text, 0, {});
  if (!letter) return;
  const Result<CatchingUp> next =
      catch_up(MatchState(letter->match.choices, letter->match.earlier), {&letter->match, 1});
  if (next && next->match && !parse_match(save_text(*next->match, {}))) std::abort();
}

// Whatever an organiser sends, a player can show.
void fuzz_tournament(const std::string& text) {
  TournamentReader reader;
  for (const std::string_view line : split(text, '\n')) {
    const Result<std::optional<Tournament>> whole = reader.read(line);
    if (!whole) return;
    if (!*whole) continue;
    const Tournament& tournament = **whole;
    tournament_games(tournament);
    for (std::size_t player = 0; player < tournament.entrants.size(); ++player)
      players_words(tournament, player);
    for (const auto& match : tournament.matches_of(tournament.round()))
      match_line(tournament, match);
  }
}

void fuzz(const std::string& text) {
  fuzz_tournament(text);
  fuzz_letter(text);
  const std::string once = converted(text);
  if (converted(once) != once) std::abort();

  const std::vector<std::string_view> all = words(text);
  for (const Rules* rules : all_rules()) {
    if (const Result<Position> position = rules->parse_position(text)) {
      if (*rules->parse_position(rules->position_text(*position)) != *position) std::abort();
      rules->moves(*position);
    }
    fuzz_link(*rules, text);
    static_cast<void>(parse_position_command(*rules, all));
  }
  static_cast<void>(parse_go_command(Side::First, all));
  static_cast<void>(parse_match(text));
  static_cast<void>(Settings().read(KeyValues(text)));
  KeyDecoder().feed(text, {});
}

}  // namespace
}  // namespace lele

extern "C" int LLVMFuzzerTestOneInput(const char* data,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  lele::fuzz({data, size});
  return 0;
}
