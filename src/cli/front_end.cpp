#include "cli/front_end.h"

#include <unistd.h>

#include <iostream>

#include "ai/built_in.h"
#include "cli/operands.h"
#include "ui/app/terminal_loop.h"
#include "ui/plain/plain_match.h"
#include "ui/plain/plain_tournament.h"
#include "ui/play/words.h"
#include "ui/screens/club/organiser_screen.h"
#include "ui/screens/navigation.h"

namespace lele {

FrontEnd::FrontEnd(const Arguments& arguments, const Player& player)
    : profile_(player.folders, loop_, player.allowances, player.login),
      lobby_{Lobby::folder_from_environment(), player.login},
      random_(seed_option(arguments)),
      input_(STDIN_FILENO, Console::kLongestLine),
      is_plain_(arguments.has("plain")) {
  if (const auto theme = arguments.value("theme")) {
    if (const Failure failure = options_.set(setting::kTheme, *theme))
      bad_usage("--" + failure->message);
  }
  if (const Failure failure = check_shared_tables()) profile_.notify(sentence(failure->message));
  if (arguments.has("ascii")) options_.set(setting::kAscii, true);
  if (arguments.has("no-mouse")) options_.set(setting::kMouse, false);
}

Status FrontEnd::show(const std::function<void(App&)>& open, bool input_is_spent) {
  App app(loop_, profile_, lobby_, screen_navigator());
  app.random() = random_;
  open(app);
  const Failure failure = run_on_terminal(app, input_is_spent);
  // The screen may have been too small for these, or gone too soon.
  for (const std::string& notice : profile_.notices()) complain(notice);
  const Status status = finish();
  if (failure) fail(failure->message);
  return status;
}

Status FrontEnd::play(Result<OpenedMatch> match) {
  if (!match) fail(match.error().message);
  if (!is_plain_) return show([&](App& app) { app.play(std::move(*match)); });
  return converse([&](Console& console) { console.open<PlainMatch>(std::move(*match)); });
}

Status FrontEnd::organise(StoredTournament stored) {
  return start([&](auto& client) {
    if (const Failure failure = run_tournament(client, std::move(stored))) fail(failure->message);
  });
}

Status FrontEnd::converse(const std::function<void(Console&)>& open) {
  const Failure failure = [&] {
    Console console(loop_, profile_, lobby_, random_, input_, STDOUT_FILENO);
    open(console);
    return console.run();
  }();
  const Status status = finish();
  if (failure) fail(failure->message);
  return status;
}

Status FrontEnd::finish() {
  profile_.flush();
  const std::vector<Error> unsaved = profile_.unsaved();
  for (const Error& error : unsaved) complain("not saved: " + error.message);
  return unsaved.empty() ? Status::Success : Status::Failed;
}

std::optional<std::size_t> FrontEnd::choose(const std::vector<std::string>& options) {
  for (std::size_t i = 0; i < options.size(); ++i)
    std::cout << i + 1 << ". " << printable(options[i]) << '\n';
  std::cout << "Type a number." << std::endl;
  const auto number =
      parse_number<std::size_t>(trimmed(input_.wait_for_next().value_or("")), 1, options.size());
  return number ? std::optional(*number - 1) : std::nullopt;
}

bool FrontEnd::confirm(const std::string& question) {
  std::cout << printable(question) << " Type yes or no." << std::endl;
  return lower_case(trimmed(input_.wait_for_next().value_or(""))) == "yes";
}

}  // namespace lele
