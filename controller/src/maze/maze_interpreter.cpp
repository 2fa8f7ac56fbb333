#include "maze/maze_interpreter.hpp"

#include <algorithm>
#include <utility>

#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {

Interpreter::Interpreter(const Dungeon& dungeon, Controls controls, CommandTable commands)
    : dungeon_{dungeon}, controls_{std::move(controls)}, commands_{std::move(commands)} {}

Interpreter::Answer Interpreter::opening() const {
  return Answer::saying(opening_text(dungeon_.status(), controls_.sight()));
}

Interpreter::Answer Interpreter::answer(const Typed& word, Dialogue& dialogue) {
  if (word.too_long) {
    return Answer::refusing(guidance::word_too_long);
  }
  const Command* command = commands_.find(word.text);
  return command != nullptr ? command->run(*this, dialogue)
                            : Answer::refusing(guidance::unknown_command(word.text));
}

Interpreter::Answer Interpreter::answer(const Typed& line) {
  if (line.too_long) {
    return Answer::refusing(guidance::line_too_long);
  }
  LineDialogue dialogue{line.text};
  const std::optional<Typed> word = dialogue.next_word();
  const Command* command = word ? commands_.find(word->text) : nullptr;
  if (!word || (command != nullptr && dialogue.words_left() > command->answers)) {
    return Answer::refusing(guidance::one_whole_command);
  }
  Answer result = answer(*word, dialogue);
  result.text.insert(0, dialogue.shown());
  if (!result.ok && result.text.empty()) {
    result.text = guidance::one_whole_command;
  }
  return result;
}

Interpreter::Answer Interpreter::perform(const Action& action) const {
  std::vector<Event> events = controls_.perform(action);
  return {.ok = !was_refused(events),
          .text = events_text(events, controls_.sight()),
          .events = std::move(events),
          .hint = {}};
}

std::string Interpreter::look() const { return location_text(controls_.sight()); }

std::string_view Interpreter::prompt(std::span<const Event> last_events) const {
  return prompt_text(last_events, dungeon_.player().arrows() > 0, controls_.loot_on_entry());
}

std::string Interpreter::spell(const Action& action) { return maze::spell(action); }

std::vector<std::string> Interpreter::completions(std::string_view /*typed*/) const {
  std::vector<std::string> words{"arrows", "treasure"};
  for (const Command& command : commands_.entries()) {
    std::ranges::copy_if(command.words, std::back_inserter(words),
                         [](const std::string& word) { return word.size() > 1; });
  }
  return words;
}

}  // namespace dungeon::maze
