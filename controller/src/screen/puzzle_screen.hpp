#pragma once

#include "screen/screen_controller.hpp"

namespace dungeon::screen {

/// The screen of a puzzle: the keys and the mouse point at a place, to go there, mark it or shoot.
class PuzzleScreen : public ScreenController {
 public:
  using ScreenController::ScreenController;

 protected:
  // A hunt's screen has its own way with each of these.
  /// Where the cursor goes when nothing else calls for it.
  virtual Place resting_place() const { return player(); }
  virtual void go_to(Place place);
  /// Walks to where a passage leads into the place, and aims along it.
  virtual void aim_at(Place place);
  virtual void take_aim(Key key);
  virtual void follow(const DungeonHint& hint);
  GameInView in_view() const override;

  void lower_bow();
  Pointed pointed_by(Click click) const { return pointed_at(click.x, click.y, in_view(), state); }

  Lights lights;

 private:
  Key meaning_of(Key key) const override;
  void take(Key key) override;
  void follow_the_game() override;

  void take_command(Key key);
  void take_click(Click click);
  void point_at_next_unvisited();
  void aim(dungeon_action::Shoot shot);
  void show_hint();

  /// The latest, which Enter follows while the cursor is where the hint put it.
  std::optional<DungeonHint> hint_;
  Place hinted_place_;
};

}  // namespace dungeon::screen
