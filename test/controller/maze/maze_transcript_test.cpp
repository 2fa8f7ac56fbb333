#include <sstream>

#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"
#include "support/files.hpp"

namespace dungeon {

// NAME.in holds a drawing, a line of three dots, and what is typed. NAME.out is what is printed.
// The first escape roll of each game succeeds.
TEST_CASE("whole games in drawn dungeons print their transcripts") {
  for (const std::string& path : test::files_in("test/transcripts/maze", ".in")) {
    const std::string script = test::read_file(path);
    const std::size_t dots = script.find("...\n");
    auto model = DungeonModel::from_drawing(script.substr(0, dots), {true});
    std::istringstream input{script.substr(dots + 4)};
    std::ostringstream output;
    DungeonConsoleController{input, output}.play(model);
    test::check_against_file(output.str(), path.substr(0, path.size() - 2) + "out");
  }
}

}  // namespace dungeon
