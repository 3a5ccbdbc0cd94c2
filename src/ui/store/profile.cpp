#include "ui/store/profile.h"

#include <algorithm>
#include <cstdlib>

#include "engine/pdn/writer.h"
#include "ui/store/file_names.h"
#include "ui/store/save_format.h"

namespace lele {
namespace {

constexpr Milliseconds kPatienceWithWrites{500};
constexpr std::size_t kRecentFiles = 8;

using SharedRecordFile = std::shared_ptr<RecordFile>;

// Null if the path is empty.
Result<SharedRecordFile> open_record_file(const fs::path& path) {
  if (path.empty()) return SharedRecordFile();
  Result<RecordFile> file = RecordFile::open(path);
  if (!file) return file.error();
  return std::make_shared<RecordFile>(std::move(*file));
}

bool is_untouched(const MatchState& match) {
  return match.game.ply() == match.choices.opening.ply() && match.game.undone().empty() &&
         !match.game.outcome();
}

bool is_between_games(const MatchState& match) {
  return match.choices.best_of > 1 && match.earlier.games() > 0;
}

// An untouched board is not worth a place in the list, in front of real games. But a seat at
// another login's game is, and a game that is only watched is not ours.
bool is_worth_saving(const MatchState& match) {
  if (match.choices.bout && is_untouched(match)) return false;
  if (match.choices.pairing)
    return match.goes_by_post() || (match.choices.pairing->has_begun && !match.is_watched());
  const Game& game = match.game;
  if (match.number() > 0) return !is_untouched(match) || is_between_games(match);
  return game.ply() > 0 || game.start() != game.rules().start() || game.outcome();
}

std::string recent_entry(std::size_t index) { return "file." + std::to_string(index + 1); }

std::vector<fs::path> recent_in(const KeyValues& file) {
  std::vector<fs::path> paths;
  for (std::size_t i = 0; i < kRecentFiles; ++i) {
    if (fs::path path = file.get_path(recent_entry(i)); !path.empty())
      paths.push_back(std::move(path));
  }
  return paths;
}

Error open_elsewhere() { return {"that game is open in another login"}; }

}  // namespace

// Where one match is written after every change: among the saves, and in any record file.
class Profile::SaveTargets final : public MatchStore {
 public:
  SaveTargets(Profile& profile, std::string id, std::string name, SharedRecordFile record_file)
      : profile_(profile),
        id_(std::move(id)),
        name_(std::move(name)),
        record_file_(std::move(record_file)) {
    if (!name_.empty()) hold_ = profile_.locks_.hold(id_);
  }

  void save(const MatchState& match, Timer::time_point now) override {
    // A finished game stands for its match among the unfinished ones, until the next game is saved.
    const bool is_new_game = std::exchange(id_, match.id) != match.id;
    const std::string earlier = is_new_game ? std::exchange(name_, "") : "";
    write(match, now);
    if (!earlier.empty() && is_between_games(match))
      profile_.write("", [games = profile_.games_, earlier] { return games.finish(earlier); });
  }

  void write(const MatchState& match, Timer::time_point now) {
    if (name_.empty() && is_worth_saving(match)) {
      name_ = SavedGames::new_name();
      hold_ = profile_.locks_.hold(id_);
    }
    if (name_.empty() && !record_file_) return;

    const std::string record = pdn_text(record_of(match, now));
    const bool is_over = match.is_finished();
    profile_.write(
        id_,
        [&profile = profile_, hold = hold_, name = name_, file = record_file_, id = id_, is_over,
         record, text = is_over || match.talk.chat.empty() ? record : save_text(match, now),
         letter = to_post(match, now)]() -> Failure {
          // With its owner's notes, a save can grow past the limits of what may be read.
          if (const Result<MatchState> again = parse_match(text); !again) return again.error();
          const Failure keeping =
              letter && letter->game.outcome() ? profile.post_.put_in_outbox(*letter) : Failure();
          const Failure saving =
              name.empty() ? Failure() : profile.games_.save(name, text, is_over);
          if (letter && !saving) send(profile, *letter);
          const Failure recording =
              file ? file->write(std::array{RecordFile::Entry{id, record}}) : Failure();
          return saving ? saving : keeping ? keeping : recording;
        });
  }

  void count_result(const MatchState& match, const GameResult& result) override {
    profile_.update_progress(
        [&rules = match.game.rules(), id = match.id, result](Progress& progress) {
          if (progress.mark_counted(id)) progress.add_result(rules, result);
        });
  }

  Level auto_level(const Rules& rules) override { return profile_.progress().auto_level(rules); }

 private:
  std::optional<MatchState> to_post(MatchState match, Timer::time_point now) const {
    if (!match.goes_by_post() || !profile_.post_.is_open()) return std::nullopt;
    if (match.clock) match.clock->run(std::nullopt, now);
    return match;
  }

