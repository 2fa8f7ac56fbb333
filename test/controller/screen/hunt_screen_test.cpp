#include <string>
#include <string_view>

#include <doctest/doctest.h>

#include "dungeon/controller/screen.hpp"
#include "support/canvas_text.hpp"
#include "support/files.hpp"

namespace dungeon::screen {
namespace {

/// The guided hunt.
struct AtHunt : Storage {
  std::string after(std::string_view keys) const {
    for (const char key : keys) {
      controller->press(key);
    }
    return test::plain_text(controller->draw());
  }

  DungeonSession session = DungeonSession::puzzle(guided_hunt).value();
  std::unique_ptr<Screen> controller = open_screen(session, *this, Charset::unicode);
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
  CHECK(at.session.status() == Status::won);
  test::check_against_file(at.after(""), "test/transcripts/hunt/won.out");
}

TEST_CASE("a shot by mouse is a click on its place, its way out, its cave, and that cave again") {
  AtHunt at;
  // At 80x24, a1 is at (14, 2), and places are 9 columns and 3 rows apart.
  const auto click = [&](Place place) {
    at.controller->press(Click{14 + (9 * place.column), 2 + (3 * place.row)});
  };
  for (const Place place : {Place{4, 2}, Place{4, 3}, Place{2, 4}}) {
    click(place);
  }
  CHECK(at.session.arrows_flown().empty());
  click({2, 4});
  CHECK(at.session.explored().find({2, 4})->guarded == Move::south);
}

TEST_CASE("the screen never aims at a place: the line is the player's to find") {
  AtHunt at;
  CHECK(at.after("\ts").find("An arrow starts from a visited place") != std::string::npos);
}

}  // namespace dungeon::screen
