#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "dungeon/model/maze/puzzle_result.hpp"
#include "screen/board.hpp"
#include "screen/guide.hpp"
#include "screen/screen_state.hpp"

namespace dungeon::screen {

/// As much of a puzzle as its screen may show.
struct PuzzleInView {
  DungeonMap map;
  /// Whether that has everything, or only what has been explored.
  bool is_whole = false;
  PuzzleResult result;
  int arrows = 0;
  Place cursor = {};
  /// Other than the cursor's.
  Lights lights = {};
  /// A hunter's: the one being aimed, or all of them once the hunt is won.
  std::vector<Flight> flights = {};
};

/// Where each part of a puzzle's screen goes, in a window of any size that is playable.
///
///     board        title
///                  tallies
///     the cursor's place
///     messages     keys
///
/// A window that is too small for the side panel has the tallies on top and the keys below.
class PuzzleLayout {
 public:
  /// The first two must outlive it.
  PuzzleLayout(const PuzzleInView& shown, const ScreenState& state, Size size, Charset charset);

  Canvas draw() const;

  std::optional<Place> place_at(int x, int y) const { return board().place_at(x, y); }
  /// The name of the key whose label is there, or nothing.
  std::string_view key_at(int x, int y) const;

 private:
  KeyContext key_context() const;
  Board board() const { return {shown_.map, pitch_, board_area_, shown_.cursor}; }
  std::vector<Line> panel_heading() const;
  std::vector<Line> words(int width, int rows) const;

  const PuzzleInView& shown_;
  const ScreenState& state_;
  Size size_;
  Charset charset_;
  Size pitch_ = Board::tight;
  Area board_area_;
  Area words_area_;
  std::optional<Area> panel_area_;
};

}  // namespace dungeon::screen
