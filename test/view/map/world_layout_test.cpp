#include "dungeon/view/world_layout.hpp"

#include <algorithm>
#include <random>
#include <set>
#include <tuple>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/view/maps.hpp"
#include "map/adventure/layout/heading.hpp"

namespace dungeon::adventure {
namespace {

using LaidCell = WorldLayout::Cell;

/// Rooms "0", "1", ... whose exits lead anywhere, so most contradict each other. "knock" shows the
/// hidden ones.
World tangled_world(unsigned seed, unsigned rooms) {
  std::mt19937 random{seed};
  std::string listed;
  std::string reveals;
  for (unsigned room = 0; room < rooms; ++room) {
    std::string exits;
    for (const char* name : {"north", "south", "east", "west", "northeast", "southwest", "up",
                             "down", "in", "gate", "far west"}) {
      if (random() % 3 != 0) {
        continue;
      }
      const bool hidden = random() % 4 == 0;
      exits += fmt::format(R"({{"directionName": "{}", "room": "{}", "hidden": {}}},)", name,
                           random() % rooms, hidden);
      if (hidden) {
        reveals +=
            fmt::format(R"({{"revealExit": {{"room": "{}", "direction": "{}"}}}},)", room, name);
      }
    }
    listed += fmt::format(R"({{"name": "{}", "directions": [{}]}},)", room, exits);
  }
  return load_world(fmt::format(R"({{"formatVersion": 2, "startingRoom": "0", "endingRoom": "end",
      "rooms": [{} {{"name": "end"}}],
      "customActions": [{{"phrases": ["knock"], "cases": [{{"then": [{} "Rap."]}}]}}]}})",
                                listed, reveals))
      .world.value();
}

bool is_within(const WorldLayout::Box& box, int x, int y) {
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

bool crosses_a_room(const WorldLayout::Way& way, const WorldLayout& layout) {
  constexpr int samples = 24;
  for (std::size_t i = 1; i < way.path.size(); ++i) {
    const auto [from, to] = std::pair{way.path[i - 1], way.path[i]};
    for (int part = 0; part <= samples; ++part) {
      const int x = from.x + ((to.x - from.x) * part / samples);
      const int y = from.y + ((to.y - from.y) * part / samples);
      if (std::ranges::any_of(layout.rooms,
                              [&](const auto& room) { return is_within(room.box, x, y); })) {
        return true;
      }
    }
  }
  return false;
}

void check_readable(const WorldLayout& layout) {
  std::set<std::tuple<int, int, int>> cells;
  for (const WorldLayout::Room& room : layout.rooms) {
    CHECK(cells.emplace(room.cell.floor, room.cell.column, room.cell.row).second);
    const auto floor =
        std::ranges::find(layout.floors, room.cell.floor, &WorldLayout::Floor::number);
    REQUIRE(floor != layout.floors.end());
    CHECK(is_within(floor->box, room.box.x, room.box.y));
    CHECK(is_within(floor->box, room.box.x + room.box.width, room.box.y + room.box.height));
  }
  for (const WorldLayout::Way& way : layout.ways) {
    CHECK_FALSE(crosses_a_room(way, layout));
  }
}

std::vector<LaidCell> cells_of(const WorldLayout& layout) {
  std::vector<LaidCell> cells(layout.rooms.size());
  std::ranges::transform(layout.rooms, cells.begin(), &WorldLayout::Room::cell);
  return cells;
}

void check_bearing(const ExploredRoom& room, LaidCell from, LaidCell to) {
  const Heading heading = heading_of(room.reached_by);
  CHECK(to.floor == from.floor + heading.floors_up);
  if (const auto [east, south] = heading.bearing; heading.bearing.is_compass()) {
    const int steps = std::max(east * (to.column - from.column), south * (to.row - from.row));
    CHECK(steps > 0);
    CHECK(to == LaidCell{from.floor, from.column + (east * steps), from.row + (south * steps)});
  }
}

TEST_CASE("an exit's name gives its heading, however it is written") {
  CHECK(heading_of("North-East").bearing == Bearing{1, -1});
  CHECK(heading_of("south west").is_plain);
  CHECK(heading_of("the north gate").bearing == Bearing{0, -1});
  CHECK_FALSE(heading_of("the north gate").is_plain);
  CHECK(heading_of("Downstairs").floors_up == -1);
  CHECK_FALSE(heading_of("feast hall").bearing.is_compass());
}

TEST_CASE("a whole map keeps bearings and floors, and draws a way and its way back as one") {
  const WorldLayout layout =
      lay_out(load_world(R"({"startingRoom": "b", "endingRoom": "d", "rooms": [
    {"name": "a", "directions": [{"directionName": "east", "room": "b"}]},
    {"name": "b", "directions": [{"directionName": "west", "room": "a", "enabled": false},
                                 {"directionName": "southeast", "room": "c"}]},
    {"name": "c", "directions": [{"directionName": "up", "room": "d"}]},
    {"name": "d"}]})")
                  .world.value());
  CHECK(cells_of(layout) == std::vector<LaidCell>{{0, -1, 0}, {0, 0, 0}, {0, 1, 1}, {1, 1, 1}});
  using enum WorldLayout::Way::End;
  REQUIRE(layout.ways.size() == 2);
  CHECK(std::pair{layout.ways[0].at_from, layout.ways[0].at_to} == std::pair{open, locked});
  CHECK(std::pair{layout.ways[1].at_from, layout.ways[1].at_to} == std::pair{open, no_exit});
  CHECK(layout.rooms[2].lines.back().text == "up → d");
  CHECK(layout.floors.front().caption == "1 floor up");
}

