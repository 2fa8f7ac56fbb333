#pragma once

#include <optional>

#include "adventure/game.hpp"
#include "dungeon/model/adventure/adventure_session.hpp"
#include "session/state.hpp"

namespace dungeon {

class AdventureState final : public RecordedGame<adventure::Game> {
 public:
  explicit AdventureState(World world) : RecordedGame{adventure::Game{world}, std::move(world)} {}

  std::unique_ptr<SessionState> copy() const override;
  std::optional<std::size_t> par() const override;
};

inline AdventureState& state_of(const AdventureSession& session) {
  return SessionAccess::state_of<AdventureState>(session);
}

inline const adventure::Engine& engine_of(const AdventureSession& session) {
  return state_of(session).game().engine();
}

}  // namespace dungeon
