#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dungeon/model/adventure/scene.hpp"

namespace dungeon {

/// A button that stands for a line which an `Interpreter` takes. Both texts are safe to print.
struct Tap {
  /// What must be added to the end of the line first.
  enum class Needs : std::uint8_t { nothing, target, typed_words };

  std::string label;
  std::string line;
  Needs needs = Needs::nothing;
  bool operator==(const Tap&) const = default;
};

/// What a player who would rather not type is offered. A button may well be refused.
struct Taps {
  struct Exit {
    Tap go;
    bool locked = false;
    bool operator==(const Exit&) const = default;
  };

  struct Thing {
    std::string name;
    /// Held, or inside something that is.
    bool carried = false;
    /// The likeliest come first.
    std::vector<Tap> verbs;
    std::vector<Tap> rarer_verbs;
    bool operator==(const Thing&) const = default;
  };

  /// What may be said in a conversation, in the order of the numbers.
  std::vector<Tap> replies;
  std::vector<Exit> exits;
  /// The first 200.
  std::vector<Thing> things;
  /// The names that may end a line which needs a target: locked exits, and then things.
  std::vector<std::string> targets;
  /// What is done to nothing in particular.
  std::vector<Tap> others;
  bool operator==(const Taps&) const = default;
};

/// It is given only what the player perceives, so it cannot favour what would work. Scenery is
/// offered only if the room's text speaks of it.
Taps taps_for(const Scene& scene);

}  // namespace dungeon
