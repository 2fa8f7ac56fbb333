#pragma once

#include <string>

#include "dungeon/view/canvas.hpp"
#include "text/utf8.hpp"

namespace dungeon::test {

/// What a terminal with no colours or attributes would show.
inline std::string plain_text(const screen::Canvas& canvas) {
  std::string lines;
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      if (const char32_t glyph = canvas.at(x, y).glyph; glyph != screen::StyledCell::covered) {
        text::append_character(lines, glyph);
      }
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace dungeon::test
