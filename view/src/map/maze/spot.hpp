#pragma once

#include <array>
#include <span>

#include "map/cell_grid.hpp"
#include "maze/knowledge.hpp"
#include "maze/maze_engine.hpp"

namespace dungeon::maze {

/// What a map shows of one location, however it is drawn.
class Spot {
 public:
  /// Start or end, an Otyugh or a smell, the player, treasure and arrows.
  static constexpr std::size_t most_marks = 5;

  /// Only as much as the player has perceived.
  static Spot as_known(const Knowledge& known, Index at);
  /// The truth at the start of a game, without the player.
  static Spot as_built(const Layout& layout, Index at);
  /// The truth now.
  static Spot as_played(const Engine& engine, Index at);

  /// For a location that was never entered, only the passages that were seen to lead to it.
  Exits exits() const { return exits_; }
  bool is_cave() const { return is_cave_; }
  std::span<const Role> marks() const { return {marks_.data(), mark_count_}; }

 private:
  Spot(Exits exits, bool is_cave) : exits_{exits}, is_cave_{is_cave} {}

  static Spot never_entered(const Knowledge& known, Index at);
  static Spot revealed(const Layout& layout, Index at, const Contents& now, bool has_player);
  void mark_if(bool applies, Role role);

  Exits exits_;
  bool is_cave_;
  std::array<Role, most_marks> marks_{};
  std::size_t mark_count_ = 0;
};

}  // namespace dungeon::maze
