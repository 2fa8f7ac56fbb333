#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "adventure/game.hpp"
#include "dungeon/model/adventure/adventure_session.hpp"
#include "session/state.hpp"

namespace dungeon {

class AdventureState final : public RecordedGame<adventure::Game> {
 public:
  explicit AdventureState(World world) : RecordedGame{adventure::Game{world}, std::move(world)} {}

  std::unique_ptr<SessionState> copy() const override;
  std::optional<std::size_t> par() const override;

  /// Counts and records a hint, unless it would only repeat the last one here. It returns the next
  /// step of the author's hint, if one is left, and searches for no win.
  AdventureHint take_hint();

  /// How many steps of each of the author's hints have been shown. Undo cannot unsay them.
  std::map<std::size_t, std::size_t> hint_steps_shown;
  /// The win that the last hint was a step of.
  std::vector<AdventureAction> hinted_win;
};

inline AdventureState& state_of(AdventureSession& session) {
  return SessionAccess::state_of<AdventureState>(session);
}

inline const AdventureState& state_of(const AdventureSession& session) {
  return SessionAccess::state_of<AdventureState>(session);
}

inline const adventure::Engine& engine_of(const AdventureSession& session) {
  return state_of(session).game().engine();
}

}  // namespace dungeon
