#include "maze/dungeon_responder.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "maze/console_text.hpp"
#include "maze/plain_answers.hpp"
#include "maze/puzzle_text.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon::maze {
namespace {

template <class Kind>
bool has_event(std::span<const Event> events) {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

}  // namespace

Answer DungeonResponder::opening() const {
  if (const std::optional<DeathReview> death = session_.death_review()) {
    const Event end = death->hazard == Hazard::pit ? Event{event::Fell{}} : Event{event::Eaten{}};
    return saying(narrate({&end, 1}));
  }
  if (session_.status() == Status::won) {
    const Event end = event::Won{};
    return saying(narrate({&end, 1}));
  }
  return saying(std::string{welcome} +
                added_rules(session_.origin().settings, session_.treasures_left(), is_unaided()) +
                look());
}

Answer DungeonResponder::carry_out(const Command& command) {
  ++commands_;
  return std::visit(Overloaded{
                        [&](const Action& action) { return act(action); },
                        [&](PlainCommand plain) { return show_plainly(plain); },
                        [](const Mistake& mistake) { return refusal(mistake.text); },
                        [&](const SessionCommand& asked) { return serve(asked); },
                        [&](const MapCommand& asked) { return do_on_map(asked); },
                        [](const AddedCommand&) -> Answer {
                          throw std::logic_error{"a session has no added commands"};
                        },
                    },
                    command);
}

[[gnu::flatten]] Answer DungeonResponder::act(const Action& action) {
  if (options().asks_before_leaving) {
    if (auto question = question_before_leaving(session_.leaves_treasure_behind(action))) {
      return *question;
    }
  }
  DungeonSession::Outcome outcome = session_.apply(action);
  return {outcome.accepted, narrate(outcome.events), std::move(outcome.events)};
}

Answer DungeonResponder::do_on_map(const MapCommand& command) {
  return std::visit(Overloaded{
                        [&](Explore) {
                          return is_unaided() ? refusal(session_text::not_unaided("explore"))
                                              : walked(session_.explore());
                        },
                        [&](Travel travel) {
                          const auto question = question_before_leaving(
                              options().asks_before_leaving &&
                              session_.leaves_treasure_behind(travel.destination));
                          return question ? *question : walked(session_.travel(travel.destination));
                        },
                        [&](MarkPlace marking) {
                          const Expected<Mark> done = session_.mark(marking.place, marking.mark);
                          return done ? saying(marked_text(marking.place, marking.mark))
                                      : refusal(declined_text(done.error()));
                        },
                    },
                    command);
}

Answer DungeonResponder::walked(Expected<std::vector<Event>> events) {
  if (!events) {
    return refusal(declined_text(events.error()));
  }
  std::string text = walk_text(*events, session_.observe());
  add_context(text, *events);
  return {true, std::move(text), std::move(events).value()};
}

Answer DungeonResponder::show_plainly(PlainCommand command) const {
  if (command == PlainCommand::look) {
    return saying(look());
  }
  Answer answer = answer_to(command, session_.observe(), table_);
  if (command == PlainCommand::help) {
    answer.text.insert(
        0, added_rules(session_.origin().settings, session_.treasures_left(), is_unaided()));
  } else if (command == PlainCommand::inventory && session_.origin().puzzle) {
    answer.text += treasure_left_text(session_.treasures_left());
  }
  return answer;
}

std::optional<Answer> DungeonResponder::question_before_leaving(bool leaves_treasure) {
  if (!leaves_treasure || asked_at_ == commands_ - 1) {
    return std::nullopt;
  }
  asked_at_ = commands_;
  return refusal(repeat_to_leave_text(session_.treasures_left()));
}

void DungeonResponder::add_context(std::string& text, std::span<const Event> events) const {
  if (was_refused(events)) {
    return;
  }
  const Status status = session_.status();
  if (status == Status::lost) {
    text += explain(*session_.death_review()) + '\n';
  } else if (status == Status::won) {
    const std::optional<PuzzleResult> result = session_.puzzle_result();
    text += result ? result_text(*result) : "";
  } else {
    if (has_event<event::TookTreasure>(events) && session_.origin().puzzle) {
      text += treasure_left_text(session_.treasures_left());
    }
    if (tells_position() && has_event<event::Moved>(events)) {
      text.insert(0, position_text(session_.observe()));
    }
  }
}

// Among pits, hints and marks name places, so the player must know where they stand.
bool DungeonResponder::tells_position() const {
  return options().map_in_words || session_.origin().settings.pits > 0;
}

std::optional<Answer> DungeonResponder::answer_next(TypedInput& input, std::ostream& output,
                                                    bool /*at_terminal*/) {
  const std::optional<Command> command = reader_.read(input, output);
  return command ? std::optional{carry_out(*command)} : std::nullopt;
}

void DungeonResponder::show(const Answer& answer, std::ostream& output) const {
  write(output, answer.text);
  if (session_.status() == Status::playing && !answer.quit) {
    const Knowledge& known = state_of(session_).game().knowledge();
    write(output, prompt_text(events_in<Event>(answer), known.sight().player.arrows() > 0,
                              known.loot_on_entry()));
  }
}

std::vector<std::string> DungeonResponder::actions() const {
  std::vector<std::string> lines;
  std::ranges::transform(session_.legal_actions(), std::back_inserter(lines), spell);
  return lines;
}

// A command may start anywhere in a line, so every word is offered.
std::vector<std::string> DungeonResponder::completions(std::string_view /*typed*/) const {
  std::vector<std::string> words{"arrows", "treasure", "north", "south", "east", "west"};
  for (const CommandTable::Entry& entry : table_.entries()) {
    std::ranges::copy_if(entry.words, std::back_inserter(words), [&](const std::string& word) {
      return word.size() > 1 && !entry.help.empty();
    });
  }
  return words;
}

std::string DungeonResponder::spell(const Action& action) { return maze::spell(action); }

std::string DungeonResponder::narrate(std::span<const Event> events) const {
  std::string text = events_text(events, session_.observe());
  add_context(text, events);
  return text;
}

std::string DungeonResponder::look() const {
  const Sight sight = session_.observe();
  return tells_position() ? position_text(sight) + location_text(sight) : location_text(sight);
}

std::string DungeonResponder::map() const {
  const DungeonMap explored = session_.explored();
  return options().map_in_words ? map_in_words(explored)
                                : explored_map_text(explored, options().charset);
}

std::optional<SpokenHint> DungeonResponder::hint() {
  const std::optional<DungeonHint> hint = session_.hint();
  return hint ? std::optional{SpokenHint{spell(hint->action), explain(*hint), hint->risky, hint}}
              : std::nullopt;
}

std::string DungeonResponder::json(const Report& report, const Answer& answer) const {
  const Deal& deal = session_.origin();
  return json_line(
      report,
      {.events = events_in<Event>(answer),
       .sight = session_.observe(),
       .settings = deal.settings,
       .level = deal.puzzle ? std::optional{deal.puzzle->level} : std::nullopt,
       .treasures_left = deal.puzzle ? std::optional{session_.treasures_left()} : std::nullopt,
       .hint = answer.hint ? answer.hint->in_dungeon : std::nullopt,
       .death = session_.death_review(),
       .result = report.status == Status::playing ? std::nullopt : session_.puzzle_result()});
}

}  // namespace dungeon::maze
