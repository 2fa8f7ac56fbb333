#include "adventure/item_locations.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace dungeon::adventure {

ItemLocations::ItemLocations(const Definition& definition, const WorldIndex& index)
    : world_index_{&index}, items_(definition.items.size()) {
  const auto thing_for = [&](ItemId item) {
    return Access::thing_for(item, definition.items[item]);
  };
  const auto fill = [&](ItemLocation location, const std::vector<ItemId>& items) {
    std::vector<Thing> things;
    std::uint32_t arrival = 0;
    for (const ItemId item : items) {
      record(item, {location, 0, arrival});
      in_order_.emplace_hint(in_order_.end(), std::pair{location, arrival++}, item);
      if (!definition.items[item].stages.empty()) {
        things.push_back(thing_for(item));
      }
    }
    if (!things.empty()) {
      staged_.emplace(location, Room{"", std::move(things)});
    }
  };
  for (RoomId room = 0; room < definition.rooms.size(); ++room) {
    fill(room, definition.rooms[room].items);
  }
  for (ItemId holder = 0; holder < items_.size(); ++holder) {
    fill(inside(holder), definition.items[holder].contents);
  }
  fill(in_inventory, definition.held);
  for (ItemId id = 0; id < items_.size(); ++id) {
    if (const ItemDefinition& item = definition.items[id]; location(id) == out_of_play) {
      lay(id, item.stages.empty() ? std::nullopt : std::optional{thing_for(id)},
          item.hiding_place ? concealed : out_of_play);
    }
  }
}

std::vector<ItemId> ItemLocations::ids_at(ItemLocation location) const {
  std::vector<ItemId> ids;
  for (const ItemId item : at(location)) {
    ids.push_back(item);
  }
  return ids;
}

ItemLocations::Contents ItemLocations::at(ItemLocation location) const {
  return {{in_order_.lower_bound({location, 0})},
          {in_order_.upper_bound({location, std::numeric_limits<std::uint32_t>::max()})}};
}

const Room& ItemLocations::staged_at(ItemLocation location) const {
  static const Room empty{""};
  const auto found = staged_.find(location);
  return found == staged_.end() ? empty : found->second;
}

std::optional<ItemId> ItemLocations::first_at(NameId name, ItemLocation location,
                                              ItemId from) const {
  return first({name, Question::location, location, from});
}

std::optional<ItemId> ItemLocations::first_in_a_room(NameId name, ItemId from) const {
  return first({name, Question::in_a_room, 0, from});
}

std::optional<ItemId> ItemLocations::first_inside_another(NameId name) const {
  return first({name, Question::inside_another, 0, 0});
}

bool ItemLocations::is_within(ItemLocation location, ItemId item) const {
  while (is_inside(location) && holder_at(location) != item) {
    location = items_[holder_at(location)].location;
  }
  return is_inside(location);
}

bool ItemLocations::any_at_stage(NameId name, std::uint32_t stage) const {
  return first({name, Question::stage, stage, 0}).has_value();
}

std::uint32_t ItemLocations::move(ItemId item, ItemLocation to,
                                  std::optional<std::uint32_t> arrival) {
  const std::uint32_t old_arrival = items_[item].arrival;
  lay(item, lift(item), to, arrival);
  return old_arrival;
}

void ItemLocations::put(ItemId item, ItemLocation to, std::uint32_t stage) {
  const std::optional<Thing> thing = lift(item);
  lay(item, thing ? std::optional{Access::at_age(*thing, stage)} : std::nullopt, to);
}

std::vector<Thing> ItemLocations::tick(ItemLocation location) {
  return replace(location, staged_at(location).tick());
}

void ItemLocations::untick(ItemLocation location) {
  std::vector<Thing> things = staged_at(location).things();
  for (Thing& thing : things) {
    thing = Access::at_age(thing, thing.age() - 1);
  }
  replace(location, Room{"", std::move(things)});
}

