#include "dungeon/controller/adventure/adventure_console_controller.hpp"

#include <algorithm>
#include <deque>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "adventure/adventure_console.hpp"
#include "adventure/parser.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace {

bool is_untypable(std::string_view word) {
  return text::fold(word).empty() || !text::is_utf8(word);
}

}  // namespace

struct AdventureCommandContext::Call {
  Adventure& game;
  std::string_view argument;
  Answer answer = {};
};

const Adventure& AdventureCommandContext::adventure() const { return call_.game; }

std::string_view AdventureCommandContext::argument() const { return call_.argument; }

void AdventureCommandContext::say(std::string_view line) {
  call_.answer.text += text::printable(line) + '\n';
}

Adventure::Outcome AdventureCommandContext::perform(const AdventureAction& action) {
  Adventure::Outcome outcome = call_.game.apply(action);
  call_.answer.text += adventure::narrate(outcome.events, adventure::Access::engine_of(call_.game));
  return outcome;
}

struct AdventureConsoleController::State {
  State(std::istream& in, std::ostream& out, bool prompt)
      : input{in}, output{out}, at_terminal{prompt} {}

  std::istream& input;
  std::ostream& output;
  bool at_terminal;
  /// Knows every word so far, so that a synonym can be checked before there is a game.
  adventure::CommandTable words;
  /// Each game has a reader of its own, to whose table these are applied in order.
  std::vector<std::function<void(adventure::CommandTable&)>> additions;
  /// A deque, since a handler may add another while it runs.
  std::deque<std::function<void(AdventureCommandContext&)>> handlers;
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
  const auto read = [number = state_->handlers.size()](const adventure::Engine&,
                                                       std::string_view rest) {
    return adventure::Command{AddedCommand{number, std::string{rest}}};
  };
  state_->additions.emplace_back(
      [words = command.words, help = command.help, read](adventure::CommandTable& table) {
        table.add({words, words.front(), help, read});
      });
  state_->handlers.push_back(std::move(command.handler));
}

void AdventureConsoleController::add_synonym(std::string_view synonym, std::string_view word) {
  if (is_untypable(synonym)) {
    throw std::invalid_argument{"a synonym needs words that can be typed"};
  }
  if (!state_->words.add_synonym(synonym, word)) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  state_->additions.emplace_back(
      [added = std::string{synonym}, known = std::string{word}](adventure::CommandTable& table) {
        table.add_synonym(added, known);
      });
}

void AdventureConsoleController::play(Adventure& adventure) {
  const adventure::Engine& engine = adventure::Access::engine_of(adventure);
  adventure::LineReader reader{engine};
  adventure::Parser parser{reader};
  for (const auto& add_to : state_->additions) {
    add_to(reader.commands());
  }
  const Overloaded carry_out{
      [&](const adventure::Play& play) {
        return adventure::answer_to(adventure.apply(play.action), engine);
      },
      [](const Answer& ready) { return ready; },
      [](const SessionCommand&) -> Answer { throw std::logic_error{"there is no session"}; },
      [&](const AddedCommand& added) {
        AdventureCommandContext::Call call{adventure, added.argument};
        AdventureCommandContext context{call};
        state_->handlers[added.number](context);
        return call.answer;
      },
  };

  TypedInput input{state_->input, state_->output};
  Answer answer = adventure::opening_of(engine, !engine.previous_room());
  state_->output << answer.text;
  while (adventure.status() == Status::playing && !answer.quit) {
    const auto line = adventure::prompt_for_line(input, state_->output, state_->at_terminal);
    if (!line) {
      break;
    }
    answer = parser.answer(
        *line, [&](adventure::Parser::Step step) { return std::visit(carry_out, step); });
    state_->output << answer.text;
  }
  adventure.quit();
  state_->output.flush();
}

}  // namespace dungeon
