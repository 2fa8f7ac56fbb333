#include "terminal/full_screen.hpp"

#include "failure.hpp"

namespace dungeon::app {

void require_capable_terminal() { throw Failure{"--screen is not built yet"}; }

Sequel play_on_screen(Session<maze::Expedition>& /*session*/) { return Sequel::none; }

}  // namespace dungeon::app
