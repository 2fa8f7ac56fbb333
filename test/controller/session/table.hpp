#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dungeon/dungeon.hpp"

namespace dungeon::test {

/// A game of either kind, played by typing whole lines, through the public headers alone.
class Table {
 public:
  struct Reply {
    bool ok = false;
    std::string text;
    std::string hinted;

    bool operator==(const Reply&) const = default;
  };

  explicit Table(AnySession start) : game{std::move(start)} {}

  Reply say(const std::string& line);
  /// As the player would type them.
  std::vector<std::string> actions() const { return interpreter_.actions(); }
  Status status() { return session_of(game).status(); }
  std::size_t turn() { return session_of(game).turn(); }
  std::string save() { return session_of(game).save(); }

  /// All that the player can find out without taking a turn, but for hints and a puzzle's tallies,
  /// which undo is meant to leave standing.
  std::string portrait();

  AnySession game;

 private:
  Interpreter interpreter_{game};
};

DungeonSession started(const Deal& deal);
/// Throws the Error, if the save is refused.
AnySession resumed(const std::string& save);
std::string replay_of(const std::string& save);

}  // namespace dungeon::test
