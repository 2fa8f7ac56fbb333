#pragma once

#include <variant>
#include <vector>

#include "adventure/engine.hpp"

// What may be done in a game as it stands. Nothing here changes it.
namespace dungeon::adventure {

/// An action that has been allowed, with its names resolved.
namespace deed {
struct Go {
  RoomId to;
};
struct Take {
  ItemId item;
};
struct Drop {
  ItemId item;
};
struct Unlock {
  ItemId key;
  ExitId exit;
};
struct Use {
  ItemId item;
};
struct EnterCode {
  std::vector<ExitId> exits;
};
struct Wait {};
struct Authored {
  const Case* chosen;
};
}  // namespace deed

using Ruling = std::variant<event::Refused, deed::Go, deed::Take, deed::Drop, deed::Unlock,
                            deed::Use, deed::EnterCode, deed::Wait, deed::Authored>;

/// What the action would come to. One of the world's own actions stands in for a built-in one if it
/// has that action's plain spelling as a phrase, and a case that holds.
Ruling rule_on(const Engine& game, const Action& action);

/// The same, as if the world had no actions of its own to stand in.
Ruling rule_plainly(const Engine& game, const Action& action);

/// Every action that would be accepted, but for codes and the world's own phrases.
std::vector<Action> evident_actions(const Engine& game);

}  // namespace dungeon::adventure
