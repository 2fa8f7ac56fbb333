#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "dungeon/model/adventure/explored_world.hpp"

namespace dungeon::adventure {

/// An adventure in play together with what its player knows of it, which undo rewinds too.
/// A room's exits are noted on the first visit. After that, a turn costs only what it reveals.
class Game {
 public:
  struct FoundRoom {
    RoomId room;
  };
  struct SawOpen {
    RoomId room;
  };
  struct TookExit {
    ExitId exit;
    /// One of the world's own actions can make an exit lead somewhere new.
    std::optional<Visit> led_to_before;
  };

  using Action = adventure::Action;
  using Event = adventure::Event;
  using Observation = Scene;
  using Change = std::variant<Engine::Change, FoundRoom, SawOpen, TookExit>;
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
  struct RoomRecord {
    std::optional<Visit> visit;
    /// Its exits in the order they were opened, which may happen out of the player's sight.
    std::vector<ExitId> opened;
    /// How many of those the player has seen open.
    std::size_t seen_open = 0;
  };

  void look_around(std::vector<Change>& changes);
  void note_taken(ExitId exit, std::vector<Change>& changes);
  void revert_in_world(const Engine::Change& change);
  /// Its room must have been visited.
  ExploredRoom::Exit& known(ExitId exit);
  RoomRecord& room_of(ExitId exit) { return rooms_[engine_.definition().exits[exit].from]; }

  Engine engine_;
  ExploredWorld knowledge_;
  std::vector<RoomRecord> rooms_;
  /// By ExitId, filled in as rooms are found.
  std::vector<std::uint32_t> exit_numbers_;
};

static_assert(Playable<Game>);

}  // namespace dungeon::adventure
