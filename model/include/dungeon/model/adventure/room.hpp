#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "dungeon/model/adventure/thing.hpp"

namespace dungeon {

/// A named place with things in it. It is immutable, and cheap to copy: each operation returns a
/// new room and leaves this one as it was.
class Room {
 public:
  /// What an action leaves in the room, and what it has to say.
  struct Outcome {
    std::vector<Thing> things;
    std::vector<std::string> messages;
  };
  using Action = std::function<Outcome(std::vector<Thing>)>;
  using Passage = std::function<Room(std::vector<Thing>)>;

  explicit Room(std::string name, std::vector<Thing> things = {});

  const std::string& name() const;
  const std::vector<Thing>& things() const;
  /// What was said by the action that made this room. Empty unless `tick(action)` made it.
  const std::vector<std::string>& messages() const;
  /// True if no tick will change the stage of anything here.
  bool is_settled() const;
  /// "@name", then the line of each thing (its name, if it has none). No newline ends it.
  std::string text() const;

  [[nodiscard]] Room add(Thing thing) const;
  [[nodiscard]] Room tick() const;
  /// Applies the action, and then ticks everything once.
  [[nodiscard]] Room tick(const Action& action) const;
  /// Enters the room that `passage` makes from this room's things. Nothing ticks, and carried
  /// things are listed first. If `passage` itself goes on from room to room, `back` retraces that.
  [[nodiscard]] Room go(const Passage& passage) const;
  /// Forgets this room and returns to the one before, whose own things tick once. Carried things
  /// are listed last. In the first room, nothing changes.
  [[nodiscard]] Room back() const;

 private:
  struct State;

  Room(std::string name, std::vector<Thing> things, std::shared_ptr<State> previous,
       std::vector<std::string> messages = {});

  std::shared_ptr<State> state_;
};

}  // namespace dungeon
