#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "map/maze/svg_artwork.hpp"
#include "map/printer.hpp"
#include "maze/grid.hpp"

namespace dungeon::maze::svg {

struct LegendItem {
  std::string_view meaning;
  /// Markup, centred on (0, 0).
  std::string sample;
  int indent = 22;
};

/// One of the artwork's shapes, on a disc.
LegendItem shape_item(std::string_view meaning, std::string_view shape, std::string_view scale,
                      std::string_view ground = colour::floor);
LegendItem banner_item(std::string_view meaning, const Landmark& landmark);

/// What surrounds the dungeon in a picture: a heading, a margin and a legend.
class Page {
 public:
  /// `shown` is the size of what is drawn.
  Page(const Grid& shown, std::vector<LegendItem> legend);

  /// What is printed next has the first location shown centred on its origin.
  void open(Printer& out, std::string_view subject, std::string_view more_shapes) const;
  void close(Printer& out) const;

 private:
  std::int64_t legend_height() const;
  std::int64_t pixels(std::int64_t length) const;

  std::vector<LegendItem> legend_;
  std::int64_t margin_;
  std::int64_t ground_width_;
  std::int64_t ground_height_;
  /// The heading and the legend grow with the dungeon, to be legible when all of it is in view.
  std::int64_t zoom_;
  std::int64_t width_;
  std::int64_t height_;
};

}  // namespace dungeon::maze::svg
