#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "dungeon/model/maze/settings.hpp"

namespace dungeon {

namespace maze {
class Engine;
struct ModelAccess;
}  // namespace maze

/// The game itself. It is a plain value: a copy plays on by itself and gets the same escape rolls.
/// Copies share the maze, so one costs only what play has changed.
///
/// dungeon/view/maps.hpp draws the whole of one, and `DungeonSession::from_model` adds the aids.
class DungeonModel final : public Dungeon {
 public:
  /// Builds a dungeon, and keeps no reference to `randomizer`.
  /// Throws std::invalid_argument, naming the setting to change, if the settings are impossible.
  /// Throws std::out_of_range if `randomizer` answers `below(n)` with n or more.
  DungeonModel(int rows, int columns, bool wrapped, int interconnectivity, int percent,
               int monsters, Randomizer& randomizer);
  /// The same, from settings that may ask for pits and daylight too. `Location` tells of both.
  DungeonModel(const DungeonSettings& settings, Randomizer& randomizer);

  /// For tests: the dungeon in an ASCII drawing.
  ///
  ///     S2--o---O
  ///     |       |
  ///     rr--I---EO
  ///
  /// A location starts every fourth column of every second line, and has up to three marks:
  /// S start, E end, O Otyugh, I injured Otyugh, P pit, 1-9 arrows, s d r one gem each,
  /// o nothing. A D beside the E turns daylight on.
  /// Dashes up to the next location are a passage east, and a bar under the first mark is one
  /// south. From the last column or row they wrap round. docs/drawings.md has the rest.
  ///
  /// `escapes` are the results of entering an injured Otyugh's cave, in turn: true survives.
  /// After the last, it is death. Throws std::invalid_argument if the drawing cannot be read.
  static DungeonModel from_drawing(std::string_view drawing, std::vector<bool> escapes = {});

  DungeonModel(const DungeonModel& other);
  DungeonModel& operator=(const DungeonModel& other);
  ~DungeonModel() override;

  Location start_location() const override;
  Location end_location() const override;
  Location current_location() const override;
  std::vector<Move> available_moves() const override;
  Player player() const override;
  Smell smell() const override;
  Status status() const override;

  Result<MoveOutcome> move_player(Move direction) override;
  Result<Hoard> pick_treasure() override;
  Result<int> pick_arrows() override;
  Result<ArrowHitOutcome> shoot(Move direction, int distance) override;
  void quit() override;

 private:
  friend struct maze::ModelAccess;
  explicit DungeonModel(maze::Engine engine);

  std::unique_ptr<maze::Engine> engine_;
};

}  // namespace dungeon
