#include <sstream>

#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"
#include "support/files.hpp"

namespace dungeon {
namespace {

/// A session's list of commands goes on from `explore` to `save`.
std::string without_help_on_aids(std::string text) {
  if (const std::size_t first = text.find("  explore  "); first != std::string::npos) {
    text.erase(first, text.find('\n', text.find("  save  ", first)) + 1 - first);
  }
  return text;
}

}  // namespace

// NAME.in holds a drawing, a line of three dots, and what is typed. NAME.out is what is printed.
// The first escape roll of each game succeeds.
TEST_CASE("whole games in drawn dungeons print their transcripts, by controller and by program") {
  for (const std::string& path : test::files_in("test/transcripts/maze", ".in")) {
    const std::string script = test::read_file(path);
    const std::size_t dots = script.find("...\n");
    auto model = DungeonModel::from_drawing(script.substr(0, dots), {true});
    const auto printed_by = [&](auto play) {
      std::istringstream input{script.substr(dots + 4)};
      std::ostringstream output;
      play(input, output);
      return output.str();
    };

    DungeonSession session = DungeonSession::from_model(model).value();
    const std::string by_program = printed_by([&](auto& input, auto& output) {
      Interpreter interpreter{session};
      Storage nowhere;
      play_piped(interpreter, input, output, nowhere);
    });
    const std::string by_controller = printed_by(
        [&](auto& input, auto& output) { DungeonConsoleController{input, output}.play(model); });

    test::check_against_file(by_controller, path.substr(0, path.size() - 2) + "out");
    CHECK(without_help_on_aids(by_program) == by_controller);
    CHECK(whole_map_text(session.model()) == whole_map_text(model));
  }
}

}  // namespace dungeon
