#pragma once

#include <cstddef>
#include <optional>

#include "dungeon/controller/play.hpp"
#include "dungeon/model/maze/records.hpp"
#include "system/stopwatch.hpp"

namespace dungeon::app {

/// Times a puzzle that is played by hand, and enters each step in the records before it is saved.
/// A failure never ends the game.
class PuzzleKeeper : public Storage {
 public:
  /// Both must outlive the keeper.
  PuzzleKeeper(DungeonSession& session, Storage& saves) : session_{session}, saves_{saves} {}

  /// Call before each command, since a winning one is answered with the time.
  void count_time();
  void keep() override;
  Expected<std::string> save_as(std::string_view typed) override { return saves_.save_as(typed); }

  /// Call when play stops. It returns the records, if they have all of this game.
  const std::optional<Records>& finish();

 private:
  void update_records();

  DungeonSession& session_;
  Storage& saves_;
  Stopwatch stopwatch_;
  /// The length of the save after the latest line that the records have seen.
  std::size_t lines_seen_ = session_.save_length();
  std::optional<Records> records_;
  bool failing_ = false;
};

}  // namespace dungeon::app
