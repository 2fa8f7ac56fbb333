#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "adventure/ids.hpp"
#include "adventure/verbs.hpp"
#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/adventure/events.hpp"

namespace dungeon::adventure {

namespace action = adventure_action;
namespace event = adventure_event;

using Action = AdventureAction;
using Event = AdventureEvent;

/// An action with its names looked up. It is what a typed line comes to, what a response answers,
/// and what a search tries. The verb's row says which parts it has.
struct ResolvedAction {
  VerbId verb = VerbId::wait;
  std::optional<ItemId> thing = {};
  std::optional<ItemId> second = {};
  /// A topic, speech, setting, code or phrase. In a trigger it is a `phrase_key`, or `any_words`.
  std::string words = {};
  std::optional<ExitId> exit = {};

  auto operator<=>(const ResolvedAction&) const = default;
};

inline constexpr std::string_view any_words = "*";

}  // namespace dungeon::adventure
