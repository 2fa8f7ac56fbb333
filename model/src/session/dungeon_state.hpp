#pragma once

#include <optional>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "maze/game.hpp"
#include "session/state.hpp"

namespace dungeon {

class DungeonState final : public RecordedGame<maze::Game> {
 public:
  DungeonState(const maze::SharedLayout& layout, const Deal& origin)
      : RecordedGame{maze::Game{layout}, origin}, layout{layout} {}

  std::unique_ptr<SessionState> copy() const override;
  std::optional<std::size_t> par() const override;

  maze::SharedLayout layout;
  std::optional<SeedSearch> seed_search;
};

inline DungeonState& state_of(const DungeonSession& session) {
  return SessionAccess::state_of<DungeonState>(session);
}

/// `origin` is what its save says was built.
DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin);

}  // namespace dungeon
