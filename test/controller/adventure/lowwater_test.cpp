#include <sstream>

#include <doctest/doctest.h>

#include "controller/adventure/playing.hpp"
#include "support/files.hpp"

namespace dungeon::adventure {
namespace {

/// A walk along the winning transcript, with stops to try other things.
class LowWaterWalk {
 public:
  /// Plays on until this line would be next.
  void stop_before(const std::string& stop) {
    while (next_ != stop) {
      play_.type(next_);
      REQUIRE_MESSAGE(static_cast<bool>(std::getline(script_, next_)), stop);
    }
  }

  /// The answer, with whatever the line did taken back.
  std::string try_out(const std::string& line) {
    const auto turn = play_.session().turn();
    std::string text = play_.type(line);
    while (play_.session().turn() > turn) {
      play_.session().undo();
    }
    return text;
  }

  /// Each of the others must get the answer that the transcript's own line gets.
  void check_alike(const std::string& own, const std::vector<std::string>& others) {
    stop_before(own);
    const std::string expected = try_out(own);
    for (const std::string& line : others) {
      CHECK_MESSAGE(try_out(line) == expected, line);
    }
  }

 private:
  Playing play_{test::read_file("model/worlds/lowwater.json")};
  std::istringstream script_{test::read_file("test/transcripts/adventure/lowwater-win.in")};
  std::string next_;
};

}  // namespace

TEST_CASE("the right idea works in Low Water, however it is put") {
  LowWaterWalk walk;
  walk.check_alike("look up bell in logbook", {"look up bell", "read about the bell"});
  walk.check_alike("enter 1956", {"unlock locker with 1956"});
  CHECK(walk.try_out("unlock locker with 1957") == "That is not the right code.\n");
  walk.check_alike("x glint", {"dig", "search room"});
  walk.stop_before("give coin to postmistress");
  CHECK(walk.try_out("buy a stamp").starts_with("Mrs Garside bites your threepence"));
  walk.check_alike("lift board", {"pry up floorboard"});
  walk.check_alike("say 21", {"21", "say 21 to thrale", "thrale, 21", "tell thrale 21"});
  walk.stop_before("give barley to goose");
  for (const std::string line : {"feed goose", "scatter barley", "throw barley at goose"}) {
    CHECK_MESSAGE(walk.try_out(line).starts_with("The goose catches the bag"), line);
  }
  CHECK(walk.try_out("turn windlass") == "Turning the windlass gets you nowhere.\n");
  walk.check_alike("turn spindle with windlass",
                   {"turn windlass", "crank windlass", "wind windlass", "turn handle"});
  walk.check_alike("search silt", {"dig"});
  walk.check_alike("hang clapper in bell",
                   {"hang clapper", "hang clapper on hook", "put clapper on hook"});
  walk.stop_before("ring bell");
  CHECK(walk.try_out("ring bell. e. open chest. take chalice. s. w").find("takes the chalice") !=
        std::string::npos);
}

}  // namespace dungeon::adventure
