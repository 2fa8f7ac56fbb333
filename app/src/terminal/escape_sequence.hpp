#pragma once

#include <optional>
#include <string_view>

// Most keys that are not letters arrive as several bytes, of which the first is Esc.
namespace dungeon::app {

/// How long an Esc waits to see whether it is a key of its own or starts such a sequence.
inline constexpr int escape_milliseconds = 100;

/// Whether a byte after Esc makes the two the start of a sequence.
bool opens_escape_sequence(int byte);

/// Whether the bytes of a sequence, from its Esc on, are all of it.
bool is_whole_escape_sequence(std::string_view bytes);

/// What is printed on the key of the numeric keypad that sends this sequence. Enter is a newline.
std::optional<char> keypad_character(std::string_view sequence);

}  // namespace dungeon::app
