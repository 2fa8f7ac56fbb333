#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/definition.hpp"
#include "adventure/loading/name_index.hpp"
#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

/// A definition while it is being read, and the indexes that resolve references into it.
struct Draft {
  Definition world;
  /// Its ids are RoomIds.
  NameIndex rooms;
  /// Its ids are NameIds.
  NameIndex items;
  /// For each NameId, the most stages that an item of that name has.
  std::vector<std::size_t> most_stages;
  /// By room and folded name.
  std::map<std::pair<RoomId, std::string>, ExitId> exits;
  /// By room.
  std::vector<std::vector<std::string_view>> exit_names;
  Suggester suggester;

  // Each of these resolves a reference that must hold, or else reports an error.
  std::optional<RoomId> require_room(const Value& reference);
  std::optional<NameId> require_item(const Value& reference);
  std::optional<ExitId> require_exit(const Value& reference);
};

/// Text that must be there and not blank. `what` is for the error: "a room".
std::optional<std::string_view> require_name(const Value& value, std::string_view what);

/// The name of a part that is skipped, with a warning, if it has none.
std::optional<std::string_view> name_or_skip(const Value& name, std::string_view part);

}  // namespace dungeon::adventure::loading
