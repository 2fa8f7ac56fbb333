#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "session/adventure_state.hpp"

// Dead ends, causes and fixes are held to a player who types every line in every state.

namespace dungeon {
namespace {

using Cause = WorldFinding::Cause;

/// A loft above a cellar with a locked way out. The key may be the porter's to give.
struct CellarWorld {
  explicit CellarWorld(std::uint32_t seed) {
    std::mt19937 random{seed};
    const auto one_in = [&](unsigned odds) { return random() % odds == 0; };
    const std::string key =
        !one_in(4) ? R"("key")" : R"({"name": "porter", "kind": "character", "items": "key",
        "on": {"talk to": {"once": true, "then": "Key?", "replies": [
          {"reply": "Gladly", "then": {"give": "key"}}, {"reply": "Never", "then": "Oh."}]}}})";
    items.at(random() % 3).push_back(key);
    if (one_in(3)) {
      items.at(1 + (random() % 2))
          .emplace_back(R"({"name": "drain", "kind": "container", "fixedInPlace": true})");
    } else if (is_dark = one_in(2); is_dark && !one_in(4)) {
      items.at(random() % 2)
          .emplace_back(R"({"name": "lamp", "givesLight": true, "switchedOn": true})");
    }
    has_way_up = one_in(2);
    exit_is_in_loft = one_in(2);
    turns = one_in(3) ? 2 + static_cast<int>(random() % 5) : 0;
  }

  World load() const {
    const auto out =
        R"({"directionName": "out", "room": "Street", "enabled": false, "validKeyNames": "key"},)";
    const std::string text = fmt::format(
        R"({{"formatVersion": 3, "startingRoom": "Loft", "endingRoom": "Street", "player": {{"items": [{}]}},
        "timers": [{{"name": "tide", "turns": {}, "running": {}, "onEnd": {{"then": {{"lose": true}}}}}}],
        "on": {{"take *": {{"if": {}, "refuse": "Too deep."}}}},
        "rooms": [{{"name": "Loft", "items": [{}], "directions": [{} {{"directionName": "down", "room": "Cellar", "back": {}}}]}},
                  {{"name": "Cellar", "dark": {}, "items": [{}], "directions": [{}]}}, {{"name": "Street"}}]}})",
        fmt::join(items[0], ","), std::max(turns, 1), turns > 0,
        has("drain") ? R"({"item": "*", "in": "drain"})" : R"({"inRoom": "Street"})",
        fmt::join(items[1], ","), exit_is_in_loft ? out : "", has_way_up, is_dark,
        fmt::join(items[2], ","), exit_is_in_loft ? "" : out);
    const LoadedWorld loaded = load_world(text);
    REQUIRE_MESSAGE(loaded.world, text, loaded.diagnostics.back().message);
    return *loaded.world;
  }

  bool has(const std::string& word) const {
    return std::ranges::any_of(items, [&](const auto& list) {
      return fmt::to_string(fmt::join(list, "")).find(word) != std::string::npos;
    });
  }

  /// Held, in the loft, and in the cellar.
  std::vector<std::vector<std::string>> items{3};
  bool is_dark = false;
  bool has_way_up = false;
  bool exit_is_in_loft = false;
  int turns = 0;
};

class Typist {
 public:
  Typist(const World& world, const std::vector<std::string>& route) : game_{world} {
    for (const std::string& line : route) {
      REQUIRE_MESSAGE(player_.answer(line).ok, line);
    }
    REQUIRE(game_.status() == Status::playing);
  }

  bool can_win() {
    if (game_.status() != Status::playing || !seen_.insert(state()).second) {
      return game_.status() == Status::won;
    }
    const std::size_t turn = game_.turn();
    for (const char* line :
         {"out", "use key with out", "take key", "gladly", "talk to porter", "down", "up",
          "take lamp", "switch on lamp", "switch off lamp", "drop lamp", "drop key",
          "put key in drain", "take key from drain", "never", "wait"}) {
      player_.answer(line);
      if (game_.turn() > turn && can_win()) {
        return true;
      }
      while (game_.turn() > turn) {
        game_.undo();
      }
    }
    return false;
  }

 private:
  std::vector<std::int64_t> state() const {
    const adventure::State& game = engine_of(game_);
    std::vector<std::int64_t> parts{game.room()};
    for (adventure::ItemId item = 0; item < game.definition().items.size(); ++item) {
      parts.push_back(game.items().location(item));
    }
    for (adventure::VariableId id = 0; id < game.definition().variables.size(); ++id) {
      parts.push_back(game.value(id));
    }
    return parts;
  }

  AdventureSession game_;
  Interpreter player_{game_};
  std::set<std::vector<std::int64_t>> seen_;
};

/// Does as an author would who had read the findings. False if one of them says to open a lock.
bool mend(CellarWorld& cellar, const std::vector<WorldFinding>& findings) {
  for (const WorldFinding& finding : findings) {
    if (finding.code != WorldFinding::Code::cannot_be_won) {
      continue;
    }
    REQUIRE(finding.line > 0);
    if (const auto* fix = std::get_if<AddExit>(&finding.fix)) {
      CHECK(fix->exit.room + ' ' + fix->exit.direction + ' ' + fix->exit.to.value() ==
            "Cellar up Loft");
      cellar.has_way_up = true;
    } else if (const auto* more = std::get_if<SetTurns>(&finding.fix)) {
      cellar.turns = more->turns - 1;
      CHECK_FALSE(Typist{cellar.load(), {}}.can_win());
      cellar.turns = more->turns;
    } else if (finding.cause == Cause::dark) {
      cellar.is_dark = false;
    } else {
      return false;
    }
  }
  return true;
}

TEST_CASE("dead ends, and the causes of a world that cannot be won, are true of typed lines") {
  std::map<Cause, int> dead_ends;
  std::map<Cause, int> mended;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    CellarWorld cellar{seed};
    const World world = cellar.load();
    const WorldReport report = check_world(world);
    const bool can_win = Typist{world, {}}.can_win();
    REQUIRE(report.solution.verdict == (can_win ? Verdict::winnable : Verdict::unwinnable));
    if (!can_win && mend(cellar, report.findings)) {
      CHECK(Typist{cellar.load(), {}}.can_win());
      ++mended[report.findings.back().cause];
    }
    for (const WorldFinding& finding : report.findings) {
      if (finding.code == WorldFinding::Code::dead_end) {
        auto route = spell_walkthrough(AdventureSession{world},
                                       report.stuck_places.at(finding.number).route);
        CHECK_FALSE(Typist{world, route}.can_win());
        route.pop_back();
        CHECK(Typist{world, route}.can_win());
        ++dead_ends[finding.cause];
      }
    }
  }
  for (const Cause cause : {Cause::no_way_back, Cause::left_behind, Cause::put_down, Cause::dark,
                            Cause::fatal_action}) {
    CHECK_MESSAGE(dead_ends[cause] > 0, static_cast<int>(cause));
  }
  for (const Cause cause : {Cause::no_way_back, Cause::too_little_time, Cause::dark}) {
    CHECK_MESSAGE(mended[cause] > 0, static_cast<int>(cause));
  }
}

}  // namespace
}  // namespace dungeon
