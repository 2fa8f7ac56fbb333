#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <utility>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/restore.hpp"
#include "saving/save_format.hpp"

namespace dungeon {

// Takes one line of a save in a session, and returns its events. Nothing if it is no step of that
// kind of game. A step that is refused adds no line to the session's own save.
std::optional<std::vector<DungeonEvent>> take_step(const Step& step, DungeonSession& session);
std::optional<std::vector<AdventureEvent>> take_step(const Step& step, AdventureSession& session);

/// Plays a saved game again a step at a time, so that a replay can show each. At the first line
/// that cannot be read or does not come out as it was recorded, it throws an Error.
class Restorer {
 public:
  using Start = std::function<AnySession(const Origin& origin)>;

  /// Reads the first line, and starts its game.
  explicit Restorer(std::istream& save, const BuildProgress& progress = {});
  Restorer(std::istream& save, WorldLoader load, const Start& start);

  AnySession& game() { return game_; }
  /// Verifies the step before, which must have been taken, and reads the next.
  std::optional<Step> next();

  /// Takes the step that was just read, in the session that `game()` holds, and returns its events.
  auto take(const Step& step, auto& session) const {
    auto events = take_step(step, session);
    if (!events) {
      throw Error{Fault::unknown_step}.at(reader_.line_number());
    }
    return *std::move(events);
  }

  Restored finish() &&;

 private:
  SaveReader reader_;
  AnySession game_;
  std::uint64_t recorded_check_;
  std::size_t lines_read_ = 1;
};

}  // namespace dungeon
