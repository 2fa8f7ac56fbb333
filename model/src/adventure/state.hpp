#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "adventure/access.hpp"
#include "adventure/item_locations.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon::adventure {

// Each record holds just enough to put back what one step of a turn altered.
namespace change {

struct PlayerMoved {
  RoomId from;
  /// The room before `from`.
  std::optional<RoomId> previous;
};

struct ItemMoved {
  ItemId item;
  ItemLocation from;
  std::uint32_t arrival;
};

/// It came to its next stage.
struct Advanced {
  ItemId item;
};

struct VariableSet {
  VariableId variable;
  std::int32_t before;
};

/// Every timer that still has turns left has lost one. It is one record however many there are.
struct CountedDown {};

struct Ended {};

}  // namespace change

using Change = std::variant<change::PlayerMoved, change::ItemMoved, change::Advanced,
                            change::VariableSet, change::CountedDown, change::Ended>;

static_assert(sizeof(Change) <= 16, "history keeps every change of a game");

/// How one game in an authored world stands. It knows no rules.
class State {
 public:
  explicit State(World world);

  const World& world() const { return world_; }
  const Definition& definition() const { return Access::definition_of(world_); }
  const WorldIndex& index() const { return *world_index_; }

  Status status() const { return status_; }
  /// The named ending that the game came to, if any.
  std::optional<EndingId> ending() const { return ending_; }
  RoomId room() const { return room_; }
  std::optional<RoomId> previous_room() const { return previous_room_; }
  const ItemLocations& items() const { return items_; }
  std::int32_t value(VariableId variable) const { return values_[variable]; }
  bool is_open(ExitId exit) const { return value(definition().exits[exit].open) != 0; }

  /// Whether what an item holds can be seen and reached: it is a supporter or an open container.
  bool shows_contents(ItemId item) const;
  /// Whether light comes from an item, or from what it shows.
  bool shines(ItemId item) const { return shining_[item]; }
  bool has_light_at(ItemLocation location) const { return lights_at_.contains(location); }

  // Each of these returns what `revert` needs to take it back.
  change::PlayerMoved move_player(RoomId room);
  change::ItemMoved move_item(ItemId item, ItemLocation to);
  change::VariableSet set(VariableId variable, std::int32_t value);
  /// No timer may stand at 1.
  change::CountedDown count_down();
  change::Ended end(Status status, std::optional<EndingId> ending = {});
  change::Advanced advance(ItemId item);
  void revert(const Change& change);

  // A search jumps between states with these and `set`. A change made before one of them can no
  // longer be reverted.
  void put_player(RoomId room) { room_ = room; }
  void put_item(ItemId item, ItemLocation to, std::uint32_t stage);

 private:
  void add_to_timers(std::int32_t turns);
  void carry_light(ItemId item, ItemLocation from);
  void count_light(ItemLocation location, int change);
  void update_light(ItemLocation changed);

  World world_;
  std::shared_ptr<const WorldIndex> world_index_;
  Status status_;
  std::optional<EndingId> ending_;
  RoomId room_;
  std::optional<RoomId> previous_room_;
  ItemLocations items_;
  std::vector<std::int32_t> values_;
  // Light is kept up to date, since whether anything is at hand in a dark room depends on it.
  std::vector<bool> shining_;
  /// How many things shine at each location that has any.
  std::map<ItemLocation, int> lights_at_;
};

}  // namespace dungeon::adventure
