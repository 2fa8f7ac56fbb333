#include "map/adventure/atlas.hpp"
#include "map/adventure/world_map.hpp"

namespace dungeon::adventure {
namespace {

/// A room as a map lists it. The text is as its author wrote it, and not yet safe to print.
struct ListedRoom {
  struct Way {
    std::string name;
    std::string leads_to;
    /// Such as what locks it. May be empty.
    std::string note;
  };

  std::string name;
  /// Such as "start". May be empty.
  std::string note;
  std::string items;
  std::vector<Way> ways;
  /// The items that actions bring into play there.
  std::string brought = {};
};

struct Branches {
  std::string_view middle;
  std::string_view last;
  std::string_view trunk;
  std::string_view arrow;
};

std::string with_note(std::string_view name, std::string_view note) {
  return on_one_line(note.empty() ? std::string{name} : fmt::format("{} ({})", name, note));
}

/// The room's name, and a branch below it for each way out.
std::string room_text(const ListedRoom& room, Charset charset) {
  const Branches branches = charset == Charset::ascii ? Branches{"|-", "`-", "| ", "->"}
                                                      : Branches{"├─", "└─", "│ ", "→"};
  std::string lines = with_note(room.name, room.note) + '\n';
  for (const auto& [label, items] :
       {std::pair{"items", room.items}, {"brought by actions", room.brought}}) {
    if (!items.empty()) {
      lines += fmt::format("  {} {}: {}\n", room.ways.empty() ? "  " : branches.trunk, label,
                           on_one_line(items));
    }
  }
  for (const ListedRoom::Way& way : room.ways) {
    lines +=
        fmt::format("  {} {} {} {}\n", &way == &room.ways.back() ? branches.last : branches.middle,
                    on_one_line(way.name), branches.arrow, with_note(way.leads_to, way.note));
  }
  return lines;
}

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

std::string dungeon::explored_map_text(const ExploredWorld& explored, Charset charset) {
  using namespace adventure;
  const std::vector<ExploredRoom>& rooms = explored.rooms;
  std::string lines;
  for (Visit visit = 0; visit < rooms.size(); ++visit) {
    ListedRoom listed{rooms[visit].name, visit == 0 ? "start" : "", "", {}};
    if (visit == explored.here) {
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
