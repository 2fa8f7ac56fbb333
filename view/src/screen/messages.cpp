#include "screen/messages.hpp"

#include <span>

#include <fmt/format.h>

#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "maze/console_text.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "maze/maze_words.hpp"
#include "maze/sentences.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen::messages {
namespace {

using Events = std::span<const maze::Event>;
using Tone = Message::Tone;
namespace event = maze::event;

std::string perceptions(const Sight& sight) {
  std::string words;
  if (const int pits = sight.here.draft(); pits > 0) {
    words += fmt::format(" {}.", maze::sentence::draft(pits));
  }
  if (const std::optional<Move> way_out = sight.here.daylight()) {
    words += fmt::format(" {}.", maze::sentence::daylight(*way_out));
  }
  if (sight.smell != Smell::none) {
    words += fmt::format(" There is a {} rancid smell.",
                         sight.smell == Smell::strong ? "very strong" : "faint");
  }
  const int arrows = sight.here.arrows();
  if (sight.has_loot()) {
    words += fmt::format(" You find {}{}{}.", maze::hoard_text(sight.here.treasure()),
                         sight.here.has_treasure() && arrows > 0 ? " and " : "",
                         arrows > 0 ? text::counted(arrows, "arrow", "arrows") : "");
  }
  return words;
}

/// One action, in the console's words. The panels show what those go on to say.
std::string in_full(Events events, const Sight& after) {
  const maze::Event& last = events.back();
  if (const auto* moved = std::get_if<event::Moved>(&last)) {
    return fmt::format("You go {} into a {}.{}", maze::name_of(moved->direction),
                       maze::name_of(after.here.kind()), perceptions(after));
  }
  return std::holds_alternative<event::Escaped>(last)
             ? fmt::format("{}. \n{}", maze::headline(last), text::trim(perceptions(after)))
             : maze::headline(last) + ". ";
}

Tone tone_after(const maze::Event& last) {
  const auto* shot = std::get_if<event::Shot>(&last);
  if (shot != nullptr && shot->outcome != ArrowHitOutcome::miss) {
    return Tone::good;
  }
  return std::holds_alternative<event::Escaped>(last) ? Tone::bad : Tone::plain;
}

Message about_acting(const dungeon_reply::Acted& acted, const DungeonSession& session,
                     ScreenKind kind) {
  if (session.is_hunt()) {
    const Tone in_play = maze::has_a_shot(acted.events) ? Tone::good : Tone::plain;
    return {maze::summarize(acted, session) + '\n',
            session.status() == Status::lost ? Tone::bad : in_play};
  }
  const Sight after = session.observe();
  const bool is_brief = acted.is_walk || kind != ScreenKind::dungeon;
  if (session.status() != Status::playing) {
    return {
        is_brief ? maze::summarize(acted.events) + '\n' : maze::events_text(acted.events, after),
        session.status() == Status::won ? Tone::good : Tone::bad};
  }
  return is_brief ? Message{maze::summarize(acted.events) + ' ' + maze::senses_text(after)}
                  : Message{in_full(acted.events, after), tone_after(acted.events.back())};
}

std::string hint_text(const DungeonHint& hint, ScreenKind kind) {
  if (hint.stage != HintStage::action) {
    return maze::explain(hint) + " Press H for more.";
  }
  return kind == ScreenKind::dungeon
             ? session_text::hint(maze::spell(hint.action), maze::explain(hint), hint.risky)
             : fmt::format("{}{} Enter follows this hint.", hint.risky ? "Risky: " : "",
                           maze::explain(hint));
}

}  // namespace

Message welcome(const Sight& sight, std::size_t turn) {
  return {fmt::format("{}\nYou are in a {}.{}",
                      turn == 0 ? "Welcome to the dungeons. Find the end cave, and enter it alive."
                                : "Welcome back to the dungeons.",
                      maze::name_of(sight.here.kind()), perceptions(sight))};
}

Message puzzle_welcome(const DungeonSession& session) {
  if (session.is_hunt()) {
    return {
        "Slay every Otyugh, each with two arrows through two different passages. They live in "
        "lairs ( ). A number counts the pits next door, and ~ and ! are smells. Press ? for the "
        "rules."};
  }
  return {session.turn() > 0
              ? "Welcome back. Press ? for the rules."
              : "Fetch all the treasure, shoot the Otyugh in the daylight, and leave that way. "
                "A number counts the pits one passage away, and a smell warns of an Otyugh. "
                "Press e to explore what is plainly safe, or ? for the rules."};
}

Message about(const maze::Reply& reply, const DungeonSession& session, ScreenKind kind) {
  using namespace dungeon_reply;
  const auto summary = [&] { return maze::summarize(reply, session); };
  return std::visit(Overloaded{
                        [&](const Acted& acted) { return about_acting(acted, session, kind); },
                        [&](const Refused&) { return Message{summary()}; },
                        [&](const AskedBeforeLeaving&) {
                          return Message{summary() + " Press y to leave.", Tone::notice};
                        },
                        [&](const Hinted& given) { return Message{hint_text(given.hint, kind)}; },
                        [&](const Marked&) { return Message{summary()}; },
                        [&](const Undone&) { return Message{summary()}; },
                        [&](const MapShown&) { return Message{summary()}; },
                        [&](const Restarted&) { return Message{summary()}; },
                    },
                    reply);
}

Message about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way) {
  const std::string last = way.places.empty() ? "here" : maze::in_brackets(way.places.back());
  const auto told = [&](std::string_view fate) {
    return Message{fmt::format("Shoot {}, {}: {}", maze::name_of(shot.direction),
                               text::counted(shot.distance, "cave", "caves"), fate)};
  };
  switch (way.end) {
    case ArrowWay::End::lands: return told(fmt::format("the arrow lands at {}.", last));
    case ArrowWay::End::falls: return told("the arrow hits a wall and falls.");
    case ArrowWay::End::unknown: break;
  }
  return told(fmt::format("the arrow's way is known as far as {}.", last));
}

std::optional<std::string> question(const ScreenState& state) {
  switch (state.awaiting) {
    case Awaiting::direction: return "Where do you want to shoot?";
    case Awaiting::distance:
      return fmt::format("How far {} do you want to shoot? (1-5)", maze::name_of(state.aim));
    case Awaiting::way_to_mark: return "Which way is the place to mark?";
    case Awaiting::file_name: return fmt::format("Save to: {}_", text::printable(state.file_name));
    default: return std::nullopt;
  }
}

}  // namespace dungeon::screen::messages
