#pragma once

#include "screen/screen_controller.hpp"

namespace dungeon::screen {

/// The screen of a dungeon of any size: the keys move the player, and the map follows.
class DungeonScreen final : public ScreenController {
 public:
  DungeonScreen(DungeonSession& played, Storage& storage, Charset drawn_in);

  Canvas draw() const override;

 private:
  void take(Key key) override;
  bool can_undo_the_end() const override { return session.status() == Status::lost; }
  std::string score() const override;
  void follow_the_game() override;

  void take_command(Key key);
  void take_aim(Key key);
  void take_way_to_mark(Key key);
};

}  // namespace dungeon::screen