  // A letter that cannot go is no failure to save. It is tried again at the next start.
  static void send(Profile& profile, const MatchState& match) {
    const bool had_failed = !profile.post_.undelivered(match).empty();
    if (profile.post_.send(profile.post_.boxes(), match).failed() != had_failed)
      profile.loop_.wake();
  }

  Profile& profile_;
  std::string id_;    // A rematch has another, and so a file of its own.
  std::string name_;  // Empty until there is something worth saving.
  SharedRecordFile record_file_;
  GameLocks::Hold hold_;  // Each write has it too, so that it lasts until the last is done.
};

Folders Folders::from_environment() {
  const char* const home = std::getenv("HOME");
  return {state_folder(), config_folder(), home == nullptr ? "" : home, post_folder()};
}

Profile::Profile(Folders folders, const EventLoop& loop, const Allowances& allowances, Login us)
    : folders_(std::move(folders)),
      allowances_(allowances),
      games_(folders_.state, allowances.most_games),
      locks_(folders_.state),
      post_(folders_.post, folders_.state, std::move(us)),
      loop_(loop),
      saver_(loop) {
  const fs::path path = folders_.config / "settings";
  const Result<KeyValues> file = KeyValues::load(path);
  if (!file) {
    notify("The settings cannot be read: " + file.error().message);
  } else if (const Failure failure = stored_.read(*file)) {
    notify(printable(path.string()) + ", " + failure->message + '.');
  }
  settings_ = stored_;
}

void Profile::write(std::string name, Saver::Write job) {
  if (allowances_.keeps_games()) saver_.add(std::move(name), std::move(job));
}

// Only that line is written, since another copy of the program may change others.
Failure Profile::choose(const Setting& setting, std::string_view word) {
  if (Failure failure = stored_.set(setting, word)) return failure;
  for (SettingWords* const words : overrides_) words->unset(setting);
  merge_settings();
  write(std::string(setting.name), [path = folders_.config / "settings", &setting, all = stored_] {
    return KeyValues::update(path, [&](KeyValues& file) {
      // Missing lines are added, so that a person can see what there is to change.
      for (const Setting* const each : all_settings()) {
        if (each == &setting || file.get(each->name).empty()) file.set(each->name, all.word(*each));
      }
    });
  });
  return std::nullopt;
}

void Profile::merge_settings() {
  settings_ = stored_;
  for (const SettingWords* const words : overrides_) settings_.overlay(*words);
}

SettingsOverride::SettingsOverride(Profile& profile) : profile_(profile) {
  profile_.overrides_.push_back(&words_);
}

SettingsOverride::~SettingsOverride() {
  std::erase(profile_.overrides_, &words_);
  profile_.merge_settings();
}

Failure SettingsOverride::set(const Setting& setting, std::string_view word) {
  Failure failure = words_.set(setting, word);
  profile_.merge_settings();
  return failure;
}

void SettingsOverride::use_square_numbers() {
  set(setting::kNumbers, true);
  set(setting::kNotation, Naming::Standard);
}

const Progress& Profile::progress() {
  if (!progress_) {
    const Result<KeyValues> file = KeyValues::load(folders_.state / "progress");
    progress_.emplace(file ? *file : KeyValues());
  }
  return *progress_;
}

void Profile::update_progress(const std::function<void(Progress&)>& change) {
  progress();
  change(progress_.value());
  write("", [path = folders_.state / "progress", change] {
    return KeyValues::update(path, [&](KeyValues& file) {
      Progress on_disk(file);
      change(on_disk);
      file = on_disk.file();
    });
  });
}

std::vector<SavedGame> Profile::unfinished() {
  saver_.wait(kPatienceWithWrites);
  Unfinished found = games_.unfinished();
  for (const std::string& notice : found.notices) notify(notice);
  for (SavedGame& game : found.games)
    game.is_open_elsewhere = locks_.is_held_elsewhere(game.match.id);
  // The player has withdrawn these invitations, or has seen that they were declined.
  std::erase_if(found.games, [this](const SavedGame& game) {
    return game.match.is_abandoned() && !game.match.choices.pairing.value_or(Pairing{}).has_begun &&
           discard(game).succeeded();
  });
  return std::move(found.games);
}

std::vector<FriendGame> Profile::friend_games(const std::vector<SavedGame>& unfinished) {
  FriendGames found = go_through_post(post_, games_, unfinished);
  for (const std::string& notice : found.notices) notify(notice);
  return std::move(found.games);
}

bool Profile::has_later_game(const MatchState& match) {
  const auto is_later = [&](const SavedGame& game) {
    return are_one_match(game.match, match) && game.match.number() > match.number();
  };
  return match.goes_by_post() && (std::ranges::any_of(unfinished(), is_later) ||
                                  std::ranges::any_of(post_.outbox(), is_later));
}

Failure Profile::leave(MatchState match) {
  if (!match.goes_by_post() || !post_.is_open()) return std::nullopt;
  match.talk.has_left[match.side_of(Seat::Here).value()] = true;
  if (Failure failure = post_.put_in_outbox(match)) return failure;
  std::ignore = post_.send(post_.boxes(), match);
  return std::nullopt;
}

Failure Profile::discard(const SavedGame& game) {
  if (locks_.is_held_elsewhere(game.match.id)) return open_elsewhere();
  if (Failure failure = leave(game.match)) return failure;
  return games_.discard(game);
}

Result<SavedGame> Profile::take_over(const SavedGame& game) {
  if (const Failure failure = locks_.take_over(game.match.id)) return *failure;
  for (SavedGame& now : unfinished()) {
    if (now.match.id == game.match.id) return std::move(now);
  }
  return Error{"that game has ended meanwhile"};
}

OpenedMatch Profile::begin(MatchChoices choices) {
  return std::move(*begin(std::move(choices), {}));
}

Result<OpenedMatch> Profile::begin(MatchChoices choices, const fs::path& record_path) {
  MatchState match(std::move(choices));
  if (match.choices.is_auto()) match.level = progress().auto_level(match.game.rules());
  return open_new(std::move(match), record_path);
}

Result<OpenedMatch> Profile::accept(MatchState invited, const std::string& name,
                                    const fs::path& record_path) {
  std::string& ours = invited.choices.names[invited.side_of(Seat::Here).value()];
  if (!name.empty()) ours = name;
  if (ours.empty()) ours = post_.us().name();
  invited.choices.pairing.value().has_begun = true;
  return open_new(std::move(invited), record_path);
}

Result<OpenedMatch> Profile::open_new(MatchState match, const fs::path& record_path) {
  const Result<SharedRecordFile> file = open_record_file(record_path);
  if (!file) return file.error();
  auto store = std::make_unique<SaveTargets>(*this, match.id, "", *file);
  return OpenedMatch{std::move(match), std::move(store)};
}

Result<OpenedMatch> Profile::resume(const SavedGame& game, const fs::path& record_path) {
  const GameLocks::Hold hold = locks_.hold(game.match.id);
  if (!hold) return open_elsewhere();
  const Result<SharedRecordFile> file = open_record_file(record_path);
  if (!file) return file.error();
  Result<SavedGame> claimed = games_.claim(game);
  if (!claimed) return claimed.error();
  auto store =
      std::make_unique<SaveTargets>(*this, claimed->match.id, claimed->path.filename(), *file);
  return OpenedMatch{std::move(claimed->match), std::move(store)};
}

Result<fs::path> Profile::file_named(std::string_view name, std::string_view extension) const {
  if (!allowances_.may_open_files) return Error{"a guest cannot write files"};
  fs::path path = typed_path(name, folders_.home);
  if (!path.has_filename()) return Error{"type a file name"};
  if (!path.has_extension()) path += extension;
  return path;
}

std::vector<UnsavedNotes> Profile::unsaved_notes() {
  saver_.wait(kPatienceWithWrites);
  std::vector<UnsavedNotes> all;
  for (const fs::path& path : latest_first(folders_.state / "unsaved")) {
    if (Result<UnsavedNotes> notes = UnsavedNotes::read(path)) {
      all.push_back(std::move(*notes));
    } else {
      notify("Some unsaved notes are left alone: " + notes.error().message + '.');
    }
  }
  return all;
}

void Profile::keep_notes(const std::string& name, std::string text, const std::string& earlier) {
  write(name, [games = games_, name, text = std::move(text), earlier] {
    return games.keep_notes(name, text, earlier);
  });
}

std::vector<fs::path> Profile::recent_files() {
  saver_.wait(kPatienceWithWrites);
  const Result<KeyValues> file = KeyValues::load(folders_.state / "recent");
  return file ? recent_in(*file) : std::vector<fs::path>();
}

void Profile::remember_file(const fs::path& path) {
  write("", [list = folders_.state / "recent", path] {
    // The list is a convenience, so a failure is not worth a warning.
    std::ignore = KeyValues::update(list, [&](KeyValues& file) {
      std::vector<fs::path> paths = recent_in(file);
      std::erase(paths, path);
      paths.insert(paths.begin(), path);
      for (std::size_t i = 0; i < std::min(paths.size(), kRecentFiles); ++i)
        file.set_path(recent_entry(i), paths[i]);
    });
    return Failure();
  });
}

void Profile::notify(const std::string& notice) {
  if (std::ranges::count(notices_, notice) > 0) return;
  notices_.push_back(notice);
  unread_ += (unread_.empty() ? "" : " ") + notice;
}

const SavedGame& game_to_resume(const std::vector<SavedGame>& unfinished) {
  const auto free_seat = std::ranges::find_if(unfinished, [&](const SavedGame& game) {
    return !game.is_open_elsewhere && are_one_game(game, unfinished.front());
  });
  return free_seat == unfinished.end() ? unfinished.front() : *free_seat;
}

bool are_one_game(const SavedGame& one, const SavedGame& another) {
  const auto& first = one.match.choices.pairing;
  const auto& second = another.match.choices.pairing;
  return one.path == another.path || (first && second && first->id == second->id);
}

}  // namespace lele
