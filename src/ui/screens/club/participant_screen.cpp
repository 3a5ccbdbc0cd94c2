#include "ui/screens/club/participant_screen.h"

#include "ui/widgets/dialogs.h"

namespace lele {

ParticipantScreen::ParticipantScreen(App& app, const Invitation& invitation,
                                     const std::string& name)
    : TournamentScreen(app),
      participant_(app.loop(), app.lobby(), app.profile(), invitation, name,
                   {.go_to_board =
                        [this](OpenedMatch match) {
                          app_.close_above(this);
                          app_.play(std::move(match));
                          app_.ring();
                        },
                    .leave_board = [this] { app_.close_above(this); }}) {}

void ParticipantScreen::on_time() {
  if (std::string notice = participant_.take_notice(); !notice.empty())
    message_ = std::move(notice);
  if (participant_.needs_name() && !std::exchange(has_asked_, true)) ask_for_name();
}

void ParticipantScreen::ask_for_name() {
  app_.open<QuestionBox>(participant_.may_have_code() ? "Your code, or another name" : "Your name",
                         "", [this](const std::string& text) -> Failure {
                           if (trimmed(text).empty()) return Error{"type a name"};
                           has_asked_ = false;
                           participant_.answer(text);
                           return std::nullopt;
                         });
}

std::string ParticipantScreen::status_words() const {
  const bool is_in = tournament() != nullptr && !tournament()->is_over();
  return participant_.status_words() + (is_in ? '\n' + participant_.code_words() : "");
}

Actions ParticipantScreen::actions() {
  const Tournament* const now = tournament();
  const std::vector<std::size_t> match = chosen_match();
  const bool is_open = !match.empty() && !now->bouts[match.back()].decision;
  const bool has_game = participant_.has_game_to_play();
  const bool is_in = now != nullptr && !now->is_over() && !now->entrants[own_player()].is_withdrawn;
  Actions all = moving_actions();
  append(all, {{.keys = "Enter",
                .footer = "type a name",
                .is_enabled = participant_.needs_name(),
                .act = [this] { ask_for_name(); }},
               {.keys = "Enter Space",
                .label = "Back to your game",
                .footer = "your game",
                .is_enabled = has_game,
                .act = [this] { report(participant_.return_to_board()); }},
               {.keys = "Enter Space",
                .footer = "watch",
                .help = "Watch that game",
                .is_enabled = is_open && !has_game,
                .act = [this, match] { watch(match.back()); }},
               {.label = "Change your name",
                .is_enabled = is_in && now->round() == 0,
                .act =
                    [this] {
                      app_.open<QuestionBox>("Your name", "", [this](const std::string& name) {
                        return participant_.rename(name);
                      });
                    }},
               {.label = "Withdraw from the tournament", .is_enabled = is_in, .act = [this] {
                  confirm(app_, "Withdraw? You forfeit a game that is not finished.", "Stay in",
                          "Withdraw", [this] { report(participant_.withdraw()); });
                }}});
  append(all, common_actions());
  return all;
}

}  // namespace lele
