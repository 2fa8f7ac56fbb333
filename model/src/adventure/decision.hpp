#pragma once

#include <variant>
#include <vector>

#include "adventure/definition.hpp"
#include "adventure/wording.hpp"

namespace dungeon::adventure {

/// An action that has been allowed, with its names resolved.
namespace deed {
/// It opens the exit's door too, if that is closed.
struct Go {
  ExitId exit;
  bool operator==(const Go&) const = default;
};
struct Take {
  ItemId item;
  bool operator==(const Take&) const = default;
};
struct Drop {
  ItemId item;
  bool operator==(const Drop&) const = default;
};
/// A held item goes into an open container or onto a supporter.
struct Put {
  ItemId item;
  ItemId holder;
  bool operator==(const Put&) const = default;
};
struct Unlock {
  ItemId key;
  ExitId exit;
  bool operator==(const Unlock&) const = default;
};
struct Use {
  ItemId item;
  bool operator==(const Use&) const = default;
};
struct EnterCode {
  std::vector<ExitId> exits;
  bool operator==(const EnterCode&) const = default;
};
struct Wait {
  bool operator==(const Wait&) const = default;
};
/// A case of one of the world's actions.
struct Authored {
  const Case* chosen;
  bool operator==(const Authored&) const = default;
};
}  // namespace deed

/// What an action would come to.
using Decision = std::variant<event::Refused, deed::Go, deed::Take, deed::Drop, deed::Put,
                              deed::Unlock, deed::Use, deed::EnterCode, deed::Wait, deed::Authored>;

inline bool is_refusal(const Decision& decision) {
  return std::holds_alternative<event::Refused>(decision);
}

}  // namespace dungeon::adventure
