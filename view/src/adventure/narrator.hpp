#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/event_text.hpp"
#include "adventure/phrasebook.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon::adventure {

/// Puts a game into words, in one style. Each result is whole lines that are safe to print.
class Narrator {
 public:
  /// For a world with no names of note, told in the oldest way.
  explicit Narrator(Style style);
  /// It reads only how the world is worded. The world must outlive it.
  explicit Narrator(const Definition& world);

  /// The first words of a game, or of one that is taken up again, which may have ended.
  std::string opening(const Scene& scene, Status status, bool journey_begins) const;
  /// The room in full.
  std::string look(const Scene& scene) const;
  std::string inventory(const Scene& scene) const;
  std::string examine(const Scene::Item& item) const;
  std::string exits(const Scene& scene) const;
  std::string score(const Scene& scene) const;
  /// One turn. `scene_after` is called only if there is a new room, light or final score to show.
  std::string turn(std::span<const AdventureEvent> events,
                   const std::function<Scene()>& scene_after) const;
  std::string not_understood(std::string_view line) const;
  /// The refusal to take what only the room's description speaks of.
  std::string scenery_stays(std::string_view typed) const;

 private:
  std::string arrival(const Scene& scene, Status status, bool journey_begins) const;
  std::string room(const Scene& scene) const;
  std::string items(const Scene& scene) const;
  std::string closing(Status status) const;
  std::string list(const std::vector<Scene::Item>& items) const;
  std::string with_room_last(std::span<const AdventureEvent> events,
                             const std::function<Scene()>& scene_after) const;
  std::string in_order(std::span<const AdventureEvent> events,
                       const std::function<Scene()>& scene_after) const;

  const Phrasebook& phrases_;
  EventText event_text_;
  Conventions conventions_{.each_item_has_article = false, .shows_room_on_entering = false};
  std::string_view introduction_;
};

}  // namespace dungeon::adventure
