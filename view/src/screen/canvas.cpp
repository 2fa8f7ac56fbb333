#include "dungeon/view/canvas.hpp"

#include <algorithm>

#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen {
namespace {

char32_t in_ascii(char32_t glyph) {
  constexpr std::u32string_view drawn = U"─│╭╮╰╯├┤┬┴·✓★☆";
  constexpr std::u32string_view stand_ins = U"-|++++++++.v*.";
  if (glyph < 0x80) {
    return glyph;
  }
  const std::size_t found = drawn.find(glyph);
  return found == std::u32string_view::npos ? U'?' : stand_ins[found];
}

}  // namespace

int width_of(const Line& line) {
  int width = 0;
  for (const Span& span : line) {
    width += text::width_of(span.text);
  }
  return width;
}

Canvas::Canvas(Size size, Charset charset)
    : size_{size}, charset_{charset}, cells_(offset(0, size.height)) {}

void Canvas::put(int x, int y, char32_t glyph, Style style) {
  if (x >= 0 && x < size_.width && y >= 0 && y < size_.height) {
    cells_[offset(x, y)] = {charset_ == Charset::ascii ? in_ascii(glyph) : glyph, style};
  }
}

void Canvas::write(Area area, const std::vector<Line>& lines) {
  for (int y = area.y; const Line& line : lines) {
    if (y < area.bottom()) {
      write_line(area.x, y++, std::min(area.right(), size_.width), line);
    }
  }
}

std::size_t Canvas::offset(int x, int y) const {
  return (static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width)) +
         static_cast<std::size_t>(x);
}

void Canvas::write_line(int x, int y, int right, const Line& line) {
  for (const Span& span : line) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const char32_t glyph = text::pop_character(rest);
      const int width = text::width_of(glyph);
      if (x + width > right) {
        return;
      }
      if (width > 0) {
        put(x++, y, glyph, span.style);
      }
      if (width > 1) {
        put(x++, y, charset_ == Charset::ascii ? U' ' : StyledCell::covered, span.style);
      }
    }
  }
}

}  // namespace dungeon::screen
