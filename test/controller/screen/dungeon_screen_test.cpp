#include <doctest/doctest.h>

#include "dungeon/controller/screen.hpp"
#include "maze/building/drawing.hpp"
#include "session/dungeon_state.hpp"
#include "support/canvas_text.hpp"

namespace dungeon::screen {
namespace {

constexpr std::string_view small_dungeon =
    "    o\n"
    "    |\n"
    "S2r-o---EO\n"
    "    |\n"
    "    o";

struct AtScreen : Storage {
  explicit AtScreen(std::string_view drawing = small_dungeon, std::vector<bool> escapes = {})
      : session{session_in(maze::read_drawing(drawing, std::move(escapes)), Deal{})} {}

  std::optional<NextGame> type(std::string_view keys) const {
    std::optional<NextGame> next;
    for (const char key : keys) {
      REQUIRE_FALSE(next);
      next = controller->press(key);
    }
    return next;
  }

  std::string shown() const { return test::plain_text(controller->draw()); }
  bool shows(std::string_view words) const { return shown().find(words) != std::string::npos; }
  Player player() const { return session.observe().player; }
  std::pair<int, int> place() const {
    const Location here = session.observe().here;
    return {here.row(), here.column()};
  }

  Expected<std::string> save_as(std::string_view name) override {
    saved_as.emplace_back(name);
    return name == "/" ? Expected<std::string>{Error{"it is a folder"}} : std::string{name};
  }