TEST_CASE("a whole map makes room for a ring whose sides differ in length") {
  // Placed one by one, the inn lands in the cell that the mill needs.
  const WorldLayout layout = lay_out(load_world(R"({"startingRoom": "gate", "endingRoom": "mill",
    "rooms": [
    {"name": "gate", "directions": [{"directionName": "north", "room": "well"},
                                    {"directionName": "east", "room": "yard"}]},
    {"name": "well", "directions": [{"directionName": "east", "room": "inn"}]},
    {"name": "yard", "directions": [{"directionName": "north", "room": "mill"}]},
    {"name": "inn"},
    {"name": "mill", "directions": [{"directionName": "north", "room": "inn"}]}]})")
                                         .world.value());
  CHECK(cells_of(layout) ==
        std::vector<LaidCell>{{0, 0, 0}, {0, 0, -2}, {0, 1, 0}, {0, 1, -2}, {0, 1, -1}});
  for (const WorldLayout::Way& way : layout.ways) {
    CHECK(way.path.size() == 2);
  }
}

TEST_CASE("a box is as wide as its longest word") {
  const std::string name = "TheOldPumpingStationCellar";
  const World world = load_world(fmt::format(R"({{"startingRoom": "{0}", "endingRoom": "b",
      "rooms": [{{"name": "{0}"}}, {{"name": "b"}}]}})",
                                             name))
                          .world.value();
  CHECK(lay_out(world).rooms[0].lines[0].text == name);
  CHECK(lay_out(AdventureSession{world}.explored()).rooms[0].lines[0].text == name);
}

TEST_CASE("however exits contradict each other, no room is on another and no way crosses one") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    check_readable(lay_out(tangled_world(seed, 3 + seed)));
  }
}

TEST_CASE("as a player explores, each new room is on its bearing and no old one moves") {
  std::size_t rooms_found = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    std::mt19937 random{seed};
    AdventureSession game{tangled_world(seed, 14)};
    std::vector<LaidCell> before;
    for (int turn = 0; turn < 40; ++turn) {
      std::vector<AdventureAction> actions = game.legal_actions();
      game.apply(actions[random() % actions.size()]);
      const std::vector<LaidCell> cells = cells_of(lay_out(game.explored()));
      REQUIRE(std::equal(before.begin(), before.end(), cells.begin()));
      if (const ExploredRoom& newest = game.explored().rooms.back(); newest.reached_from) {
        check_bearing(newest, cells[newest.reached_from.value()], cells.back());
      }
      before = cells;
    }
    check_readable(lay_out(game.explored()));
    rooms_found += before.size();
  }
  CHECK(rooms_found > 60);
}

TEST_CASE("a player's picture names no room that they have not stood in, and no key") {
  const AdventureSession game{load_world(R"({"startingRoom": "porch", "endingRoom": "vault",
    "rooms": [{"name": "porch", "items": ["hairpin"], "directions": [
      {"directionName": "in", "room": "vault", "enabled": false, "validKeyNames": ["hairpin"]}]},
    {"name": "vault"}]})")
                                  .world.value()};
  const std::string svg = explored_map_svg(game.explored());
  CHECK(svg.find(">porch<") != std::string::npos);
  CHECK(svg.find("in → ? (locked)") != std::string::npos);
  CHECK(svg.find("vault") == std::string::npos);
  CHECK(svg.find("hairpin") == std::string::npos);
}

}  // namespace
}  // namespace dungeon::adventure
