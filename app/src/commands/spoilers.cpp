// The commands that give a game away: solve, test and map.

#include <iostream>
#include <map>

#include "commands/commands.hpp"
#include "dungeon/controller/adventure/transcript.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "options/game_argument.hpp"
#include "play/playing.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

ExitCode solve_dungeon(const Arguments& arguments) {
  if (arguments.has("ending")) {
    fail("--ending is for a world, and this game is a dungeon; leave it out");
  }
  const DungeonSolution solution = dungeon_in(arguments).solve();
  const auto* win = std::get_if<SureWin>(&solution);
  if (win == nullptr) {
    notice("{}", maze::verdict_on(solution));
    return std::holds_alternative<NoSureWin>(solution) ? ExitCode::answer_is_no
                                                       : ExitCode::undecided;
  }
  for (const DungeonAction& action : win->actions) {
    std::cout << maze::spell(action) << '\n';
  }
  if (std::cout.flush()) {
    notice("{}", maze::verdict_on(solution));
  }
  return ExitCode::done;
}

struct Walkthrough {
  std::vector<std::string> commands;
  Verdict verdict = Verdict::winnable;
};

/// To a win, or to the ending that is asked for. Says if there is none, or may be a shorter one.
Walkthrough solved(const World& world, const Arguments& arguments) {
  const AdventureSession start{world};
  const std::optional<std::string> name = arguments.value("ending");
  const auto ending = name ? std::optional{solve_ending(world, *name)} : std::nullopt;
  const AdventureSolution solution = ending ? ending->way : start.solve();
  if (!solution.proved_shortest) {
    notice("{}", ending ? ending_sentence(*ending)
                        : adventure::verdict_sentence(world_name_in(arguments), solution));
  }
  return {spell_walkthrough(start, solution.actions), solution.verdict};
}

}  // namespace

ExitCode run_solve(const Arguments& arguments) {
  if (!names_a_world(arguments)) {
    return solve_dungeon(arguments);
  }
  const Walkthrough way = solved(world_in(arguments), arguments);
  for (const std::string& line : way.commands) {
    std::cout << line << '\n';
  }
  return exit_code_of(way.verdict);
}

ExitCode run_test(const Arguments& arguments) {
  arguments.keep_apart("walkthrough", {"ending"});
  PlayStyle style = style_for(arguments, GameKind::adventure);
  style.options.shows_values = true;
  const World world = world_in(arguments);
  Walkthrough way;
  if (const std::optional<std::string> file = arguments.value("walkthrough")) {
    way.commands = adventure::walkthrough_in(world, read_file(*file));
  } else if (arguments.has("ending") || arguments.has("at")) {
    way = solved(world, arguments);
  }
  if (way.verdict != Verdict::winnable) {
    return exit_code_of(way.verdict);
  }
  const std::size_t all = way.commands.size();
  const adventure::TestGame test = adventure::play_walkthrough(
      world, std::span{way.commands}.first(arguments.number("at", 0, all).value_or(all)));
  for (const std::string& remark : test.remarks) {
    notice("{}", remark);
  }
  if (test.commands < all) {
    notice("After {} of {} commands. The next is {}.", test.commands, all,
           in_quotes(way.commands[test.commands]));
  }
  for (NextGame next = NextGame::same_game; next != NextGame::none;) {
    AnySession game = test.session;
    // With no autosave, since `resume` is for the games that were played for their own sake.
    SaveKeeper saves{session_of(game), false};
    next = play_game(game, saves, style);
  }
  return ExitCode::done;
}

ExitCode run_map(const Arguments& arguments) {
  if (arguments.words.empty() && !names_a_puzzle(arguments) && !arguments.has("drawing")) {
    fail(
        "GAME is missing; give six settings and a seed, as in "
        "dungeon map 5 4 true 5 50 3 --seed 42, a puzzle or a world");
  }
  const std::string name = text::ascii_lower(arguments.value("format").value_or("text"));
  const std::map<std::string_view, MapFormat> formats{{"text", MapFormat::text},
                                                      {"svg", MapFormat::svg},
                                                      {"json", MapFormat::json},
                                                      {"dot", MapFormat::dot},
                                                      {"drawing", MapFormat::drawing}};
  const auto print = [](std::string_view piece) { return static_cast<bool>(std::cout << piece); };
  const auto write = [&](const auto& game) {
    return write_whole_map(game, formats.at(name), print, locale_charset());
  };
  const bool is_world = names_a_world(arguments);
  if (!formats.contains(name) ||
      !(is_world ? write(world_in(arguments)) : write(dungeon_in(arguments)))) {
    fail("--format {} does not suit {}", in_quotes(name),
         is_world ? "a world; use text, svg or dot" : "a dungeon; use text, svg, json or drawing");
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
