#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/loading/variables.hpp"

namespace dungeon::adventure::loading {

inline constexpr std::string_view slot_word = "*";
inline constexpr std::string_view owner_word = "it";

/// What opens an exit or an item.
struct Lock {
  std::vector<NameId> keys;
  std::optional<std::string> code;
  std::string text;
};

/// A definition while it is being read, and the indexes that resolve references into it.
struct PartialWorld {
  Definition world;
  // Their ids are RoomIds, NameIds and EndingIds.
  NameIndex rooms;
  NameIndex items;
  NameIndex endings;
  /// By ItemId.
  std::vector<NameId> name_of;
  /// For each NameId, the most stages that an item of that name has.
  std::vector<std::size_t> most_stages;
  /// By room and folded name.
  std::map<std::pair<RoomId, std::string>, ExitId> exits;
  /// By room.
  std::vector<std::vector<std::string_view>> exit_names;
  /// Of the items that have one.
  std::map<ItemId, Lock> locks;
  Suggester suggester;
  Variables variables{world, suggester};

  // From version 2 a room or an item can refer to anything, so some of its fields are read last.
  std::vector<Fields> unfinished_rooms;
  std::map<ItemId, Fields> unfinished_items;

  /// They go in front of the other actions, once those have all been read.
  std::vector<ActionDefinition> replies;
  /// Each withdraws one list of replies, when whoever offered it is no longer there.
  std::vector<Case> partings;
  /// They go after the author's other actions, so that one that names an item is tried first.
  std::vector<ActionDefinition> actions_from_slots;
  /// A response was left out with a warning, and may have been the one that wins.
  bool has_skipped_response = false;
  std::size_t values_repeated = 0;

  /// Counts what the loader writes out again for each item that a slot or a shared name can mean.
  void count_repeats(std::size_t values, const Value& cause);
  /// Every item that works the lock of another.
  std::vector<ItemId> keys_of(ItemId item, const Value& place);
  /// Notes the mark of an intended dead end, if the object has it.
  void read_dead_end(const Fields& fields);
  ActionId add_action(ActionDefinition action);
  /// Adds an action that the loader wrote, with no phrase or trigger.
  ActionId add_built_in(Conditions needs, std::vector<Case> cases, const SourcePlace& place);

  // Each of these resolves a reference that must hold, or else reports an error. `what` is
  // "a room", and `where` is what the error says of where to declare one.
  std::optional<NameIndex::Id> require(const Value& reference, const NameIndex& among,
                                       std::string_view what, std::string_view where = "");
  std::optional<RoomId> require_room(const Value& name) { return require(name, rooms, "a room"); }
  std::optional<ExitId> require_exit(const Value& reference);
};

/// The items that a reference means.
struct ItemReference {
  NameId name = 0;
  /// All of that name, unless the reference was "it" or "*". None if the name was wrong.
  std::span<const ItemId> items;
  bool is_by_name = true;
  /// What it cannot be is no error: other items fill a slot too, and a wrong name has had its own.
  bool is_excused = true;

  std::size_t others() const { return items.empty() ? 0 : items.size() - 1; }
};

/// The variable, and its value, that a word such as "locked" means for one item.
struct ItemState {
  ItemId item;
  VariableId variable;
  std::int32_t value;
};

/// Where a response, text, condition or effect is written.
struct Context {
  PartialWorld& partial;
  /// What "it" means.
  std::optional<ItemId> owner = {};
  /// What "*" means.
  std::optional<ItemId> slot = {};
  /// The room that it is written on.
  std::optional<RoomId> room = {};

  /// Reports that "the item 'box'" has a fault, such as "holds nothing".
  void refuse(const ItemReference& meant, const Value& place, std::string_view fault) const;
  // Each of these resolves a reference that must hold, or else reports an error.
  ItemReference require_items(const Value& reference) const;
  /// What `in` or `inRoom` means, whichever of the two is given.
  std::vector<ItemLocation> require_locations(const Fields& fields) const;
  /// One for each of the items that can be so. `other_words` are for the error's list.
  std::vector<ItemState> require_states(const ItemReference& meant, const Value& word,
                                        std::string_view other_words) const;
};

}  // namespace dungeon::adventure::loading
