#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "maze/maze_action.hpp"

namespace dungeon {

/// The part of a `--json` line that is the same in both kinds of game.
struct Report {
  struct Hint {
    std::string_view command;
    std::string_view reason;
    bool risky = false;
  };

  bool ok = true;
  Status status = Status::playing;
  std::size_t turn = 0;
  std::string_view text;
  std::span<const std::string> actions;
  std::optional<Hint> hint;
  bool is_opening = false;
  bool truncated = false;
};

/// What is told of a dungeon besides. All of it has been perceived, or follows from what has.
struct DungeonReport {
  std::span<const maze::Event> events;
  Sight sight;
  DungeonSettings settings;
  // These two only in a puzzle. Its number, like a seed, would tell a bot the whole dungeon.
  std::optional<Level> level = {};
  std::optional<int> treasures_left = {};
  /// The hunter's map, in place of `treasures_left`.
  std::optional<DungeonMap> hunt = {};
  std::optional<DungeonHint> hint = {};
  std::optional<DeathReview> death = {};
  std::optional<PuzzleResult> result = {};
};

/// One line of JSON, as docs/json-protocol.md describes it. Only what is perceived is passed in.
std::string json_line(const Report& report, const DungeonReport& dungeon);
std::string json_line(const Report& report, std::span<const AdventureEvent> events,
                      const Scene& scene);

}  // namespace dungeon
