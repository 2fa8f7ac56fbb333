#pragma once

#include "screen/puzzle_screen.hpp"

namespace dungeon::screen {

/// A puzzle's screen on which a shot starts from any visited place, and ends at a chosen stop.
class HuntScreen final : public PuzzleScreen {
 public:
  using PuzzleScreen::PuzzleScreen;

 private:
  void go_to(Place place) override;
  void aim_at(Place place) override;
  void take_aim(Key key) override;
  void follow(const DungeonHint& hint) override;
  PuzzleInView in_view() const override;

  /// A click picks a stop of the flight, or else the way out that leads there.
  void aim_by_click(Place clicked);
  /// Past the last stop, the first comes round again.
  void aim(Move direction, int distance);

  Flight flight_;
  int distance_ = 1;
};

}  // namespace dungeon::screen
