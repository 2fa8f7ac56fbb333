#pragma once

#include <optional>
#include <vector>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/dealing.hpp"
#include "dungeon/model/maze/events.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "dungeon/model/maze/solution.hpp"
#include "dungeon/model/session.hpp"

namespace dungeon {

/// A dungeon in play, with its history, its hints and its save.
class DungeonSession : public Session {
 public:
  struct Outcome {
    /// False if the action was refused: then nothing has changed, and the one event says why.
    bool accepted = false;
    std::vector<DungeonEvent> events = {};
  };

  /// The dungeon of one seed, fair or not. The Error names the setting to change.
  static Expected<DungeonSession> start(const Deal& deal, const BuildProgress& progress = {});
  /// Picks a seed at random, one that needs no luck if it can. `seed_search` says how that went.
  static Expected<DungeonSession> deal(const DungeonSettings& settings,
                                       const BuildProgress& progress = {});
  /// The same dungeon from its start.
  DungeonSession same_game() const;
  /// Another dungeon of the same kind.
  Expected<DungeonSession> new_game(const BuildProgress& progress = {}) const;

  /// What `start` takes to build this dungeon again.
  const Deal& origin() const;
  /// Nothing if the seed was given.
  const std::optional<SeedSearch>& seed_search() const;

  Sight observe() const;
  /// Every action that would be accepted now.
  std::vector<DungeonAction> legal_actions() const;
  Outcome apply(const DungeonAction& action);
  /// Reasons only from what the player has perceived, and is counted in the result. Nothing once
  /// the game is over.
  std::optional<DungeonHint> hint();

  // These see the whole dungeon, as it was at the start.
  DungeonSolution solve() const;
  Judgement judge() const;

 private:
  friend struct SessionAccess;
  using Session::Session;
};

}  // namespace dungeon
