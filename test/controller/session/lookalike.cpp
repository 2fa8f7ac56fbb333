#include "lookalike.hpp"

#include <algorithm>
#include <sstream>

#include "saving/save_format.hpp"
#include "session/adventure_state.hpp"
#include "session/dungeon_state.hpp"
#include "session/restorer.hpp"

namespace dungeon::test {
namespace {

/// What two caves hold has changed places, and so has the end if it was one of them.
DungeonSession disguised(const DungeonSession& game, Randomizer& dice) {
  maze::Layout layout = *state_of(game).layout;
  const auto some_cave = [&] {
    while (true) {
      const auto at = static_cast<maze::Index>(dice.below(layout.contents.size()));
      if (layout.maze.exits(at).is_cave() && at != layout.start && at != layout.end) {
        return at;
      }
    }
  };
  const maze::Index one = some_cave();
  const maze::Index other = dice.below(2) == 0 ? std::exchange(layout.end, one) : some_cave();
  std::swap(layout.contents[one], layout.contents[other]);
  return session_in(std::make_shared<const maze::Layout>(layout), game.origin());
}

/// Each room that has not been visited has another name.
AdventureSession disguised(const AdventureSession& game, Randomizer& /*dice*/) {
  adventure::Definition world = adventure::Access::definition_of(game.world());
  for (adventure::RoomDefinition& room : world.rooms) {
    if (std::ranges::count(game.explored().rooms, room.name, &ExploredRoom::name) == 0) {
      room.name = "Not " + room.name;
    }
  }
  return AdventureSession{adventure::Access::world_from(std::move(world))};
}

/// A hunter also perceives that the game is a hunt, and what a kill does to distant smells.
bool is_told_apart_from_afar(const DungeonSession& game, const DungeonSession& other) {
  return game.is_hunt() &&
         (other.grade().guess_free != Finding::yes || game.explored() != other.explored());
}

bool is_told_apart_from_afar(const AdventureSession& /*game*/, const AdventureSession& /*other*/) {
  return false;
}

template <class KindOfSession>
bool looks_alike_after_steps_of(const KindOfSession& game, KindOfSession& other) {
  std::istringstream save{game.save()};
  SaveReader reader{save};
  KindOfSession again = game.same_game();
  while (again.observe() == other.observe()) {
    const std::optional<SavedStep> saved = reader.next();
    if (!saved) {
      return !is_told_apart_from_afar(game, other);
    }
    if (take_step(saved->step, again) != take_step(saved->step, other)) {
      break;
    }
  }
  return false;
}

}  // namespace

std::optional<AnySession> lookalike_of(const AnySession& game, Randomizer& dice) {
  const auto try_a_few = [&](const auto& session) -> std::optional<AnySession> {
    for (int tries = 0; tries < 5; ++tries) {
      if (auto other = disguised(session, dice); looks_alike_after_steps_of(session, other)) {
        return other;
      }
    }
    return std::nullopt;
  };
  return std::visit(try_a_few, game);
}

}  // namespace dungeon::test
