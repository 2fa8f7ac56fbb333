#include "play/playing.hpp"

#include <iostream>

#include <fmt/format.h>

#include "dungeon/dungeon.hpp"
#include "options/game_argument.hpp"
#include "records/puzzle_keeper.hpp"
#include "system/calendar.hpp"
#include "system/environment.hpp"
#include "system/progress_bar.hpp"
#include "system/standard_streams.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_console.hpp"

namespace dungeon::app {
namespace {

std::string_view tips_for(GameKind kind) {
  switch (kind) {
    case GameKind::dungeon:
      return "The commands help, map and hint cost no turn. Start with --screen to play full "
             "screen.";
    case GameKind::puzzle:
      return "Start with explore, and then map. The command help gives the rules. A hint costs "
             "stars.";
    case GameKind::adventure: break;
  }
  return "The commands help, map and hint cost no turn.";
}

NextGame play_with_line_editor(Interpreter& interpreter, Storage& storage,
                               const OnInput& on_input) {
  LineConsole console{[&](std::string_view typed) { return interpreter.completions(typed); }};
  WatchedInput input{console.input(), on_input};
  const NextGame next = play_at_terminal(interpreter, input.stream(), console.output(), storage);
  console.output().flush();
  return next;
}

NextGame play_in_mode(AnySession& game, Storage& storage, Mode mode, InterpreterOptions options,
                      const OnInput& on_input) {
  const bool goes_on = can_go_on(game);
  if (mode == Mode::screen && goes_on) {
    return play_on_screen(std::get<DungeonSession>(game), storage, on_input);
  }
  Interpreter interpreter{game, options};
  if (mode == Mode::terminal && goes_on) {
    notice(tips_for(kind_of(game)));
    return play_with_line_editor(interpreter, storage, on_input);
  }
  WatchedInput input{std::cin, on_input};
  (mode == Mode::json ? play_json : play_piped)(interpreter, input.stream(), std::cout, storage);
  return NextGame::none;
}

void celebrate(const DungeonSession& session, const Records& records) {
  const PuzzleResult result = session.puzzle_result().value();
  if (!result.solved) {
    return;
  }
  if (const std::size_t streak = records.summary(today()).streak;
      streak > 1 && session.counts_for_streak(now()) == true) {
    std::cout << fmt::format("That is {} daily puzzles in a row.\n", streak);
  }
  std::cout << '\n'
            << maze::share_text(result, locale_charset()) << maze::command_for(session.origin())
            << "\n\n"
            << std::flush;
}

NextGame play_and_keep(AnySession& game, SaveKeeper& saves, Mode mode, InterpreterOptions options) {
  if (kind_of(game) != GameKind::puzzle || !is_played_by_hand(mode)) {
    const NextGame next = play_in_mode(game, saves, mode, options, [] {});
    saves.finish(session_of(game).status() != Status::playing);
    return next;
  }
  auto& puzzle = std::get<DungeonSession>(game);
  if (const std::string warning = maze::streak_notice(puzzle, now()); !warning.empty()) {
    notice(warning);
  }
  if (mode == Mode::screen && puzzle.save_length() == 1) {
    // What a board does as it opens is none of the player's doing, so the keepers start after it.
    maze::open_board(puzzle);
    saves.wait_for_a_step();
  }
  PuzzleKeeper keeper{puzzle, saves};
  const NextGame next = play_in_mode(game, keeper, mode, options, [&] { keeper.count_time(); });
  // A death can be undone another day, unless the player has gone on to another game.
  const bool is_over = !can_go_on(game) || next != NextGame::none;
  const bool is_recorded = keeper.finish();
  saves.finish(is_over && is_recorded);
  celebrate(puzzle, keeper.records());
  return next;
}

AnySession game_after(const AnySession& game, NextGame next) {
  if (next == NextGame::same_game) {
    return std::visit([](const auto& session) { return AnySession{session.same_game()}; }, game);
  }
  DungeonSession session = std::get<DungeonSession>(game).new_game(digging_bar()).value();
  announce_deal(session);
  return session;
}

}  // namespace

void play_games(AnySession& first, SaveKeeper& keeper, Mode mode, InterpreterOptions options) {
  NextGame next = play_and_keep(first, keeper, mode, options);
  for (AnySession game = std::move(first); next != NextGame::none;) {
    game = game_after(game, next);
    SaveKeeper next_keeper{session_of(game), is_played_by_hand(mode)};
    next = play_and_keep(game, next_keeper, mode, options);
  }
}

}  // namespace dungeon::app
