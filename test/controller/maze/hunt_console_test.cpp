// The guided hunt, played by typed lines.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "dungeon/dungeon.hpp"
#include "support/files.hpp"

namespace dungeon {
namespace {

using Lines = std::initializer_list<std::string_view>;

struct GuidedHunt {
  explicit GuidedHunt(Lines first = {}) {
    for (const std::string_view line : first) {
      REQUIRE(interpreter.answer(line).ok);
    }
  }

  nlohmann::json send(std::string_view line) {
    return nlohmann::json::parse(interpreter.json(interpreter.answer(line)));
  }

  std::string transcript_of(Lines lines) {
    std::string text;
    for (const std::string_view line : lines) {
      text += "> " + std::string{line} + '\n' + interpreter.answer(line).text + '\n';
    }
    return text;
  }

  DungeonSession session = DungeonSession::puzzle(guided_hunt).value();
  Interpreter interpreter{session};
};

const Lines to_the_first_shot{"explore", "travel b3", "travel c4", "explore"};
const Lines to_the_finale{"travel b2", "shoot east 1 from b3", "shoot north 1 from c4",
                          "explore",   "shoot east 1 from a1", "shoot north 1 from b2",
                          "explore"};

}  // namespace

TEST_CASE("the guided hunt, with its slips, hints and reviews, prints its transcript") {
  GuidedHunt hunt;
  std::string text = hunt.interpreter.opening().text + '\n';
  text += hunt.transcript_of({"hint",
                              "explore",
                              "map",
                              "hint",
                              "hint",
                              "hint",
                              "travel a4",
                              "undo",
                              "travel b3",
                              "travel c4",
                              "explore",
                              "inspect c5",
                              "inspect z9",
                              "shoot north 1 from c5",
                              "undo",
                              "travel d5",
                              "undo",
                              "mark c3 otyugh",
                              "shoot east 1 from c2",
                              "shoot south 3 from b3",
                              "shoot east 1 from b3",
                              "shoot east 1",
                              "map",
                              "hint",
                              "hint",
                              "shoot north 1 from 3 2"});
  test::check_against_file(text, "test/transcripts/hunt/guided.out");
}

TEST_CASE("a hunt won by reasoning has three stars, and tells the style of each kill") {
  GuidedHunt hunt{to_the_first_shot};
  hunt.transcript_of(to_the_finale);
  CHECK(hunt.send("shoot east 1 from c2")["ok"] == true);
  const nlohmann::json end = hunt.send("shoot east 2 from c5");
  CHECK(end["status"] == "won");
  CHECK(end["events"].back()["type"] == "won");
  CHECK(end["result"]["stars"] == 3);
  PuzzleResult shared = hunt.session.puzzle_result().value();
  shared.name.number = 12;
  CHECK(find_game(maze::share_text(shared, Charset::ascii)).value().deal.puzzle == shared.name);
  CHECK(end["result"]["kills"] == nlohmann::json{"straight", "straight", "crooked"});
  CHECK(maze::share_text(hunt.session.puzzle_result().value()) ==
        "Dungeon: Guided hunt\n★★★ Solved\nKills: → → ↱ (→ straight, ↱ crooked)\nWith no hints, no "
        "gambles and no deaths or "
        "misses\n");
}

TEST_CASE("a lucky shot is a gamble, and a miss is a death that marks the next kill") {
  GuidedHunt hunt{to_the_first_shot};
  const nlohmann::json miss = hunt.send("shoot north 1 from c5");
  CHECK(miss["status"] == "lost");
  CHECK(miss["death"]["cause"] == "miss");
  CHECK(miss["death"]["foresight"] == "proved");
  REQUIRE(hunt.session.undo());
  CHECK(hunt.send("shoot east 2 from c5")["events"].back()["outcome"] == "injured");
  hunt.transcript_of({"shoot east 1 from b3", "shoot north 1 from c4"});
  const PuzzleResult result = hunt.session.puzzle_result().value();
  CHECK(result.gambles == 2);
  CHECK(result.deaths == 1);
  CHECK(result.kills == std::vector{KillStyle::after_a_miss});
}

TEST_CASE("a shot from afar is one undo, and takes no step if it is refused") {
  GuidedHunt hunt{to_the_first_shot};
  const DungeonMap before = hunt.session.explored();
  CHECK(hunt.send("shoot south 3 from b3")["events"][0]["reason"] == "arrow_would_fall");
  CHECK(hunt.session.explored() == before);
  const nlohmann::json hit = hunt.send("shoot east 1 from b3");
  CHECK(hit["observation"]["guarded"] == R"([{"row": 2, "column": 2, "side": "west"}])"_json);
  CHECK(hit["observation"]["passages"][0][0] == "SE");
  CHECK(hunt.send("shoot east 1")["ok"] == false);
  hunt.send("undo");
  CHECK(hunt.session.explored() == before);
}

TEST_CASE("the three presses of a hint count as one, and only the last has a command") {
  GuidedHunt hunt{"explore"};
  CHECK(hunt.send("hint")["hint"]["place"].is_null());
  CHECK(hunt.send("hint")["hint"]["command"].is_null());
  const nlohmann::json last = hunt.send("hint")["hint"];
  CHECK(last["stage"] == "action");
  CHECK(hunt.session.puzzle_result()->hints == 1);
  CHECK(hunt.send(last["command"].get<std::string>())["ok"] == true);
}

TEST_CASE("a board explores unasked, and its undo goes back to where thought was needed") {
  GuidedHunt typed{"explore", "travel b3", "explore"};
  DungeonSession board = typed.session.same_game();
  maze::open_board(board);
  const DungeonMap opening = board.explored();
  maze::carry_out_on_board(board, dungeon_command::Travel{{2, 1}});
  CHECK(board.explored() == typed.session.explored());
  for (DungeonSession* session : {&board, &typed.session}) {
    CHECK(maze::is_accepted(maze::carry_out_on_board(*session, dungeon_command::Undo{})));
    CHECK_FALSE(maze::is_accepted(maze::carry_out_on_board(*session, dungeon_command::Undo{})));
    CHECK(session->explored() == opening);
  }
}

TEST_CASE("a kill lifts the mark on its lair, which would bar the way") {
  GuidedHunt hunt{to_the_first_shot};
  hunt.transcript_of(
      {"mark c3 otyugh", "shoot east 1 from b3", "shoot north 1 from c4", "explore"});
  CHECK(hunt.session.explored().find({2, 2})->visited);
}

TEST_CASE("a screen reader hears of the places that can be entered before the rest of the map") {
  const std::string words = maze::map_in_words(GuidedHunt{"explore"}.session.explored());
  CHECK(words.find("b3: lair open north, south, east and west; not visited.") < words.find("b4: "));
  CHECK(words.find("The rest of the map:\na1: tunnel open south and east") != std::string::npos);
}

TEST_CASE("a guess that fails is answered with the step that there was to take") {
  GuidedHunt hunt{to_the_first_shot};
  hunt.send("shoot east 1 from b3");
  const nlohmann::json miss = hunt.send("shoot east 3 from c5");
  CHECK(miss["death"]["foresight"] == "needless_risk");
  CHECK(maze::explain(hunt.session.death_review().value()) ==
        "This could have been avoided: nothing proved that c2 held an Otyugh, but the Otyugh at c3 "
        "could be hit by shooting north from c4.");
}

TEST_CASE("a seed that is no hunt is refused") {
  Deal deal = GuidedHunt{}.session.origin();
  deal.seed = 0;
  CHECK_FALSE(DungeonSession::start(deal));
}

}  // namespace dungeon