  DungeonSession session;
  std::vector<std::string> saved_as;
  std::unique_ptr<Screen> controller = open_screen(session, *this, Charset::unicode);
};

}  // namespace

TEST_CASE_FIXTURE(AtScreen, "the arrow keys and hjkl move") {
  for (const std::array<Key, 4>& keys : {std::array<Key, 4>{'l', 'k', 'j', 'h'},
                                         {Move::east, Move::north, Move::south, Move::west}}) {
    std::vector<std::pair<int, int>> places;
    for (const Key key : keys) {
      controller->press(key);
      places.push_back(place());
    }
    CHECK(places == std::vector<std::pair<int, int>>{{1, 1}, {0, 1}, {1, 1}, {1, 0}});
  }
  CHECK(shows("> You go west into a cave. There is a faint smell. You find 2 arrows"));
}

TEST_CASE_FIXTURE(AtScreen, "a and t pick up, and u takes back") {
  type("a");
  CHECK(player() == Player{{}, 5});
  type("t");
  CHECK(player() == Player{{.rubies = 1}, 5});
  CHECK(shows("Rubies      1"));
  type("uuu");
  CHECK(player() == Player{{}, 3});
  CHECK(shows("> There is no action to take back."));
}

TEST_CASE_FIXTURE(AtScreen, "a refusal says why and costs no turn") {
  type("k");
  CHECK(shows("> There is a wall that way"));
  type("lt");
  CHECK(shows("> There is no treasure here."));
  type("a");
  CHECK(shows("> There are no arrows here."));
  CHECK(session.turn() == 1);
}

TEST_CASE_FIXTURE(AtScreen, "a shot takes a direction and a distance, and waits for good ones") {
  type("sx1");
  CHECK(shows("> Where do you want to shoot?"));
  type("l06l");
  CHECK(shows("> How far east do you want to shoot? (1-5)"));
  CHECK(session.turn() == 0);
  type("2");
  CHECK(shows("> You hear a painful roar in the distance"));
  type("se1");
  CHECK(shows("> Your arrow goes whistling"));
  CHECK(player().arrows() == 1);
}

TEST_CASE_FIXTURE(AtScreen, "Esc or q cancels a shot") {
  CHECK_FALSE(type("s\x1Bslql"));
  CHECK(player().arrows() == 3);
  CHECK(place() == std::pair{1, 1});
}

TEST_CASE_FIXTURE(AtScreen, "with no arrows, the keys of a shot are not taken for a move") {
  type("sl1sl1sl1sl1");
  CHECK(shows("> You have no arrows to shoot."));
  CHECK(place() == std::pair{1, 0});
}

TEST_CASE_FIXTURE(AtScreen, "a win shows the whole map and the score, and is final") {
  type("Hlusl2sl2l");
  CHECK_FALSE(shows("E  end"));
  type("l");
  const std::string words =
      "You have escaped the mines of Moria\n"
      "You won in 4 actions (par is 4), with 1 hint and 1 undo.\n";
  CHECK(controller->closing_words() == words);
  CHECK(shows("You won in 4 actions"));
  CHECK(shows("E  end"));
  CHECK_FALSE(shows("u undo"));
  CHECK_FALSE(type("uatsH?S\n"));
  CHECK(session.status() == Status::won);
  CHECK(controller->closing_words() == words);
}

TEST_CASE("the score owns up to the map and to each hint after a resume too") {
  const auto model = DungeonModel::from_drawing(small_dungeon);
  AtScreen before;
  before.session = DungeonSession::from_model(model).value();
  before.type("Hllu");
  AtScreen after;
  after.session = std::get<DungeonSession>(restore(before.session.save(), model).value().game);
  after.type("sl1sl1l");
  CHECK(after.controller->closing_words().find("with 1 hint and") != std::string::npos);
  CHECK(after.shows("you were shown the whole map"));
}

TEST_CASE_FIXTURE(AtScreen, "a death can be undone, and then the score owns up to the map") {
  type("ll");
  CHECK(shows("> You were killed"));
  CHECK(shows("O  Otyugh"));
  CHECK(shows("u undo  r same dungeon again  n new dungeon  q quit"));
  type("u");
  CHECK_FALSE(shows("O  Otyugh"));
  CHECK(controller->closing_words().empty());
  type("sl1sl1l");
  CHECK(shows("On the way you were shown the whole map."));
  CHECK(session.result().saw_map);
}

TEST_CASE("the end offers the same dungeon, a new one, or to quit") {
  CHECK(AtScreen{}.type("llr") == NextGame::same_game);
  CHECK(AtScreen{}.type("lln") == NextGame::new_game);
  CHECK(AtScreen{}.type("llq") == NextGame::none);
  CHECK(AtScreen{}.type("rnq") == NextGame::none);
}

TEST_CASE("drafts are told, e explores, and m marks the next place") {
  AtScreen game{"S---o---o---P\n        |\n        o---EO"};
  game.type("e");
  CHECK(game.shows("> You take 2 steps. You feel a draft from 1 pit."));
  CHECK(game.shows("Draft 1"));
  game.type("mll");
  CHECK(game.shows("[p]"));
  CHECK(game.shows("> That place is marked as deadly"));
  game.type("mlmlmll");
  CHECK(game.shows("fall into a pit"));
  CHECK(game.shows("This could"));
  CHECK(game.shows("P  pit"));
}

TEST_CASE("an escape is told") {
  AtScreen game{"S---I---EO\n    |\n    o", {true}};
  game.type("l");
  CHECK(game.shows("> The injured Otyugh lunges at you and misses"));
}

TEST_CASE("a large map scrolls with the player, and by the keys once the game has ended") {
  AtScreen game{"S---o---o---o---o---o---o---o---o---o---EO"};
  game.type("lllllllll");
  CHECK(game.shows("@  you"));
  CHECK_FALSE(game.shows("S  start"));
  game.type("l");
  CHECK(game.shows("scroll"));
  game.type("hhhhhhhhhhhh");
  CHECK(game.shows("S  start"));
  CHECK_FALSE(game.shows("E  end"));
}

TEST_CASE("the screen shows nothing that the player has not perceived") {
  AtScreen one{"S---o---o---o---EO\n            |\n            r"};
  AtScreen other{"S---o---o---o---2\n            |\n            EO"};
  one.type("l");
  other.type("l");
  CHECK(one.shown() == other.shown());
}

TEST_CASE_FIXTURE(AtScreen, "the help scrolls in a small window, and any other key closes it") {
  controller->resize({40, 12});
  type("?k");
  CHECK(shows("arrow keys"));
  type(std::string(99, 'j'));
  CHECK(shows("time."));
  const std::string at_bottom = shown();
  type("k");
  CHECK(shown() != at_bottom);
  CHECK_FALSE(type("q"));
  CHECK(shows("Turn 0"));
}

TEST_CASE_FIXTURE(AtScreen, "S asks for a file to save to") {
  type("S\x7Fqué\x7Fit");
  CHECK(shows("> Save to: quit_"));
  type("\n");
  CHECK(shows("> Saved to 'quit'"));
  type("Sno\x1BS \nS/\n");
  CHECK(shows("> Not saved: it is a folder."));
  CHECK(saved_as == std::vector<std::string>{"quit", "/"});
}

TEST_CASE_FIXTURE(AtScreen, "once Caps Lock has shown, H and S do nothing without a yes") {
  type("LHH");
  CHECK(shows("> Caps Lock seems to be on. Turn it off for h, or press y to take a hint."));
  type("S");
  CHECK_FALSE(controller->is_taking_text());
  CHECK(place() == std::pair{1, 1});
  type("h");
  CHECK(place() == std::pair{1, 0});
  CHECK(session.result().hints == 0);

  type("LMH");
  CHECK_FALSE(shows("> Caps Lock"));
  type("HY");
  CHECK(session.result().hints == 1);
  type("S\x1B");
  CHECK_FALSE(controller->is_taking_text());
  type("hS");
  CHECK(controller->is_taking_text());
}

TEST_CASE_FIXTURE(AtScreen, "a notice joins the answer that it came with") {
  type("a");
  controller->show_notice("The disk is full.\n");
  CHECK(shows("> You have picked up 2 arrows."));
  CHECK(shows("> The disk is full."));
}

TEST_CASE_FIXTURE(AtScreen, "a window too small to show the game takes only q") {
  controller->resize({10, 3});
  CHECK(type("llq") == NextGame::none);
  CHECK(session.turn() == 0);
}

}  // namespace dungeon::screen
