#include <algorithm>

#include <doctest/doctest.h>

#include "dungeon/controller/screen.hpp"
#include "maze/building/drawing.hpp"
#include "session/dungeon_state.hpp"
#include "support/canvas_text.hpp"
#include "support/files.hpp"

namespace dungeon::screen {
namespace {

// The draft at (1, 0) proves the pit, and that frees (0, 2).
constexpr std::string_view small_puzzle =
    "S---o---o---r\n"
    "|   |   |\n"
    "2---P   o---EDO";

DungeonSession drawn_puzzle(std::string_view drawing) {
  const maze::SharedLayout layout = maze::read_drawing(drawing, {}, maze::Goal::all_treasure);
  return session_in(layout, {layout->settings, 0, PuzzleName{}});
}

/// Ten places each way, with every passage, as large as a puzzle gets.
std::string largest_drawing() {
  std::string drawing;
  for (int row = 0; row < 10; ++row) {
    drawing += row == 0   ? "S---o---o---o---o---o---o---o---o---o\n"
               : row == 9 ? "o---o---o---o---o---o---o---o---EDO-r"
               : row == 4 ? "o---o---P---o---o---o---o---P---o---o\n"
                          : "o---o---o---o---o---o---o---o---o---o\n";
    drawing += row < 9 ? "|   |   |   |   |   |   |   |   |   |\n" : "";
  }
  return drawing;
}

struct AtPuzzle : Storage {
  explicit AtPuzzle(std::string_view drawing = small_puzzle, Charset charset = Charset::unicode)
      : session{drawn_puzzle(drawing)}, controller{open_screen(session, *this, charset)} {}

  std::optional<NextGame> type(std::string_view keys) const {
    std::optional<NextGame> next;
    for (const char key : keys) {
      next = controller->press(key);
    }
    return next;
  }

  std::string shown() const { return test::plain_text(controller->draw()); }
  bool shows(std::string_view words) const { return shown().find(words) != std::string::npos; }
  Place player() const { return session.explored().player; }
  Mark mark_at(Place place) const { return session.explored().find(place)->mark; }

  /// Clicks on the first such glyph in an area, by default the board.
  void click_on(char32_t glyph, bool is_right_button = false, Area area = {0, 0, 62, 7}) const {
    const Canvas canvas = controller->draw();
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (canvas.at(x, y).glyph == glyph) {
          controller->press(Click{x, y, is_right_button});
          return;
        }
      }
    }
    FAIL(shown());
  }

  void keep() override { lines_kept = session.save_length(); }

  DungeonSession session;
  std::size_t lines_kept = 0;
  std::unique_ptr<Screen> controller;
};

}  // namespace

TEST_CASE_FIXTURE(AtPuzzle, "a puzzle's screens look as they should, with no colour") {
  std::string screens = shown();
  for (const std::string_view keys : {"e", "H", "\n", "eH", "\n", "\n"}) {
    type(keys);
    screens += shown();
  }
  test::check_against_file(screens, "test/controller/screen/puzzle.txt");
}

TEST_CASE("the largest puzzle fits 80x24, with all its numbers, its keys and a long message") {
  for (const Charset charset : {Charset::unicode, Charset::ascii}) {
    AtPuzzle game{largest_drawing(), charset};
    game.type("e");
    test::check_against_file(game.shown(), charset == Charset::ascii
                                               ? "test/controller/screen/largest-ascii.txt"
                                               : "test/controller/screen/largest.txt");
    game.type("u");
    game.controller->show_notice(std::string(230, 'x'));
    CHECK(std::ranges::count(game.shown(), 'x') >= 230);
    CHECK(game.shows("0     1     2     3     4     5     6     7     8     9"));
    CHECK(game.shows("\n 9 "));
    CHECK(game.shows("q quit"));
  }
}

TEST_CASE("the cursor is in view in a window of any size") {
  AtPuzzle game{largest_drawing(), Charset::ascii};
  for (const std::string_view keys : {"", "jjjjjjjjjjlllllllllll", "kkkkhhhh"}) {
    game.type(keys);
    for (const int width : {28, 40, 79, 80, 200}) {
      for (const int height : {10, 19, 20, 24, 60}) {
        game.controller->resize({width, height});
        CAPTURE(game.shown());
        CHECK(game.shows("["));
        CHECK(game.shows("q quit"));
        CHECK(std::ranges::all_of(game.shown(), text::is_ascii));
      }
    }
  }
}

TEST_CASE_FIXTURE(AtPuzzle, "the cursor costs nothing, stops at the edges, and is described") {
  type("kkhhllllllj");
  CHECK(shows("Row 1, column 3: not visited."));
  type("\n");
  CHECK(shows("cannot be reached"));
  type("\t");
  CHECK(shows("Row 0, column 1: not visited, reached from the west."));
  type("\t");
  CHECK(shows("Row 1, column 0:"));
  CHECK(session.save_length() == 1);
}

TEST_CASE_FIXTURE(AtPuzzle, "exploring and going somewhere are each one undo, and are kept") {
  type("e");
  const Place explored_to = player();
  CHECK(session.observe().player.arrows() == 5);
  CHECK(lines_kept == session.save_length());
  type("kkhhll\n");
  CHECK(player() == Place{0, 2});
  type("u");
  CHECK(player() == explored_to);
  type("u");
  CHECK(session.turn() == 0);
}

TEST_CASE("with Caps Lock on, a key that has no meaning of its own is its small letter") {
  AtPuzzle small;
  AtPuzzle capitals;
  small.type("elpuo");
  capitals.type("ELPUO");
  CHECK(capitals.shown() == small.shown());
  CHECK(capitals.type("Q") == NextGame::none);
}

