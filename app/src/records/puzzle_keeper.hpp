#pragma once

#include <cstddef>
#include <utility>

#include "messages.hpp"
#include "records/records_file.hpp"
#include "records/stopwatch.hpp"
#include "saves/save_keeper.hpp"
#include "system/environment.hpp"

namespace dungeon::app {

/// Times a puzzle that is played by hand, and enters each step in the records before it is saved.
/// A failure never ends the game, and no step waits for another program.
class PuzzleKeeper : public Storage {
 public:
  /// Both must outlive the keeper.
  PuzzleKeeper(DungeonSession& session, SaveKeeper& saves) : session_{session}, saves_{saves} {}

  /// Call before each command, since a winning one is answered with the time. A puzzle that is only
  /// looked at needs no save, so the time before its first step is added later.
  void count_time() {
    if (saves_.has_a_step() && !session_.puzzle_result()->solved) {
      session_.add_time(stopwatch_.lap());
    }
  }

  void keep() override {
    if (session_.save_length() != lines_seen_) {
      share_records(Patience::zero(), true);
      lines_seen_ = session_.save_length();
    }
    saves_.keep();
  }

  Expected<std::string> save_as(std::string_view typed) override { return saves_.save_as(typed); }

  /// Call when play stops. False if the stored records lack some of this game.
  bool finish() {
    records_.enter(session_);
    return records_.puzzles().empty() || share_records(usual_patience, false);
  }

  /// All that is known, whether or not it could be stored.
  const Records& records() const { return records_; }

 private:
  /// Takes in what is stored, and stores what is new. False if either failed.
  bool share_records(Patience patience, bool has_stepped) {
    bool needs_update = has_stepped;
    // Even with no records to be had, the save must note the attempt at its first step.
    const auto update_once = [&] {
      if (std::exchange(needs_update, false)) {
        records_.update(session_, {opened_, now()});
      }
    };
    try {
      const Records stored = load_records(patience);
      records_.merge(stored);
      update_once();
      if (records_ != stored) {
        records_ = add_to_records(records_, patience);
      }
      has_complained_ = false;
      return true;
    } catch (const Error& failure) {
      update_once();
      const bool will_soon_pass =
          has_stepped && dynamic_cast<const RecordsAreLocked*>(&failure) != nullptr;
      if (!will_soon_pass && !std::exchange(has_complained_, true)) {
        complain(
            "this puzzle is not going into your records: {}. They will take it from its save when "
            "they can",
            failure.what());
      }
      return false;
    }
  }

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
