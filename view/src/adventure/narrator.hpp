#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "adventure/phrasebook.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon::adventure {

/// Puts a game into words, in one style. Each result is whole lines that are safe to print.
class Narrator {
 public:
  explicit Narrator(Style style) : phrases_{phrasebook(style)} {}

  /// The first words of a game, or of one that is taken up again, which may have ended.
  std::string opening(const Scene& scene, Status status, bool journey_begins) const;
  /// The room in full.
  std::string look(const Scene& scene) const;
  std::string inventory(const Scene& scene) const;
  /// One turn. `scene_after` is called only if the player has entered a room.
  std::string turn(std::span<const AdventureEvent> events,
                   const std::function<Scene()>& scene_after) const;
  std::string not_understood(std::string_view line) const;
  /// The refusal to take what only the room's description speaks of.
  std::string scenery_stays(std::string_view typed) const;

 private:
  std::string arrival(const Scene& scene, Status status, bool journey_begins) const;
  std::string room(const Scene& scene) const;
  std::string items(const Scene& scene) const;
  std::string exits(const Scene& scene) const;
  std::string closing(Status status) const;
  /// `narrated` says that the world tells of this turn in its own words.
  std::string happening(const AdventureEvent& event, bool narrated) const;
  std::string refusal(const adventure_event::Refused& refused) const;
  std::string refused_name(std::string_view typed) const;

  const Phrasebook& phrases_;
};

}  // namespace dungeon::adventure
