#include "maze/dungeon_responder.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "dungeon/view/wording.hpp"
#include "map/maze/explored_map.hpp"
#include "maze/console_text.hpp"
#include "maze/plain_answers.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon::maze {

Answer DungeonResponder::opening() const {
  return saying(opening_text(session_.status(), session_.observe()));
}

Answer DungeonResponder::carry_out(const Command& command) {
  return std::visit(
      Overloaded{
          [&](const Action& action) {
            std::vector<Event> events = session_.apply(action).events;
            return answer_to(std::move(events), session_.observe());
          },
          [&](PlainCommand plain) { return answer_to(plain, session_.observe(), table_); },
          [](const Mistake& mistake) { return refusal(mistake.text); },
          [&](const SessionCommand& asked) { return serve(asked); },
          [](const AddedCommand&) -> Answer {
            throw std::logic_error{"a session has no added commands"};
          },
      },
      command);
}

std::optional<Answer> DungeonResponder::answer_next(TypedInput& input, std::ostream& output,
                                                    bool /*at_terminal*/) {
  const std::optional<Command> command = reader_.read(input, output);
  return command ? std::optional{carry_out(*command)} : std::nullopt;
}

void DungeonResponder::show(const Answer& answer, std::ostream& output) const {
  write(output, answer.text);
  if (session_.status() == Status::playing && !answer.quit) {
    const Knowledge& known = state_of(session_).game().knowledge();
    write(output, prompt_text(events_in<Event>(answer), known.sight().player.arrows() > 0,
                              known.loot_on_entry()));
  }
}

std::vector<std::string> DungeonResponder::actions() const {
  std::vector<std::string> lines;
  std::ranges::transform(session_.legal_actions(), std::back_inserter(lines), spell);
  return lines;
}

// A command may start anywhere in a line, so every word is offered.
std::vector<std::string> DungeonResponder::completions(std::string_view /*typed*/) const {
  std::vector<std::string> words{"arrows", "treasure", "north", "south", "east", "west"};
  for (const CommandTable::Entry& entry : table_.entries()) {
    std::ranges::copy_if(entry.words, std::back_inserter(words), [&](const std::string& word) {
      return word.size() > 1 && !entry.help.empty();
    });
  }
  return words;
}

std::string DungeonResponder::spell(const Action& action) { return maze::spell(action); }

std::string DungeonResponder::narrate(std::span<const Event> events) const {
  return events_text(events, session_.observe());
}

std::string DungeonResponder::look() const { return location_text(session_.observe()); }

std::string DungeonResponder::map() const {
  return explored_map(state_of(session_).game().knowledge(), options().charset);
}

std::optional<SpokenHint> DungeonResponder::hint() {
  const std::optional<DungeonHint> hint = session_.hint();
  return hint ? std::optional{SpokenHint{spell(hint->action), explain(*hint), hint->risky}}
              : std::nullopt;
}

std::string DungeonResponder::json(const Report& report, const Answer& answer) const {
  return json_line(report, events_in<Event>(answer), session_.observe());
}

}  // namespace dungeon::maze
