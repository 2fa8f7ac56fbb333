#include "session/steps.hpp"

#include "saving/notation.hpp"
#include "session/adventure_state.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

template <class Event>
std::optional<std::vector<Event>> undo_or_nothing(const Step& step, Session& session) {
  if (step != undo_step()) {
    return std::nullopt;
  }
  session.undo();
  return std::vector<Event>{};
}

}  // namespace

std::optional<std::vector<DungeonEvent>> take_step(const Step& step, DungeonSession& session) {
  if (const auto action = read_step<DungeonAction>(step)) {
    return state_of(session).act(*action, step.is_grouped()).events;
  }
  const std::optional<Note> note = read_step<Note>(step);
  if (!note) {
    return undo_or_nothing<DungeonEvent>(step, session);
  }
  if (const auto* marked = std::get_if<note::Marked>(&*note)) {
    // A mark that is refused adds no line, which is how the caller learns of it.
    (void)session.mark(marked->place, marked->mark);
  } else {
    state_of(session).write(*note);
  }
  return std::vector<DungeonEvent>{};
}

std::optional<std::vector<AdventureEvent>> take_step(const Step& step, AdventureSession& session) {
  if (const auto action = read_step<AdventureAction>(step)) {
    return state_of(session).perform(*action, step.is_grouped()).events;
  }
  if (step.packed() == adventure_hint_step().packed()) {
    state_of(session).take_hint();
    return std::vector<AdventureEvent>{};
  }
  return undo_or_nothing<AdventureEvent>(step, session);
}

}  // namespace dungeon
