#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "adventure/analysis/progress.hpp"
#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure {

enum class Order : std::uint8_t {
  /// Breadth first, so the win is the shortest that the move set allows.
  shortest_first,
  /// Breadth first to the nearest progress, and on from there. It turns back only from a dead end.
  nearest_progress,
};

/// Looks for a win. If it finds one, then a search from one step along it finds the rest of the
/// same win, for no more work. That is why a player who follows hints never goes round in circles.
class Search {
 public:
  enum class Finish : std::uint8_t { found, exhausted, stopped };

  /// The space must outlive this.
  Search(StateSpace& space, MoveSet move_set, Order order);

  /// It may be run again from another state, and then builds on what it has proved.
  Finish run(StateId from, WorkBudget& budget);
  /// What the last run found. The moves lead to a win, or to a state known to be winnable.
  const std::vector<NumberedMove>& moves() const { return moves_; }
  void assume_winnable(StateId state) { outlook(state) = Outlook::winnable; }

 private:
  enum class Outlook : std::uint8_t { unknown, queued, hopeless, winnable };

  struct Node {
    StateId state;
    /// The visit that led here. The first has none.
    std::optional<std::uint32_t> parent;
    NumberedMove move;
  };

  /// One breadth-first search among states of equal progress.
  struct Level {
    std::vector<std::uint32_t> queue;
    std::size_t next = 0;
    /// The steps up that wait to be tried, the next one last.
    std::vector<Node> climbs;
  };

  Outlook& outlook(StateId state);
  std::optional<Node> advance(WorkBudget& budget);
  void climb(const Node& visit, WorkBudget& budget);
  std::optional<Node> expand(std::uint32_t index, WorkBudget& budget);
  void enqueue(const Node& visit);
  void trace_back(const Node& last);

  StateSpace& space_;
  MoveSet move_set_;
  std::optional<Progress> progress_;
  /// What it costs to ask whether a win is still in reach. Absent if that is not worth asking.
  std::optional<Work> reach_work_;

  std::vector<Outlook> outlooks_;
  std::vector<Node> visits_;
  std::vector<Level> levels_;
  std::vector<NumberedMove> moves_;
};

}  // namespace dungeon::adventure
