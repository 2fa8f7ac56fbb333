#include "dungeon/controller/maze/dungeon_console_controller.hpp"

#include <deque>
#include <stdexcept>
#include <utility>

#include "maze/dungeon_responder.hpp"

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

  Answer tell(Enquiry asked) const override {
    if (asked.about == Enquiry::About::help) {
      return saying(std::string{guidance::classic_rules} + '\n');
    }
    return saying(asked.about == Enquiry::About::look ? location_text(sight())
                                                      : inventory_text(dungeon_.player()));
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
  maze::Console& console;
  TypedInput& input;
  std::ostream& output;
  Answer answer = {};

  /// Adds the action's text to the answer, and returns a field of the event that it starts with.
  template <class First, class Outcome>
  Result<Outcome> perform(const DungeonAction& action, Outcome First::* outcome) {
    Answer step = console.answer(maze::Command{action});
    answer.text += step.text;
    answer.events = std::move(step.events);
    const DungeonEvent& first = events_in<DungeonEvent>(answer).front();
    return step.ok ? Result<Outcome>{std::get<First>(first).*outcome}
                   : std::get<dungeon_event::Refused>(first).reason;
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
  using namespace dungeon_event;
  const Result<Move> step = call_.perform(maze::Walk{direction}, &Moved::direction);
  if (const auto* reason = std::get_if<Refusal>(&step)) {
    return *reason;
  }
  const maze::Events events = events_in<DungeonEvent>(call_.answer);
  if (maze::has_any<Eaten, Fell>(events)) {
    return maze::has_any<Fell>(events) ? MoveOutcome::fell : MoveOutcome::eaten;
  }
  return maze::has_any<Escaped>(events) ? MoveOutcome::escaped : MoveOutcome::moved;
}

Result<ArrowHitOutcome> DungeonCommandContext::shoot(Move direction, int distance) {
  return call_.perform(maze::Shoot{direction, distance}, &dungeon_event::Shot::outcome);
}

Result<int> DungeonCommandContext::pick_arrows() {
  return call_.perform(maze::PickArrows{}, &dungeon_event::TookArrows::count);
}

Result<Hoard> DungeonCommandContext::pick_treasure() {
  return call_.perform(maze::PickTreasure{}, &dungeon_event::TookTreasure::treasure);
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
    console.run_added = [&](maze::Added added) {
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
  state_->commands.add(
      {std::move(command.words), command.help, maze::Added{state_->handlers.size()}});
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
