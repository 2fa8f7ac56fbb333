#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "adventure/state.hpp"

// The rules that every world has, as the conditions and effects that authors' cases are made of.
// The engine tests and plays them, and the solver reasons from them. They are written when they are
// asked for, since a world has too many pairs of things to list.

namespace dungeon::adventure {

struct Requirement {
  Condition condition;
  /// The refusal if it does not hold, and the name of what that is about.
  event::Refused::Reason otherwise;
  std::string_view subject;
};

/// They are written for every turn, so they take no allocation.
using Requirements = boost::container::static_vector<Requirement, 4>;

/// What an action needs before any response is looked for: its things at hand, its tool held.
Requirements needs_of(const State& game, const ResolvedAction& action);

struct BuiltInRule {
  Requirements requirements;
  boost::container::static_vector<Effect, 3> effects;

  /// False if it is refused however the game stands.
  bool is_possible() const;
};

/// What an action does if no response answers it, or nothing if it means nothing by itself. A code
/// has a rule for each `exit` that it opens.
std::optional<BuiltInRule> built_in_rule(const State& game, const ResolvedAction& action);

/// The triggers whose `after` responses follow an announcement.
std::vector<ResolvedAction> triggers_following(const Definition& world, const ResolvedAction& done);

}  // namespace dungeon::adventure
