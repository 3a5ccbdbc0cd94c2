#include "ui/store/friend_games.h"

#include <unistd.h>

#include <algorithm>

#include "base/text.h"
#include "ui/play/catching_up.h"
#include "ui/play/match_words.h"

namespace lele {
namespace {

using News = FriendGame::News;

// A friend who comes later still writes to us, and is answered from the finished games.
constexpr std::chrono::hours kTimeInOutbox{24 * 90};

bool is_same_game(const MatchState& one, const MatchState& another) {
  return are_one_match(one, another) && one.number() == another.number();
}

News news_in(const MatchState& saved, const MatchState& latest) {
  const Side them = latest.side_of(Seat::Elsewhere).value();
  const bool is_later_game = latest.number() != saved.number();
  const bool is_over = latest.game.outcome().has_value();
  if (is_over && (is_later_game || saved.game.outcome() != latest.game.outcome()))
    return News::Ending;
  const Side them_before = saved.side_of(Seat::Elsewhere).value();
  if (latest.is_abandoned()) return saved.is_abandoned() || is_over ? News::None : News::Leaving;
  if (latest.offer && latest.offer->by == them) return News::Offer;
  if (latest.choices.pairing.value().has_begun && !is_over && !latest.clock &&
      latest.game.turn() != them)
    return News::Move;
  return latest.talk.last_said[them] > saved.talk.last_said[them_before] ? News::Chat : News::None;
}

FriendGame with_news(const SavedGame& saved, const Mail& mail, bool may_go_on) {
  const std::vector<MatchState> copies = mail.copies_of(saved.match);
  FriendGame game{saved, saved.match, News::Question};
  for (;;) {
    Result<CatchingUp> step = catch_up(game.latest, copies, may_go_on);
    if (!step || !step->match) break;
    if (!step->question.empty()) return game;
    game.latest = std::move(step->match).value();
  }
  game.news = news_in(saved.match, game.latest);
  return game;
}

// Whether the friend's letter shows that they have all that we had to tell.
bool has_heard_all(const Letter& letter, const MatchState& ours, bool is_past) {
  const Side us = ours.side_of(Seat::Here).value();
  const MatchState& theirs = letter.match;
  if (theirs.talk.has_left[other(us)]) return true;
  if (ours.talk.has_left[us]) return letter.is_last;
  return are_level(ours, theirs) &&
         (is_past || (theirs.talk.last_said[us] >= ours.talk.last_said[us] && !ours.offer));
}

class Round {
 public:
  Round(Post& post, const SavedGames& saves) : post_(post), saves_(saves), boxes_(post.boxes()) {}

  FriendGames go(const std::vector<SavedGame>& unfinished) {
    mail_ = post_.read(boxes_);
    found_.notices = mail_.notices;
    for (const SavedGame& game : unfinished) {
      if (game.match.goes_by_post()) games_.push_back(game);
    }
    const std::size_t open = games_.size();
    for (SavedGame& game : post_.outbox()) {
      if (!is_known(game.match)) games_.push_back(std::move(game));
    }
    if (const auto box = boxes_.own_box(); !box && !games_.empty())
      found_.notices.push_back("Friends cannot send you moves: " + box.error().message + '.');
    for (const Received& letter : mail_.letters) {
      if (!is_known(letter.match)) take_stray(letter);
    }
    for (std::size_t i = games_.size(); i-- > 0;)
      i < open ? take_open(games_[i]) : take_closed(games_[i]);
    std::ranges::stable_sort(found_.games, std::greater{}, &FriendGame::waits);
    return std::move(found_);
  }

 private:
  bool is_known(const MatchState& match) const {
    return std::ranges::any_of(
        games_, [&](const SavedGame& game) { return is_same_game(game.match, match); });
  }

  bool is_past(const MatchState& match) const {
    return std::ranges::any_of(games_, [&](const SavedGame& game) {
      return are_one_match(game.match, match) && game.match.number() > match.number();
    });
  }

  // They are read only if needed, which is seldom.
  const SavedGame* finished(const MatchState& match) {
    if (!finished_) finished_ = saves_.finished_with_friends();
    const auto found = std::ranges::find_if(
        *finished_, [&](const SavedGame& game) { return is_same_game(game.match, match); });
    return found == finished_->end() ? nullptr : &*found;
  }

