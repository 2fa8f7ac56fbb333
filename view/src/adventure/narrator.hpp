#pragma once

#include <span>
#include <string>
#include <string_view>

#include "adventure/state.hpp"
#include "adventure/style_lines.hpp"

namespace dungeon::adventure {

/// Puts a game as it stands into words, in its world's style. It asks observation.hpp what the
/// player perceives, for just the parts that it tells. Each result is whole lines that are safe to
/// print.
class Narrator {
 public:
  explicit Narrator(const State& game) : game_{game} {}

  /// The first words of a game, or of one that is taken up again, which may have ended.
  std::string opening(bool journey_begins);
  /// The room in full.
  std::string look();
  std::string inventory();
  std::string examine(ItemId id);
  std::string exits();
  std::string score();
  /// The turn that has just been taken.
  std::string turn(std::span<const AdventureEvent> events);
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
  void say_room(bool journey_begins, bool in_full, Status status);
  void say_things_here();
  void say_exits();
  void say_held_stages();
  void say_contents(Items items);
  void say_closing(Status status);
  /// `is_narrated` says that the world tells of this turn in its own words.
  void say_event(const AdventureEvent& event, bool is_narrated);
  void say_refusal(const event::Refused& refused);
  std::string told();

  std::string list(Items items) const;
  std::string refused_name(std::string_view typed) const;

  const State& game_;
  const Definition& world_ = game_.definition();
  const StyleLines& style_ = lines_in(world_.style);
  std::string text_;
};

}  // namespace dungeon::adventure
