#include "commands/help.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace dungeon::app {
namespace {

constexpr std::string_view about_game = R"(
GAME is a PUZZLE, SETTINGS, a CODE or a WORLD.

A CODE is one such as hard-12, or a link or a shared result that has one in it.

A PUZZLE is a dungeon with pits that reasoning alone can solve: see --level.
)";

constexpr std::string_view about_settings = R"(
SETTINGS are six values, such as 5 4 true 5 50 3:
  ROWS COLUMNS       at least 2 each, or 3 when wrapped
  WRAPPED            true or false: whether passages may cross the edges
  INTERCONNECTIVITY  how many passages are added to the bare maze
  PERCENT            0 to 100: how much of it holds treasure, and arrows
  MONSTERS           how many Otyughs; there is always one at the end
)";

constexpr std::string_view about_world =
    "\nA WORLD is a JSON file, an http or https URL, or a bundled name such as lab.\n";

std::string about_words_in(std::string_view usage) {
  const auto mentions = [&](std::string_view word) {
    return usage.find(word) != std::string_view::npos;
  };
  return fmt::format("{}{}{}", mentions("GAME") ? about_game : "",
                     mentions("GAME") || mentions("SETTINGS") ? about_settings : "",
                     mentions("GAME") || mentions("WORLD") ? about_world : "");
}

std::string option_line(const Option& option) {
  const std::string form = option.value_is_optional
                               ? fmt::format("--{}[={}]", option.name, option.value)
                               : fmt::format("--{} {}", option.name, option.value);
  return fmt::format("  {:<18} {}\n", form, option.help);
}

}  // namespace

std::string program_help() {
  std::string page = fmt::format(
      "usage: dungeon [play] {}\n"
      "       dungeon COMMAND ...\n\n"
      "Solve a puzzle in a maze of caves and tunnels, or play a text adventure.\n\nCommands:\n",
      program_commands().front().usage);
  for (const ProgramCommand& command : program_commands()) {
    page += fmt::format("  {:<18} {}\n", command.name, command.summary);
  }
  page += about_words_in("GAME") + "\nOptions:\n";
  for (const Option& option : program_options()) {
    page += option_line(option);
  }
  return page +
         "\nExit codes: 0 done, 1 the answer is no, 2 bad arguments or files, 3 undecided.\n";
}

std::string command_help(const ProgramCommand& command) {
  std::string page = fmt::format("usage: dungeon {} {}\n\n{}.\n{}{}", command.name, command.usage,
                                 command.summary, command.details, about_words_in(command.usage));
  page += command.options.empty() ? "" : "\nOptions:\n";
  for (const std::string_view name : command.options) {
    page += option_line(*std::ranges::find(program_options(), name, &Option::name));
  }
  return page;
}

}  // namespace dungeon::app
