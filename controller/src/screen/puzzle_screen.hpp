#pragma once

#include <optional>

#include "screen/puzzle_layout.hpp"
#include "screen/screen_controller.hpp"

namespace dungeon::screen {

/// The screen of a puzzle: the keys and the mouse point at a place, to go there, mark it or shoot.
class PuzzleScreen final : public ScreenController {
 public:
  PuzzleScreen(DungeonSession& played, Storage& storage, Charset drawn_in);

  Canvas draw() const override;

 private:
  Key meaning_of(Key key) const override;
  void take(Key key) override;
  bool can_undo_the_end() const override { return !session.puzzle_result()->solved; }
  std::string score() const override;
  void follow_the_game() override;

  void take_command(Key key);
  void take_click(Click click);
  void take_aim(Key key);

  void point_at_next_unvisited();
  void toggle_mark(Mark wanted);
  void go_to(Place place);
  /// Walks to where a passage leads into the place, and aims along it.
  void aim_at(Place place);
  void aim(dungeon_action::Shoot shot);
  void show_hint();
  void follow(const DungeonHint& hint);

  std::optional<Place> place_under(Click click) const;
  Place player() const { return session.observe().here.place(); }
  PuzzleInView in_view() const;

  Place cursor_;
  Lights lights_;
  /// The latest, which Enter follows while the cursor is on its place.
  std::optional<DungeonHint> hint_;
  /// The distance of the shot that `state.aim` points.
  int distance_ = 1;
};

}  // namespace dungeon::screen
