#include "ui/screens/learn/drill_screen.h"

#include "ui/data/game_assets.h"

namespace lele {
namespace {

std::string_view slip_words(const DrillRuling& ruling) {
  switch (ruling.rule) {
    case DrawRule::FortyMoves: return ", and can hold out until the forty-move rule.";
    case DrawRule::Repetition: return ", and can draw by repetition.";
    case DrawRule::Either: return ", and can draw by repetition or the forty-move rule.";
    case DrawRule::None: break;
  }
  return ruling.verdict == Verdict::Win ? ", and wins." : ", and holds the draw.";
}

}  // namespace

DrillScreen::DrillScreen(App& app, const Rules& rules, OnCourseEnd on_end)
    : PlayOutScreen(app, learner_colours(rules)),
      on_end_(std::move(on_end)),
      drills_(*parse_lessons(rules, assets_of(rules).drills)),
      judge_(std::make_shared<DrillJudge>(rules)) {
  set_drill();
}

void DrillScreen::set_drill() {
  const Terms terms{drill().start.turn, Verdict::Win};
  const auto judge = [judge = judge_, defender = colours().name(other(terms.player)),
                      naming = app().naming(*colours().rules)](
                         const Game& game, Thinker& thinker) -> std::optional<Ruling> {
    const std::optional<DrillRuling> ruling = judge->rule_on(game, thinker.stop());
    if (!ruling) return std::nullopt;
    if (ruling->verdict == Verdict::Loss) return Ruling{ruling->move};
    return Ruling{ruling->move, State::Slipped,
                  lets_go(Verdict::Win) + ' ' + defender + " answers " +
                      game.rules().move_text(ruling->move, naming).append(slip_words(*ruling))};
  };
  begin(drill().start, terms);
  set_judge(judge, terms);
}

void DrillScreen::move_on(int way) {
  if (way > 0 && current_ + 1 == drills_.size()) return on_end_();
  if (way > 0 || current_ > 0) current_ += way;
  set_drill();
}

std::string DrillScreen::title() const {
  return "drill " + std::to_string(current_ + 1) + " of " + std::to_string(drills_.size());
}

void DrillScreen::draw_task(Column& panel) const {
  panel.line(drill().title, app().display().accent());
  panel.gap();
  panel.paragraph(drill().task);
}

}  // namespace lele
