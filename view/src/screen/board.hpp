#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "map/maze/symbols.hpp"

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
struct Light {
  std::u32string_view brackets;
  Colour colour;
  /// What a hint proves to be there.
  const maze::Symbol* proved = nullptr;
};

namespace light {
inline constexpr Light cursor{U"[]", Colour::plain};
inline constexpr Light clue{U"{}", Colour::yellow};
inline constexpr Light proved_pit{U"{}", Colour::red, &maze::symbol::pit};
inline constexpr Light proved_otyugh{U"{}", Colour::red, &maze::symbol::otyugh};
inline constexpr Light arrow_way{U"==", Colour::cyan};
inline constexpr Light arrow_landing{U"><", Colour::cyan};
inline constexpr Light smelt_next_door{U"**", Colour::magenta};
inline constexpr Light smelt_afar{U"::", Colour::magenta};
}  // namespace light

using Lights = std::map<Place, Light>;

inline void light_up(Lights& lights, const std::vector<Place>& places, const Light& why) {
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

  /// `is_revealed` says that the map has the dangers too. A flight's passages have double lines.
  void draw(Canvas& canvas, bool is_revealed, const Lights& lights = {},
            const std::vector<Flight>& flights = {}) const;

 private:
  int x_of(int column) const { return origin_x_ + (column * pitch_.width); }
  int y_of(int row) const { return origin_y_ + (row * pitch_.height); }

  void draw_numbers(Canvas& canvas, const Lights& lights) const;
  void draw_flight(Canvas& canvas, const Flight& flight) const;

  const DungeonMap& map_;
  Size pitch_;
  /// Without the numbers.
  Area places_;
  /// The middle of the first place, which may be scrolled out of view.
  int origin_x_;
  int origin_y_;
};

/// A board by itself, with its legend, in whole lines.
std::string board_text(const DungeonMap& map, bool is_revealed, Charset charset);

}  // namespace dungeon::screen