  // A letter about a game that is neither unfinished nor in the outbox.
  void take_stray(const Received& letter) {
    const MatchState& match = letter.match;
    const Pairing& pairing = match.choices.pairing.value();
    if (!pairing.has_begun && !match.is_abandoned()) {
      // Two logins of one account share a box, so it may be our own invitation.
      const bool is_ours = std::ranges::any_of(games_, [&](const SavedGame& game) {
        return game.match.choices.pairing.value().id == pairing.id;
      });
      if (!is_ours) found_.games.push_back({{{}, match}, match, News::Invitation});
      return;
    }
    if (const SavedGame* const game = finished(match)) return games_.push_back(*game);
    const bool is_next_game = std::ranges::any_of(
        games_, [&](const SavedGame& game) { return are_one_match(game.match, match); });
    // Two logins of one account may have two homes, and then it is the other's.
    if (!is_next_game && pairing.partner != post_.us()) unlink(letter.path.c_str());
  }

  void send_again(const SavedGame& game) {
    const Login& partner = game.match.choices.pairing.value().partner.value();
    const Failure failure = game.is_open_elsewhere ? Failure() : post_.send_again(boxes_, game);
    if (failure && boxes_.has_box(partner))
      found_.notices.push_back(partner.name() + ' ' + failure->message + '.');
  }

  void take_open(const SavedGame& saved) {
    send_again(saved);
    found_.games.push_back(with_news(saved, mail_, !is_past(saved.match)));
  }

  void take_closed(const SavedGame& saved) {
    const MatchState& match = saved.match;
    const bool is_done_with =
        is_past(match) || match.talk.has_left[match.side_of(Seat::Here).value()];
    FriendGame game = with_news(saved, mail_, !is_done_with);
    if (!is_done_with && (game.waits() || game.latest.number() != match.number())) {
      send_again(saved);
      if (const SavedGame* const record = finished(match)) game.saved.path = record->path;
      return found_.games.push_back(std::move(game));
    }
    const Received* const letter = mail_.letter_about(match);
    const MatchState& ours = is_done_with ? match : game.latest;
    std::error_code error;
    if (letter != nullptr && has_heard_all(*letter, ours, is_done_with)) {
      // The last word must be on its way before we forget the game.
      if (!letter->is_last && post_.send(boxes_, ours, true).failed()) return;
      unlink(letter->path.c_str());
    } else if (letter == nullptr && fs::last_write_time(saved.path, error) <
                                        fs::file_time_type::clock::now() - kTimeInOutbox) {
      post_.take_back(boxes_, match);
    } else {
      return send_again(saved);
    }
    unlink(post_.outbox_path(match).c_str());
  }

  Post& post_;
  const SavedGames& saves_;
  DropBoxes boxes_;
  Mail mail_;
  std::vector<SavedGame> games_;
  std::optional<std::vector<SavedGame>> finished_;
  FriendGames found_;
};

std::string idle_words(const MatchState& match) {
  if (match.is_abandoned()) return "they have left";
  if (!match.choices.pairing.value().has_begun) return "you have invited them";
  if (match.game.outcome()) return "between games";
  return match.clock ? "it needs you both" : "their move";
}

std::string news_clause(const FriendGame& game) {
  const MatchState& match = game.latest;
  switch (game.news) {
    case News::Move: return "your move";
    case News::Invitation: return "you are invited";
    case News::Question: return "the two saves differ";
    case News::Leaving:
      return match.choices.pairing.value().has_begun ? "they have left"
                                                     : "your invitation is declined";
    case News::Ending: return "it is over. " + result_words(match);
    case News::Offer: return match.game.outcome() ? "they offer a rematch" : "they offer a draw";
    case News::Chat: return "a message";
    case News::None: break;
  }
  return idle_words(match);
}

}  // namespace

// By the account, which nobody can pretend to have.
std::string FriendGame::words() const {
  return std::string(latest.game.rules().traits().title) + ' ' + opponent_words(latest) + ": " +
         news_clause(*this);
}

FriendGames go_through_post(Post& post, const SavedGames& saves,
                            const std::vector<SavedGame>& unfinished) {
  return post.is_open() ? Round(post, saves).go(unfinished) : FriendGames{};
}

}  // namespace lele
