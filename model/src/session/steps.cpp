#include "session/steps.hpp"

#include "saving/notation.hpp"

namespace dungeon {
namespace {

template <class Action, class Event, class KindOfSession>
std::optional<std::vector<Event>> act_or_undo(const Step& step, KindOfSession& session) {
  if (const std::optional<Action> action = read_step<Action>(step)) {
    return session.apply(*action).events;
  }
  if (step != undo_step()) {
    return std::nullopt;
  }
  session.undo();
  return std::vector<Event>{};
}

}  // namespace

std::optional<std::vector<DungeonEvent>> take_step(const Step& step, DungeonSession& session) {
  return act_or_undo<DungeonAction, DungeonEvent>(step, session);
}

std::optional<std::vector<AdventureEvent>> take_step(const Step& step, AdventureSession& session) {
  return act_or_undo<AdventureAction, AdventureEvent>(step, session);
}

}  // namespace dungeon
