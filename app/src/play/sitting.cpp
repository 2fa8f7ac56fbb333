#include "play/sitting.hpp"

#include <iostream>

#include "adventure/adventure_session.hpp"
#include "adventure/analysis/solver.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "maze/judging/fair_seed.hpp"
#include "maze/maze_session.hpp"
#include "maze/maze_words.hpp"
#include "maze/solving/solver.hpp"
#include "play/sessions.hpp"
#include "saves/save_name.hpp"
#include "session/console_play.hpp"
#include "session/json_play.hpp"
#include "system/environment.hpp"
#include "system/standard_streams.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_console.hpp"

namespace dungeon::app {
namespace {

std::optional<std::size_t> par_for(const Session<maze::Game>& session) {
  return maze::par_of(session.game().engine().layout());
}

std::optional<std::size_t> par_for(const Session<adventure::Game>& session) {
  const auto solution = adventure::solve(adventure::Engine{std::get<World>(session.origin())});
  return solution.proved_shortest ? std::optional{solution.actions.size()} : std::nullopt;
}

template <Playable G, class Interpreter>
Sequel play_with_line_editor(Session<G>& session, Interpreter& interpreter) {
  notice(session_text::tips(std::holds_alternative<Deal>(session.origin())));
  LineConsole console{[&](std::string_view typed) { return interpreter.completions(typed); }};
  TypedInput input{console.input(), console.output()};
  const Sequel sequel = play_at_terminal(session, interpreter, input, console.output());
  if (session.game().status() == Status::won) {
    console.output() << session_text::score(session.score(par_for(session)));
  }
  console.output().flush();
  return sequel;
}

Surroundings surroundings_of(SaveKeeper& keeper) {
  return {[&keeper](const std::string& name) { return keeper.save_as(path_typed_as(name)); },
          locale_charset()};
}

template <Playable G>
Sequel play_by_words(Session<G>& session, SaveKeeper& keeper, Mode mode) {
  auto interpreter = interpreter_for(session, surroundings_of(keeper));
  TypedInput input{std::cin, std::cout};
  if (mode == Mode::json) {
    play_json(session, interpreter, input, std::cout);
  } else if (mode == Mode::terminal && session.game().status() == Status::playing) {
    return play_with_line_editor(session, interpreter);
  } else {
    play_piped(interpreter, input, std::cout);
  }
  return Sequel::none;
}

}  // namespace

Sequel play_sitting(Session<maze::Game>& session, SaveKeeper& keeper, Mode mode) {
  const bool on_screen = mode == Mode::screen && session.game().status() == Status::playing;
  const Sequel sequel = on_screen ? play_on_screen(session, surroundings_of(keeper))
                                  : play_by_words(session, keeper, mode);
  keeper.finish(session.game().status());
  return sequel;
}

Sequel play_sitting(Session<adventure::Game>& session, SaveKeeper& keeper, Mode mode) {
  const Sequel sequel = play_by_words(session, keeper, mode);
  keeper.finish(session.game().status());
  return sequel;
}

void play_sequels(Sequel sequel, Origin origin, Mode mode) {
  while (sequel != Sequel::none) {
    if (sequel == Sequel::new_game) {
      origin = pick_deal(std::get<Deal>(origin).settings);
    }
    sequel = with_session(origin, [&](auto& session) {
      SaveKeeper keeper{session.recording(), is_played_by_hand(mode)};
      return play_sitting(session, keeper, mode);
    });
  }
}

Deal pick_deal(const maze::Settings& settings) {
  // Nine digits are few enough to read out to a friend.
  const SeedSearch search = maze::find_fair_seed(settings, GameRandomizer{}.below(1'000'000'000));
  if (search.outcome == SeedSearch::Outcome::none_found) {
    notice(session_text::no_fair_seed);
  } else if (search.outcome == SeedSearch::Outcome::too_large) {
    notice(session_text::too_large_to_judge);
  }
  const Deal deal{settings, search.seed};
  notice(session_text::play_again_with(maze::command_for(deal)));
  return deal;
}

}  // namespace dungeon::app
