#pragma once

#include <array>
#include <span>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "map/cell_grid.hpp"
#include "maze/maze_engine.hpp"

namespace dungeon::maze {

/// What a map in characters shows of one location.
class Spot {
 public:
  /// As many as fit in a cave.
  static constexpr std::size_t most_symbols = 5;

  /// Only as much as the player has perceived.
  static Spot as_known(const DungeonMap& explored, Place at);
  /// The truth at the start of a game, without the player.
  static Spot as_built(const Layout& layout, Index at);
  /// The truth now.
  static Spot as_played(const Engine& engine, Index at);

  /// For a location that was never entered, only the passages that were seen to lead to it.
  Exits exits() const { return exits_; }
  bool is_cave() const { return is_cave_; }
  std::span<const Cell> symbols() const { return {symbols_.data(), symbol_count_}; }

 private:
  Spot(Exits exits, bool is_cave) : exits_{exits}, is_cave_{is_cave} {}

  static Spot never_entered(const MapPlace& place);
  static Spot revealed(const Layout& layout, Index at, const Contents& now, bool has_player);
  void show_if(bool applies, Role role);
  void show(Cell symbol);

  Exits exits_;
  bool is_cave_;
  std::array<Cell, most_symbols> symbols_{};
  std::size_t symbol_count_ = 0;
};

}  // namespace dungeon::maze
