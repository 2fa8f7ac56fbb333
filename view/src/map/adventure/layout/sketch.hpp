#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "adventure/definition.hpp"
#include "dungeon/view/world_layout.hpp"
#include "map/adventure/layout/heading.hpp"

namespace dungeon::adventure {

/// What a map is to show, before anything has a position. Its text is not yet safe to print.
struct MapSketch {
  struct Note {
    WorldLayout::Line::Kind kind;
    std::string text;
  };

  struct Exit {
    std::string name;
    Heading heading = {};
    std::optional<std::size_t> to = {};
    /// With no `to`, it is either this or leads nowhere.
    bool untried = false;
    bool locked = false;
    bool hidden = false;
    /// One of the world's own actions, which moves the player.
    bool is_action = false;
    /// Rooms are placed by what was known on arrival, so such an exit has no say.
    bool found_later = false;
    /// Such as what unlocks it.
    std::string detail = {};
  };

  struct Room {
    /// All but its cell, box and lines.
    WorldLayout::Room shown;
    std::vector<Note> notes = {};
    std::vector<Exit> exits = {};
  };

  /// A room takes its place from one that has a place already, if any leads to it.
  struct Arrival {
    std::size_t room = 0;
    std::optional<std::size_t> from = {};
    Heading heading = {};
  };

  std::string title;
  bool is_whole = false;
  std::vector<Room> rooms;
  /// One for each room, in the order in which they are to be placed.
  std::vector<Arrival> arrivals;
  std::vector<Note> footnotes;
};

MapSketch sketch_of(const ExploredWorld& explored);
MapSketch sketch_of(const Definition& world);

}  // namespace dungeon::adventure