TEST_CASE_FIXTURE(AtPuzzle, "a mark is set and lifted by its key, and a deadly one bars the way") {
  type("lp\n");
  CHECK(shows("[ p ]"));
  CHECK(shows("marked as deadly"));
  CHECK(lines_kept == 2);
  type("o");
  CHECK(mark_at({0, 1}) == Mark::otyugh);
  type("v");
  CHECK(shows("[ ✓ ]"));
  type("v");
  CHECK(mark_at({0, 1}) == Mark::none);
  type("hp");
  CHECK(shows("needs no mark"));
  CHECK(session.turn() == 0);
}

TEST_CASE_FIXTURE(AtPuzzle, "the mouse marks, travels and presses the keys in the panel") {
  for (const auto& [glyph, next] : {std::pair{U'?', Mark::pit}, {U'p', Mark::otyugh}}) {
    click_on(glyph, true);
    CHECK(mark_at({0, 1}) == next);
  }
  type("o");
  controller->press(Click{0, 23});
  CHECK(session.turn() == 0);
  click_on(U'?');
  CHECK(player() == Place{0, 1});
  click_on(U'H', false, {64, 0, 16, 24});
  CHECK(session.puzzle_result()->hints == 1);
}

TEST_CASE_FIXTURE(AtPuzzle, "aiming walks up to the place, shows the way, and can be cancelled") {
  type("ekkhhll\nj\nhhhkk\n");
  REQUIRE(player() == Place{0, 0});
  type("jllls");
  CHECK(player() == Place{1, 2});
  CHECK(shows("Shoot east, 1 cave. The arrow will land at (1, 3)."));
  CHECK(shows("> * <"));
  type("k");
  CHECK(shows("will land at (0, 2)."));
  type("2");
  CHECK(shows("will hit a wall at (0, 2)."));
  type("\x1B");
  CHECK(session.observe().player.arrows() == 5);
  type("s\ns\n");
  CHECK(shows("killed an Otyugh"));
}

TEST_CASE_FIXTURE(AtPuzzle, "a click on a marked Otyugh aims, and a second shoots") {
  type("lo");
  click_on(U'o');
  click_on(U'@');
  CHECK(shows("You lower your bow."));
  click_on(U'o');
  CHECK(session.turn() == 0);
  click_on(U'o');
  CHECK(session.observe().player.arrows() == 2);
}

TEST_CASE_FIXTURE(AtPuzzle, "leaving treasure behind is asked about, and can be taken back") {
  type("l\nl\nj\nls\ns\n\n");
  CHECK(shows("y leave"));
  type("\n");
  CHECK(session.status() == Status::playing);
  type("\ny");
  CHECK(session.status() == Status::won);
  CHECK_FALSE(shows(" P "));
  type("ue");
  CHECK(session.explored().treasures_left == 0);
}

TEST_CASE_FIXTURE(AtPuzzle, "a death is reviewed with its clues lit, and gives nothing else away") {
  type("ekkhhlj\n");
  CHECK(session.status() == Status::lost);
  CHECK(shows("This could have been known"));
  CHECK(shows("{"));
  CHECK_FALSE(shows("$"));
  CHECK(controller->closing_words().find("known") != std::string::npos);
  type("u");
  CHECK_FALSE(shows("{"));
  CHECK(session.status() == Status::playing);
}

TEST_CASE("a puzzle that was left at a death opens there, and the death can be undone") {
  DungeonSession session = drawn_puzzle(small_puzzle);
  session.apply(dungeon_action::Walk{Move::south});
  session.apply(dungeon_action::Walk{Move::east});
  Storage nowhere;
  const auto controller = open_screen(session, nowhere, Charset::ascii);
  CHECK(test::plain_text(controller->draw()).find("could have been known") != std::string::npos);
  controller->press('u');
  CHECK(session.status() == Status::playing);
}

TEST_CASE_FIXTURE(AtPuzzle, "solving it shows the stars and the whole map, and is final") {
  type("ekkhhll\nekkklll\nhj\nkkjhhhllls\ns\n\n");
  REQUIRE(session.puzzle_result()->solved);
  CHECK(shows("★ ★ ★"));
  CHECK(shows("P"));
  CHECK_FALSE(type("uesH\n"));
  CHECK(session.status() == Status::won);
  CHECK(type("n") == NextGame::new_game);
}

TEST_CASE("following every hint with Enter solves a puzzle with no gamble") {
  for (std::uint32_t number = 1; number <= 10; ++number) {
    CAPTURE(number);
    DungeonSession session = DungeonSession::puzzle({Level::easy, number}).value();
    Storage nowhere;
    const auto controller = open_screen(session, nowhere, Charset::ascii);
    for (int hints = 0; hints < 200 && session.status() == Status::playing; ++hints) {
      const std::size_t turn = session.turn();
      controller->press('H');
      controller->press(enter_key);
      const bool is_aiming =
          test::plain_text(controller->draw()).find("Enter shoot") != std::string::npos;
      controller->press(is_aiming ? enter_key : '\0');
      REQUIRE(session.turn() > turn);
    }
    CHECK(session.puzzle_result()->solved);
    CHECK(session.puzzle_result()->gambles == 0);
  }
}

TEST_CASE("a puzzle's screen shows nothing that the player has not perceived") {
  AtPuzzle one{"S---o---o---P\n        |\nEDO-r---o---o"};
  AtPuzzle other{"S---o---o---r\n        |   |\nEDO-o---P---o"};
  CHECK(one.shown() == other.shown());
  one.type("e");
  other.type("e");
  CHECK(one.shown() == other.shown());
}

}  // namespace dungeon::screen
