#include "terminal/escape_sequence.hpp"

namespace dungeon::app {

bool opens_escape_sequence(int byte) { return byte == '[' || byte == 'O'; }

bool is_whole_escape_sequence(std::string_view bytes) {
  // As ECMA-48 has it, but that the Linux console's F1 is Esc [ [ A, and rxvt ends some with $.
  const bool ends_in_parameter = bytes.back() >= ' ' && bytes.back() <= '?' && bytes.back() != '$';
  return bytes.size() > 2 && bytes != "\x1B[[" && !ends_in_parameter;
}

std::optional<char> keypad_character(std::string_view sequence) {
  constexpr std::string_view sent = "pqrstuvwxyjklmnoXM";
  constexpr std::string_view printed = "0123456789*+,-./=\n";
  const std::size_t key = sent.find(sequence.back());
  if (sequence.size() != 3 || sequence[1] != 'O' || key == std::string_view::npos) {
    return std::nullopt;
  }
  return printed[key];
}

}  // namespace dungeon::app
