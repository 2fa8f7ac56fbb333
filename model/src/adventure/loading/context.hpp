#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "adventure/loading/partial_world.hpp"

// What the readers of conditions and of effects share.
namespace dungeon::adventure::loading {

inline constexpr std::string_view slot_word = "*";
inline constexpr std::string_view owner_word = "it";

/// The items that a reference means.
struct ItemReference {
  NameId name = 0;
  /// All of that name, unless the reference was "it" or "*".
  std::span<const ItemId> items;
  bool is_by_name = true;
  bool is_slot = false;
};

/// The variable, and its value, that a word such as "locked" means for one item.
struct ItemState {
  ItemId item;
  VariableId variable;
  std::int32_t value;
};

/// Where a text, condition or effect is written.
struct Context {
  PartialWorld& partial;
  /// What "it" means.
  std::optional<ItemId> owner = {};
  /// What "*" means.
  std::optional<ItemId> slot = {};
  /// The room that it is written on.
  std::optional<RoomId> room = {};

  // Each of these resolves a reference that must hold, or else reports an error. What a slot's item
  // cannot be is no error, since other items fill it too.
  std::optional<ItemReference> require_items(const Value& reference) const;
  /// What `in` or `inRoom` means, whichever of the two is given.
  std::vector<ItemLocation> require_locations(const Fields& fields) const;
  /// One for each of the items that can be so. `other_words` are for the error's list.
  std::vector<ItemState> require_states(const ItemReference& reference, const Value& word,
                                        std::string_view other_words) const;
};

/// A field that goes beside another to make one condition or effect: `atStage` beside `item`.
struct Companion {
  std::string_view field;
  std::string_view of;
};

/// The one field that says what kind of condition or effect an object is, or else an error.
/// `what` says which of the two.
std::optional<std::string_view> kind_of(const Fields& fields, std::span<const Companion> companions,
                                        std::string_view what, Suggester& suggester);

/// Which of these fields is given. It is an error unless there is exactly one.
std::optional<std::string_view> one_of(const Fields& fields,
                                       std::initializer_list<std::string_view> names);

}  // namespace dungeon::adventure::loading
