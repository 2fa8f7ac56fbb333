#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/definition.hpp"
#include "adventure/loading/counters.hpp"
#include "adventure/loading/fields.hpp"
#include "adventure/loading/flags.hpp"
#include "adventure/loading/name_index.hpp"
#include "adventure/loading/read_name.hpp"
#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

/// What opens an exit or an item.
struct Lock {
  std::vector<NameId> keys;
  std::optional<std::string> code;
  std::string text;
};

/// A definition while it is being read, and the indexes that resolve references into it.
struct PartialWorld {
  Definition world;
  /// Its ids are RoomIds.
  NameIndex rooms;
  /// Its ids are NameIds.
  NameIndex items;
  /// By ItemId.
  std::vector<NameId> name_of;
  /// For each NameId, the most stages that an item of that name has.
  std::vector<std::size_t> most_stages;
  /// By room and folded name.
  std::map<std::pair<RoomId, std::string>, ExitId> exits;
  /// By room.
  std::vector<std::vector<std::string_view>> exit_names;
  /// Its ids are EndingIds.
  NameIndex endings;
  /// Of the items that have one.
  std::map<ItemId, Lock> locks;
  Suggester suggester;
  Flags flags{world};
  Counters counters{world, suggester};

  // In version 2 a room or an item can refer to anything, so some of its fields are read last.
  std::vector<Fields> unfinished_rooms;
  std::map<ItemId, Fields> unfinished_items;

  /// They go in front of the other actions, once those have all been read.
  std::vector<ActionDefinition> replies;
  /// Each withdraws one list of replies, when whoever offered it is no longer there.
  std::vector<Case> partings;

  /// Notes the mark of an intended dead end, if the object has it.
  void read_dead_end(const Fields& fields);

  /// A response was left out with a warning, and may have been the one that wins.
  bool has_skipped_response = false;

  /// Counts what the loader writes out again for each item that a slot or a shared name can mean.
  /// Past the limit it is false, and the first time it reports an error.
  bool may_repeat(std::size_t values, const Value& cause);
  std::size_t values_repeated = 0;

  // Each of these resolves a reference that must hold, or else reports an error.
  std::optional<RoomId> require_room(const Value& reference);
  std::optional<NameId> require_item(const Value& reference);
  std::optional<ExitId> require_exit(const Value& reference);
};

ActionId add_action(Definition& world, ActionDefinition action);
/// Adds an action that the loader wrote, with no phrase or trigger.
ActionId add_built_in(Definition& world, Conditions needs, std::vector<Case> cases,
                      const SourcePlace& place);

}  // namespace dungeon::adventure::loading
