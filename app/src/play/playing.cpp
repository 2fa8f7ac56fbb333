#include "play/playing.hpp"

#include <iostream>

#include "dungeon/dungeon.hpp"
#include "session/session_text.hpp"
#include "system/environment.hpp"
#include "system/progress_bar.hpp"
#include "system/standard_streams.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_console.hpp"

namespace dungeon::app {
namespace {

NextGame play_with_line_editor(Interpreter& interpreter, Storage& storage) {
  LineConsole console{[&](std::string_view typed) { return interpreter.completions(typed); }};
  const NextGame next = play_at_terminal(interpreter, console.input(), console.output(), storage);
  console.output().flush();
  return next;
}

NextGame play_in_mode(AnySession& game, Storage& storage, Mode mode) {
  const bool goes_on = session_of(game).status() == Status::playing;
  if (mode == Mode::screen && goes_on) {
    return play_on_screen(std::get<DungeonSession>(game), storage);
  }
  Interpreter interpreter{game, {.charset = locale_charset()}};
  if (mode == Mode::terminal && goes_on) {
    notice(session_text::tips(std::holds_alternative<DungeonSession>(game)));
    return play_with_line_editor(interpreter, storage);
  }
  (mode == Mode::json ? play_json : play_piped)(interpreter, std::cin, std::cout, storage);
  return NextGame::none;
}

NextGame play_and_keep(AnySession& game, SaveKeeper& keeper, Mode mode) {
  const NextGame next = play_in_mode(game, keeper, mode);
  keeper.finish();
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

void play_games(AnySession& first, SaveKeeper& keeper, Mode mode) {
  NextGame next = play_and_keep(first, keeper, mode);
  for (AnySession game = std::move(first); next != NextGame::none;) {
    game = game_after(game, next);
    SaveKeeper next_keeper{session_of(game), is_played_by_hand(mode)};
    next = play_and_keep(game, next_keeper, mode);
  }
}

void announce_deal(const DungeonSession& session) {
  if (const std::optional<SeedSearch>& search = session.seed_search()) {
    if (const std::string caveat = maze::caveat_on(*search); !caveat.empty()) {
      notice(caveat);
    }
    notice(session_text::play_again_with(maze::command_for(session.origin())));
  }
}

}  // namespace dungeon::app
