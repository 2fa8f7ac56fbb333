#include <exception>
#include <new>

#include "commands/commands.hpp"
#include "dungeon/model/expected.hpp"
#include "system/standard_input.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

ExitCode run_and_report(const std::vector<std::string>& words) {
  try {
    return run_command_line(words);
  } catch (const Failure& failure) {
    complain(failure.what());
    return failure.code();
  } catch (const std::bad_alloc&) {
    complain("out of memory; try a smaller game, or allow the program more memory");
  } catch (const Error& error) {
    complain(error.what());
  } catch (const std::exception& fault) {
    // Catching it also runs the destructors that restore the terminal.
    complain(std::string{"stopped by a fault in the program: "} + fault.what());
  }
  return ExitCode::bad_input;
}

}  // namespace
}  // namespace dungeon::app

int main(int argc, char** argv) {
  using namespace dungeon::app;
  StandardStreams streams;
  StandardInput input;
  const ExitCode code = run_and_report({argv + 1, argv + argc});
  const bool read_all = input.finish();
  return static_cast<int>(streams.finish() && read_all ? code : ExitCode::bad_input);
}
