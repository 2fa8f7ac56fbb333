#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon {

/// The part of a `--json` line that is the same in both kinds of game.
struct CommonFields {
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

// One line of JSON, as docs/json-protocol.md describes it. It tells only what has been perceived.
std::string json_line(const CommonFields& common, const DungeonSession& session,
                      std::span<const DungeonEvent> events, const std::optional<DungeonHint>& hint);
std::string json_line(const CommonFields& common, std::span<const AdventureEvent> events,
                      const Scene& scene);

}  // namespace dungeon
