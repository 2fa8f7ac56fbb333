#include "maze/building/journey.hpp"

#include <algorithm>
#include <iterator>

#include "maze/building/chance.hpp"
#include "maze/layout.hpp"

// A cave is far if it is not near, and few can be near, so no search covers the whole maze.
namespace dungeon::maze {
namespace {

using TooNear = Vicinity<shortest_journey - 1>;

std::vector<Index> caves_too_near(const Maze& maze, Index start) {
  std::vector<Index> near;
  near.reserve(TooNear::most);
  for (const auto& entry : TooNear{maze, start}) {
    if (maze.exits(entry.location).is_cave()) {
      near.push_back(entry.location);
    }
  }
  return near;
}

std::optional<Index> draw_start(const Maze& maze, std::span<const Index> caves,
                                Randomizer& randomizer) {
  std::vector<Index> with_a_far_cave;
  if (caves.size() <= TooNear::most) {
    std::ranges::copy_if(caves, std::back_inserter(with_a_far_cave), [&](Index cave) {
      return caves_too_near(maze, cave).size() < caves.size();
    });
    caves = with_a_far_cave;
  }
  if (caves.empty()) {
    return std::nullopt;
  }
  return caves[draw_below(caves.size(), randomizer)];
}

Index draw_end(const Maze& maze, std::span<const Index> caves, Index start,
               Randomizer& randomizer) {
  std::vector<Index> near = caves_too_near(maze, start);
  std::ranges::sort(near);
  std::size_t place = draw_below(caves.size() - near.size(), randomizer);
  for (const Index skipped : near) {
    if (skipped <= caves[place]) {
      ++place;
    }
  }
  return caves[place];
}

}  // namespace

std::optional<Journey> draw_journey(const Maze& maze, std::span<const Index> caves,
                                    Randomizer& randomizer) {
  const std::optional<Index> start = draw_start(maze, caves, randomizer);
  if (!start) {
    return std::nullopt;
  }
  return Journey{*start, draw_end(maze, caves, *start, randomizer)};
}

}  // namespace dungeon::maze
