#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun_finder.hpp"

namespace dungeon::adventure {

/// Words that stand for any number of things.
struct NounList {
  std::vector<Noun> members;
  /// It is "all", or "all but" something.
  bool is_everything = false;
};

/// Reads "key, coin and bun", "them", "coins" or "all but the key". Nothing if the words are none
/// of these. `everything` is what "all" means to the verb. An exception that is not at hand comes
/// back as the only member, so that a slip does not drop what was to be kept.
std::optional<NounList> read_list(const NounFinder& finder, std::string_view typed, Role role,
                                  const std::vector<ItemId>& everything);

}  // namespace dungeon::adventure
