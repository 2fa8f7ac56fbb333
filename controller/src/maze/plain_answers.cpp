#include "maze/plain_answers.hpp"

#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"

namespace dungeon::maze {

Answer answer_to(PlainCommand command, const Sight& sight, const CommandTable& table) {
  switch (command) {
    case PlainCommand::look: return saying(location_text(sight));
    case PlainCommand::inventory: return saying(inventory_text(sight.player));
    case PlainCommand::quit: return {.quit = true};
    case PlainCommand::help: break;
  }
  Answer page = saying(guidance::rules());
  for (const CommandTable::Entry& entry : table.entries()) {
    if (!entry.help.empty() && !entry.words.empty()) {
      page.text += guidance::help_line(entry.words, entry.help);
    }
  }
  return page;
}

Answer answer_to(std::vector<Event> events, const Sight& after) {
  return {!was_refused(events), events_text(events, after), std::move(events)};
}

}  // namespace dungeon::maze
