#include "dungeon/controller/maze/dungeon_console_controller.hpp"

#include <ostream>
#include <stdexcept>
#include <utility>

#include "dungeon/model/maze/sight.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_commands.hpp"
#include "maze/maze_console.hpp"
#include "text/printable.hpp"

namespace dungeon {

/// One run of an added command.
struct DungeonCommandContext::Call {
  using Events = std::vector<maze::Event>;

  maze::Interpreter& game;
  maze::Dialogue& dialogue;
  maze::Interpreter::Answer answer;

  /// `outcome_in` reads the events of an action that was accepted.
  template <class Read>
  auto perform(const maze::Action& action, Read outcome_in)
      -> Result<std::invoke_result_t<Read, const Events&>> {
    auto step = game.perform(action);
    answer.text += step.text;
    answer.events = std::move(step.events);
    if (!step.ok) {
      return std::get<maze::event::Refused>(answer.events.front()).reason;
    }
    return outcome_in(answer.events);
  }
};

const Dungeon& DungeonCommandContext::dungeon() const { return call_.game.dungeon(); }

void DungeonCommandContext::say(std::string_view line) {
  call_.answer.text += text::printable(line) + '\n';
}

std::optional<std::string> DungeonCommandContext::ask(std::string_view question) {
  if (!call_.answer.text.empty()) {
    call_.dialogue.show(std::exchange(call_.answer.text, {}));
  }
  while (std::optional<Typed> word = call_.dialogue.ask(text::printable(question) + '\n')) {
    if (!word->too_long) {
      return std::move(word->text);
    }
    call_.dialogue.object(maze::guidance::word_too_long);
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
  maze::CommandTable commands;
};

DungeonConsoleController::DungeonConsoleController(std::istream& input, std::ostream& output)
    : state_{std::make_unique<State>(State{input, output, maze::built_in_commands()})} {}

DungeonConsoleController::DungeonConsoleController(DungeonConsoleController&&) noexcept = default;
DungeonConsoleController& DungeonConsoleController::operator=(DungeonConsoleController&&) noexcept =
    default;
DungeonConsoleController::~DungeonConsoleController() = default;

void DungeonConsoleController::add_command(DungeonCommand command) {
  if (!command.handler || command.words.empty()) {
    throw std::invalid_argument{"a command needs a handler and at least one word"};
  }
  auto run = [handler = std::move(command.handler)](maze::Interpreter& game,
                                                    maze::Dialogue& dialogue) {
    DungeonCommandContext::Call call{game, dialogue, {}};
    DungeonCommandContext context{call};
    handler(context);
    return std::move(call.answer);
  };
  state_->commands.add({std::move(command.words), std::move(command.help),
                        maze::Command::any_number, std::move(run)});
}

void DungeonConsoleController::add_synonym(std::string_view synonym, std::string_view word) {
  state_->commands.add_synonym(synonym, word);
}

void DungeonConsoleController::play(Dungeon& dungeon) {
  const auto sight = [&] { return sight_in(dungeon); };
  bool loot_on_entry = sight().has_loot();
  const auto perform = [&](const maze::Action& action) {
    auto events = maze::perform(action, dungeon);
    if (std::holds_alternative<maze::event::Moved>(events.front())) {
      loot_on_entry = sight().has_loot();
    }
    return events;
  };
  maze::Interpreter game{
      dungeon, {perform, sight, [&] { return loot_on_entry; }}, state_->commands};

  TypedInput input{state_->input, state_->output};
  maze::show(game.opening(), game, state_->output);
  maze::play_commands(game, input, state_->output, false);
  if (dungeon.status() == Status::playing) {
    dungeon.quit();
  }
  state_->output.flush();
}

}  // namespace dungeon
