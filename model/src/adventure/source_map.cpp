#include "adventure/source_map.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace dungeon::adventure {

TextPosition TextPosition::after(std::string_view text) const {
  TextPosition end = *this;
  for (char previous = 0; !text.empty();) {
    const char byte = text.front();
    if (text::is_ascii(byte)) {
      text.remove_prefix(1);
    } else {
      text::pop_character(text);
    }
    if (byte == '\r' || byte == '\n') {
      end.line += previous == '\r' && byte == '\n' ? 0 : 1;
      end.column = 1;
    } else {
      ++end.column;
    }
    previous = byte;
  }
  return end;
}

TextPosition SourceMap::position_of(std::size_t offset, std::string_view text) const {
  const Landmark& from = std::ranges::upper_bound(landmarks_, offset, {}, &Landmark::offset)[-1];
  return from.position.after(text.substr(from.offset, offset - from.offset));
}

}  // namespace dungeon::adventure
