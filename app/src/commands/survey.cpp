#include "commands/commands.hpp"

namespace dungeon::app {

ExitCode run_survey(const Arguments& /*arguments*/) { throw Failure{"not built yet"}; }

}  // namespace dungeon::app
