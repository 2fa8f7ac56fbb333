#include "adventure/item_locations.hpp"

#include <iterator>

namespace dungeon::adventure {

std::vector<ItemId> ItemLocations::Contents::ids() const {
  std::vector<ItemId> ids;
  for (const ItemId item : *this) {
    ids.push_back(item);
  }
  return ids;
}

ItemLocations::ItemLocations(const Definition& world, const WorldIndex& index)
    : world_{&world}, world_index_{&index}, items_(world.items.size()) {
  const auto fill = [&](ItemLocation location, const std::vector<ItemId>& items) {
    for (std::uint32_t arrival = 0; arrival < items.size(); ++arrival) {
      items_[items[arrival]] = {location, 0, arrival};
    }
  };
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    fill(room, world.rooms[room].items);
  }
  for (ItemId holder = 0; holder < items_.size(); ++holder) {
    fill(inside(holder), world.items[holder].contents);
  }
  fill(in_inventory, world.held);
  for (ItemId item = 0; item < items_.size(); ++item) {
    if (world.items[item].hiding_place) {
      items_[item].location = concealed;
    }
    list(item, true);
  }
}

bool ItemLocations::is_within(ItemLocation location, ItemId item) const {
  while (is_inside(location) && holder_at(location) != item) {
    location = items_[holder_at(location)].location;
  }
  return is_inside(location);
}

std::uint32_t ItemLocations::move(ItemId item, ItemLocation to,
                                  std::optional<std::uint32_t> arrival) {
  list(item, false);
  if (!arrival) {
    const auto [begin, end] = at(to);
    arrival = begin == end ? 0 : std::prev(end.entry)->first.second + 1;
  }
  items_[item].location = to;
  std::swap(items_[item].arrival, *arrival);
  list(item, true);
  return *arrival;
}

void ItemLocations::set_stage(ItemId item, std::uint32_t stage) {
  list(item, false);
  items_[item].stage = stage;
  list(item, true);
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

void ItemLocations::list(ItemId item, bool is_listed) {
  const auto update = [&](Order& order) {
    const std::pair key{location(item), items_[item].arrival};
    is_listed ? void(order.emplace(key, item)) : void(order.erase(key));
  };
  if (is_in_play(location(item))) {
    update(in_play_);
    if (!is_at_last_stage(item)) {
      update(ageing_);
    }
  }
  const NameId name = world_index_->name_of(item);
  if (world_index_->sole_item(name)) {
    return;
  }
  for (const Question question :
       {Question::location, Question::in_a_room, Question::inside_another, Question::stage}) {
    if (const auto answer = answer_of(item, question)) {
      const Entry entry{name, question, *answer, item};
      is_listed ? void(index_.insert(entry)) : void(index_.erase(entry));
    }
  }
}

}  // namespace dungeon::adventure
