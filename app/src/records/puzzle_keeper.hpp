#pragma once

#include <cstddef>

#include "dungeon/controller/play.hpp"
#include "dungeon/model/maze/records.hpp"
#include "records/records_file.hpp"
#include "saves/save_keeper.hpp"
#include "system/calendar.hpp"
#include "system/stopwatch.hpp"

namespace dungeon::app {

/// What the remembered saves say of the player's puzzles. A finished game stays among them until
/// the records have it.
Records records_in_saves();

/// Times a puzzle that is played by hand, and enters each step in the records before it is saved.
/// A failure never ends the game, and no step waits for another program.
class PuzzleKeeper : public Storage {
 public:
  /// Both must outlive the keeper.
  PuzzleKeeper(DungeonSession& session, SaveKeeper& saves) : session_{session}, saves_{saves} {}

  /// Call before each command, since a winning one is answered with the time.
  void count_time();
  void keep() override;
  Expected<std::string> save_as(std::string_view typed) override { return saves_.save_as(typed); }

  /// Call when play stops. False if the stored records lack some of this game.
  bool finish();
  /// All that is known, whether or not it could be stored.
  const Records& records() const { return records_; }

 private:
  /// Takes in what is stored, and stores what is new. False if either failed.
  bool share_records(Patience patience, bool has_stepped);

  DungeonSession& session_;
  SaveKeeper& saves_;
  Moment opened_ = now();
  Records records_ = records_in_saves();
  Stopwatch stopwatch_;
  /// The length of the save after the latest line that the records have seen.
  std::size_t lines_seen_ = session_.save_length();
  bool has_complained_ = false;
};

}  // namespace dungeon::app
