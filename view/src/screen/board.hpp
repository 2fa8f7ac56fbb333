#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hunt.hpp"
#include "dungeon/view/canvas.hpp"

// A puzzle's map, drawn so that ten places each way fit a small terminal. A place is five columns:
// up to three for what is in it, between a cave's walls, a tunnel's line or the brackets of a
// light.
//
//       0     1     2
//   0  (1)───@2~────╮
//       │           │
//   1 [ ? ]   ·     p
namespace dungeon::screen {

/// Why a place stands out. Each has brackets of its own, and so needs no colour.
enum class Light {
  cursor,
  clue,
  proved_pit,
  proved_otyugh,
  arrow_way,
  arrow_landing,
  smelt_next_door,
  smelt_afar
};
using Lights = std::map<Place, Light>;

inline void light(Lights& lights, const std::vector<Place>& places, Light why) {
  for (const Place place : places) {
    lights[place] = why;
  }
}

/// Where on the screen each place of a map is.
class Board {
 public:
  /// From one place to the next.
  static constexpr Size tight{6, 2};
  static constexpr Size roomy{9, 3};

  /// With the numbers of the rows and columns.
  static Size size_of(const DungeonMap& map, Size pitch);

  /// If the area is too small for the map, it shows the part around `focus`.
  Board(const DungeonMap& map, Size pitch, Area area, Place focus);

  /// The nearest, for a point that is on the board.
  std::optional<Place> place_at(int x, int y) const;

  /// `is_revealed` says that the map has the true exits of the places not visited.
  void draw(Canvas& canvas, bool is_revealed, const Lights& lights) const;
  /// Doubles the lines of its passages, over a board that has been drawn.
  void draw_flight(Canvas& canvas, const Flight& flight) const;

 private:
  int x_of(int column) const { return origin_x_ + (column * pitch_.width); }
  int y_of(int row) const { return origin_y_ + (row * pitch_.height); }

  void draw_numbers(Canvas& canvas, const Lights& lights) const;
  void draw_passages(Canvas& canvas, const MapPlace& place, Style style) const;
  void draw_shield(Canvas& canvas, Place place, Move side) const;
  void put(Canvas& canvas, int x, int y, StyledCell cell) const;

  const DungeonMap& map_;
  Size pitch_;
  /// Without the numbers.
  Area places_;
  /// The middle of the first place, which may be scrolled out of view.
  int origin_x_;
  int origin_y_;
};

}  // namespace dungeon::screen
