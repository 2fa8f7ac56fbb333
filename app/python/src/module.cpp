// The module `dungeon._core`, and its games of both kinds.

#include <map>
#include <tuple>

#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "dungeon/dungeon.hpp"
#include "game.hpp"

namespace dungeon::python {
namespace {

namespace nb = nanobind;
using namespace nb::literals;

std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Game new_dungeon(const DungeonSettings& settings, std::optional<std::uint64_t> seed, bool unaided) {
  return {
      (seed ? DungeonSession::start({settings, *seed}) : DungeonSession::deal(settings)).value(),
      unaided};
}

Game first_dungeon_from(const DungeonSettings& settings, std::uint64_t seed) {
  return {first_game_from({settings}, seed).value(), false};
}

PuzzleKind puzzle_kind(bool is_hunt) { return is_hunt ? PuzzleKind::hunt : PuzzleKind::treasure; }

Game new_puzzle(const nb::bytes& name, std::optional<std::uint32_t> number, bool is_hunt,
                bool unaided) {
  const Level level = read_level(view_of(name)).value();
  const PuzzleKind kind = puzzle_kind(is_hunt);
  return {number ? DungeonSession::puzzle({level, *number, std::nullopt, kind}).value()
                 : DungeonSession::random_puzzle(level, kind),
          unaided};
}

Game new_daily(int year, int month, int day, bool is_hunt, bool unaided) {
  const std::optional<PuzzleName> name = daily_puzzle({year, month, day}, puzzle_kind(is_hunt));
  if (!name) {
    throw Error{"there is no such day"};
  }
  return {DungeonSession::puzzle(*name).value(), unaided};
}

Game dungeon_of_drawing(const nb::bytes& drawing, bool unaided) {
  return {DungeonSession::from_drawing(view_of(drawing)).value(), unaided};
}

Game dungeon_of_code(const nb::bytes& pasted, bool unaided) {
  return {start_game(find_game(view_of(pasted)).value()).value(), unaided};
}

Game restored_game(const nb::bytes& save, bool unaided) {
  return {restore(view_of(save)).value().game, unaided};
}

Game new_adventure(const nb::bytes& name, const nb::bytes& text, bool unaided) {
  if (looks_like_a_save(view_of(text))) {
    throw Error{"this is a saved game, not a world; open it with restore()"};
  }
  LoadedWorld loaded = load_world(view_of(text));
  if (!loaded.world) {
    const std::string report = adventure::check_report(view_of(name), loaded.diagnostics);
    throw Error{report.substr(0, report.find_last_not_of('\n') + 1)};
  }
  return {AdventureSession{*std::move(loaded.world)}, unaided};
}

std::map<std::string_view, std::string_view> worlds_by_name() {
  std::map<std::string_view, std::string_view> worlds;
  for (const BundledWorld& world : bundled_worlds()) {
    worlds.emplace(world.name, world.text);
  }
  return worlds;
}

// The library's findings go as plain values: dungeon/reports.py names the fields of each tuple.

/// Nothing if it is unknown.
using Truth = std::optional<bool>;
using Count = std::optional<std::size_t>;

Truth truth_of(Finding finding) {
  return finding == Finding::unknown ? Truth{} : finding == Finding::yes;
}

Truth truth_of(Verdict verdict) {
  return verdict == Verdict::undecided ? Truth{} : verdict == Verdict::winnable;
}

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

std::tuple<Truth, Count, Truth, Count, Count> grade_dungeon(Game& game) {
  const DungeonSession& session = game.dungeon();
  const Judgement judgement = session.judge();
  const auto [guess_free, grade] = session.grade();
  return {truth_of(judgement.winnable), judgement.par, truth_of(guess_free),
          grade ? static_cast<std::size_t>(grade->skill) : Count{}, grade ? grade->steps : Count{}};
}

std::tuple<Truth, Count, std::vector<std::string>> grade_world(Game& game) {
  const World& world = game.adventure().world();
  const WorldReport findings = check_world(world);
  std::vector<std::string> warnings;
  for (const auto& found : {load_world(world.text()).diagnostics, findings.warnings}) {
    for (const Diagnostic& warning : found) {
      warnings.push_back(adventure::diagnostic_line("world", warning));
    }
  }
  return {truth_of(findings.solution.verdict), findings.solution.par(), std::move(warnings)};
}

std::optional<std::string> expert_command(Game& game) {
  AdventureSession& session = game.adventure();
  const std::optional<AdventureHint> hint = session.hint();
  if (!hint || !hint->action) {
    return std::nullopt;
  }
  return spell_walkthrough(session, {&*hint->action, 1}).front();
}

// Each of these gives the object of docs/json-protocol.md.

std::string answer_line(Game& game, const nb::bytes& line) {
  const Answer answer = game.interpreter.answer(view_of(line));
  return game.interpreter.json(answer.save_as ? Answer{false, "In Python, call save() instead.\n"}
                                              : answer);
}

/// For a command that the program gives, and not the player, so that `unaided` is no bar to it.
std::string answer_aside(Game& game, std::string_view line) {
  Interpreter aside{game.any};
  return aside.json(aside.answer(line));
}

void bind_games(nb::module_& module) {
  nb::class_<DungeonSettings>(module, "Settings")
      .def(nb::init<>())
      .def_rw("rows", &DungeonSettings::rows)
      .def_rw("columns", &DungeonSettings::columns)
      .def_rw("wrapped", &DungeonSettings::wrapped)
      .def_rw("interconnectivity", &DungeonSettings::interconnectivity)
      .def_rw("percent", &DungeonSettings::percent)
      .def_rw("monsters", &DungeonSettings::monsters)
      .def_rw("pits", &DungeonSettings::pits)
      .def_rw("daylight", &DungeonSettings::daylight);
  nb::class_<Game>(module, "Game")
      .def("is_dungeon", &Game::is_dungeon)
      .def("is_unaided", [](Game& game) { return game.unaided; })
      .def("opening", [](Game& game) { return game.interpreter.json(game.interpreter.opening()); })
      .def("present", [](Game& game) { return game.interpreter.json({}); })
      .def("answer", answer_line, "line"_a)
      .def("answer_aside", answer_aside, "line"_a)
      .def("status", [](Game& game) { return status_name(game.session().status()); })
      .def("turn", [](Game& game) { return game.session().turn(); })
      .def("undo", [](Game& game) { return game.session().undo(); })
      .def("save", [](Game& game) { return game.session().save(); })
      .def("copy", [](const Game& game) { return game; })
      .def("solve", solution_of)
      .def("result", result_of)
      .def("dungeon_name", [](Game& game) { return maze::command_for(game.dungeon().origin()); })
      .def("dungeon_code", [](Game& game) { return code_of(game.dungeon().origin()); })
      .def("dungeon_svg", [](Game& game) { return explored_map_svg(game.dungeon().explored()); })
      .def("settings", [](Game& game) { return game.dungeon().origin().settings; })
      .def("grade_dungeon", grade_dungeon)
      .def("adventure_svg",
           [](Game& game) { return explored_map_svg(game.adventure().explored()); })
      .def("world_text", [](Game& game) { return game.adventure().world().text(); })
      .def("grade_world", grade_world)
      .def("expert_command", expert_command);
  module.def("dungeon", new_dungeon, "settings"_a, "seed"_a.none(), "unaided"_a)
      .def("first_dungeon_from", first_dungeon_from, "settings"_a, "seed"_a)
      .def("puzzle", new_puzzle, "level"_a, "number"_a.none(), "hunt"_a, "unaided"_a)
      .def("daily", new_daily, "year"_a, "month"_a, "day"_a, "hunt"_a, "unaided"_a)
      .def("dungeon_of_code", dungeon_of_code, "pasted"_a, "unaided"_a)
      .def("dungeon_of_drawing", dungeon_of_drawing, "drawing"_a, "unaided"_a)
      .def("adventure", new_adventure, "name"_a, "text"_a, "unaided"_a)
      .def("restore", restored_game, "save"_a, "unaided"_a)
      .def("bundled_worlds", worlds_by_name);
}

}  // namespace
}  // namespace dungeon::python

NB_MODULE(_core, module) {
  // Whatever a notebook still holds when Python exits would be reported as a leak.
  nanobind::set_leak_warnings(false);
  const nanobind::exception<dungeon::Error> error{module, "Error", PyExc_ValueError};
  dungeon::python::bind_games(module);
  dungeon::python::bind_environments(module);
}
