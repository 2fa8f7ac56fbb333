#pragma once

#include <optional>

#include "screen/puzzle_layout.hpp"
#include "screen/screen_controller.hpp"

namespace dungeon::screen {

/// The screen of a puzzle: the keys and the mouse point at a place, to go there, mark it or shoot.
class PuzzleScreen : public ScreenController {
 public:
  PuzzleScreen(DungeonSession& played, Storage& storage, Charset drawn_in);

  Canvas draw() const override;

 protected:
  // A hunt's screen has its own way with each of these.
  virtual void go_to(Place place);
  /// Walks to where a passage leads into the place, and aims along it.
  virtual void aim_at(Place place);
  virtual void take_aim(Key key);
  virtual void follow(const DungeonHint& hint);
  virtual PuzzleInView in_view() const;

  void lower_bow();
  std::optional<Place> place_under(Click click) const;

  Place cursor;
  Lights lights;

 private:
  Key meaning_of(Key key) const override;
  void take(Key key) override;
  bool can_undo_the_end() const override { return !session.puzzle_result()->solved; }
  std::string score() const override;
  void follow_the_game() final;

  void take_command(Key key);
  void take_click(Click click);

  void point_at_next_unvisited();
  void toggle_mark(Mark wanted);
  void aim(dungeon_action::Shoot shot);
  void show_hint();

  Place player() const { return session.observe().here.place(); }

  /// The latest, which Enter follows while the cursor is where the hint put it.
  std::optional<DungeonHint> hint_;
  Place hinted_place_;
  /// The distance of the shot that `state.aim` points.
  int distance_ = 1;
};

}  // namespace dungeon::screen
