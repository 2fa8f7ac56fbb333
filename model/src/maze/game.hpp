#pragma once

#include <array>

#include "maze/knowledge.hpp"
#include "maze/maze_engine.hpp"
#include "playable.hpp"

namespace dungeon::maze {

/// A dungeon in play together with what its player knows of it, which undo rewinds too.
class Game {
 public:
  using Action = maze::Action;
  using Event = maze::Event;
  using Observation = Sight;
  struct Change {
    Engine::Change in_dungeon;
    Knowledge::Change in_knowledge;
  };
  using Turn = dungeon::Turn<Event, Change, std::array<Change, 1>>;

  explicit Game(SharedLayout layout);

  std::vector<Action> legal_actions() const;
  Turn apply(const Action& action);
  void revert(const Change& change);
  Status status() const { return engine_.status(); }
  Sight observe() const { return knowledge_.sight(); }

  const Knowledge& knowledge() const { return knowledge_; }
  /// The whole truth. Not for anything that the player sees while the game goes on.
  const Engine& engine() const { return engine_; }

 private:
  Sight sight_after(const Action& action) const;

  Engine engine_;
  Knowledge knowledge_;
};

static_assert(Playable<Game>);

}  // namespace dungeon::maze
