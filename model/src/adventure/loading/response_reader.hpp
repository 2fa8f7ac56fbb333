#pragma once

#include <span>
#include <string>
#include <vector>

#include "adventure/loading/wordings.hpp"

namespace dungeon::adventure::loading {

/// Turns the responses of rooms, items and the world into actions.
class ResponseReader {
 public:
  explicit ResponseReader(PartialWorld& partial) : partial_{partial} {}

  /// Reads `on` and `after`.
  void read_verbs(const Fields& fields, const Owner& owner);
  void read_topics(const Value& object, ItemId owner);
  void read_gifts(const Value& object, ItemId character);
  /// The phrases of one of `customActions` that have a slot.
  void read_slot_phrases(std::span<const std::string> phrases, const Value& cases, bool secret);

  /// Adds the actions that slots made. They come last, so that one that names an item is tried
  /// first.
  void finish();

 private:
  enum class Role { instead, after, topic, gift };

  std::vector<Meaning> meanings_of(std::span<const std::string> wordings, const Value& response,
                                   const Owner& owner, Role role);
  /// `like` has what all the actions share.
  void add(std::vector<Meaning> meanings, const Value& response, const Owner& owner, Role role,
           const ActionDefinition& like = {}, bool secret = false);

  PartialWorld& partial_;
  std::vector<ActionDefinition> from_slots_;
};

}  // namespace dungeon::adventure::loading
