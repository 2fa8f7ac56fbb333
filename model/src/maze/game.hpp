#pragma once

#include <array>

#include "maze/knowledge.hpp"
#include "maze/maze_engine.hpp"
#include "playable.hpp"

namespace dungeon::maze {

/// A DungeonModel together with what its player knows of it, which undo rewinds too.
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
  Status status() const { return engine().status(); }
  Sight observe() const { return knowledge_.sight(); }

  const Knowledge& knowledge() const { return knowledge_; }
  /// The whole truth. Not for anything that the player sees while the game goes on.
  const DungeonModel& model() const { return model_; }
  const Engine& engine() const { return ModelAccess::engine_of(model_); }

 private:
  Sight sight_after(const Event& event) const;
  void smell_afresh_after(const Change& change);

  DungeonModel model_;
  Knowledge knowledge_;
};

static_assert(Playable<Game>);

}  // namespace dungeon::maze
