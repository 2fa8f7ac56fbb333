#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "maze/game.hpp"
#include "maze/hunt/board.hpp"

namespace dungeon::maze::hunt {

/// All that a hunter knows. It has no way to reach the dangers, so whatever is given only this
/// cannot peek.
struct Knowledge {
  Board board;
  /// Living or slain.
  int otyughs = 0;
  Index position = 0;
  /// The visited places.
  Places ground = {};
  Places wounded = {};
  Places slain = {};
  // Of the ground. A kill brings every smell up to date.
  std::array<std::uint8_t, most_places> drafts = {};
  std::array<Smell, most_places> smells = {};
  /// Of the wounded.
  std::array<std::optional<Move>, most_places> guarded = {};

  /// The places that are one step from the ground.
  Places frontier() const { return board.near(ground) - ground; }
};

/// Where the dangers truly are. It tells a hunter only what they would perceive.
class Dangers {
 public:
  explicit Dangers(const Layout& layout);

  /// Living or slain.
  Places otyughs() const { return otyughs_; }
  void enter(Places places, Knowledge& known) const;
  void slay(Places lairs, Knowledge& known) const;

 private:
  Places pits_;
  Places otyughs_;
};

/// The game must outlive it.
Knowledge knowledge_in(const Game& game);

}  // namespace dungeon::maze::hunt
