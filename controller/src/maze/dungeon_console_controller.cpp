#include "dungeon/controller/maze/dungeon_console_controller.hpp"

#include <deque>
#include <ostream>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "maze/console_text.hpp"
#include "maze/dungeon_responder.hpp"
#include "maze/guidance_text.hpp"
#include "output.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace maze {
namespace {

/// Any Dungeon at the console, a mock included. It has the actions, and none of a session's aids.
class BareConsole final : public Console {
 public:
  BareConsole(Dungeon& dungeon, const CommandTable& words)
      : Console{words, Played::any_dungeon}, dungeon_{dungeon} {}

  const Dungeon& dungeon() const override { return dungeon_; }
  Answer opening() const override { return saying(opening_text(dungeon_.status(), sight())); }

 private:
  Sight sight() const { return sight_in(dungeon_); }
  bool was_loot_here_on_entry() const override { return loot_on_entry_; }
  std::string look() const override { return location_text(sight()); }
  std::string inventory() const override { return inventory_text(dungeon_.player()); }
  std::string rules() const override { return std::string{guidance::rules()}; }
  Answer serve(const SessionRequest& /*request*/) const override {
    throw std::logic_error{"there is no session"};
  }

  Answer carry_out(const Command& command) override {
    const std::vector<Action> actions = std::holds_alternative<dungeon_command::PickUpAll>(command)
                                            ? pickups_at(sight().here)
                                            : std::vector{std::get<Action>(command)};
    std::vector<Event> events;
    for (const Action& action : actions) {
      const std::vector<Event> more = perform(action, dungeon_);
      events.insert(events.end(), more.begin(), more.end());
    }
    if (events.empty()) {
      events.emplace_back(event::Refused{Refusal::nothing_to_pick_up});
    }
    const Sight after = sight();
    if (std::holds_alternative<event::Moved>(events.front())) {
      loot_on_entry_ = after.has_loot();
    }
    return {!was_refused(events), events_text(events, after), std::move(events)};
  }

  Dungeon& dungeon_;
  bool loot_on_entry_ = sight_in(dungeon_).has_loot();
};

}  // namespace
}  // namespace maze

/// One run of an added command, and its answer so far.
struct DungeonCommandContext::Call {
  using Events = std::span<const DungeonEvent>;

  maze::Console& console;
  TypedInput& input;
  std::ostream& output;
  Answer answer = {};

  /// Adds the action's text to the answer. `outcome_in` reads the events, if it was accepted.
  template <class Read>
  auto perform(const DungeonAction& action, Read outcome_in)
      -> Result<std::invoke_result_t<Read, Events>> {
    Answer step = console.answer(maze::Command{action});
    answer.text += step.text;
    answer.events = std::move(step.events);
    const Events events = events_in<DungeonEvent>(answer);
    if (!step.ok) {
      return std::get<dungeon_event::Refused>(events.front()).reason;
    }
    return outcome_in(events);
  }

  void show_spaced(std::string_view text) const {
    if (!text.empty()) {
      write(output, '\n');
      write(output, text);
    }
  }
};

const Dungeon& DungeonCommandContext::dungeon() const { return call_.console.dungeon(); }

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
  return call_.perform(maze::Walk{direction}, [](Call::Events events) {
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
  return call_.perform(maze::Shoot{direction, distance}, [](Call::Events events) {
    return std::get<maze::event::Shot>(events.front()).outcome;
  });
}

Result<int> DungeonCommandContext::pick_arrows() {
  return call_.perform(maze::PickArrows{}, [](Call::Events events) {
    return std::get<maze::event::TookArrows>(events.front()).count;
  });
}

Result<Hoard> DungeonCommandContext::pick_treasure() {
  return call_.perform(maze::PickTreasure{}, [](Call::Events events) {
    return std::get<maze::event::TookTreasure>(events.front()).treasure;
  });
}

struct DungeonConsoleController::State {
  std::istream& input;
  std::ostream& output;
  maze::CommandTable commands = {};
  /// A deque, since a handler may add another while it runs.
  std::deque<std::function<void(DungeonCommandContext&)>> handlers = {};

  void play(maze::Console& console, Storage& storage) {
    // A stream may hold its failure back until it is flushed, and nobody should play on unheard.
    TypedInput typed{input, output, TypedInput::Flush::before_each_word};
    console.run_added = [&](const AddedCommand& added) {
      DungeonCommandContext::Call call{console, typed, output};
      DungeonCommandContext context{call};
      handlers[added.number](context);
      return std::move(call.answer);
    };
    console.play(console.opening(), typed, output, storage);
    if (!output.flush()) {
      throw std::ios_base::failure{"the game has stopped, because its output cannot be written"};
    }
  }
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
  maze::BareConsole console{dungeon, state_->commands};
  Storage nowhere;
  state_->play(console, nowhere);
  if (dungeon.status() == Status::playing) {
    dungeon.quit();
  }
}

void DungeonConsoleController::play(DungeonSession& session) {
  Storage nowhere;
  play(session, nowhere);
}

void DungeonConsoleController::play(DungeonSession& session, Storage& storage) {
  maze::DungeonResponder console{session, {}, state_->commands};
  console.set_piped(true);
  state_->play(console, storage);
}

}  // namespace dungeon
