#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/interpreter.hpp"

// What `check` proves is held to what a player can type. Nothing here asks the model for its moves.

namespace dungeon {
namespace {

using TypedLines = std::vector<std::string>;

World world_in_one_room(const std::string& items, const std::string& more) {
  const std::string text = fmt::format(
      R"({{"formatVersion": 2, "startingRoom": "Hall", {} "rooms": [{{"name": "Hall", "items": [{}]}}]}})",
      more, items);
  const LoadedWorld loaded = load_world(text);
  REQUIRE_MESSAGE(loaded.world, text, loaded.diagnostics.back().message);
  return *loaded.world;
}

std::string refusing_phrases(const TypedLines& phrases) {
  return fmt::format(R"("customActions": [{{"phrases": ["{}"], "cases": {{"refuse": "No."}}}}],)",
                     fmt::join(phrases, R"(", ")"));
}

/// Twins, topics and tools, with phrases that hide some of the plain ways to use them.
World random_tangled_world(std::uint32_t seed) {
  std::mt19937 random{seed};
  const auto one_of = [&](const TypedLines& choices) { return choices[random() % choices.size()]; };
  TypedLines cases;
  for (int count = 0; count < 5; ++count) {
    cases.push_back(
        one_of({R"({"then": {"setFlag": "ready"}})", R"({"then": {"setFlag": "cursed"}})",
                R"({"if": {"flag": "ready"}, "then": {"win": true}})",
                R"({"if": {"not": {"flag": "cursed"}}, "then": {"win": true}})", R"("Hm.")",
                R"("Hm.")", R"("Hm.")"}));
  }
  TypedLines hidden{"sing loudly"};
  for (const char* phrase : {"attack troll", "ask troll about storm", "tell troll about storm",
                             "rub key", "take gem", "attack troll with key"}) {
    if (random() % 3 != 0) {
      hidden.emplace_back(phrase);
    }
  }
  return world_in_one_room(
      fmt::format(
          R"({{"name": "troll", "kind": "character", "on": {{"attack": {}}}, "topics": {{"storm": {}}}}},
                     "key", {{"name": "key", "on": {{"rub": {}}}, "after": {{"take": {}}}}},
                     {{"name": "box", "fixedInPlace": true, "items": {{"name": "gem", "on": {{"take": {}}}}}}})",
          cases[0], cases[1], cases[2], cases[3], cases[4]),
      refusing_phrases(hidden) +
          R"("on": {"pray": {"if": [{"flag": "ready"}, {"flag": "cursed"}], "then": {"win": true}}},)");
}

TypedLines lines_to_try() {
  TypedLines lines{"pray", "ask troll about storm", "ask troll about the big storm",
                   "take gem from box", "rub key"};
  for (const char* thing : {"key", "#2", "#3", "gem", "box", "troll"}) {
    for (const char* start :
         {"take", "rub", "attack", "attack troll with", "rub key with", "rub #3 with"}) {
      lines.push_back(fmt::format("{} {}", start, thing));
    }
  }
  return lines;
}

/// Whether typing wins in at most so many turns.
bool typing_wins(AdventureSession& game, Interpreter& player, std::size_t turns) {
  static const TypedLines lines = lines_to_try();
  const std::size_t before = game.turn();
  for (const std::string& line : lines) {
    player.answer(line);
    const std::size_t taken = game.turn() - before;
    const bool wins = taken > 0 && taken <= turns &&
                      (game.status() == Status::won ||
                       (taken < turns && typing_wins(game, player, turns - taken)));
    while (game.turn() > before) {
      game.undo();
    }
    if (wins) {
      return true;
    }
  }
  return false;
}

AdventureSession after_typing(const World& world, const TypedLines& lines) {
  AdventureSession game{world};
  Interpreter player{game};
  for (const std::string& line : lines) {
    REQUIRE_MESSAGE(player.answer(line).ok, line);
  }
  REQUIRE(game.turn() == lines.size());
  return game;
}

/// The win, once it has been typed back.
TypedLines typed_win(const World& world) {
  const AdventureSolution win = check_world(world).solution;
  REQUIRE(win.par());
  TypedLines lines = spell_walkthrough(AdventureSession{world}, win.actions);
  CHECK(after_typing(world, lines).status() == Status::won);
  return lines;
}

TEST_CASE("what is proved of tangled worlds is true of typed lines") {
  int lost = 0;
  int won_by_detour = 0;
  int dead_ends = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const World world = random_tangled_world(seed);
    const WorldReport report = check_world(world);
    AdventureSession game{world};
    Interpreter player{game};
    for (const std::string& line : player.actions()) {
      after_typing(world, {line});
    }
    if (report.solution.verdict == Verdict::unwinnable) {
      CHECK_FALSE(typing_wins(game, player, 2));
      ++lost;
      continue;
    }
    const TypedLines win = typed_win(world);
    CHECK_FALSE(typing_wins(game, player, std::min<std::size_t>(win.size() - 1, 2)));
    const std::string whole = fmt::to_string(fmt::join(win, " "));
    won_by_detour += whole.find(" with ") != std::string::npos ||
                             whole.find(" from ") != std::string::npos || whole.ends_with("please")
                         ? 1
                         : 0;
    for (const StuckPlace& place : report.stuck_places) {
      const AdventureSession stuck = after_typing(world, spell_walkthrough(game, place.route));
      CHECK(stuck.solve().verdict == Verdict::unwinnable);
      ++dead_ends;
    }
  }
  CHECK(lost >= 5);
  CHECK(won_by_detour >= 10);
  CHECK(dead_ends >= 5);
}

TEST_CASE("a phrase does not hide a response from one who uses a tool, more words or a holder") {
  const std::string wins = R"({"then": {"win": true}})";
  CHECK(typed_win(world_in_one_room(
            R"({"name": "ogre", "fixedInPlace": true, "on": {"attack": )" + wins + R"(}}, "axe")",
            refusing_phrases({"attack ogre"}))) == TypedLines{"take axe", "attack ogre with axe"});
  CHECK(typed_win(world_in_one_room(R"({"name": "atlas", "topics": {"reefs": )" + wins + "}}",
                                    refusing_phrases({"consult atlas about reefs"}))) ==
        TypedLines{"consult atlas about reefs please"});
  CHECK(typed_win(world_in_one_room(
            R"({"name": "jar", "items": {"name": "bean", "on": {"take": )" + wins + "}}}",
            refusing_phrases({"take bean"}))) == TypedLines{"take bean from jar"});
}

TEST_CASE("a thing can be taken from what holds nothing, if a response says so") {
  CHECK(typed_win(world_in_one_room(
            R"({"name": "anvil", "on": {"take blade from it": {"then": {"win": true}}}}, "blade")",
            "")) == TypedLines{"take blade from anvil"});
}

TEST_CASE("the route in a warning tells twins apart") {
  const World world = world_in_one_room(
      R"("ring", {"name": "ring", "after": {"take": {"then": {"setFlag": "bound"}}}})",
      R"("on": {"sing": {"if": {"not": {"flag": "bound"}}, "then": {"win": true}}},)");
  const std::string message = check_world(world).warnings.at(0).message;
  const std::string line = message.substr(message.find("after ") + 6);
  CHECK(after_typing(world, {line}).solve().verdict == Verdict::unwinnable);
}

}  // namespace
}  // namespace dungeon
