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

std::string difference_text(const TranscriptCheck::Difference& difference) {
  const auto& [line, command, expected, actual] = difference;
  if (!actual) {
    return fmt::format("line {}: the game is over before {}.\n", line, text::in_quotes(*command));
  }
  return fmt::format("line {}: {} differs.\n", line,
                     command ? "the answer to " + text::in_quotes(*command) : "the opening") +
         quoted_block("The transcript has", expected) + quoted_block("The game says", *actual);
}

}  // namespace

std::string transcript_report(std::string_view file, const TranscriptCheck& check,
                              bool was_accepted) {
  const std::string name = text::printable(file);
  if (check.differences.empty()) {
    return fmt::format(
        "{} replays as recorded: {}.\n", name,
        text::counted(static_cast<long long>(check.commands), "command", "commands"));
  }
  std::string report;
  for (const TranscriptCheck::Difference& difference : check.differences) {
    report += name + ": " + difference_text(difference);
  }
  if (was_accepted) {
    report +=
        fmt::format("{}: accepted {}.\n", name,
                    text::counted(std::ssize(check.differences), "new answer", "new answers"));
  }
  return report;
}

std::string not_accepted_on_the_way(std::size_t number, std::string_view command,
                                    std::string_view answer) {
  return fmt::format("Command {}, {}, was answered: {}", number, text::in_quotes(command),
                     answer.substr(0, answer.find('\n')));
}

std::string ends_on_the_way(std::size_t number, std::string_view command) {
  return fmt::format("Command {}, {}, ends the game, so the test starts before it.", number,
                     text::in_quotes(command));
}

}  // namespace dungeon::adventure
