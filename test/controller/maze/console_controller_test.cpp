#include <array>
#include <sstream>
#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"
#include "maze/maze_words.hpp"

namespace dungeon {
namespace {

/// Accepts everything, and notes what it was asked to do.
struct MockDungeon : Dungeon {
  Location start_location() const override { return peek(); }
  Location end_location() const override { return peek(); }
  Location current_location() const override { return here; }
  std::vector<Move> available_moves() const override { return {Move::west, Move::north}; }
  Player player() const override { return carried; }
  Smell smell() const override { return Smell::faint; }
  Status status() const override { return Status::playing; }

  Result<MoveOutcome> move_player(Move way) override {
    return note(maze::Walk{way}, MoveOutcome::moved);
  }
  Result<Hoard> pick_treasure() override { return note(maze::PickTreasure{}, Hoard{4, 0, 1}); }
  Result<int> pick_arrows() override { return note(maze::PickArrows{}, 1); }
  Result<ArrowHitOutcome> shoot(Move way, int distance) override {
    return note(maze::Shoot{way, distance}, ArrowHitOutcome::miss);
  }

  template <class Outcome>
  Outcome note(const maze::Action& action, Outcome outcome) {
    asked += maze::spell(action) + ';';
    return outcome;
  }
  static Location peek() {
    FAIL("the console must show only what the player perceives");
    return {};
  }

