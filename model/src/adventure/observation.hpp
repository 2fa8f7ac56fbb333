#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adventure/scope.hpp"
#include "adventure/state.hpp"
#include "dungeon/model/adventure/scene.hpp"

// What the player perceives.
namespace dungeon::adventure {

/// Play can nest containers without limit, and a scene is copied and compared by recursion.
inline constexpr int deepest_contents_shown = 32;

/// Visits what is seen in the room, in the order of a scene: its scenery, or else all the rest.
template <class Visit>
void for_each_seen_here(const State& game, bool scenery, Visit visit) {
  const Definition& world = game.definition();
  if (!is_lit(game)) {
    return;
  }
  for (const ItemId item : game.items().at(game.room())) {
    if (is_listed(game, item) != scenery) {
      visit(item);
    }
  }
  for (const ItemId item : world.rooms[game.room()].shared_items) {
    if (is_listed(game, item) != scenery && game.items().location(item) != game.room() &&
        is_here(game, item)) {
      visit(item);
    }
  }
}

Scene scene_of(const State& game);

/// An item at hand, with the contents that it shows.
Scene::Item seen(const State& game, ItemId item);

/// Empty in the dark.
std::string room_description(const State& game);

/// What the player may answer now, but for what is secret.
std::vector<std::string> replies_on_offer(const State& game);
/// Whether so many replies can be shown and picked by number. They cannot if one of those numbers,
/// typed alone, is already a reply, a phrase or an exit.
bool can_number_replies(const State& game, std::size_t count);

struct AuthorHint {
  /// Tells one puzzle's hint from another's.
  std::size_t number = 0;
  /// The gentlest comes first.
  std::vector<std::string> steps;
};

/// The first of the author's hints that applies now, if any does.
std::optional<AuthorHint> author_hint(const State& game);

}  // namespace dungeon::adventure
