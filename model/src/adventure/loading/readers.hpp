#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/loading/partial_world.hpp"

// The readers of a world's parts. Most take one entry in place of a list, and the limit on nesting
// bounds their recursion.
namespace dungeon::adventure::loading {

inline constexpr std::size_t newest_format = 3;

/// What it returns is whole only if no error was reported. It may throw GaveUp.
Definition read_definition(Source& source);

// What there is, in an order in which each can refer to what came before.

/// Adds the items of a list. Returns those that start at the location, in sight.
std::vector<ItemId> read_items(const Value& list, ItemLocation location, PartialWorld& partial);
std::vector<std::string> read_aliases(const Value& list);
/// Adds the item that stands in an exit of a room.
std::optional<ItemId> read_door(const Value& entry, RoomId room, bool hidden,
                                PartialWorld& partial);
/// Takes each room's list of directions. It reads the locks of items too.
void read_exits(const std::vector<Value>& lists, PartialWorld& partial);

// What happens.

/// Reads what rooms, items and the world say and do, with all the readers below.
void read_behaviour(const Fields& fields, PartialWorld& partial);
/// Reads `on` and `after`.
void read_responses(const Fields& fields, const Context& context);
void read_topics(const Value& object, const Context& context);
void read_gifts(const Value& object, const Context& context);
void read_custom_actions(const Value& list, PartialWorld& partial);
/// Writes the actions by which items open, close, lock, unlock, switch, are worn and are eaten.
/// They come after the author's own, which are therefore tried first.
void add_built_in_responses(PartialWorld& partial);
/// Puts the replies that cases have offered among the world's actions. It comes last.
void add_replies(PartialWorld& partial);

/// From version 2 this is a response, in which a text stands for a case that says it.
std::vector<Case> read_cases(const Value& list, const Context& context);
Conditions read_conditions(const Value& list, const Context& context);
std::vector<Effect> read_effects(const Value& list, const Context& context);
/// A cycle moves on each time that an effect says it, and anywhere else with each turn.
enum class TextUse { shown, said };
Text read_text(const Value& value, const Context& context, TextUse use = TextUse::shown);

// What an author means by "rub", "attack with harpoon" or "give * to ferryman".

/// One action that a wording answers, which may be a phrase of its own.
struct Meaning {
  ResolvedAction action;
  /// The item that fills the wording's slot.
  std::optional<ItemId> slot = {};
};

struct WordingRead {
  std::vector<Meaning> meanings;
  /// It is a standard verb, with things that all exist.
  bool is_standard = false;
  /// It was written out for every item.
  bool has_slot = false;
  /// If a name kept it from being one: "there is no item 'coni'", and "; did you mean 'coin'?" or
  /// nothing.
  std::string unknown = {};
  std::string suggestion = {};
};

/// There is a meaning for each item that a slot or a shared name can mean. Errors go to `place`.
WordingRead read_wording(std::string_view wording, const Value& place, const Context& context);

}  // namespace dungeon::adventure::loading
