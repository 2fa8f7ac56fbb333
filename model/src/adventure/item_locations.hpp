#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "adventure/world_index.hpp"

namespace dungeon::adventure {

/// Where every item of a game is, and at what stage. A change takes logarithmic time.
class ItemLocations {
 public:
  /// By location and arrival.
  using Order = std::map<std::pair<ItemLocation, std::uint32_t>, ItemId>;

  /// Items at one location, in order of arrival. Changing an item ends its use.
  struct Contents {
    struct Iterator {
      Order::const_iterator entry;
      ItemId operator*() const { return entry->second; }
      void operator++() { ++entry; }
      bool operator==(const Iterator&) const = default;
    };
    Iterator first;
    Iterator last;
    Iterator begin() const { return first; }
    Iterator end() const { return last; }
    std::vector<ItemId> ids() const;
  };

  /// Both must outlive this and its copies.
  ItemLocations(const Definition& world, const WorldIndex& index);

  ItemLocation location(ItemId item) const { return items_[item].location; }
  /// Counts from 0.
  std::uint32_t stage(ItemId item) const { return items_[item].stage; }
  bool is_at_last_stage(ItemId item) const {
    return stage(item) + 1 >= world_->items[item].stages.size();
  }
  /// The location must be in play.
  Contents at(ItemLocation location) const { return within(in_play_, location); }
  std::vector<ItemId> ids_at(ItemLocation location) const { return at(location).ids(); }
  /// Those of them that have a stage still to come.
  std::vector<ItemId> ageing_at(ItemLocation location) const {
    return within(ageing_, location).ids();
  }

  /// The first item of this name at a location, in file order, whose id is at least `from`.
  std::optional<ItemId> first_at(NameId name, ItemLocation location, ItemId from = 0) const {
    return first({name, Question::location, location, from});
  }
  /// The same, over all rooms.
  std::optional<ItemId> first_in_a_room(NameId name, ItemId from = 0) const {
    return first({name, Question::in_a_room, 0, from});
  }
  std::optional<ItemId> first_inside_another(NameId name) const {
    return first({name, Question::inside_another, 0, 0});
  }
  /// Whether an item of this name is in play and at this stage.
  bool any_at_stage(NameId name, std::uint32_t stage) const {
    return first({name, Question::stage, stage, 0}).has_value();
  }
  /// Whether a location is inside an item, however deeply.
  bool is_within(ItemLocation location, ItemId item) const;

  /// Puts an item last among those at `to`, or back where it was with the number of its arrival
  /// there. Returns that number for the place that it leaves.
  std::uint32_t move(ItemId item, ItemLocation to, std::optional<std::uint32_t> arrival = {});
  void set_stage(ItemId item, std::uint32_t stage);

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

  static Contents within(const Order& order, ItemLocation location) {
    return {{order.lower_bound({location, 0})}, {order.upper_bound({location, ~std::uint32_t{0}})}};
  }
  std::optional<ItemId> first(const Entry& from) const;
  std::optional<std::uint32_t> answer_of(ItemId item, Question question) const;
  /// Puts an item in the orders and the index as it stands, or takes it out of them.
  void list(ItemId item, bool is_listed);

  const Definition* world_;
  const WorldIndex* world_index_;
  std::vector<ItemState> items_;
  Order in_play_;
  Order ageing_;
  /// Only of items that share a name. Most have none to be told from.
  std::set<Entry> index_;
};

}  // namespace dungeon::adventure
