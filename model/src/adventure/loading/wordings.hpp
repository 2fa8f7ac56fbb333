#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/loading/partial_world.hpp"

// What an author means by "rub", "attack with harpoon" or "give * to ferryman".
namespace dungeon::adventure::loading {

/// The item or room that a response is written on, if it is on either.
struct Owner {
  std::optional<ItemId> item = {};
  std::optional<RoomId> room = {};
};

/// One action that a wording answers, which may be a phrase of its own.
struct Meaning {
  ResolvedAction action;
  /// The item that fills the wording's slot.
  std::optional<ItemId> slot = {};
};

/// The parts of "push | pull".
std::vector<std::string> alternatives_in(std::string_view wordings);

struct WordingRead {
  std::vector<Meaning> meanings;
  /// It is a standard verb, with things that all exist.
  bool is_standard = false;
  /// It was written out for every item, within the limit on that.
  bool has_slot = false;
  /// If a name kept it from being one: "there is no item 'coni'", and "; did you mean 'coin'?" or
  /// nothing.
  std::string unknown = {};
  std::string suggestion = {};
};

/// There is a meaning for each item that a slot or a shared name can mean. Errors go to `place`.
WordingRead read_wording(std::string_view wording, const Owner& owner, const Value& place,
                         PartialWorld& partial);

}  // namespace dungeon::adventure::loading
