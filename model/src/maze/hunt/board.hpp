#pragma once

#include <array>

#include "maze/hunt/places.hpp"
#include "maze/maze.hpp"

namespace dungeon::maze::hunt {

/// The map that a hunter is given: every passage, and no danger. The maze must outlive it.
class Board {
 public:
  explicit Board(const Maze& maze);

  const Maze& maze() const { return *maze_; }
  const Grid& grid() const { return maze_->grid(); }
  Places all() const { return all_; }
  Places lairs() const { return lairs_; }

  /// The places one passage from a place, or from any of several.
  Places near(Index at) const { return near_[at]; }
  Places near(Places places) const;
  /// Those whose shortest route from it is two passages.
  Places ring(Index at) const { return near(near(at)) - near(at) - Places::only(at); }

 private:
  const Maze* maze_;
  Places all_;
  Places lairs_;
  std::array<Places, most_places> near_;
};

}  // namespace dungeon::maze::hunt