std::optional<Thing> ItemLocations::lift(ItemId item) {
  const ItemLocation from = location(item);
  if (!is_in_play(from)) {
    auto entry = staged_out_of_play_.extract(item);
    return entry ? std::optional{std::move(entry.mapped())} : std::nullopt;
  }
  in_order_.erase({from, items_[item].arrival});
  const std::vector<Thing>& things = staged_at(from).things();
  const auto found = std::ranges::find(things, item, id_of);
  if (found == things.end()) {
    return std::nullopt;
  }
  Thing lifted = *found;
  std::vector<Thing> left = things;
  left.erase(left.begin() + (found - things.begin()));
  staged_.insert_or_assign(from, Room{"", std::move(left)});
  return lifted;
}

void ItemLocations::lay(ItemId item, const std::optional<Thing>& thing, ItemLocation to,
                        std::optional<std::uint32_t> arrival) {
  if (!arrival) {
    const auto after = in_order_.upper_bound({to, std::numeric_limits<std::uint32_t>::max()});
    const bool is_first = after == in_order_.begin() || std::prev(after)->first.first != to;
    arrival = is_first ? 0 : std::prev(after)->first.second + 1;
  }
  record(item, {to, thing ? static_cast<std::uint32_t>(thing->stage()) : 0, *arrival});
  if (is_in_play(to)) {
    in_order_.emplace(std::pair{to, *arrival}, item);
  }
  if (thing && !is_in_play(to)) {
    staged_out_of_play_.emplace(item, *thing);
  } else if (thing) {
    std::vector<Thing> things = staged_at(to).things();
    const auto arrival_of = [&](const Thing& other) { return items_[id_of(other)].arrival; };
    things.insert(std::ranges::upper_bound(things, *arrival, {}, arrival_of), *thing);
    staged_.insert_or_assign(to, Room{"", std::move(things)});
  }
}

std::optional<ItemId> ItemLocations::first(const Entry& from) const {
  if (const auto sole = world_index_->sole_item(std::get<0>(from))) {
    const auto [name, question, value, least] = from;
    return *sole >= least && answer_of(*sole, question) == value ? sole : std::nullopt;
  }
  const auto found = index_.lower_bound(from);
  if (found == index_.end()) {
    return std::nullopt;
  }
  const auto [name, question, value, item] = *found;
  const bool answers = Entry{name, question, value, std::get<3>(from)} == from;
  return answers ? std::optional{item} : std::nullopt;
}

std::optional<std::uint32_t> ItemLocations::answer_of(ItemId item, Question question) const {
  const auto answer_if = [](bool applies, std::uint32_t answer) {
    return applies ? std::optional{answer} : std::nullopt;
  };
  switch (question) {
    case Question::in_a_room: return answer_if(is_room(location(item)), 0);
    case Question::inside_another: return answer_if(is_inside(location(item)), 0);
    case Question::stage: return answer_if(is_in_play(location(item)), stage(item));
    case Question::location: break;
  }
  return location(item);
}

void ItemLocations::record(ItemId item, ItemState state) {
  const NameId name = world_index_->name_of(item);
  const auto for_each_entry = [&](const auto& visit) {
    for (const Question question :
         {Question::location, Question::in_a_room, Question::inside_another, Question::stage}) {
      if (const auto answer = answer_of(item, question)) {
        visit(Entry{name, question, *answer, item});
      }
    }
  };
  if (world_index_->sole_item(name)) {
    items_[item] = state;
    return;
  }
  for_each_entry([&](const Entry& entry) { index_.erase(entry); });
  items_[item] = state;
  for_each_entry([&](const Entry& entry) { index_.insert(entry); });
}

std::vector<Thing> ItemLocations::replace(ItemLocation location, Room room) {
  std::vector<Thing> changed;
  for (const Thing& thing : room.things()) {
    if (thing.stage() != stage(id_of(thing))) {
      record(id_of(thing),
             {location, static_cast<std::uint32_t>(thing.stage()), items_[id_of(thing)].arrival});
      changed.push_back(thing);
    }
  }
  staged_.insert_or_assign(location, std::move(room));
  return changed;
}

}  // namespace dungeon::adventure
