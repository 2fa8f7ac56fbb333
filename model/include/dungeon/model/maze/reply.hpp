#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"

namespace dungeon {

/// What a command in a dungeon comes to. It has no words: the view gives it those.
namespace dungeon_reply {

struct Acted {
  std::vector<DungeonEvent> events;
  /// Whether the game found the way, so that the steps are summed up and not told one by one.
  bool is_walk = false;
  /// After an approach, the exit that leads into the place.
  std::optional<Move> facing = {};
  bool operator==(const Acted&) const = default;
};
/// Nothing has changed.
struct Refused {
  Refusal reason;
  /// The place that the command named, if it named one.
  std::optional<Place> place = {};
  bool operator==(const Refused&) const = default;
};
/// The command would end a puzzle unsolved. Nothing has changed: to go on, confirm it.
struct AskedBeforeLeaving {
  bool operator==(const AskedBeforeLeaving&) const = default;
};
struct Hinted {
  DungeonHint hint;
  bool operator==(const Hinted&) const = default;
};
struct Marked {
  Place place;
  Mark mark;
  bool operator==(const Marked&) const = default;
};
struct MapShown {
  bool operator==(const MapShown&) const = default;
};
struct Undone {
  bool operator==(const Undone&) const = default;
};
struct Restarted {
  bool operator==(const Restarted&) const = default;
};

}  // namespace dungeon_reply

namespace maze {

using Reply =
    std::variant<dungeon_reply::Acted, dungeon_reply::Refused, dungeon_reply::AskedBeforeLeaving,
                 dungeon_reply::Hinted, dungeon_reply::Marked, dungeon_reply::MapShown,
                 dungeon_reply::Undone, dungeon_reply::Restarted>;

/// Whether the command was carried out.
inline bool is_accepted(const Reply& reply) {
  return !std::holds_alternative<dungeon_reply::Refused>(reply) &&
         !std::holds_alternative<dungeon_reply::AskedBeforeLeaving>(reply);
}

}  // namespace maze
}  // namespace dungeon
