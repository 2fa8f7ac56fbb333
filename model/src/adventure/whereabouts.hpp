#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "adventure/access.hpp"
#include "adventure/definition.hpp"
#include "adventure/lexicon.hpp"
#include "dungeon/model/adventure/room.hpp"

namespace dungeon::adventure {

/// Where an item is: a RoomId, or one of the two values below.
using Location = std::uint32_t;
inline constexpr Location in_inventory = std::numeric_limits<Location>::max();
inline constexpr Location out_of_play = in_inventory - 1;

constexpr bool is_room(Location location) { return location < out_of_play; }

/// Where every item of a game is, and at what stage. It keeps one `Room` for each authored room and
/// one for the inventory, so a change costs no more than the things in the rooms that it touches.
class Whereabouts {
 public:
  /// The lexicon must outlive this and its copies.
  Whereabouts(const Definition& definition, const Lexicon& lexicon);

  Location location(ItemId item) const { return items_[item].location; }
  /// Counts from 0.
  std::uint32_t stage(ItemId item) const { return items_[item].stage; }
  /// A room or the inventory, with its things in order of arrival.
  const Room& at(Location location) const { return rooms_[slot(location)]; }
  static ItemId id_of(const Thing& thing) { return Access::id_of(thing); }

  /// The first item of this name at a location, in file order, whose id is at least `from`.
  std::optional<ItemId> first_at(NameId name, Location location, ItemId from = 0) const;
  /// The same, over all rooms.
  std::optional<ItemId> first_in_a_room(NameId name, ItemId from = 0) const;
  /// Whether an item of this name is in play and at this stage.
  bool any_at_stage(NameId name, std::uint32_t stage) const;

  /// Puts an item at a position among the things at `to`, or last. Returns its old position.
  std::uint32_t move(ItemId item, Location to, std::optional<std::uint32_t> position = {});
  /// Puts an item last among the things at `to`, as if it had just reached this stage.
  void put(ItemId item, Location to, std::uint32_t stage);
  /// Ticks a room or the inventory. Returns the things whose stage has changed.
  std::vector<Thing> tick(Location location);
  void untick(Location location);

 private:
  struct Item {
    Location location = out_of_play;
    std::uint32_t stage = 0;
  };

  /// What the index can be asked of a name. Entries that answer one question are side by side.
  enum class Question : std::uint8_t { location, in_a_room, stage };
  using Entry = std::tuple<NameId, Question, std::uint32_t, ItemId>;

  std::size_t slot(Location location) const { return is_room(location) ? location : inventory_; }
  /// Takes an item's thing from where it is, and says what position it had.
  std::pair<Thing, std::uint32_t> lift(ItemId item);
  void lay(const Thing& thing, Location to, std::optional<std::uint32_t> position);
  std::optional<ItemId> first(const Entry& from) const;
  std::vector<Entry> entries_for(ItemId item) const;
  void record(ItemId item, Item state);
  /// Returns the things whose stage differs from the record, which it brings up to date.
  std::vector<Thing> replace(Location location, Room room);

  const Lexicon* lexicon_;
  std::size_t inventory_;
  std::vector<Room> rooms_;
  std::map<ItemId, Thing> out_of_play_;
  std::vector<Item> items_;
  std::set<Entry> index_;
};

}  // namespace dungeon::adventure
