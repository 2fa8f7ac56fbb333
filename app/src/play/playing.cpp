#include "play/playing.hpp"

#include <algorithm>
#include <array>
#include <iostream>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/view/wording.hpp"
#include "options/game_argument.hpp"
#include "records/puzzle_keeper.hpp"
#include "system/progress_bar.hpp"
#include "terminal/terminal.hpp"

namespace dungeon::app {
namespace {

Mode mode_for(const Arguments& arguments, GameKind kind) {
  arguments.keep_apart("screen", {"lines", "json"}, "; choose one");
  arguments.keep_apart("lines", {"json"}, "; choose one");
  if (arguments.has("json")) {
    return Mode::json;
  }
  const bool at_terminal = ::isatty(STDIN_FILENO) == 1 && ::isatty(STDOUT_FILENO) == 1;
  if (!arguments.has("screen")) {
    const bool suits_screen =
        kind == GameKind::puzzle && arguments.first_of({"lines", "unaided"}).empty();
    if (!at_terminal) {
      return Mode::piped;
    }
    return suits_screen && can_show_a_screen() ? Mode::screen : Mode::terminal;
  }
  if (kind == GameKind::adventure) {
    fail("--screen is for a dungeon, and this game is an adventure; leave it out");
  }
  if (!at_terminal) {
    fail("--screen needs a terminal for both input and output; leave it out to use pipes");
  }
  if (const std::string_view name = environment_variable("TERM"); !can_show_a_screen()) {
    fail(
        "--screen needs a terminal that can move its cursor, and TERM is {}; set TERM, for "
        "example to xterm, or leave --screen out",
        name.empty() ? "not set" : in_quotes(name));
  }
  return Mode::screen;
}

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

/// Passes on what standard input reads, and tells of each arrival.
class WatchedInput : public std::streambuf {
 public:
  explicit WatchedInput(const OnInput& on_input) : on_input_{on_input} {}

 private:
  int underflow() override {
    const int first = source_.sgetc();
    on_input_();
    if (first != traits_type::eof()) {
      const std::streamsize count = source_.sgetn(
          buffer_.data(), std::clamp<std::streamsize>(source_.in_avail(), 1, std::ssize(buffer_)));
      setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    }
    return first;
  }

  std::streambuf& source_ = *std::cin.rdbuf();
  const OnInput& on_input_;
  std::array<char, std::size_t{8} * 1024> buffer_;
};

NextGame play_in_mode(AnySession& game, Storage& storage, const PlayStyle& style,
                      const OnInput& on_input) {
  const bool goes_on = can_go_on(game);
  if (style.mode == Mode::screen && goes_on) {
    return play_on_screen(std::get<DungeonSession>(game), storage, on_input);
  }
  Interpreter interpreter{game, style.options};
  if (style.mode == Mode::terminal && goes_on) {
    notice("{}", tips_for(kind_of(game)));
    if (const auto* story = std::get_if<AdventureSession>(&game)) {
      std::cout << adventure::title_line(*story);
    }
    return play_by_lines(interpreter, storage, on_input);
  }
  WatchedInput watched{on_input};
  std::istream input{&watched};
  (style.mode == Mode::json ? play_json : play_piped)(interpreter, input, std::cout, storage);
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

}  // namespace

GameKind kind_of(const AnySession& game) {
  const auto* session = std::get_if<DungeonSession>(&game);
  if (session == nullptr) {
    return GameKind::adventure;
  }
  return session->origin().puzzle ? GameKind::puzzle : GameKind::dungeon;
}

bool can_go_on(const AnySession& game) {
  const Status status = session_of(game).status();
  return status == Status::playing || (status == Status::lost && kind_of(game) == GameKind::puzzle);
}

PlayStyle style_for(const Arguments& arguments, GameKind kind) {
  const Mode mode = mode_for(arguments, kind);
  const bool by_hand = mode != Mode::json && ::isatty(STDIN_FILENO) == 1;
  const InterpreterOptions options{.charset = locale_charset(),
                                   .map_in_words = arguments.has("lines"),
                                   .asks_before_leaving = by_hand,
                                   .unaided = arguments.has("unaided"),
                                   .max_turns = arguments.number("max-turns", 1)};
  return {mode, by_hand, options};
}

NextGame play_game(AnySession& game, SaveKeeper& saves, const PlayStyle& style) {
  if (kind_of(game) != GameKind::puzzle || !style.by_hand) {
    const NextGame next = play_in_mode(game, saves, style, [] {});
    saves.finish(session_of(game).status() != Status::playing);
    return next;
  }
  auto& puzzle = std::get<DungeonSession>(game);
  if (const std::string warning = maze::streak_notice(puzzle, now()); !warning.empty()) {
    notice("{}", warning);
  }
  if (style.mode == Mode::screen && puzzle.save_length() == 1) {
    // What a board does as it opens is none of the player's doing, so the keepers start after it.
    maze::open_board(puzzle);
    saves.wait_for_a_step();
  }
  PuzzleKeeper keeper{puzzle, saves};
  const NextGame next = play_in_mode(game, keeper, style, [&] { keeper.count_time(); });
  // A death can be undone another day, unless the player has gone on to another game.
  const bool is_over = !can_go_on(game) || next != NextGame::none;
  const bool is_recorded = keeper.finish();
  saves.finish(is_over && is_recorded);
  celebrate(puzzle, keeper.records());
  return next;
}

void play_games(AnySession& first, SaveKeeper& saves, const PlayStyle& style) {
  NextGame next = play_game(first, saves, style);
  for (AnySession game = std::move(first); next != NextGame::none;) {
    game = next == NextGame::same_game
               ? std::visit([](const auto& last) { return AnySession{last.same_game()}; }, game)
               : announced(std::get<DungeonSession>(game).new_game(digging_bar()).value());
    SaveKeeper next_saves{session_of(game), style.by_hand};
    next = play_game(game, next_saves, style);
  }
}

}  // namespace dungeon::app
