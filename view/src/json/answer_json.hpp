#pragma once

#include <optional>
#include <span>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/view/json.hpp"
#include "json/json_text.hpp"

namespace dungeon {

/// The part of a `--json` line that is the same in both kinds of game.
struct CommonFields {
  bool ok = true;
  Status status = Status::playing;
  std::size_t turn = 0;
  std::string_view text;
  std::vector<std::string> actions;
  std::optional<JsonText> hint = {};
  /// Only in the opening.
  std::optional<JsonText> settings = {};
  bool truncated = false;
};

// One line of JSON, as docs/json-protocol.md describes it. It tells only what has been perceived.
std::string json_line(CommonFields common, const DungeonSession& session,
                      std::span<const DungeonEvent> events, const std::optional<DungeonHint>& hint);
std::string json_line(const CommonFields& common, std::span<const AdventureEvent> events,
                      const Scene& scene, const std::vector<NamedValue>* values = nullptr);

inline JsonText hint_json(std::string_view command, std::string_view reason, bool risky) {
  return {
      {"command", command.empty() ? JsonText() : command}, {"reason", reason}, {"risky", risky}};
}

/// An event.
inline JsonText typed_json(std::string_view type, JsonText::Fields fields = {}) {
  JsonText event{{"type", type}};
  for (const auto& [name, value] : fields) {
    event.emplace(name, value);
  }
  return event;
}

inline JsonText answer_json(const CommonFields& common, const JsonText& events,
                            const JsonText& observation) {
  JsonText line{{"ok", common.ok},           {"status", status_name(common.status)},
                {"turn", common.turn},       {"text", common.text},
                {"events", events},          {"actions", common.actions},
                {"observation", observation}};
  line.emplace_if(common.hint.has_value(), "hint", common.hint);
  line.emplace_if(common.settings.has_value(), "settings", common.settings);
  line.emplace_if(common.truncated, "truncated", true);
  return line;
}

}  // namespace dungeon
