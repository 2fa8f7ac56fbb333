#pragma once

#include <span>
#include <stdexcept>
#include <utility>

#include "dungeon/model/maze/randomizer.hpp"

namespace dungeon::maze {

/// A draw that is safe to index with, whoever wrote the Randomizer.
inline std::size_t draw_below(std::size_t n, Randomizer& randomizer) {
  const std::uint64_t drawn = randomizer.below(n);
  if (drawn >= n) {
    throw std::out_of_range{"Randomizer::below(n) must return less than n"};
  }
  return static_cast<std::size_t>(drawn);
}

/// Moves a uniform sample of `count` items to the front, in random order (Fisher and Yates).
template <class Item>
void shuffle_to_front(std::span<Item> items, std::size_t count, Randomizer& randomizer) {
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(items[i], items[i + draw_below(items.size() - i, randomizer)]);
  }
}

}  // namespace dungeon::maze
