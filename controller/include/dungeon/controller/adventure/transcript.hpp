#pragma once

#include <optional>
#include <string_view>

#include "dungeon/controller/interpreter.hpp"
#include "dungeon/view/transcript_report.hpp"

namespace dungeon::adventure {

/// Plays the commands of a transcript, which is what a piped game prints, and compares the answers
/// word by word. It takes the bytes of the file, in any encoding that a world may have. Nothing if
/// there is no command in it.
std::optional<TranscriptCheck> check_transcript(const World& world, std::string_view bytes,
                                                InterpreterOptions options = {});

}  // namespace dungeon::adventure
