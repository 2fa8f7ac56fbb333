#include "map/adventure/layout/sketch.hpp"

#include <set>
#include <tuple>

#include "map/adventure/atlas.hpp"

namespace dungeon::adventure {
namespace {

using LineKind = WorldLayout::Line::Kind;

void add_note(std::vector<MapSketch::Note>& notes, LineKind kind, std::string_view label,
              const std::string& text) {
  if (!text.empty()) {
    notes.push_back({kind, std::string{label} + text});
  }
}

MapSketch::Room sketch_room(RoomId id, const Atlas& atlas, const Definition& world) {
  const RoomDefinition& room = world.rooms[id];
  MapSketch::Room sketched{{.name = room.name,
                            .cell = {},
                            .start = id == world.start,
                            .end = id == world.ending,
                            .dark = room.dark}};
  add_note(sketched.notes, LineKind::role, "", atlas.room_note(id));
  add_note(sketched.notes, LineKind::items, "", atlas.items_in(id));
  add_note(sketched.notes, LineKind::action, "+ ", atlas.brought_into(id));
  for (const ExitId exit : room.exits) {
    const ExitDefinition& way = world.exits[exit];
    sketched.exits.push_back({.name = way.name,
                              .heading = heading_of(way.name),
                              .to = way.to,
                              .locked = !world.starts_open(exit),
                              .hidden = way.shown.has_value(),
                              .detail = atlas.exit_note(exit)});
  }
  for (const Atlas::ScriptedMove& scripted : atlas.scripted_moves_from(id)) {
    if (scripted.to) {
      sketched.exits.push_back({.name = scripted.cause, .to = scripted.to, .is_action = true});
    } else {
      add_note(sketched.notes, LineKind::action, scripted.cause, " → a win");
    }
  }
  return sketched;
}

/// An exit that says more of where its room lies is believed first.
int vagueness_of(const MapSketch::Exit& exit) {
  if (exit.heading.bearing.is_compass()) {
    return exit.heading.is_plain ? 0 : 1;
  }
  if (exit.heading.floors_up != 0) {
    return 2;
  }
  return exit.is_action ? 4 : 3;
}

/// Spreads from the start along exits, either way. Among equals the earlier in the file is placed
/// first, so a room that an author adds at the end takes no other's cell.
std::vector<MapSketch::Arrival> order_of_placing(const std::vector<MapSketch::Room>& rooms,
                                                 std::size_t start) {
  struct Lead {
    int vagueness;
    bool is_backwards;
    MapSketch::Arrival arrival;

    auto rank() const { return std::tuple{vagueness, arrival.room, is_backwards, arrival.from}; }
    bool operator<(const Lead& other) const { return rank() < other.rank(); }
  };
  std::vector<std::vector<Lead>> leads_from(rooms.size());
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    for (const MapSketch::Exit& exit : rooms[room].exits) {
      if (exit.to) {
        const int vagueness = vagueness_of(exit);
        leads_from[room].push_back({vagueness, false, {*exit.to, room, exit.heading}});
        leads_from[*exit.to].push_back({vagueness, true, {room, exit.to, exit.heading.reversed()}});
      }
    }
  }

  std::vector<MapSketch::Arrival> arrivals;
  std::vector<bool> is_placed(rooms.size());
  const auto spread_from = [&](std::size_t first) {
    for (std::set<Lead> leads{{0, false, {first}}}; !leads.empty();) {
      const MapSketch::Arrival next = leads.extract(leads.begin()).value().arrival;
      if (!is_placed[next.room]) {
        is_placed[next.room] = true;
        arrivals.push_back(next);
        leads.insert(leads_from[next.room].begin(), leads_from[next.room].end());
      }
    }
  };
  spread_from(start);
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    spread_from(room);
  }
  return arrivals;
}

}  // namespace

MapSketch sketch_of(const ExploredWorld& explored) {
  MapSketch sketch;
  for (Visit visit = 0; visit < explored.rooms.size(); ++visit) {
    const ExploredRoom& room = explored.rooms[visit];
    MapSketch::Room sketched{
        {.name = room.name, .cell = {}, .start = visit == 0, .here = visit == explored.here}};
    for (const ExploredRoom::Exit& exit : room.exits) {
      sketched.exits.push_back({.name = exit.name,
                                .heading = heading_of(exit.name),
                                .to = exit.led_to,
                                .untried = !exit.led_to,
                                .locked = !exit.open,
                                .found_later = exit.found_later});
    }
    sketch.rooms.push_back(std::move(sketched));
    sketch.arrivals.push_back({visit, room.reached_from, heading_of(room.reached_by)});
  }
  return sketch;
}

MapSketch sketch_of(const Definition& world) {
  const Atlas atlas{world};
  MapSketch sketch;
  sketch.title = world.title;
  sketch.is_whole = true;
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    sketch.rooms.push_back(sketch_room(room, atlas, world));
  }
  sketch.arrivals = order_of_placing(sketch.rooms, world.start);
  add_note(sketch.footnotes, LineKind::action, "+ ", atlas.brought_into(std::nullopt));
  for (const Atlas::ScriptedMove& scripted : atlas.scripted_moves_from(std::nullopt)) {
    add_note(sketch.footnotes, LineKind::action, scripted.cause + " → ",
             scripted.to ? world.rooms[*scripted.to].name : "a win");
  }
  if (!sketch.footnotes.empty()) {
    sketch.footnotes.insert(sketch.footnotes.begin(), {LineKind::role, "not tied to a room"});
  }
  return sketch;
}

}  // namespace dungeon::adventure
