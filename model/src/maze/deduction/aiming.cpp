#include "maze/deduction/aiming.hpp"

#include "maze/deduction/chart.hpp"

namespace dungeon::maze {

ArrowWay arrow_way(const Knowledge& knowledge, Move direction, int distance) {
  if (!knowledge.has_exit(direction) || distance < 1 || distance > longest_shot) {
    return {};
  }
  const deduction::Flight flight =
      deduction::Chart{knowledge}.flight(knowledge.position(), direction, distance);
  return {knowledge.grid().places(flight.way), flight.end};
}

}  // namespace dungeon::maze
