#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "adventure/access.hpp"
#include "adventure/definition.hpp"
#include "adventure/world_index.hpp"
#include "dungeon/model/adventure/room.hpp"

namespace dungeon::adventure {

/// Where every item of a game is, and at what stage. The items that have stages are also kept as
/// the things of a `Room` for each location, which ages them. So a change takes logarithmic time,
/// plus the time for those things.
class ItemLocations {
 public:
  /// The index must outlive this and its copies.
  ItemLocations(const Definition& definition, const WorldIndex& index);

  ItemLocation location(ItemId item) const { return items_[item].location; }
  /// Counts from 0.
  std::uint32_t stage(ItemId item) const { return items_[item].stage; }
  /// The items at a location in play, in order of arrival.
  std::vector<ItemId> ids_at(ItemLocation location) const;
  /// The same without a copy. Moving an item ends its use.
  struct Contents {
    using Entry = std::map<std::pair<ItemLocation, std::uint32_t>, ItemId>::const_iterator;
    struct Iterator {
      Entry entry;
      ItemId operator*() const { return entry->second; }
      void operator++() { ++entry; }
      bool operator==(const Iterator&) const = default;
    };
    Iterator first;
    Iterator last;
    Iterator begin() const { return first; }
    Iterator end() const { return last; }
  };
  Contents at(ItemLocation location) const;
  /// Those of them that have stages, in the same order.
  const Room& staged_at(ItemLocation location) const;
  static ItemId id_of(const Thing& thing) { return Access::id_of(thing); }

  /// The first item of this name at a location, in file order, whose id is at least `from`.
  std::optional<ItemId> first_at(NameId name, ItemLocation location, ItemId from = 0) const;
  /// The same, over all rooms.
  std::optional<ItemId> first_in_a_room(NameId name, ItemId from = 0) const;
  std::optional<ItemId> first_inside_another(NameId name) const;
  /// Whether an item of this name is in play and at this stage.
  bool any_at_stage(NameId name, std::uint32_t stage) const;
  /// Whether a location is inside an item, however deeply.
  bool is_within(ItemLocation location, ItemId item) const;

  /// Puts an item last among those at `to`, or back where it was with the number of its arrival
  /// there. Returns that number for the place that it leaves.
  std::uint32_t move(ItemId item, ItemLocation to, std::optional<std::uint32_t> arrival = {});
  /// Puts an item last among the things at `to`, as if it had just reached this stage.
  void put(ItemId item, ItemLocation to, std::uint32_t stage);
  /// Ticks a room or the inventory. Returns the things whose stage has changed.
  std::vector<Thing> tick(ItemLocation location);
  void untick(ItemLocation location);

 private:
  struct ItemState {
    ItemLocation location = out_of_play;
    std::uint32_t stage = 0;
    /// It is higher than that of every item that was at the location before it.
    std::uint32_t arrival = 0;
  };

  /// What the index can be asked of a name. Entries that answer one question are side by side.
  enum class Question : std::uint8_t { location, in_a_room, inside_another, stage };
  using Entry = std::tuple<NameId, Question, std::uint32_t, ItemId>;

  /// Takes an item from where it is. Returns its thing, if it has stages.
  std::optional<Thing> lift(ItemId item);
  void lay(ItemId item, const std::optional<Thing>& thing, ItemLocation to,
           std::optional<std::uint32_t> arrival = {});
  std::optional<ItemId> first(const Entry& from) const;
  std::optional<std::uint32_t> answer_of(ItemId item, Question question) const;
  void record(ItemId item, ItemState state);
  /// Returns the things whose stage differs from the record, which it brings up to date.
  std::vector<Thing> replace(ItemLocation location, Room room);

  const WorldIndex* world_index_;
  std::vector<ItemState> items_;
  /// The items in play, by location and arrival.
  std::map<std::pair<ItemLocation, std::uint32_t>, ItemId> in_order_;
  std::map<ItemLocation, Room> staged_;
  std::map<ItemId, Thing> staged_out_of_play_;
  /// Only of items that share a name. Most have none to be told from.
  std::set<Entry> index_;
};

}  // namespace dungeon::adventure
