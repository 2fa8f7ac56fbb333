#pragma once

#include <string>
#include <vector>

#include "failure.hpp"
#include "options/arguments.hpp"

// Each command writes its result to std::cout, and throws a Failure if it cannot.
namespace dungeon::app {

/// Runs the command that the words name.
ExitCode run_command_line(const std::vector<std::string>& command_line);

ExitCode run_play(const Arguments& arguments);
ExitCode run_resume(const Arguments& arguments);
ExitCode run_resume_list(const Arguments& arguments);
ExitCode run_records(const Arguments& arguments);
ExitCode run_replay(const Arguments& arguments);
ExitCode run_solve_dungeon(const Arguments& arguments);
ExitCode run_solve_world(const Arguments& arguments);
ExitCode run_map(const Arguments& arguments);
ExitCode run_survey(const Arguments& arguments);
ExitCode run_contest(const Arguments& arguments);
ExitCode run_check(const Arguments& arguments);
ExitCode run_worlds(const Arguments& arguments);

}  // namespace dungeon::app
