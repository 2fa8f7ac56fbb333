#include "adventure/state.hpp"

#include <utility>

#include "overloaded.hpp"

namespace dungeon::adventure {

State::State(World world)
    : world_{std::move(world)},
      world_index_{std::make_shared<const WorldIndex>(definition())},
      status_{definition().ending == definition().start ? Status::won : Status::playing},
      room_{definition().start},
      items_{definition(), *world_index_},
      shining_(definition().items.size()) {
  values_.reserve(definition().variables.size());
  for (const Variable& variable : definition().variables) {
    values_.push_back(variable.initial);
  }
  for (ItemId item = 0; item < shining_.size(); ++item) {
    update_light(inside(item));
  }
}

bool State::shows_contents(ItemId item) const {
  using enum ItemDefinition::Holds;
  const ItemDefinition& holder = definition().items[item];
  return holder.holds == on_top ||
         (holder.holds == inside && (!holder.open || value(*holder.open) != 0));
}

change::PlayerMoved State::move_player(RoomId room) {
  const change::PlayerMoved moved{room_, previous_room_};
  previous_room_ = std::exchange(room_, room);
  return moved;
}

change::ItemMoved State::move_item(ItemId item, ItemLocation to) {
  const ItemLocation from = items_.location(item);
  const change::ItemMoved moved{item, from, items_.move(item, to)};
  carry_light(item, from);
  return moved;
}

change::VariableSet State::set(VariableId variable, std::int32_t value) {
  const change::VariableSet was{variable, std::exchange(values_[variable], value)};
  const Variable& about = definition().variables[variable];
  if (about.kind == Variable::Kind::item_on || about.kind == Variable::Kind::item_open) {
    update_light(inside(about.subject));
  }
  return was;
}

change::CountedDown State::count_down() {
  add_to_timers(-1);
  return {};
}

change::Ended State::end(Status status, std::optional<EndingId> ending) {
  status_ = status;
  ending_ = ending;
  return {};
}

change::Advanced State::advance(ItemId item) {
  items_.set_stage(item, items_.stage(item) + 1);
  return {item};
}

void State::revert(const Change& change) {
  std::visit(Overloaded{
                 [&](const change::PlayerMoved& moved) {
                   room_ = moved.from;
                   previous_room_ = moved.previous;
                 },
                 [&](const change::ItemMoved& moved) {
                   const ItemLocation to = items_.location(moved.item);
                   items_.move(moved.item, moved.from, moved.arrival);
                   carry_light(moved.item, to);
                 },
                 [&](change::Advanced it) { items_.set_stage(it.item, items_.stage(it.item) - 1); },
                 [&](const change::VariableSet& was) { set(was.variable, was.before); },
                 [&](const change::CountedDown&) { add_to_timers(1); },
                 [&](const change::Ended&) { end(Status::playing); },
             },
             change);
}

void State::put_item(ItemId item, ItemLocation to, std::uint32_t stage) {
  move_item(item, to);
  if (stage != items_.stage(item)) {
    items_.set_stage(item, stage);
  }
}

void State::add_to_timers(std::int32_t turns) {
  for (const VariableId timer : definition().timers) {
    values_[timer] += values_[timer] > 0 ? turns : 0;
  }
}

void State::carry_light(ItemId item, ItemLocation from) {
  if (shining_[item]) {
    const ItemLocation to = items_.location(item);
    count_light(from, -1);
    count_light(to, 1);
    update_light(from);
    update_light(to);
  }
}

void State::count_light(ItemLocation location, int change) {
  int& count = lights_at_[location];
  count += change;
  if (count == 0) {
    lights_at_.erase(location);
  }
}

/// Works outwards from the holder of a location, for as long as it makes a difference.
void State::update_light(ItemLocation changed) {
  while (is_inside(changed)) {
    const ItemId id = holder_at(changed);
    const ItemDefinition& item = definition().items[id];
    const bool is_shining = (item.gives_light && (!item.on || value(*item.on) != 0)) ||
                            (shows_contents(id) && has_light_at(changed));
    if (is_shining == shining_[id]) {
      return;
    }
    shining_[id] = is_shining;
    changed = items_.location(id);
    count_light(changed, is_shining ? 1 : -1);
  }
}

}  // namespace dungeon::adventure
