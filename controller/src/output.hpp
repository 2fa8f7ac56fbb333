#pragma once

#include <ostream>
#include <string_view>

namespace dungeon {

/// Writes text as it is. Unlike `<<`, this ignores a width that the stream's owner may have set,
/// and it costs a fraction as much.
inline void write(std::ostream& output, std::string_view text) {
  if (output && output.rdbuf()->sputn(text.data(), static_cast<std::streamsize>(text.size())) !=
                    std::ssize(text)) {
    output.setstate(std::ios::badbit);
  }
}

inline void write(std::ostream& output, char byte) {
  if (output && output.rdbuf()->sputc(byte) == std::ostream::traits_type::eof()) {
    output.setstate(std::ios::badbit);
  }
}

}  // namespace dungeon
