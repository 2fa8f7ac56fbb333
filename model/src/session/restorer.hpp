#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <utility>

#include "dungeon/model/restore.hpp"
#include "saving/save_reader.hpp"
#include "session/steps.hpp"

namespace dungeon {

/// Plays a saved game again a step at a time, so that a replay can show each. At the first line
/// that cannot be read or does not come out as it was recorded, it throws an Error.
class Restorer {
 public:
  using Start = std::function<AnySession(const SaveReader& reader, const BuildProgress& progress)>;

  /// Reads the first line, and starts its game.
  explicit Restorer(std::istream& save, const BuildProgress& progress = {});
  Restorer(SaveReader reader, const Start& start, const BuildProgress& progress);

  AnySession& game() { return game_; }
  /// Verifies the step before, which must have been taken, and reads the next.
  std::optional<Step> next();

  /// Takes the step that was just read, in the session that `game()` holds, and returns its events.
  auto take(const Step& step, auto& session) const {
    auto events = take_step(step, session);
    if (!events) {
      throw save_error(reader_.line_number(), "this is not an action of this kind of game");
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
