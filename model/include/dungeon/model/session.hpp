#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "dungeon/model/status.hpp"

namespace dungeon {

/// Told roughly how much of a long build is done, in percent.
using BuildProgress = std::function<void(int)>;

class SessionState;
struct SessionAccess;

struct GameResult {
  Status status = Status::playing;
  /// The actions that stand.
  std::size_t actions = 0;
  /// The fewest actions of a sure win. It is told once the game is won, if it can be proved.
  std::optional<std::size_t> par = {};
  /// To ask again in the same position, and be told the same, is not another.
  std::size_t hints = 0;
  std::size_t undos = 0;
  /// Whether play went on after the player had been shown a dungeon's whole map.
  bool saw_map = false;
};

/// What a game in progress of either kind can do: see DungeonSession and AdventureSession.
///
/// A session is a value. A copy goes its own way, and one that has been moved from can only be
/// assigned to or destroyed.
class Session {
 public:
  Status status() const;
  /// How many actions stand.
  std::size_t turn() const;
  /// Takes back the last action or group of them, even if it ended the game. False if there is
  /// none.
  bool undo();
  /// After a win this searches for par, which can take a second.
  GameResult result() const;

  /// The number of lines in the save: one for the game, and one more for each step. A step has
  /// its line before its caller hears the outcome, so store the new lines and then show it.
  std::size_t save_length() const;
  /// Whole lines of the save, counting from 0. `restore` takes them back.
  std::string save(std::size_t first_line = 0,
                   std::size_t most_lines = std::numeric_limits<std::size_t>::max()) const;
  /// The oldest format that can hold the game so far. Lines never change once made, but for the
  /// first when this rises: then store the whole save again.
  int save_version() const;

 protected:
  explicit Session(std::unique_ptr<SessionState> state);
  Session(const Session& other);
  Session(Session&& other) noexcept;
  Session& operator=(const Session& other);
  Session& operator=(Session&& other) noexcept;
  ~Session();

 private:
  friend struct SessionAccess;

  std::unique_ptr<SessionState> state_;
};

}  // namespace dungeon
