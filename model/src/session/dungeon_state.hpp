#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "maze/game.hpp"
#include "maze/kind.hpp"
#include "session/state.hpp"

namespace dungeon {

/// A recorded dungeon, with the player's marks and the tallies that undo does not take back.
struct DungeonState final : RecordedGame<maze::Game> {
  struct FatalStep {
    DungeonAction action;
    Hazard hazard;
    maze::Game::Change change;
  };

  DungeonState(const maze::SharedLayout& layout, const Deal& origin)
      : RecordedGame{maze::Game{layout}, origin},
        layout{layout},
        kind{maze::kind_of(origin.puzzle ? origin.puzzle->kind : PuzzleKind::treasure)} {}

  std::unique_ptr<SessionState> copy() const override {
    return std::make_unique<DungeonState>(*this);
  }
  std::optional<std::size_t> par() const override { return kind.par(*layout); }
  const Deal& origin() const { return std::get<Deal>(recording.origin()); }
  const maze::Knowledge& knowledge() const { return game().knowledge(); }

  DungeonSession::Outcome act(const DungeonAction& action, bool is_grouped = false);
  /// Takes a note in and records it.
  void write(const Note& note);

  maze::SharedLayout layout;
  const maze::Kind& kind;
  std::optional<SeedSearch> seed_search;
  std::map<Place, Mark> marks;
  /// The latest, which asking again takes a stage further.
  std::optional<DungeonHint> hunt_hint;
  std::optional<FatalStep> last_death;
  /// Of a hunt, with any that have been undone.
  std::vector<KillStyle> kills;
  /// What a hint or a loss since the last kill makes of the next.
  std::optional<KillStyle> next_kill;
  std::optional<note::Attempt> attempt;
  std::chrono::milliseconds time{};
  std::size_t gambles = 0;
  std::size_t deaths = 0;
  bool is_map_revealed = false;
};

inline DungeonState& state_of(DungeonSession& session) {
  return SessionAccess::state_of<DungeonState>(session);
}

inline const DungeonState& state_of(const DungeonSession& session) {
  return SessionAccess::state_of<DungeonState>(session);
}

/// `origin` is what its save says was built.
DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin);

}  // namespace dungeon
