#include "dungeon/controller/adventure/adventure_console_controller.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "adventure/adventure_console.hpp"
#include "adventure/interpreter.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace {

bool is_untypable(std::string_view word) {
  return text::fold(word).empty() || !text::is_utf8(word);
}

}  // namespace

struct AdventureCommandContext::Call {
  const Adventure& game;
  adventure::Interpreter& interpreter;
  std::string_view argument;
  Answer<AdventureEvent> answer = {};
};

const Adventure& AdventureCommandContext::adventure() const { return call_.game; }

std::string_view AdventureCommandContext::argument() const { return call_.argument; }

void AdventureCommandContext::say(std::string_view line) {
  call_.answer.text += text::printable(line) + '\n';
}

Adventure::Outcome AdventureCommandContext::perform(const AdventureAction& action) {
  auto answer = call_.interpreter.perform(action);
  call_.answer.text += answer.text;
  return {answer.ok, std::move(answer.events)};
}

struct AdventureConsoleController::State {
  State(std::istream& in, std::ostream& out, bool prompt)
      : input{in}, output{out}, at_terminal{prompt} {}

  std::istream& input;
  std::ostream& output;
  bool at_terminal;
  /// Knows every word so far, so that a synonym can be checked before there is a game.
  adventure::CommandTable words;
  /// Each game has an interpreter of its own, to which these are applied in order.
  std::vector<std::function<void(adventure::Interpreter&, const Adventure&)>> additions;
};

AdventureConsoleController::AdventureConsoleController(std::istream& input, std::ostream& output,
                                                       Prompting prompting)
    : state_{std::make_unique<State>(input, output, prompting == Prompting::prompt)} {}

AdventureConsoleController::AdventureConsoleController(AdventureConsoleController&&) noexcept =
    default;
AdventureConsoleController& AdventureConsoleController::operator=(
    AdventureConsoleController&&) noexcept = default;
AdventureConsoleController::~AdventureConsoleController() = default;

void AdventureConsoleController::add_command(AdventureCommand command) {
  if (!command.handler || command.words.empty() ||
      std::ranges::any_of(command.words, is_untypable)) {
    throw std::invalid_argument{"a command needs a handler, and words that can be typed"};
  }
  state_->words.add({command.words, {}, {}, {}});
  state_->additions.emplace_back([added = std::make_shared<AdventureCommand>(std::move(command))](
                                     adventure::Interpreter& interpreter, const Adventure& game) {
    const auto handler = [added, &interpreter, &game](std::string_view rest) {
      AdventureCommandContext::Call call{game, interpreter, rest};
      AdventureCommandContext context{call};
      added->handler(context);
      return call.answer;
    };
    interpreter.add({added->words, added->words.front(), added->help, handler});
  });
}

void AdventureConsoleController::add_synonym(std::string_view synonym, std::string_view word) {
  if (is_untypable(synonym)) {
    throw std::invalid_argument{"a synonym needs words that can be typed"};
  }
  if (!state_->words.add_synonym(synonym, word)) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  state_->additions.emplace_back([added = std::string{synonym}, known = std::string{word}](
                                     adventure::Interpreter& interpreter, const Adventure&) {
    interpreter.add_synonym(added, known);
  });
}

void AdventureConsoleController::play(Adventure& adventure) {
  const adventure::Engine& engine = adventure::Access::engine_of(adventure);
  adventure::Interpreter interpreter{engine, [&adventure](const AdventureAction& action) {
                                       auto [accepted, events] = adventure.apply(action);
                                       return adventure::Engine::Turn{
                                           accepted, std::move(events), {}};
                                     }};
  for (const auto& add_to : state_->additions) {
    add_to(interpreter, adventure);
  }
  const bool at_start = !engine.previous_room();
  state_->output << interpreter.opening(at_start).text;
  TypedInput input{state_->input, state_->output};
  run_console(interpreter, input, state_->output, state_->at_terminal);
  adventure.quit();
  state_->output.flush();
}

}  // namespace dungeon
