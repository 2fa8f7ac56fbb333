#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "adventure/change.hpp"
#include "adventure/definition.hpp"
#include "adventure/item_locations.hpp"
#include "adventure/lexicon.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon::adventure {

/// How one game in an authored world stands. It knows no rules.
class State {
 public:
  explicit State(World world);

  const World& world() const { return world_; }
  const Definition& definition() const { return Access::definition_of(world_); }
  const Lexicon& lexicon() const { return *lexicon_; }

  Status status() const { return status_; }
  /// The named ending that the game came to, if any.
  std::optional<EndingId> ending() const { return ending_; }
  RoomId room() const { return room_; }
  std::optional<RoomId> previous_room() const { return previous_room_; }
  const ItemLocations& items() const { return items_; }
  std::int32_t value(VariableId variable) const { return values_[variable]; }
  bool is_open(ExitId exit) const { return value(definition().exits[exit].open) != 0; }

  // Each of these returns what `revert` needs to take it back.
  change::PlayerMoved move_player(RoomId room);
  change::ItemMoved move_item(ItemId item, ItemLocation to);
  change::VariableSet set(VariableId variable, std::int32_t value);
  change::Ended end(Status status, std::optional<EndingId> ending = {});
  /// Returns the things whose stage has changed. `change::Ticked` takes it back.
  std::vector<Thing> tick(ItemLocation location) { return items_.tick(location); }
  void revert(const Change& change);

  // A search jumps between states with these and `set`. A change made before one of them can no
  // longer be reverted.
  void put_player(RoomId room) { room_ = room; }
  void put_item(ItemId item, ItemLocation to, std::uint32_t stage) { items_.put(item, to, stage); }

 private:
  World world_;
  std::shared_ptr<const Lexicon> lexicon_;
  Status status_;
  std::optional<EndingId> ending_;
  RoomId room_;
  std::optional<RoomId> previous_room_;
  ItemLocations items_;
  std::vector<std::int32_t> values_;
};

}  // namespace dungeon::adventure
