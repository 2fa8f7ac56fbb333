#include "play/mode.hpp"

#include "failure.hpp"
#include "system/environment.hpp"
#include "terminal/full_screen.hpp"

namespace dungeon::app {

Mode mode_for(const Arguments& arguments, bool is_adventure) {
  if (!arguments.has("screen")) {
    const Mode console = at_terminal() ? Mode::terminal : Mode::piped;
    return arguments.has("json") ? Mode::json : console;
  }
  if (arguments.has("json")) {
    throw Failure{"--screen and --json cannot go together; choose one"};
  }
  if (is_adventure) {
    throw Failure{"--screen is for a dungeon, and this game is an adventure; leave it out"};
  }
  if (!at_terminal()) {
    throw Failure{"--screen needs a terminal for both input and output; leave it out to use pipes"};
  }
  require_capable_terminal();
  return Mode::screen;
}

bool is_played_by_hand(Mode mode) { return mode != Mode::json && input_is_terminal(); }

}  // namespace dungeon::app
