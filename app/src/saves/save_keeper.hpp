#pragma once

#include <memory>
#include <optional>
#include <string>

#include "dungeon/model/status.hpp"
#include "saves/save_file.hpp"
#include "saving/recording.hpp"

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
  std::optional<std::string> save_as(const std::string& path);
  /// Brings the game's file up to date. Call it before an answer is shown.
  void keep(const SaveLines& lines);
  /// Call when play stops.
  void finish(Status status);

 private:
  SaveLines recorded_lines() const;
  bool append(std::string_view lines) override;

  void write_new_file(const std::string& path, const SaveLines& lines);
  void write_again_or_autosave(const SaveLines& lines);
  void report(const std::optional<std::string>& failure);

  Recording& recording_;
  bool played_by_hand_;
  std::unique_ptr<SaveFile> file_;
  bool failing_ = false;
};

}  // namespace dungeon::app
