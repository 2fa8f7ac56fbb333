#include "screen/hunt_screen.hpp"

#include <string>
#include <string_view>

#include <doctest/doctest.h>

#include "support/canvas_text.hpp"
#include "support/files.hpp"

namespace dungeon::screen {
namespace {

/// The guided hunt.
struct AtHunt : Storage {
  std::string after(std::string_view keys) {
    for (const char key : keys) {
      controller.press(key);
    }
    return test::plain_text(controller.draw());
  }

  DungeonSession session = DungeonSession::puzzle(guided_hunt).value();
  HuntScreen controller{session, *this, Charset::unicode};
};

}  // namespace

TEST_CASE("a hunt's screen lights a smell's lairs, a hint's proof and an arrow's flight") {
  AtHunt at;
  std::string screens = at.after("");
  for (const std::string_view keys : {"HH", "H\n", "HHH\nHHH\nHHH\n", "\n", "?"}) {
    screens += at.after(keys);
  }
  test::check_against_file(screens, "test/transcripts/hunt/screens.out");
}

TEST_CASE("a hunt is won on its screen by asking for hints and pressing Enter") {
  AtHunt at;
  for (int step = 0; step < 20 && at.session.status() == Status::playing; ++step) {
    const std::size_t turn = at.session.turn();
    at.after("HHH\n");
    at.after(at.session.turn() == turn ? "\n" : "");
  }
  CHECK(at.after("").find("1 of 3 stars") != std::string::npos);
}

TEST_CASE("the screen never aims at a place: the line is the player's to find") {
  AtHunt at;
  CHECK(at.after("\ts").find("An arrow starts from a visited place") != std::string::npos);
}

}  // namespace dungeon::screen