  Location here{0, 0, LocationKind::tunnel};
  Player carried{{}, 1};
  std::string asked;
};

std::string output_for(Dungeon& dungeon, const std::string& typed) {
  std::istringstream input{typed};
  std::ostringstream output;
  DungeonConsoleController{input, output}.play(dungeon);
  return output.str();
}

std::string asked_by(const std::string& typed) {
  MockDungeon mock;
  output_for(mock, typed);
  return mock.asked;
}

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("the console prints the fixed lines for any Dungeon") {
  MockDungeon mock;
  mock.here = {0, 0, LocationKind::cave, {4, 0, 1}, 1};
  mock.carried = {{9, 5, 0}, 0};
  CHECK(output_for(mock, "p t s n 1 q") ==
        "Welcome to the dungeons\n"
        "You can input N for North, E for East, S for South, W for West\n"
        "You are in a cave,\n"
        "There is a faint rancid smell somewhere near\n"
        "There is treasure here\n"
        "You find 4 sapphires 1 ruby\n"
        "There is 1 arrow here\n"
        "\n"
        "You can move in\n"
        "NORTH: N\n"
        "WEST: W\n"
        "\n"
        "What do you want to do? MOVE: M PICKUP: P QUIT: Q\n"
        "\n"
        "What to pick? Enter A for arrows or T for treasure\n"
        "\n"
        "You picked up 4 sapphires 1 ruby\n"
        "You now have the following treasure 9 sapphires 5 diamonds\n"
        "You have no arrows left\n"
        "\n"
        "What do you want to do? MOVE: M PICKUP: P QUIT: Q\n"
        "\n"
        "Where do you want to shoot?\n"
        "\n"
        "How far do you want to shoot? (1-5)\n"
        "\n"
        "Your arrow goes whistling through the dungeon and there's a clunk as it falls to the "
        "ground after hitting a cave wall\n"
        "You have no arrows left\n"
        "What do you want to do? MOVE: M PICKUP: P QUIT: Q\n");
}

TEST_CASE("letters, whole words, any case and any spacing mean the same") {
  const std::string expected = "move north;pickup arrows;shoot east 2;pickup treasure;move south;";
  CHECK(asked_by("M N P A S E 2 P T M S Q M N") == expected);
  CHECK(asked_by("\xEF\xBB\xBFm\r\nn\r\np\ta\n\n\ns e 2 p t m s") == expected);
  CHECK(asked_by("GO North take ARROWS Shoot east 2 pickup treasure south exit north") == expected);
}

TEST_CASE("mistakes and commands that only show something ask nothing of the dungeon") {
  CHECK(asked_by("n e w dance 7 look inventory help \xFF\x1B").empty());
  CHECK(asked_by("m q s q s n q p q m exit north") == "move north;");
  CHECK(asked_by("m up 3 w s x s 0 6 -1 1.5 11 5 p gold a") ==
        "move west;shoot south 5;pickup arrows;");
}

TEST_CASE("a shot's distance and direction come in either order") {
  CHECK(asked_by("S 2 N  S 1 E") == "shoot north 2;shoot east 1;");
  CHECK(asked_by("shoot 3 to the south s s 1 east") == "shoot south 3;shoot south 1;move east;");
}

TEST_CASE("a question that a slip has left open takes no words of the next command") {
  for (const std::string slip : {"P gold", "M up", "S x", "S x 4", "S N 9", "S 7 x"}) {
    for (const char* gap : {" ", "\n"}) {
      CAPTURE(slip);
      CHECK(asked_by(slip + gap + "M N") == "move north;");
      CHECK(asked_by(slip + gap + "S E 2") == "shoot east 2;");
      CHECK(asked_by(slip + gap + "S 1 W  P A") == "shoot west 1;pickup arrows;");
    }
  }
  CHECK(asked_by("P gold north") == "move north;");
  CHECK(asked_by("M up S  M N") == "move south;move north;");
  CHECK(asked_by("M up S\nS E 2") == "move south;shoot east 2;");
  CHECK(asked_by("S N north 2") == "shoot north 2;");
}

TEST_CASE("a gem that is here names the treasure, and all takes both kinds") {
  const auto taken_by = [](const std::string& typed) {
    MockDungeon mock;
    mock.here = {0, 0, LocationKind::cave, {4, 0, 1}, 1};
    output_for(mock, typed + " M N");
    return mock.asked;
  };
  for (const char* typed : {"P ruby", "take rubies", "P R", "P S", "take all the sapphires"}) {
    CHECK(taken_by(typed) == "pickup treasure;move north;");
  }
  CHECK(taken_by("P D") == "move north;");
  CHECK(taken_by("take all") == "pickup arrows;pickup treasure;move north;");
  CHECK(taken_by("pick up all. s e 1") == "pickup arrows;pickup treasure;shoot east 1;move north;");
  CHECK(taken_by("take all the arrows") == "pickup arrows;move north;");
  CHECK(asked_by("take all P ruby") == "pickup treasure;");
}

TEST_CASE("i and l are inventory and look") {
  MockDungeon mock;
  CHECK(output_for(mock, "i L") == output_for(mock, "inventory look"));
}

TEST_CASE("a script in UTF-16 is refused once, and nothing is played") {
  using namespace std::string_literals;
  for (const std::string& script : {"\xFF\xFEm\0 \0n\0"s, "\xFE\xFF\0m\0 \0n"s, "m\0 \0n\0"s}) {
    MockDungeon mock;
    CHECK_THROWS_WITH_AS(output_for(mock, script), doctest::Contains("not UTF-8"), Error);
    CHECK(mock.asked.empty());
  }
}

TEST_CASE("output that fails stops the game at once, even behind a buffer, and is reported") {
  struct FullDisk : std::streambuf {
    FullDisk() { setp(room.begin(), room.end()); }
    int sync() override { return -1; }
    std::array<char, 4096> room{};
  } disk;
  std::istringstream input{"m e m w"};
  std::ostream output{&disk};
  auto model = DungeonModel::from_drawing("S---o---o---EO");
  CHECK_THROWS_AS(DungeonConsoleController(input, output).play(model), std::ios_base::failure);
  CHECK(model.status() == Status::playing);
  CHECK(model.current_location() == model.start_location());
}

TEST_CASE("a session at the same controller has the aids, and the added commands too") {
  std::istringstream input{"hint stride stride undo map"};
  std::ostringstream output;
  DungeonConsoleController controller{input, output};
  controller.add_command({{"stride"}, "", [](DungeonCommandContext& game) {
                            game.move_player(game.dungeon().available_moves().front());
                          }});
  DungeonSession session = DungeonSession::start({{}, 42}).value();
  controller.play(session);
  CHECK(session.turn() == 1);
  CHECK(has(output.str(), "Hint: "));
  CHECK(has(output.str(), explored_map_text(session.explored())));
  MockDungeon mock;
  CHECK(has(output_for(mock, "undo"), "'undo' is not a command"));
}

TEST_CASE("a hunt at the controller takes a shot from where it is told to") {
  DungeonSession hunt = DungeonSession::puzzle(guided_hunt).value();
  std::istringstream input{"explore travel b3 travel c4  shoot east 1 from b3"};
  std::ostringstream output;
  DungeonConsoleController{input, output}.play(hunt);
  CHECK(hunt.explored().find({2, 2})->guarded == Move::west);
}

TEST_CASE("a command may be a sentence, and is asked no more for its small words") {
  const std::string sentences = "Pick up the arrows. Go to the north, shoot to the east 2. south!";
  CHECK(asked_by(sentences) == "pickup arrows;move north;shoot east 2;move south;");
  MockDungeon mock;
  CHECK(output_for(mock, sentences) == output_for(mock, "p a m n s e 2 south"));
}

TEST_CASE("a huge word is skipped at every question, and is not echoed") {
  const std::string huge = ' ' + std::string(200'000, 'm') + ' ';
  MockDungeon mock;
  const std::string output = output_for(mock, huge + "s" + huge + "n" + huge + "1");
  CHECK(mock.asked == "shoot north 1;");
  CHECK(has(output, "64 KiB"));
  CHECK(output.size() < 2000);
}

TEST_CASE("input cut off anywhere is a quit that prints nothing more") {
  const std::string typed = "m n p a s w 2 look";
  MockDungeon whole;
  const std::string everything = output_for(whole, typed);
  for (std::size_t length = 0; length < typed.find("look"); ++length) {
    MockDungeon mock;
    CHECK(everything.starts_with(output_for(mock, typed.substr(0, length))));
    CHECK(whole.asked.starts_with(mock.asked));
  }
}

TEST_CASE("a quit reaches the model, and an ended game shows its end") {
  auto model = DungeonModel::from_drawing("S---EO");
  auto doomed = model;
  output_for(model, "q");
  CHECK(model.status() == Status::quit);
  CHECK(output_for(model, "m e").empty());
  doomed.move_player(Move::east);
  CHECK(output_for(doomed, "m w").starts_with("You were killed."));
}

TEST_CASE("a program adds a command and a synonym from outside") {
  std::istringstream input{"WANDER e loot dig treasure help dig"};
  std::ostringstream output;
  DungeonConsoleController controller{input, output};
  controller.add_synonym("Wander", "move");
  controller.add_command(
      {{"loot"}, "take everything", [](DungeonCommandContext& game) {
         CHECK(std::get<int>(game.pick_arrows()) == 2);
         CHECK(std::get<Refusal>(game.pick_treasure()) == Refusal::no_treasure_here);
         CHECK(std::get<ArrowHitOutcome>(game.shoot(Move::east, 1)) == ArrowHitOutcome::injured);
         CHECK(std::get<MoveOutcome>(game.move_player(Move::west)) == MoveOutcome::moved);
       }});
  controller.add_command({{"dig"}, "", [](DungeonCommandContext& game) {
                            game.say("Arrows: " + std::to_string(game.dungeon().player().arrows()));
                            if (const auto what = game.ask("For what?")) {
                              game.say("No " + *what);
                            }
                          }});
  auto model = DungeonModel::from_drawing("S---2---EO");
  controller.play(model);

  CHECK(has(output.str(), "You have picked up 2 arrows\n"));
  CHECK(has(output.str(), "\nArrows: 4\n\nFor what?\n\nNo treasure\n\nWhat do you want"));
  CHECK(has(output.str(), "m, move, go, wander"));
  CHECK(has(output.str(), "take everything"));
  CHECK(output.str().ends_with("For what?\n"));

  CHECK_THROWS_AS(controller.add_synonym("x", "nothing"), std::invalid_argument);
  CHECK_THROWS_AS(controller.add_synonym("two words", "move"), std::invalid_argument);
  CHECK_THROWS_AS(controller.add_command({{"x"}, "", {}}), std::invalid_argument);
}

TEST_CASE("an added command learns what came of each action") {
  std::istringstream input{"charge"};
  std::ostringstream output;
  DungeonConsoleController controller{input, output};
  controller.add_command(
      {{"charge"}, "", [](DungeonCommandContext& game) {
         CHECK(std::get<Hoard>(game.pick_treasure()) == Hoard{.rubies = 1});
         CHECK(std::get<MoveOutcome>(game.move_player(Move::east)) == MoveOutcome::escaped);
         CHECK(std::get<MoveOutcome>(game.move_player(Move::east)) == MoveOutcome::eaten);
         CHECK(std::get<Refusal>(game.move_player(Move::east)) == Refusal::game_over);
       }});
  auto model = DungeonModel::from_drawing("Sr--I---EO\n    |\n    o", {true});
  controller.play(model);
  CHECK(model.status() == Status::lost);
}

TEST_CASE("a moved controller keeps its commands, whose questions skip a word that is too long") {
  std::istringstream input{"name " + std::string(70'000, 'x') + " Sting"};
  std::ostringstream output;
  std::optional<std::string> name;
  DungeonConsoleController first{input, output};
  first.add_command({{"name"}, "", [&](DungeonCommandContext& game) { name = game.ask("What?"); }});
  DungeonConsoleController second{std::move(first)};
  first = std::move(second);
  auto model = DungeonModel::from_drawing("S---EO");
  first.play(model);
  CHECK(name == "Sting");
  CHECK(has(output.str(), "64 KiB"));
}

TEST_CASE("input that fails ends the game as a quit") {
  struct Broken : std::streambuf {
    int underflow() override { throw std::ios_base::failure{"unplugged"}; }
  } broken;
  std::istream input{&broken};
  std::ostringstream output;
  auto model = DungeonModel::from_drawing("S---EO");
  DungeonConsoleController{input, output}.play(model);
  CHECK(model.status() == Status::quit);
}

}  // namespace dungeon
