#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/view/help_table.hpp"

namespace dungeon {

/// A hint as the player is told it.
struct SpokenHint {
  /// The line to type. Empty if there is none to suggest.
  std::string command = {};
  std::string reason = {};
  bool risky = false;
  /// In a dungeon, the hint itself, with the places that it reasons from.
  std::optional<DungeonHint> in_dungeon = {};
};

/// What one typed line came to.
struct Answer {
  /// False if it was refused or not understood.
  bool ok = true;
  /// Whole lines, each ending in a newline, and safe to print.
  std::string text = {};
  /// If nothing happened, this is an empty list of either kind.
  std::variant<std::vector<DungeonEvent>, std::vector<AdventureEvent>> events = {};
  std::optional<SpokenHint> hint = std::nullopt;

  // What the player asks of the program, which the library cannot do for it.
  bool quit = false;
  /// The name after `save`, as it was typed. Such an answer has no text yet.
  std::optional<std::string> save_as = std::nullopt;

  bool is_opening = false;
  /// Whether `quit` is set because the line was the last that `max_turns` allows.
  bool truncated = false;

  // An adventure's `restart` and `load`. The text says how each is done at a terminal, and a
  // program that has a way of its own may do that instead.
  bool restart = false;
  bool load = false;

  /// The text again, in parts, if the line was an adventure's `help`.
  std::optional<HelpTable> help = std::nullopt;
};

}  // namespace dungeon
