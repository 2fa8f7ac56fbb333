#include "adventure/whereabouts.hpp"

#include <algorithm>
#include <utility>

namespace dungeon::adventure {

Whereabouts::Whereabouts(const Definition& definition, const Lexicon& lexicon)
    : lexicon_{&lexicon}, inventory_{definition.rooms.size()}, items_(definition.items.size()) {
  const auto make_thing = [&](ItemId item, Location location) {
    record(item, {location, 0});
    const Thing thing = Access::thing_for(item, definition.items[item]);
    return location == in_inventory ? thing.taken() : thing;
  };
  const auto add_room = [&](const std::string& name, const auto& items, Location location) {
    std::vector<Thing> things;
    things.reserve(items.size());
    for (const ItemId item : items) {
      things.push_back(make_thing(item, location));
    }
    rooms_.emplace_back(name, std::move(things));
  };

  rooms_.reserve(definition.rooms.size() + 1);
  for (RoomId room = 0; room < definition.rooms.size(); ++room) {
    add_room(definition.rooms[room].name, definition.rooms[room].items, room);
  }
  add_room("inventory", definition.held, in_inventory);
  for (ItemId item = 0; item < items_.size(); ++item) {
    if (location(item) == out_of_play) {
      out_of_play_.emplace(item, make_thing(item, out_of_play));
    }
  }
}

std::optional<ItemId> Whereabouts::first_at(NameId name, Location location, ItemId from) const {
  return first({name, Question::location, location, from});
}

std::optional<ItemId> Whereabouts::first_in_a_room(NameId name, ItemId from) const {
  return first({name, Question::in_a_room, 0, from});
}

bool Whereabouts::any_at_stage(NameId name, std::uint32_t stage) const {
  return first({name, Question::stage, stage, 0}).has_value();
}

std::uint32_t Whereabouts::move(ItemId item, Location to, std::optional<std::uint32_t> position) {
  const auto [thing, old_position] = lift(item);
  lay(thing, to, position);
  return old_position;
}

void Whereabouts::put(ItemId item, Location to, std::uint32_t stage) {
  lay(Access::at_age(lift(item).first, stage), to, std::nullopt);
}

std::vector<Thing> Whereabouts::tick(Location location) {
  return replace(location, at(location).tick());
}

void Whereabouts::untick(Location location) {
  std::vector<Thing> things = at(location).things();
  for (Thing& thing : things) {
    thing = Access::at_age(thing, thing.age() - 1);
  }
  replace(location, Room{at(location).name(), std::move(things)});
}

std::pair<Thing, std::uint32_t> Whereabouts::lift(ItemId item) {
  const Location from = location(item);
  if (from == out_of_play) {
    return {std::move(out_of_play_.extract(item).mapped()), 0};
  }
  std::vector<Thing> left = at(from).things();
  const auto found = std::ranges::find(left, item, id_of);
  std::pair lifted{*found, static_cast<std::uint32_t>(found - left.begin())};
  left.erase(found);
  rooms_[slot(from)] = Room{at(from).name(), std::move(left)};
  return lifted;
}

void Whereabouts::lay(const Thing& thing, Location to, std::optional<std::uint32_t> position) {
  if (to == out_of_play) {
    out_of_play_.emplace(id_of(thing), thing.dropped());
  } else {
    std::vector<Thing> things = at(to).things();
    things.insert(position ? things.begin() + *position : things.end(),
                  to == in_inventory ? thing.taken() : thing.dropped());
    rooms_[slot(to)] = Room{at(to).name(), std::move(things)};
  }
  record(id_of(thing), {to, static_cast<std::uint32_t>(thing.stage())});
}

std::optional<ItemId> Whereabouts::first(const Entry& from) const {
  const auto found = index_.lower_bound(from);
  if (found == index_.end()) {
    return std::nullopt;
  }
  const auto [name, question, value, item] = *found;
  const bool answers = Entry{name, question, value, std::get<3>(from)} == from;
  return answers ? std::optional{item} : std::nullopt;
}

std::vector<Whereabouts::Entry> Whereabouts::entries_for(ItemId item) const {
  const NameId name = lexicon_->name_of(item);
  std::vector<Entry> entries{{name, Question::location, location(item), item}};
  if (is_room(location(item))) {
    entries.emplace_back(name, Question::in_a_room, 0, item);
  }
  if (location(item) != out_of_play) {
    entries.emplace_back(name, Question::stage, stage(item), item);
  }
  return entries;
}

void Whereabouts::record(ItemId item, Item state) {
  for (const Entry& entry : entries_for(item)) {
    index_.erase(entry);
  }
  items_[item] = state;
  for (const Entry& entry : entries_for(item)) {
    index_.insert(entry);
  }
}

std::vector<Thing> Whereabouts::replace(Location location, Room room) {
  std::vector<Thing> changed;
  for (const Thing& thing : room.things()) {
    if (thing.stage() != stage(id_of(thing))) {
      record(id_of(thing), {location, static_cast<std::uint32_t>(thing.stage())});
      changed.push_back(thing);
    }
  }
  rooms_[slot(location)] = std::move(room);
  return changed;
}

}  // namespace dungeon::adventure
