#include "ui/store/post.h"

#include <unistd.h>

#include <algorithm>

#include "ui/store/key_values.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

const Login& partner_of(const MatchState& match) {
  return match.choices.pairing.value().partner.value();
}

// An invitation has no chat, and no moves but those of an opening.
bool may_be_public(const MatchState& match) {
  const Pairing& pairing = match.choices.pairing.value();
  return !pairing.has_begun && !match.is_abandoned() &&
         (pairing.allows_watchers || match.game.ply() == 0);
}

}  // namespace

std::vector<MatchState> Mail::copies_of(const MatchState& match) const {
  std::vector<MatchState> copies;
  for (const Received& letter : letters) {
    // An invitation that has been taken is no news.
    const bool is_news =
        letter.match.choices.pairing.value().has_begun || letter.match.is_abandoned();
    if (is_news && are_one_match(letter.match, match)) copies.push_back(letter.match);
  }
  return copies;
}

const Received* Mail::letter_about(const MatchState& game) const {
  const auto found = std::ranges::find_if(letters, [&](const Received& letter) {
    return are_one_match(letter.match, game) && letter.match.number() == game.number();
  });
  return found == letters.end() ? nullptr : &*found;
}

Mail Post::read(DropBoxes& boxes) const {
  Mail mail;
  DropBoxes::Contents contents = boxes.read();
  for (Dropped& file : contents.files) {
    Result<Letter> letter = parse_letter(file.text, file.author, us_);
    if (letter && mail.letter_about(letter->match) == nullptr) {
      mail.letters.push_back({std::move(*letter), std::move(file.path)});
    } else if (unlink(file.path.c_str()) == 0 && !letter) {
      mail.notices.assign(1, "A file from " + Login{file.author}.name() +
                                 " in your drop box was removed, since " + letter.error().message +
                                 '.');
    }
  }
  if (contents.had_junk) {
    mail.notices.emplace_back(
        "Junk was cleared from your drop box. A friend's move may be late, until they next start "
        "lele.");
  }
  return mail;
}

// One secret for each friend, since each sees the names in their own box.
Result<std::string> Post::letter_name(const MatchState& match) {
  const std::string partner = partner_of(match).text();
  const std::lock_guard lock(mutex_);
  std::string& secret = secrets_[partner];
  const fs::path path = state_ / "secrets";
  if (const auto file = secret.empty() ? KeyValues::load(path) : Error{})
    secret = file->get(partner);
  if (secret.empty()) {
    std::string chosen;
    const Failure failure = KeyValues::update(path, [&](KeyValues& file) {
      if (file.get(partner).empty()) file.set(partner, secret_word());
      chosen = file.get(partner);
    });
    if (failure) return Error{"cannot be sent the game (" + failure->message + ')'};
    secret = chosen;
  }
  return secret + '.' + game_key(match);
}

Failure Post::deliver(const DropBoxes& boxes, const MatchState& match, bool is_last) {
  const Login& partner = partner_of(match);
  const std::string text = letter_text(match, us_, is_last, {});
  if (may_be_public(match) && !boxes.has_box(partner))
    return boxes.pin_up(partner, game_key(match), text);
  const Result<std::string> name = letter_name(match);
  Failure failure = name ? boxes.put(partner, *name, text) : name.error();
  boxes.take_down(partner, game_key(match));
  return failure;
}

Failure Post::send(const DropBoxes& boxes, const MatchState& match, bool is_last) {
  Failure failure = deliver(boxes, match, is_last);
  const std::lock_guard lock(mutex_);
  undelivered_[game_key(match)] = failure ? failure->message : "";
  return failure;
}

Failure Post::send_again(const DropBoxes& boxes, const SavedGame& game) {
  const Result<std::string> name = letter_name(game.match);
  const auto sent = name ? boxes.time_of(partner_of(game.match), *name) : std::nullopt;
  std::error_code error;
  // A save that has gone since it was read has been resumed, and is sent from there.
  const fs::file_time_type saved = fs::last_write_time(game.path, error);
  return error || sent > saved ? Failure() : send(boxes, game.match);
}

void Post::take_back(const DropBoxes& boxes, const MatchState& match) {
  if (const Result<std::string> name = letter_name(match))
    boxes.take_back(partner_of(match), *name);
}

std::string Post::undelivered(const MatchState& match) {
  const std::lock_guard lock(mutex_);
  const auto found = undelivered_.find(game_key(match));
  return found == undelivered_.end() ? "" : found->second;
}

fs::path Post::outbox_path(const MatchState& match) const {
  return state_ / "outbox" / (game_key(match) + ".pdn");
}

Failure Post::put_in_outbox(const MatchState& match) const {
  return write_file(outbox_path(match), save_text(match, {}));
}

std::vector<SavedGame> Post::outbox() const {
  std::vector<SavedGame> games;
  for (const fs::path& path : latest_first(state_ / "outbox")) {
    if (Result<MatchState> match = read_match(path); match && match->goes_by_post())
      games.push_back({path, std::move(*match)});
  }
  return games;
}

}  // namespace lele
