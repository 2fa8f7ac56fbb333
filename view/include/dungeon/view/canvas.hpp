#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dungeon/view/charset.hpp"

namespace dungeon::screen {

enum class Colour : std::uint8_t { plain, red, green, yellow, blue, magenta, cyan };
enum class Emphasis : std::uint8_t { plain, dim, bold, inverse };

/// Only ever repeats what the glyphs say, so a terminal may ignore it.
struct Style {
  Colour colour = Colour::plain;
  Emphasis emphasis = Emphasis::plain;

  bool operator==(const Style&) const = default;
};

struct StyledCell {
  /// The glyph of the cell that the right half of a wide character covers.
  static constexpr char32_t covered = 0;

  char32_t glyph = U' ';
  Style style = {};
};

struct Span {
  std::string text;
  Style style = {};
};
using Line = std::vector<Span>;

int width_of(const Line& line);

struct Size {
  int width = 0;
  int height = 0;
};

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  /// The first column and row that are outside it.
  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool contains(int at_x, int at_y) const {
    return at_x >= x && at_x < right() && at_y >= y && at_y < bottom();
  }
};

/// All that a terminal is to show. What is drawn outside it is dropped, and what its charset lacks
/// is replaced.
class Canvas {
 public:
  Canvas(Size size, Charset charset);

  Size size() const { return size_; }
  Charset charset() const { return charset_; }
  const StyledCell& at(int x, int y) const { return cells_[offset(x, y)]; }

  void put(int x, int y, char32_t glyph, Style style);
  /// Writes from the top left of the area, as much as fits in it.
  void write(Area area, const std::vector<Line>& lines);

 private:
  std::size_t offset(int x, int y) const;
  void write_line(int x, int y, int right, const Line& line);

  Size size_;
  Charset charset_;
  std::vector<StyledCell> cells_;
};

}  // namespace dungeon::screen
