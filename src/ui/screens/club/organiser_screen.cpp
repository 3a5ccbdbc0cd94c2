#include "ui/screens/club/organiser_screen.h"

#include "ui/club/tournament_words.h"
#include "ui/screens/common_menus.h"
#include "ui/screens/exporting.h"

namespace lele {
namespace {

constexpr int kMostRoundsOffered = 12;

struct TournamentForm {
  Format format = Format::Swiss;
  int rounds = 0;
  bool is_opening_set = false;  // By ballot, or in the centre.
  bool is_at_one_keyboard = false;
};

TournamentTerms terms_from(App& app, const TournamentForm& form) {
  const Settings& settings = app.settings();
  const Rules& rules = *settings[setting::kGame];
  const bool has_ballots = rules.traits().has_ballots;
  const Game start(rules);
  return {.games = {.opening = form.is_opening_set && !has_ballots ? *parse_opening(start, "centre")
                                                                   : start,
                    .first_colour = settings.first_colour(rules),
                    .time_control = settings[setting::kClock],
                    .seed = app.random().next(),
                    .best_of = settings[setting::kBestOf]},
          .format = form.format,
          .rounds = form.format == Format::Swiss ? form.rounds : 0,
          .by_ballot = form.is_opening_set && has_ballots,
          .is_at_one_keyboard = form.is_at_one_keyboard};
}

MenuItems form_items(App& app, TournamentForm& form) {
  const auto open = [&app, &form] {
    if (const Failure failure = run_tournament(app, {new_tournament(terms_from(app, form))}))
      tell(app, sentence(failure->message));
  };
  const bool has_ballots = app.settings()[setting::kGame]->traits().has_ballots;
  MenuItems items{
      {.label = "Open the tournament",
       .act = open,
       .help = "Then the players enter, and you start it."},
      setting_item(app.profile(), setting::kGame),
      {.label = "Players are",
       .value = form.is_at_one_keyboard ? "At this keyboard" : "At their own logins",
       .turn = [&form](int /*way*/) { form.is_at_one_keyboard = !form.is_at_one_keyboard; }},
      {.label = "Format",
       .value = std::string(format_title(form.format)),
       .turn =
           [&form](int way) {
             form.format = static_cast<Format>((static_cast<int>(form.format) + 3 + way) % 3);
           },
       .help = "In a Swiss everyone plays every round, against others with the same score."},
      {.label = "Rounds",
       .value = form.rounds == 0 || form.format != Format::Swiss ? "As needed"
                                                                 : std::to_string(form.rounds),
       .turn =
           [&form](int way) {
             form.rounds = (form.rounds + kMostRoundsOffered + 1 + way) % (kMostRoundsOffered + 1);
           },
       .help = "For a Swiss. Four rounds find a winner among 16."},
      setting_item(app.profile(), setting::kBestOf),
      setting_item(app.profile(), setting::kClock),
      {.label = "Opening",
       .value = !form.is_opening_set ? "Free"
                : has_ballots        ? "Ballot"
                                     : "Centre",
       .turn = [&form](int /*way*/) { form.is_opening_set = !form.is_opening_set; },
       .help = has_ballots ? "A ballot is three moves drawn by lot, and is played from both sides."
                           : "The corner opening is proven to lose, so some tournaments bar it."}};
  items[1].value = app.settings()[setting::kGame]->traits().title;
  return items;
}

}  // namespace

std::string OrganiserScreen::status_words() const {
  const Tournament& now = *tournament();
  if (now.round() > 0) {
    const bool is_playing_here =
        now.terms.is_at_one_keyboard && !now.is_over() && !now.is_round_over();
    return is_playing_here ? "Choose a game, and press Enter to play it."
                           : organiser_->status_words();
  }
  return (now.terms.is_at_one_keyboard ? "Press + to add each player."
                                       : organiser_->status_words()) +
         "\nWhen all have come, press Enter to start.";
}

Actions OrganiserScreen::actions() {
  const Tournament& now = *tournament();
  const bool may_start = now.is_round_over() && !now.is_over();
  const std::vector<std::size_t> match = chosen_match();
  Actions all = moving_actions();
  append(
      all,
      {{.keys = "Enter Space",
        .footer = "choose",
        .help = "Play or watch that game, or enter its result",
        .is_enabled = !match.empty(),
        .act = [this, match] { offer_match(match); }},
       {.keys = now.round() == 0 ? "Enter n" : "n",
        .label = "Start round " + std::to_string(now.round() + 1),
        .footer = now.round() == 0 ? "start" : "next round",
        .is_enabled = may_start,
        .act = [this] { report(organiser_->start_round()); }},
       {.keys = "z",
        .label = organiser_->is_held() ? "Let rounds start by themselves" : "Hold the next round",
        .footer = organiser_->next_round_at() ? "hold" : "",
        .is_enabled = now.round() > 0 && !now.is_over(),
        .act = [this] { organiser_->set_held(!organiser_->is_held()); }},
       {.keys = "+",
        .label = "Add a player",
        .footer = now.round() == 0 ? "add a player" : "",
        .help = "Add a player who has no login, and plays at this keyboard or on a board",
        .is_enabled = !now.is_over(),
        .act = [this] { ask_for_player(); }},
       {.label = "Players: withdraw, or put back…",
        .is_enabled = !now.entrants.empty(),
        .act = [this] { offer_players(); }},
       {.label = "Save the games as…",
        .is_enabled = app_.profile().allowances().may_open_files && !now.standings().empty(),
        .act = [this] { save_games(); }},
       {.label = "End the tournament now", .is_enabled = !now.is_over(), .act = [this] {
          confirm(app_, "End the tournament? Games with no result will not count.", "Go on",
                  "End it", [this] { organiser_->end(); });
        }}});
  append(all, common_actions());
  return all;
}

void OrganiserScreen::offer_match(const std::vector<std::size_t>& match) {
  const Tournament& now = *tournament();
  if (now.bouts[match.front()].is_bye()) {
    message_ = "A bye counts as a win.";
    return;
  }
  if (match.size() == 1) return offer_game(match.front());
  MenuItems items;
  for (const std::size_t game : match) {
    const Bout& bout = now.bouts[game];
    items.push_back(
        {.label = "Game " + std::to_string(bout.number) + ": " +
                  (bout.decision ? decision_words(now, bout, *bout.decision) : "not finished"),
         .act = [this, id = now.id_of(bout)] {
           if (const auto index = tournament()->bout_with(id)) offer_game(*index);
         }});
  }
  std::ranges::reverse(items);
  offer(app_, "Board " + std::to_string(now.bouts[match.front()].board), "", std::move(items));
}

// The tournament goes on while the box is open, so each item looks for its game again.
void OrganiserScreen::offer_game(std::size_t index) {
  const Tournament& now = *tournament();
  const Bout& bout = now.bouts[index];
  const auto item = [this, id = now.id_of(bout)](std::string label,
                                                 const std::function<void(std::size_t)>& act) {
    return MenuItem{.label = std::move(label), .act = [this, id, act] {
                      if (const auto found = tournament()->bout_with(id)) act(*found);
                    }};
  };
  const auto decide = [&](const std::string& label, Decision decision, Bout::By by) {
    return item(label, [this, decision, by](std::size_t found) {
      organiser_->decide(found, decision, by);
    });
  };
  MenuItems items;
  if (!bout.decision && now.is_at_this_keyboard(bout)) {
    items.push_back(item("Play it at this keyboard", [this](std::size_t found) {
      Result<OpenedMatch> match = organiser_->play_here(found);
      match ? app_.play(std::move(*match)) : report(match.error());
    }));
  } else if (!bout.decision && now.is_linked(bout) && now.terms.allows_watchers) {
    items.push_back(item("Watch it", [this](std::size_t found) { watch(found); }));
  } else {
    items.push_back({.label = "Leave it as it is"});
  }
  items.emplace_back();
  for (const Decision decision : {Decision::FirstWins, Decision::SecondWins, Decision::Draw}) {
    if (decision != Decision::Draw || now.rules().traits().has_draws)
      items.push_back(
          decide("Result: " + decision_words(now, bout, decision), decision, Bout::By::Organiser));
  }
  for (const Side side : kSides) {
    items.push_back(decide(std::string(now.name_of(bout.players[side])) + " forfeits",
                           win_for(other(side)), Bout::By::Forfeit));
  }
  items.push_back(decide("Count it for neither", Decision::Void, Bout::By::Organiser));
  offer(app_, "Board " + std::to_string(bout.board),
        bout.decision ? "It stands as: " + decision_words(now, bout, *bout.decision) + '.'
                      : reports_words(now, bout),
        std::move(items));
}

void OrganiserScreen::offer_players() {
  MenuItems items;
  for (std::size_t player = 0; player < tournament()->entrants.size(); ++player) {
    items.push_back({.label = tournament()->entrants[player].name,
                     .act = [this, player] { offer_player(player); },
                     .value = entrant_note(*tournament(), player)});
  }
  offer(app_, "Players", "", std::move(items));
}

void OrganiserScreen::offer_player(std::size_t player) {
  const Entrant entrant = tournament()->entrants[player];
  MenuItems items{{.label = "Leave it as it is"}};
  if (entrant.is_withdrawn) {
    items.push_back({.label = "Put them back in",
                     .act = [this, entrant] { report(organiser_->add(entrant.name)); }});
  } else {
    items.push_back({.label = tournament()->open_bout_of(player)
                                  ? "Withdraw them, and forfeit their game"
                                  : "Withdraw them",
                     .act = [this, player] { report(organiser_->withdraw(player)); }});
  }
  if (entrant.login) {
    items.push_back(
        {.label = "Show their code",
         .act = [this, entrant] { tell(app_, entrant.name + "'s code is " + entrant.code + '.'); },
         .help = "It gets their place back. Anyone who can see this screen could use it."});
  }
  offer(app_, entrant.name,
        entrant.login ? "Entered from the login " + entrant.login->name() + '.' : "",
        std::move(items));
}

void OrganiserScreen::ask_for_player() {
  app_.open<QuestionBox>("The player's name", "",
                         [this](const std::string& name) { return organiser_->add(name); });
}

void OrganiserScreen::save_games() {
  std::string text;
  for (const RecordFile::Entry& game : tournament_games(*tournament())) text += game.text;
  ask_to_export(app_, std::move(text), [this](const GameFile& file, std::size_t /*index*/) {
    message_ = "Saved in " + file.path.string();
  });
}

Failure run_tournament(App& app, StoredTournament stored) {
  const bool is_resumed = stored.is_resumed;
  auto organiser = Organiser::open(app.loop(), app.lobby(), app.profile(), std::move(stored));
  if (!organiser) return organiser.error();
  app.close_all();
  app.open<OrganiserScreen>(std::move(*organiser), is_resumed);
  return std::nullopt;
}

void ask_for_tournament(App& app) {
  app.open<MenuBox>("Run a tournament", "", [&app, form = std::make_shared<TournamentForm>()] {
    return form_items(app, *form);
  });
}

}  // namespace lele
