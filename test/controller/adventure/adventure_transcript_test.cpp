#include <filesystem>
#include <sstream>

#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"
#include "dungeon/controller/adventure/transcript.hpp"
#include "dungeon/dungeon.hpp"
#include "support/files.hpp"

namespace dungeon {
namespace {

/// Types WORLD-NAME.in into that bundled world, and checks what is printed against WORLD-NAME.out.
Status check_transcript(const std::filesystem::path& script) {
  const std::string name = script.stem();
  const LoadedWorld loaded =
      load_world(test::read_file("model/worlds/" + name.substr(0, name.find('-')) + ".json"));
  REQUIRE(loaded.world);
  CHECK(loaded.diagnostics.empty());

  Adventure game{*loaded.world};
  std::istringstream input{test::read_file(script.string())};
  std::ostringstream output;
  AdventureConsoleController{input, output}.play(game);
  test::check_against_file(output.str(), (script.parent_path() / (name + ".out")).string());
  return game.status();
}

}  // namespace

TEST_CASE("every bundled world has a winning transcript") {
  for (const std::filesystem::path world : test::files_in("model/worlds", ".json")) {
    const std::string script = "test/transcripts/adventure/" + world.stem().string() + "-win.in";
    CHECK_MESSAGE(check_transcript(script) == Status::won, script);
  }
}

TEST_CASE("the other games in bundled worlds print their transcripts") {
  for (const std::string& script : test::files_in("test/transcripts/adventure", ".in")) {
    if (!script.ends_with("-win.in")) {
      CHECK_MESSAGE(check_transcript(script) != Status::won, script);
    }
  }
}

TEST_CASE("a transcript may have no-break spaces") {
  const World world = load_world(adventure::hall_with("")).world.value();
  const std::string opening =
      adventure::Playing{adventure::hall_with("")}.interpreter().opening().text;
  const auto check =
      adventure::check_transcript(world, opening + ">\u00a0wait\nTime\u00a0passes.\u00a0\n", {});
  REQUIRE(check);
  CHECK(check->commands == 1);
  CHECK(check->differences.empty());
}

}  // namespace dungeon
