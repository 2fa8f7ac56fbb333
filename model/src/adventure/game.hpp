#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "dungeon/model/adventure/explored_world.hpp"

namespace dungeon::adventure {

/// An adventure in play together with what its player knows of it, which undo rewinds too.
class Game {
 public:
  struct FoundRoom {
    RoomId room;
  };
  struct FoundExit {
    ExitId exit;
  };
  /// It was seen to have been locked or unlocked.
  struct SawExitChange {
    ExitId exit;
  };
  struct TookExit {
    ExitId exit;
    /// One of the world's own actions can make an exit lead somewhere new.
    std::optional<Visit> led_to_before;
  };

  using Action = adventure::Action;
  using Event = adventure::Event;
  using Observation = Scene;
  using Change = std::variant<Engine::Change, FoundRoom, FoundExit, SawExitChange, TookExit>;
  using Turn = dungeon::Turn<Event, Change>;

  explicit Game(World world);

  std::vector<Action> legal_actions() const { return engine_.legal_actions(); }
  Turn apply(const Action& action);
  void revert(const Change& change);
  Status status() const { return engine_.status(); }
  Scene observe() const { return engine_.observe(); }

  const ExploredWorld& knowledge() const { return knowledge_; }
  /// The whole truth.
  const Engine& engine() const { return engine_; }

 private:
  void look_around(std::optional<ExitId> way_in, std::vector<Change>& changes);
  void note_taken(ExitId exit, std::vector<Change>& changes);
  void revert_in_world(const Engine::Change& change);
  ExploredRoom& known_room_of(ExitId exit);
  ExploredRoom::Exit& known(ExitId exit) { return known_room_of(exit).exits[*exit_numbers_[exit]]; }

  Engine engine_;
  ExploredWorld knowledge_;
  // By RoomId and by ExitId: where each is in the knowledge, once it has been found.
  std::vector<std::optional<Visit>> visits_;
  std::vector<std::optional<std::uint32_t>> exit_numbers_;
};

static_assert(Playable<Game>);

}  // namespace dungeon::adventure
