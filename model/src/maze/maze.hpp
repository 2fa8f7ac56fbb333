#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "dungeon/model/maze/exits.hpp"
#include "maze/grid.hpp"

namespace dungeon::maze {

/// A grid and the passages that are open in it.
class Maze {
 public:
  explicit Maze(Grid grid) : grid_{grid}, exits_(grid.size()) {}

  const Grid& grid() const { return grid_; }
  Exits exits(Index at) const { return exits_[at]; }

  void open(Index from, Move direction) { open(from, direction, grid_.neighbour(from, direction)); }
  /// The same, for a caller that already knows the neighbour.
  void open(Index from, Move direction, Index neighbour) {
    exits_[from].open(direction);
    exits_[neighbour].open(opposite(direction));
  }
  void close(Index from, Move direction) {
    const Index neighbour = grid_.neighbour(from, direction);
    exits_[from] = exits_[from].without(direction);
    exits_[neighbour] = exits_[neighbour].without(opposite(direction));
  }

  /// The cave in which an arrow's distance ends, or nothing if it falls before that.
  /// The arrow must leave by an open exit.
  std::optional<Index> arrow_lands(Index from, Move direction, int distance) const;

  bool operator==(const Maze&) const = default;

 private:
  Grid grid_;
  std::vector<Exits> exits_;
};

/// The locations within `Radius` moves of one, itself included, each once and nearest first.
template <int Radius>
class Vicinity {
 public:
  struct Entry {
    Index location;
    int distance;
  };
  /// As many as an open grid has.
  static constexpr std::size_t most = (2 * Radius * (Radius + 1)) + 1;

  Vicinity(const Maze& maze, Index centre) {
    entries_[size_++] = {centre, 0};
    for (const Entry* from = begin(); from != end() && from->distance < Radius; ++from) {
      for (const Move direction : maze.exits(from->location)) {
        const Index next = maze.grid().neighbour(from->location, direction);
        if (!contains(next)) {
          entries_[size_++] = {next, from->distance + 1};
        }
      }
    }
  }

  bool contains(Index location) const {
    return std::ranges::find(*this, location, &Entry::location) != end();
  }
  const Entry* begin() const { return entries_.data(); }
  const Entry* end() const { return entries_.data() + size_; }

 private:
  std::array<Entry, most> entries_{};
  std::size_t size_ = 0;
};

}  // namespace dungeon::maze
