#include "map/adventure/explored_map.hpp"

#include "map/adventure/room_list.hpp"

namespace dungeon::adventure {

std::string explored_map(const ExploredWorld& known, Charset charset) {
  const std::vector<ExploredRoom>& rooms = known.rooms;
  std::string lines;
  for (Visit visit = 0; visit < rooms.size(); ++visit) {
    ListedRoom listed{rooms[visit].name, visit == 0 ? "start" : "", "", {}};
    if (visit == known.here) {
      add_to_list(listed.note, ", ", "you are here");
    }
    for (const ExploredRoom::Exit& exit : rooms[visit].exits) {
      listed.ways.push_back(
          {exit.name, exit.led_to ? rooms[*exit.led_to].name : "?", exit.open ? "" : "locked"});
    }
    lines += room_text(listed, charset);
  }
  return lines;
}

}  // namespace dungeon::adventure
