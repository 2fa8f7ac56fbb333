#pragma once

#include <optional>
#include <string_view>

// Most keys that are not letters arrive as several bytes, of which the first is Esc.
namespace dungeon::app {

/// How long an Esc waits to see whether it is a key of its own or starts such a sequence.
inline constexpr int escape_milliseconds = 100;

/// Whether a byte after Esc makes the two the start of a sequence.
inline bool opens_escape_sequence(int byte) { return byte == '[' || byte == 'O'; }

/// Whether the bytes of a sequence, from its Esc on, are all of it.
inline bool is_whole_escape_sequence(std::string_view bytes) {
  // As ECMA-48 has it, but that the Linux console's F1 is Esc [ [ A, and rxvt ends some with $.
  const bool ends_in_parameter = bytes.back() >= ' ' && bytes.back() <= '?' && bytes.back() != '$';
  return bytes.size() > 2 && bytes != "\x1B[[" && !ends_in_parameter;
}

/// What is printed on the key of the numeric keypad that sends this sequence. Enter is a newline.
inline std::optional<char> keypad_character(std::string_view sequence) {
  constexpr std::string_view sent = "pqrstuvwxyjklmnoXM";
  constexpr std::string_view printed = "0123456789*+,-./=\n";
  const std::size_t key = sent.find(sequence.back());
  if (sequence.size() != 3 || sequence[1] != 'O' || key == std::string_view::npos) {
    return std::nullopt;
  }
  return printed[key];
}

}  // namespace dungeon::app
