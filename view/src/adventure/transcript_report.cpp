#include "dungeon/view/transcript_report.hpp"

#include <fmt/format.h>

#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

std::string quoted_block(std::string_view heading, std::string_view lines) {
  if (lines.find_first_not_of(" \t\n") == std::string_view::npos) {
    return fmt::format("{} nothing.\n", heading);
  }
  std::string block = fmt::format("{}:\n  ", heading);
  for (const char character : text::printable(lines.substr(0, lines.find_last_not_of('\n') + 1))) {
    block += character == '\n' ? "\n  " : std::string(1, character);
  }
  return block + '\n';
}

}  // namespace

std::string transcript_report(std::string_view file, const TranscriptCheck& check) {
  const std::string name = text::printable(file);
  if (!check.first_difference) {
    return fmt::format(
        "{} replays as recorded: {}.\n", name,
        text::counted(static_cast<long long>(check.commands), "command", "commands"));
  }
  const auto& [line, command, expected, actual] = *check.first_difference;
  if (!actual) {
    return fmt::format("{}: line {}: the game is over before {}.\n", name, line,
                       text::in_quotes(*command));
  }
  return fmt::format("{}: line {}: {} differs.\n", name, line,
                     command ? "the answer to " + text::in_quotes(*command) : "the opening") +
         quoted_block("The transcript has", expected) + quoted_block("The game says", *actual);
}

}  // namespace dungeon::adventure
