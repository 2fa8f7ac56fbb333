#include "reports.hpp"

#include "dungeon/dungeon.hpp"

namespace dungeon::python {
namespace {

Truth truth_of(Finding finding) {
  return finding == Finding::unknown ? Truth{} : finding == Finding::yes;
}

Truth truth_of(Verdict verdict) {
  return verdict == Verdict::undecided ? Truth{} : verdict == Verdict::winnable;
}

}  // namespace

std::tuple<Truth, std::vector<std::string>, bool> solution_of(Game& game) {
  if (!game.is_dungeon()) {
    const AdventureSolution solution = game.adventure().solve();
    return {truth_of(solution.verdict), spell_walkthrough(game.adventure(), solution.actions),
            solution.proved_shortest};
  }
  const DungeonSolution solution = game.dungeon().solve();
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr) {
    return {std::holds_alternative<NoSureWin>(solution) ? false : Truth{}, {}, false};
  }
  std::vector<std::string> commands;
  commands.reserve(win->actions.size());
  for (const DungeonAction& action : win->actions) {
    commands.push_back(maze::spell(action));
  }
  return {true, std::move(commands), win->proved_shortest};
}

std::tuple<std::size_t, Count, std::size_t, std::size_t, Count> result_of(Game& game) {
  const GameResult result = game.session().result();
  const auto puzzle = game.is_dungeon() ? game.dungeon().puzzle_result() : std::nullopt;
  return {result.actions, result.par, result.hints, result.undos, puzzle ? puzzle->stars : Count{}};
}

std::tuple<Truth, Count, Truth, Count, Count> grade_of(const DungeonSession& session) {
  const Judgement judgement = session.judge();
  const auto [guess_free, grade] = session.grade();
  return {truth_of(judgement.winnable), judgement.par, truth_of(guess_free),
          grade ? static_cast<std::size_t>(grade->skill) : Count{}, grade ? grade->steps : Count{}};
}

std::tuple<Truth, Count, std::vector<std::string>> grade_of(const World& world) {
  const WorldReport findings = check_world(world);
  std::vector<std::string> warnings;
  for (const auto& found : {load_world(world.text()).diagnostics, findings.warnings}) {
    for (const Diagnostic& warning : found) {
      warnings.push_back(adventure::diagnostic_line("world", warning));
    }
  }
  return {truth_of(findings.solution.verdict), findings.solution.par(), std::move(warnings)};
}

std::optional<std::string> expert_command(AdventureSession& session) {
  const std::optional<AdventureHint> hint = session.hint();
  if (!hint || !hint->action) {
    return std::nullopt;
  }
  return spell_walkthrough(session, {&*hint->action, 1}).front();
}

}  // namespace dungeon::python
