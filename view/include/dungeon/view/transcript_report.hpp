#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::adventure {

/// How a recorded game compares with what the world does now.
struct TranscriptCheck {
  struct Difference {
    /// Of the transcript, from 1.
    std::size_t line = 0;
    /// Absent for the opening.
    std::optional<std::string> command;
    std::string expected;
    /// Absent if the game was over before the command, and then this difference is the last.
    std::optional<std::string> actual;
  };

  /// How many were answered as recorded, before any that was not.
  std::size_t commands = 0;
  std::vector<Difference> differences;
  /// The file in UTF-8, with the game's answers in place of those that differ and all else as it
  /// was. Absent if it has commands after the end of the game, which would be lost, or a line
  /// that is in doubt.
  std::optional<std::string> revised;
  /// The first line that starts with > and may be either a command or part of an answer that
  /// differs.
  std::optional<std::size_t> doubtful_line;
};

// `was_accepted` says that the file has been replaced by its revision.
std::string transcript_report(std::string_view file, const TranscriptCheck& check,
                              bool was_accepted = false);
std::string transcript_json(std::string_view file, const TranscriptCheck& check,
                            bool was_accepted = false);

// The remarks on the way to a test game. Commands count from 1.
std::string not_accepted_on_the_way(std::size_t number, std::string_view command,
                                    std::string_view answer);
std::string ends_on_the_way(std::size_t number, std::string_view command);

}  // namespace dungeon::adventure
