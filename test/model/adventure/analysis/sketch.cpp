#include "model/adventure/analysis/sketch.hpp"

#include <memory>
#include <utility>

#include "adventure/access.hpp"
#include "adventure/action_text.hpp"

namespace dungeon::test {

Sketch::RoomId Sketch::room() {
  const auto id = static_cast<RoomId>(parts.rooms.size());
  parts.rooms.emplace_back().name = "room " + std::to_string(id);
  return id;
}

Sketch::ExitId Sketch::exit(RoomId from, const std::string& name, RoomId to) {
  const auto id = static_cast<ExitId>(parts.exits.size());
  adventure::ExitDefinition& exit = parts.exits.emplace_back();
  exit.name = name;
  exit.place.path = "exit " + std::to_string(id);
  exit.from = from;
  exit.to = to;
  exit.open = parts.add_variable({adventure::Variable::Kind::exit_open, id, 1});
  parts.rooms[from].exits.push_back(id);
  return id;
}

Sketch::ExitId Sketch::passage(RoomId from, const std::string& name, RoomId to) {
  exit(to, "back", from);
  return exit(from, name, to);
}

void Sketch::close(ExitId exit) { parts.variables[parts.exits[exit].open].initial = 0; }

void Sketch::lock(ExitId exit, NameId key) {
  close(exit);
  parts.exits[exit].keys.push_back(key);
}

Sketch::NameId Sketch::item(adventure::ItemLocation location, adventure::ItemDefinition item) {
  const auto id = static_cast<adventure::ItemId>(parts.items.size());
  const auto [entry, is_new] = names_.try_emplace(item.name, static_cast<NameId>(names_.size()));
  if (is_new) {
    parts.namesakes.emplace_back();
  }
  parts.namesakes[entry->second].push_back(id);
  parts.items.push_back(std::move(item));
  if (location == adventure::in_inventory) {
    parts.held.push_back(id);
  } else if (adventure::is_room(location)) {
    parts.rooms[location].items.push_back(id);
  }
  return entry->second;
}

Sketch::NameId Sketch::item(adventure::ItemLocation location, const std::string& name) {
  adventure::ItemDefinition plain;
  plain.name = name;
  return item(location, std::move(plain));
}

void Sketch::action(const std::string& phrase, std::vector<adventure::Case> cases) {
  parts.actions.push_back({{phrase}, std::move(cases)});
}

World Sketch::world() const { return adventure::Access::world_from(parts); }

Sketch hall_of_keys(std::uint32_t keys) {
  Sketch sketch;
  const Sketch::RoomId hall = sketch.room();
  Sketch::RoomId last = hall;
  for (std::uint32_t number = 0; number < keys; ++number) {
    const Sketch::RoomId side = sketch.room();
    sketch.passage(hall, "side " + std::to_string(number), side);
    const Sketch::RoomId next = sketch.room();
    sketch.lock(sketch.passage(last, "on", next),
                sketch.item(side, "key " + std::to_string(number)));
    last = next;
  }
  sketch.parts.ending = last;
  return sketch;
}

std::string spelled(const std::vector<adventure::Action>& actions) {
  std::string words;
  for (const adventure::Action& action : actions) {
    words += (words.empty() ? "" : ", ") + adventure::plain_spelling(action);
  }
  return words;
}

}  // namespace dungeon::test
