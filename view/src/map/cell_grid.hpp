#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace dungeon {

/// What a cell of a map stands for. A screen picks a colour by it, but the glyph alone says as
/// much.
enum class Role : std::uint8_t {
  blank,
  unexplored,
  cave,
  passage,
  wrap,
  untaken_exit,
  player,
  start,
  end,
  otyugh,
  injured_otyugh,
  slain_otyugh,
  treasure,
  arrows,
  strong_smell,
  faint_smell,
  stale_smell,
  draft,
  daylight,
  pit,
  marked_pit,
  marked_otyugh,
  marked_safe,
};

/// One character of a map. Every glyph is one column wide.
struct Cell {
  char32_t glyph = U' ';
  Role role = Role::blank;

  bool operator==(const Cell&) const = default;
};

/// A rectangle of cells, with (0, 0) at the top left.
class CellGrid {
 public:
  /// All blank. A negative size counts as 0.
  CellGrid(int width, int height)
      : width_{width > 0 ? width : 0},
        height_{height > 0 ? height : 0},
        cells_(offset(0, height_)) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Cell& at(int x, int y) { return cells_[offset(x, y)]; }
  const Cell& at(int x, int y) const { return cells_[offset(x, y)]; }
  /// Row by row.
  std::span<const Cell> cells() const { return cells_; }

  bool operator==(const CellGrid&) const = default;

 private:
  std::size_t offset(int x, int y) const {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width_)) +
           static_cast<std::size_t>(x);
  }

  int width_;
  int height_;
  std::vector<Cell> cells_;
};

}  // namespace dungeon
