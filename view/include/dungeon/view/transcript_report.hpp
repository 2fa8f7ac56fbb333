#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dungeon::adventure {

/// How a recorded game compares with what the world does now.
struct TranscriptCheck {
  struct Difference {
    /// Of the transcript, from 1.
    std::size_t line = 0;
    /// Absent for the opening.
    std::optional<std::string> command;
    std::string expected;
    /// Absent if the game was over before the command.
    std::optional<std::string> actual;
  };

  /// How many were answered as recorded.
  std::size_t commands = 0;
  std::optional<Difference> first_difference;
};

std::string transcript_report(std::string_view file, const TranscriptCheck& check);
std::string transcript_json(std::string_view file, const TranscriptCheck& check);

}  // namespace dungeon::adventure
