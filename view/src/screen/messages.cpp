#include "screen/messages.hpp"

#include <fmt/format.h>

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

std::string surroundings(const Sight& sight) {
  std::string words;
  if (sight.smell != Smell::none) {
    words = fmt::format(" There is a {} rancid smell.",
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

/// The console's answers to these name commands that are not keys here.
std::optional<std::string> own_refusal(Refusal reason) {
  switch (reason) {
    case Refusal::out_of_arrows: return "You have no arrows to shoot.";
    case Refusal::no_treasure_here: return "There is no treasure here.";
    case Refusal::no_arrows_here: return "There are no arrows here.";
    default: return std::nullopt;
  }
}

}  // namespace

Message welcome(const Sight& sight, std::size_t turn) {
  return {fmt::format("{}\nYou are in a {}.{}",
                      turn == 0 ? "Welcome to the dungeons. Find the end cave, and enter it alive."
                                : "Welcome back to the dungeons.",
                      maze::name_of(sight.here.kind()), surroundings(sight))};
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
    return {first_line + '\n' + std::string{text::trim(surroundings(after))}, Tone::bad};
  }
  if (const auto* moved = std::get_if<event::Moved>(&last)) {
    return {fmt::format("You go {} into a {}.{}", maze::name_of(moved->direction),
                        maze::name_of(after.here.kind()), surroundings(after))};
  }
  if (const auto* refused = std::get_if<event::Refused>(&last)) {
    return {own_refusal(refused->reason).value_or(first_line)};
  }
  const auto* shot = std::get_if<event::Shot>(&last);
  const bool hit = shot != nullptr && shot->outcome != ArrowHitOutcome::miss;
  return {first_line, hit ? Tone::good : Tone::plain};
}

std::optional<std::string> question(const ScreenState& state) {
  switch (state.awaiting) {
    case Awaiting::direction: return "Where do you want to shoot?";
    case Awaiting::distance:
      return fmt::format("How far {} do you want to shoot? (1-5)", maze::name_of(state.aim));
    case Awaiting::file_name: return fmt::format("Save to: {}_", text::printable(state.file_name));
    default: return std::nullopt;
  }
}

}  // namespace dungeon::screen::messages
