#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/style_lines.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon::adventure {

/// Puts a game into words, in one style. Each result is whole lines that are safe to print.
class Narrator {
 public:
  /// It reads only how the world is worded. The world must outlive it.
  explicit Narrator(const Definition& world) : world_{world}, style_{lines_in(world.style)} {}

  /// The first words of a game, or of one that is taken up again, which may have ended.
  std::string opening(const Scene& scene, Status status, bool journey_begins);
  /// The room in full.
  std::string look(const Scene& scene);
  std::string inventory(const Scene& scene);
  std::string examine(const Scene::Item& item);
  std::string exits(const Scene& scene);
  std::string score(const Scene& scene);
  /// One turn. `scene_after` is called only if there is a new room, light or final score to show.
  std::string turn(std::span<const AdventureEvent> events,
                   const std::function<Scene()>& scene_after);
  std::string not_understood(std::string_view line) const;
  /// The refusal to take what only the room's description speaks of.
  std::string scenery_stays(std::string_view typed) const;

 private:
  using Items = std::span<const Scene::Item>;

  // These add to the text, which `told` hands over.
  void say(std::string_view line, const Blanks& blanks = {}) { add_line(text_, line, blanks); }
  void say_as_it_is(std::string_view words);
  void say_of(std::string_view item, std::string_view line, std::string_view text = "",
              std::string_view name = "");
  void say_room(const Scene& scene, bool journey_begins, bool in_full, Status status);
  void say_exits(const Scene& scene);
  void say_stages(Items items);
  void say_contents(Items items);
  void say_closing(Status status);
  /// `is_narrated` says that the world tells of this turn in its own words.
  void say_event(const AdventureEvent& event, bool is_narrated);
  void say_refusal(const event::Refused& refused);
  std::string told();

  std::string list(Items items) const;
  std::string refused_name(std::string_view typed) const;

  const Definition& world_;
  const StyleLines& style_;
  std::string text_;
};

}  // namespace dungeon::adventure
