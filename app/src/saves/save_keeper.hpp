#pragma once

#include <memory>
#include <optional>
#include <string>

#include "dungeon/model/status.hpp"
#include "saves/save_file.hpp"

namespace dungeon::app {

/// Decides which file one game is recorded in, and tells the player when that fails or recovers.
/// A failure never ends the game.
class SaveKeeper final : private SaveSink {
 public:
  /// `played_by_hand` turns on the autosave. `recording` must outlive the keeper.
  SaveKeeper(Recording& recording, bool played_by_hand);
  SaveKeeper(const SaveKeeper&) = delete;
  SaveKeeper& operator=(const SaveKeeper&) = delete;
  ~SaveKeeper() override { recording_.stop(); }

  /// Records on in the file that the game was restored from.
  void continue_in(std::unique_ptr<SaveFile> file);
  /// Writes the game so far to a new file, and records on there. If it cannot, returns why.
  std::optional<std::string> save_as(const std::string& name);

  /// Call when play stops.
  void finish(Status status);

 private:
  bool append(std::string_view lines) override;
  bool report(std::optional<std::string> failure);

  Recording& recording_;
  bool played_by_hand_;
  std::unique_ptr<SaveFile> file_;
  bool failing_ = false;
};

}  // namespace dungeon::app
