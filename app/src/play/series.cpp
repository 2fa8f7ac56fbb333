#include "play/series.hpp"

#include <iostream>

#include "dungeon/model/maze/game_code.hpp"
#include "options/game_argument.hpp"
#include "options/series_argument.hpp"
#include "saves/save_keeper.hpp"

namespace dungeon::app {

void play_series(const Arguments& arguments, InterpreterOptions options) {
  const std::uint64_t games = arguments.number("games", 1).value();
  const bool is_numbered = arguments.has("seed") || arguments.has("puzzle");
  DungeonSession game = dungeon_to_play(arguments);
  if (is_numbered) {
    require_games_after(game.origin(), games);
  }
  JsonConsole console{std::cin, std::cout};
  const auto play_to_its_end = [&] {
    Interpreter interpreter{game, options};
    SaveKeeper keeper{game, false};
    const bool has_ended = console.play(interpreter, keeper);
    keeper.finish(true);
    return has_ended;
  };
  for (std::uint64_t played = 1; play_to_its_end() && played < games; ++played) {
    game = is_numbered ? first_game_from(game.origin(), game_number(game.origin()) + 1).value()
                       : dungeon_to_play(arguments);
  }
}

}  // namespace dungeon::app
