#include "adventure/state.hpp"

#include <utility>

#include "overloaded.hpp"

namespace dungeon::adventure {

State::State(World world)
    : world_{std::move(world)},
      lexicon_{std::make_shared<const Lexicon>(definition())},
      status_{definition().ending == definition().start ? Status::won : Status::playing},
      room_{definition().start},
      items_{definition(), *lexicon_} {
  values_.reserve(definition().variables.size());
  for (const Variable& variable : definition().variables) {
    values_.push_back(variable.initial);
  }
}

change::PlayerMoved State::move_player(RoomId room) {
  const change::PlayerMoved moved{room_, previous_room_};
  previous_room_ = std::exchange(room_, room);
  return moved;
}

change::ItemMoved State::move_item(ItemId item, ItemLocation to) {
  const ItemLocation from = items_.location(item);
  return {item, from, items_.move(item, to)};
}

change::VariableSet State::set(VariableId variable, std::int32_t value) {
  return {variable, std::exchange(values_[variable], value)};
}

change::Ended State::end(Status status, std::optional<EndingId> ending) {
  status_ = status;
  ending_ = ending;
  return {};
}

void State::revert(const Change& change) {
  std::visit(Overloaded{
                 [&](const change::PlayerMoved& moved) {
                   room_ = moved.from;
                   previous_room_ = moved.previous;
                 },
                 [&](const change::ItemMoved& moved) {
                   items_.move(moved.item, moved.from, moved.arrival);
                 },
                 [&](const change::Ticked& ticked) { items_.untick(ticked.location); },
                 [&](const change::VariableSet& was) { set(was.variable, was.before); },
                 [&](const change::Ended&) { end(Status::playing); },
             },
             change);
}

}  // namespace dungeon::adventure
