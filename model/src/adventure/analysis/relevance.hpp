#pragma once

#include <set>
#include <vector>

#include "adventure/analysis/phrase_groups.hpp"
#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// Which parts of a world can bear on winning it. Any other action does no more than `wait` does,
/// so a search leaves it out. Exits always count.
struct Relevance {
  struct Name {
    /// It can matter where these items are.
    bool matters = false;
    /// Their stages can matter too.
    bool timed = false;
    /// Holding one is not always at least as good as leaving it somewhere.
    bool worth_dropping = false;
  };

  std::vector<Name> names;
  std::vector<bool> variables;
  /// The cases that win, move the player, or change something that matters.
  std::set<const Case*> cases;
  /// The exits for which one of the world's actions may stand in.
  std::vector<bool> guarded_exits;

  /// One of the world's actions can make `wait` do something that matters.
  bool wait_is_replaced = false;
  /// Time matters and `wait` is replaced, so any action at all may be the only way to pass a turn.
  bool everything_matters = false;
};

/// Works backwards from the ways to win, in time linear in the size of the world.
Relevance find_relevance(const Definition& world, const PhraseGroups& groups);

/// The name that all of these items have.
inline const std::string& spelling_of(const Definition& world, NameId name) {
  return world.items[world.namesakes[name].front()].name;
}

}  // namespace dungeon::adventure
