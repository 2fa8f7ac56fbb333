#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adventure/state.hpp"
#include "dungeon/model/adventure/scene.hpp"

// What the player perceives.
namespace dungeon::adventure {

Scene scene_of(const State& game);

/// An item at hand, with the contents that it shows.
Scene::Item seen(const State& game, ItemId item);

/// Empty in the dark.
std::string room_description(const State& game);

struct AuthorHint {
  /// Tells one puzzle's hint from another's.
  std::size_t number = 0;
  /// The gentlest comes first.
  std::vector<std::string> steps;
};

/// The first of the author's hints that applies now, if any does.
std::optional<AuthorHint> author_hint(const State& game);

}  // namespace dungeon::adventure
