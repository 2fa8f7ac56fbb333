#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// A hint as the player is told it.
struct SpokenHint {
  /// Empty if there is nothing left to suggest.
  std::string command;
  std::string reason;
  bool risky = false;
};

/// What one command came to. A console prints the text; the JSON mode reports all of it.
template <class Event>
struct Answer {
  /// False if the command was refused or not understood.
  bool ok = true;
  bool quit = false;
  /// Whole lines, each ending in a newline, and safe to print.
  std::string text;
  std::vector<Event> events;
  std::optional<SpokenHint> hint;

  static Answer saying(std::string_view text) { return {true, false, std::string{text}, {}, {}}; }
  static Answer refusing(std::string_view text) {
    return {false, false, std::string{text}, {}, {}};
  }
};

}  // namespace dungeon
