#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "dungeon/controller/play.hpp"
#include "saves/save_file.hpp"

namespace dungeon::app {

/// Decides which file one game is recorded in, and tells the player when that fails or recovers.
/// A failure never ends the game.
class SaveKeeper : public Storage {
 public:
  /// `played_by_hand` turns on the autosave. `game` must outlive the keeper.
  SaveKeeper(const Session& game, bool played_by_hand)
      : game_{game}, played_by_hand_{played_by_hand} {}

  /// Records on in the file that the game was restored from.
  void continue_in(SaveFile file);
  /// Writes the game so far to a new file, and records on there. Throws an Error.
  void save_to(const std::string& path);
  Expected<std::string> save_as(std::string_view typed) override;
  /// Makes no autosave until the game has more lines than now.
  void wait_for_a_step() { unplayed_lines_ = game_.save_length(); }
  bool has_a_step() const { return game_.save_length() > unplayed_lines_; }
  void keep() override;
  /// Call when play stops. It lets go of the file, and puts it aside if it `is_done_with`.
  void finish(bool is_done_with);

 private:
  void write_again_or_autosave();

  const Session& game_;
  bool played_by_hand_;
  std::optional<SaveFile> file_;
  std::size_t unplayed_lines_ = 1;
  bool failing_ = false;
};

}  // namespace dungeon::app
