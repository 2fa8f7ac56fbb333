#include "maze/console.hpp"

#include <utility>

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

[[gnu::noinline]] std::string complaint_about(const OpenQuestion& open, bool is_asked_again) {
  return open.refused.value().too_long
             ? std::string{guidance::word_too_long}
             : guidance::not_an_answer(open.refused->text, open.question->words.choices,
                                       is_asked_again);
}

}  // namespace

// Inlining the reading makes piped moves much cheaper. What a script seldom needs is marked
// `noinline`, or this one function would take a fifth of the layer's time to compile.
[[gnu::flatten]] void Console::play(const Answer& first, TypedInput& input, std::ostream& output,
                                    Storage& storage) {
  CommandReader words = reader();
  for (bool goes_on = show(first, output); goes_on;) {
    const Reading typed = words.read(input);
    if (std::holds_alternative<EndOfInput>(typed)) {
      return;
    }
    if (const auto* open = std::get_if<OpenQuestion>(&typed)) {
      if (open->refused) {
        write(output, '\n' + complaint_about(*open, true));
      }
      write(output, '\n');
      write(output, open->question->words.question);
      continue;
    }
    Answer given = answer(typed);
    store(given, storage);
    if (!given.text.empty()) {
      write(output, '\n');
    }
    goes_on = show(given, output);
    spare_text.swap(given.text);
    spare_text.clear();
  }
}

[[gnu::noinline]] Answer Console::answer(const Reading& typed) {
  const Overloaded answer_to{
      [&](const Command& command) { return carry_out(command); },
      [&](Enquiry asked) {
        Answer told = tell(asked);
        if (asked.about == Enquiry::About::help) {
          for (const CommandTable::Entry& entry : listed()) {
            told.text += guidance::help_line(entry.words, entry.help);
          }
        }
        return told;
      },
      [&](NamedGem gem) {
        const Location here = dungeon().current_location();
        return here.has_treasure() && here.treasure(gem.kind) == 0
                   ? refusal(guidance::gem_is_not_here(gem.kind))
                   : carry_out(PickTreasure{});
      },
      [](Stop stop) {
        return stop == Stop::cancel ? refusal(guidance::cancelled) : Answer{.quit = true};
      },
      // These two come only from a line that stands by itself.
      [](EndOfInput) { return refusal(guidance::one_whole_command); },
      [](const OpenQuestion& open) { return refusal(complaint_about(open, false)); },
      [](const Mistake& mistake) { return refusal(mistake.text); },
      [](const SaveAs& file) { return save_answer(file.name); },
      [&](Added added) { return run_added(added); },
  };
  return std::visit(answer_to, typed);
}

std::vector<CommandTable::Entry> Console::listed() const {
  std::vector<CommandTable::Entry> entries = table_.entries();
  std::erase_if(entries, [&](const CommandTable::Entry& entry) {
    return entry.needs > played_ || entry.help.empty() || entry.words.empty();
  });
  return entries;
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
