#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/controller/interpreter.hpp"
#include "dungeon/view/transcript_report.hpp"

namespace dungeon::adventure {

/// Plays the commands of a transcript, which is what a piped game prints, and compares the answers
/// word by word. It takes the bytes of the file, in any encoding that a world may have. Nothing if
/// there is no command in it. A line that starts with # is a comment, unless the game says it.
std::optional<TranscriptCheck> check_transcript(const World& world, std::string_view bytes,
                                                InterpreterOptions options = {});

/// The commands in the bytes of a transcript. Of any other file, the lines that are neither blank
/// nor comments.
std::vector<std::string> walkthrough_in(const World& world, std::string_view bytes);

/// A game for an author to try out, which has been played some of the way.
struct TestGame {
  AdventureSession session;
  /// How many commands that took.
  std::size_t commands = 0;
  /// A sentence for each command that the game did not accept, or that was left out.
  std::vector<std::string> remarks = {};
};

/// Types the commands from the start, and stops before any that would end the game.
TestGame play_walkthrough(const World& world, std::span<const std::string> commands);

}  // namespace dungeon::adventure
