#pragma once

#include <memory>
#include <vector>

#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon {

namespace adventure {
class Engine;
struct Access;
}  // namespace adventure

/// One game in an authored world. A copy goes its own way.
class Adventure {
 public:
  struct Outcome {
    /// False if the action was refused: then nothing has changed, and the one event says why.
    bool accepted = false;
    std::vector<AdventureEvent> events;
  };

  explicit Adventure(World world);
  Adventure(const Adventure& other);
  Adventure& operator=(const Adventure& other);
  /// A game that has been moved from can only be assigned to or destroyed.
  Adventure(Adventure&& other) noexcept;
  Adventure& operator=(Adventure&& other) noexcept;
  ~Adventure();

  const World& world() const;
  Status status() const;
  Scene observe() const;
  /// Every action that would be accepted now, but for the world's codes and secrets. In a world of
  /// format version 1, its own phrases are all secret.
  std::vector<AdventureAction> legal_actions() const;

  Outcome apply(const AdventureAction& action);
  /// Ends the game, unless it has ended already.
  void quit();

 private:
  friend struct adventure::Access;

  std::unique_ptr<adventure::Engine> engine_;
};

}  // namespace dungeon
