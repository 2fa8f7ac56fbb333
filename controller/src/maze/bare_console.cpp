#include "maze/bare_console.hpp"

#include <utility>
#include <variant>
#include <vector>

#include "maze/console_text.hpp"

namespace dungeon::maze {

Answer BareConsole::opening() const { return saying(opening_text(dungeon_.status(), sight())); }

Answer BareConsole::carry_out(const Command& command) {
  const std::vector<Action> actions = std::holds_alternative<dungeon_command::PickUpAll>(command)
                                          ? pickups_at(sight().here)
                                          : std::vector{std::get<Action>(command)};
  std::vector<Event> events;
  for (const Action& action : actions) {
    const std::vector<Event> more = perform(action, dungeon_);
    events.insert(events.end(), more.begin(), more.end());
  }
  if (events.empty()) {
    events.emplace_back(event::Refused{Refusal::nothing_to_pick_up});
  }
  const Sight after = sight();
  if (std::holds_alternative<event::Moved>(events.front())) {
    loot_on_entry_ = after.has_loot();
  }
  return {!was_refused(events), events_text(events, after), std::move(events)};
}

}  // namespace dungeon::maze
