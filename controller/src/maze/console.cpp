#include "maze/console.hpp"

#include <ostream>
#include <utility>
#include <variant>

#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "session/responder.hpp"

namespace dungeon::maze {
namespace {

void ask(const OpenQuestion& open, std::ostream& output) {
  if (const auto& word = open.refused) {
    write(output, '\n');
    write(output, word->too_long
                      ? std::string{guidance::word_too_long}
                      : guidance::not_an_answer(word->text, open.question->choices, true));
  }
  write(output, '\n');
  write(output, open.question->text);
}

}  // namespace

[[gnu::flatten]] void Console::play(const Answer& first, TypedInput& input, std::ostream& output,
                                    Storage& storage) {
  // Each says whether play goes on.
  const Overloaded take{
      [](EndOfInput) { return false; },
      [&](const OpenQuestion& open) {
        ask(open, output);
        return true;
      },
      [&](const TypedCommand& typed) {
        Answer given = answer(typed);
        store(given, storage);
        if (!given.text.empty()) {
          write(output, '\n');
        }
        const bool goes_on = show(given, output);
        spent_text = std::move(given.text);
        return goes_on;
      },
  };
  for (bool goes_on = show(first, output); goes_on;) {
    goes_on = std::visit(take, reader.read(input));
  }
}

Answer Console::answer(const TypedCommand& typed) {
  return std::visit(Overloaded{
                        [&](const Command& command) { return carry_out(command); },
                        [&](ConsoleCommand command) { return do_here(command); },
                        [&](const SessionRequest& request) { return serve(request); },
                        [&](NamedGem gem) { return pick_up(gem); },
                        [](const Mistake& mistake) { return refusal(mistake.text); },
                        [&](const AddedCommand& added) { return run_added(added); },
                    },
                    typed);
}

Answer Console::do_here(ConsoleCommand command) const {
  switch (command) {
    case ConsoleCommand::look: return saying(look());
    case ConsoleCommand::inventory: return saying(inventory());
    case ConsoleCommand::cancel: return refusal(guidance::cancelled);
    case ConsoleCommand::quit: return {.quit = true};
    case ConsoleCommand::help: break;
  }
  Answer page = saying(rules());
  for (const CommandTable::Entry& entry : table.entries()) {
    if (reader.offers(entry) && !entry.help.empty() && !entry.words.empty()) {
      page.text += guidance::help_line(entry.words, entry.help);
    }
  }
  return page;
}

Answer Console::pick_up(NamedGem gem) {
  const Location here = dungeon().current_location();
  return here.has_treasure() && here.treasure(gem.kind) == 0
             ? refusal(guidance::gem_is_not_here(gem.kind))
             : carry_out(PickTreasure{});
}

bool Console::show(const Answer& answer, std::ostream& output) const {
  write(output, answer.text);
  const Dungeon& game = dungeon();
  if (answer.quit || game.status() != Status::playing) {
    return false;
  }
  write(output, prompt_text(events_in<Event>(answer), game.player().arrows() > 0,
                            was_loot_here_on_entry()));
  return true;
}

}  // namespace dungeon::maze
