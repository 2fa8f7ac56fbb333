#include "dungeon/controller/adventure/adventure_console_controller.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "adventure/engine.hpp"
#include "adventure/narrator.hpp"
#include "adventure/parser.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon {
namespace {

bool is_untypable(std::string_view word) {
  return text::fold(word).empty() || !text::is_utf8(word);
}

}  // namespace

void AdventureCommandContext::say(std::string_view line) { said_ += text::printable(line) + '\n'; }

Adventure::Outcome AdventureCommandContext::perform(const AdventureAction& action) {
  Adventure::Outcome outcome = game_.apply(action);
  said_ += adventure::Narrator{adventure::Access::engine_of(game_)}.turn(outcome.events);
  return outcome;
}

struct AdventureConsoleController::State {
  std::istream& input;
  std::ostream& output;
  bool at_terminal;
  /// Each game has a copy, so a handler may add to this while it runs.
  adventure::CommandTable commands = {};
  /// The one that is being played.
  Adventure* game = nullptr;
};

AdventureConsoleController::AdventureConsoleController(std::istream& input, std::ostream& output,
                                                       Prompting prompting)
    : state_{std::make_unique<State>(State{input, output, prompting == Prompting::prompt})} {}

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
  // The copies share the handler, which may keep count from one game to the next.
  const auto handler = std::make_shared<decltype(command.handler)>(std::move(command.handler));
  const auto run = [&state = *state_, handler](const adventure::Dictionary&,
                                               std::string_view rest) {
    AdventureCommandContext context{*state.game, rest};
    (*handler)(context);
    // The handler may have played another game with this controller.
    state.game = &context.game_;
    return saying(context.said_);
  };
  state_->commands.add(command.words, {command.words.front(), command.help, run, true, true});
}

void AdventureConsoleController::add_synonym(std::string_view synonym, std::string_view word) {
  if (is_untypable(synonym)) {
    throw std::invalid_argument{"a synonym needs words that can be typed"};
  }
  if (!state_->commands.add_synonym(synonym, word)) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
}

void AdventureConsoleController::play(Adventure& adventure) {
  const adventure::Engine& engine = adventure::Access::engine_of(adventure);
  const adventure::Dictionary words{engine, state_->commands};
  adventure::Parser parser{
      words, [&](const AdventureAction& action, bool) { return adventure.apply(action).events; }};
  TypedInput input{state_->input, state_->output};
  state_->game = &adventure;
  state_->output << adventure::Narrator{engine}.opening(!engine.previous_room());
  parser.converse(input, state_->output, state_->at_terminal, [](Answer&) {});
  adventure.quit();
  state_->output.flush();
}

}  // namespace dungeon
