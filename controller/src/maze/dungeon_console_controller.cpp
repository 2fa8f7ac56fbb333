#include "dungeon/controller/maze/dungeon_console_controller.hpp"

#include <deque>
#include <ostream>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "maze/command_reader.hpp"
#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "maze/plain_answers.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon {

/// A game that is being played, and the answer to its latest command.
struct DungeonCommandContext::Call {
  using Events = std::vector<maze::Event>;

  Dungeon& dungeon;
  TypedInput input;
  std::ostream& output;
  bool loot_on_entry = sight_in(dungeon).has_loot();
  Answer answer = saying(maze::opening_text(dungeon.status(), sight_in(dungeon)));

  /// Adds the action's text to the answer.
  const Events& perform(const maze::Action& action) {
    Events events = maze::perform(action, dungeon);
    const Sight after = sight_in(dungeon);
    if (std::holds_alternative<maze::event::Moved>(events.front())) {
      loot_on_entry = after.has_loot();
    }
    answer.text += maze::events_text(events, after);
    return answer.events.emplace<Events>(std::move(events));
  }

  /// `outcome_in` reads the events of an action that was accepted.
  template <class Read>
  auto perform(const maze::Action& action, Read outcome_in)
      -> Result<std::invoke_result_t<Read, const Events&>> {
    const Events& events = perform(action);
    if (maze::was_refused(events)) {
      return std::get<maze::event::Refused>(events.front()).reason;
    }
    return outcome_in(events);
  }

  void show_spaced(std::string_view text) const {
    if (!text.empty()) {
      write(output, '\n');
      write(output, text);
    }
  }

  /// Nothing once the game is over.
  std::optional<maze::Command> prompt_for_command(maze::CommandReader& reader) {
    if (dungeon.status() != Status::playing) {
      return std::nullopt;
    }
    write(output, maze::prompt_text(std::get<Events>(answer.events), dungeon.player().arrows() > 0,
                                    loot_on_entry));
    answer = {};
    return reader.read(input, output);
  }
};

const Dungeon& DungeonCommandContext::dungeon() const { return call_.dungeon; }

void DungeonCommandContext::say(std::string_view line) {
  call_.answer.text += text::printable(line) + '\n';
}

std::optional<std::string> DungeonCommandContext::ask(std::string_view question) {
  call_.show_spaced(std::exchange(call_.answer.text, {}));
  while (true) {
    call_.show_spaced(text::printable(question) + '\n');
    std::optional<Typed> word = call_.input.word();
    if (!word) {
      break;
    }
    if (!word->too_long) {
      return std::move(word->text);
    }
    call_.show_spaced(maze::guidance::word_too_long);
  }
  call_.answer.quit = true;
  return std::nullopt;
}

Result<MoveOutcome> DungeonCommandContext::move_player(Move direction) {
  return call_.perform(maze::Walk{direction}, [](const Call::Events& events) {
    for (const maze::Event& event : events) {
      if (std::holds_alternative<maze::event::Eaten>(event)) {
        return MoveOutcome::eaten;
      }
      if (std::holds_alternative<maze::event::Fell>(event)) {
        return MoveOutcome::fell;
      }
      if (std::holds_alternative<maze::event::Escaped>(event)) {
        return MoveOutcome::escaped;
      }
    }
    return MoveOutcome::moved;
  });
}

Result<ArrowHitOutcome> DungeonCommandContext::shoot(Move direction, int distance) {
  return call_.perform(maze::Shoot{direction, distance}, [](const Call::Events& events) {
    return std::get<maze::event::Shot>(events.front()).outcome;
  });
}

Result<int> DungeonCommandContext::pick_arrows() {
  return call_.perform(maze::PickArrows{}, [](const Call::Events& events) {
    return std::get<maze::event::TookArrows>(events.front()).count;
  });
}

Result<Hoard> DungeonCommandContext::pick_treasure() {
  return call_.perform(maze::PickTreasure{}, [](const Call::Events& events) {
    return std::get<maze::event::TookTreasure>(events.front()).treasure;
  });
}

struct DungeonConsoleController::State {
  std::istream& input;
  std::ostream& output;
  maze::CommandTable commands = maze::CommandTable::for_any_dungeon();
  /// A deque, since a handler may add another while it runs.
  std::deque<std::function<void(DungeonCommandContext&)>> handlers = {};
};

DungeonConsoleController::DungeonConsoleController(std::istream& input, std::ostream& output)
    : state_{std::make_unique<State>(State{input, output})} {}

DungeonConsoleController::DungeonConsoleController(DungeonConsoleController&&) noexcept = default;
DungeonConsoleController& DungeonConsoleController::operator=(DungeonConsoleController&&) noexcept =
    default;
DungeonConsoleController::~DungeonConsoleController() = default;

void DungeonConsoleController::add_command(DungeonCommand command) {
  if (!command.handler || command.words.empty()) {
    throw std::invalid_argument{"a command needs a handler and at least one word"};
  }
  state_->commands.add(std::move(command.words), command.help,
                       AddedCommand{state_->handlers.size()});
  state_->handlers.push_back(std::move(command.handler));
}

void DungeonConsoleController::add_synonym(std::string_view synonym, std::string_view word) {
  state_->commands.add_synonym(synonym, word);
}

void DungeonConsoleController::play(Dungeon& dungeon) {
  DungeonCommandContext::Call game{dungeon, {state_->input, state_->output}, state_->output};
  const Overloaded carry_out{
      [&](const maze::Action& action) { game.perform(action); },
      [&](maze::PlainCommand plain) {
        game.answer = maze::answer_to(plain, sight_in(dungeon), state_->commands);
      },
      [&](const maze::Mistake& mistake) { game.answer = refusal(mistake.text); },
      [](const SessionCommand&) { throw std::logic_error{"there is no session"}; },
      [](const maze::MapCommand&) { throw std::logic_error{"there is no session"}; },
      [&](const AddedCommand& added) {
        DungeonCommandContext context{game};
        state_->handlers[added.number](context);
      },
  };

  maze::CommandReader reader{state_->commands};
  write(state_->output, game.answer.text);
  while (const std::optional<maze::Command> command = game.prompt_for_command(reader)) {
    std::visit(carry_out, *command);
    if (game.answer.quit) {
      break;
    }
    game.show_spaced(game.answer.text);
  }
  if (dungeon.status() == Status::playing) {
    dungeon.quit();
  }
  state_->output.flush();
}

}  // namespace dungeon
