#include "map/adventure/atlas.hpp"
#include "map/adventure/room_list.hpp"
#include "map/adventure/world_map.hpp"

namespace dungeon::adventure {
namespace {

void list_scripted_moves(ListedRoom& listed, const std::vector<Atlas::ScriptedMove>& scripted_moves,
                         const Definition& world) {
  for (const Atlas::ScriptedMove& scripted : scripted_moves) {
    listed.ways.push_back(
        {scripted.cause, scripted.to ? world.rooms[*scripted.to].name : "(a win)", ""});
  }
}

ListedRoom listed_in_full(RoomId room, const Atlas& atlas, const Definition& world) {
  ListedRoom listed{world.rooms[room].name,
                    atlas.room_note(room),
                    atlas.items_in(room),
                    {},
                    atlas.brought_into(room)};
  for (const ExitId id : world.rooms[room].exits) {
    const ExitDefinition& exit = world.exits[id];
    listed.ways.push_back(
        {exit.name, exit.to ? world.rooms[*exit.to].name : "(nowhere)", atlas.exit_note(id)});
  }
  list_scripted_moves(listed, atlas.scripted_moves_from(room), world);
  return listed;
}

}  // namespace

void write_text_map(const Definition& world, Charset charset, const TextSink& sink) {
  const Atlas atlas{world};
  Printer out{sink};
  if (!world.title.empty()) {
    out.put(on_one_line(world.title) + "\n\n");
  }
  for (RoomId room = 0; room < world.rooms.size() && out.is_wanted(); ++room) {
    out.put(room == 0 ? "" : "\n");
    out.put(room_text(listed_in_full(room, atlas, world), charset));
  }
  ListedRoom elsewhere{"(not tied to a room)", "", "", {}, atlas.brought_into(std::nullopt)};
  list_scripted_moves(elsewhere, atlas.scripted_moves_from(std::nullopt), world);
  if (!elsewhere.ways.empty() || !elsewhere.brought.empty()) {
    out.put('\n' + room_text(elsewhere, charset));
  }
  out.flush();
}

}  // namespace dungeon::adventure
