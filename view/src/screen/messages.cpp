#include "screen/messages.hpp"

#include <fmt/format.h>

#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "maze/console_text.hpp"
#include "maze/maze_words.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen::messages {
namespace {

using Events = std::span<const maze::Event>;
using Tone = Message::Tone;
namespace event = maze::event;

/// The console's lines, as sentences on one line.
std::string run_together(std::string_view lines) {
  std::string sentences;
  for (const char byte : lines) {
    sentences += byte == '\n' ? std::string{". "} : std::string{byte};
  }
  return sentences;
}

std::string perceptions(const Sight& sight) {
  std::string words;
  if (const int pits = sight.here.draft(); pits > 0) {
    words += fmt::format(" You feel a draft from {}.", text::counted(pits, "pit", "pits"));
  }
  if (const std::optional<Move> way_out = sight.here.daylight()) {
    words += fmt::format(" You see daylight to the {}.", maze::name_of(*way_out));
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

}  // namespace

Message welcome(const Sight& sight, std::size_t turn) {
  return {fmt::format("{}\nYou are in a {}.{}",
                      turn == 0 ? "Welcome to the dungeons. Find the end cave, and enter it alive."
                                : "Welcome back to the dungeons.",
                      maze::name_of(sight.here.kind()), perceptions(sight))};
}

Message puzzle_welcome(std::size_t turn) {
  return {turn > 0
              ? "Welcome back. Press ? for the rules."
              : "Fetch all the treasure, shoot the Otyugh in the daylight, and leave that way. "
                "A number counts the pits one passage away, and a smell warns of an Otyugh. "
                "Press e to explore what is plainly safe, or ? for the rules."};
}

Message about(Events events, const Sight& after) {
  const maze::Event& last = events.back();
  const std::string console = maze::events_text(events, after);
  const std::string first_line = run_together(console.substr(0, console.find('\n') + 1));
  if (std::holds_alternative<event::Won>(last)) {
    return {console, Tone::good};
  }
  if (std::holds_alternative<event::Eaten>(last) || std::holds_alternative<event::Fell>(last)) {
    return {console, Tone::bad};
  }
  if (std::holds_alternative<event::Escaped>(last)) {
    return {first_line + '\n' + std::string{text::trim(perceptions(after))}, Tone::bad};
  }
  if (const auto* moved = std::get_if<event::Moved>(&last)) {
    return {fmt::format("You go {} into a {}.{}", maze::name_of(moved->direction),
                        maze::name_of(after.here.kind()), perceptions(after))};
  }
  // The console's refusals name commands that are not keys here.
  if (std::holds_alternative<event::Refused>(last)) {
    return in_brief(events, after);
  }
  const auto* shot = std::get_if<event::Shot>(&last);
  const bool hit = shot != nullptr && shot->outcome != ArrowHitOutcome::miss;
  return {first_line, hit ? Tone::good : Tone::plain};
}

Message in_brief(Events events, const Sight& after) {
  const maze::Event& last = events.back();
  const std::string summary = maze::summarize(events);
  if (std::holds_alternative<event::Won>(last)) {
    return {summary + '\n', Tone::good};
  }
  if (std::holds_alternative<event::Eaten>(last) || std::holds_alternative<event::Fell>(last)) {
    return {summary + '\n', Tone::bad};
  }
  return {std::holds_alternative<event::Refused>(last) ? summary
                                                       : summary + ' ' + maze::senses_text(after)};
}

Message about(const DungeonHint& hint) {
  return {fmt::format("{}{} Enter follows this hint.", hint.risky ? "Risky: " : "",
                      maze::explain(hint))};
}

Message before_leaving(int treasures_left) {
  return {fmt::format("{} Press y to leave.", text::trim(maze::leaving_question(treasures_left))),
          Tone::notice};
}

Message about(const Error& refusal) {
  std::string sentence = text::printable(refusal.what());
  if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z') {
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  }
  return {sentence.ends_with('.') ? sentence : sentence + '.'};
}

Message about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way) {
  const std::string last =
      way.places.empty() ? "here"
                         : fmt::format("({}, {})", way.places.back().row, way.places.back().column);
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
