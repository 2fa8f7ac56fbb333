#pragma once

#include <algorithm>
#include <array>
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

/// Moves a uniform sample of `count` items to the front (Fisher and Yates), and returns it.
template <class Item>
std::span<Item> shuffle_to_front(std::span<Item> items, std::size_t count, Randomizer& randomizer) {
  // Drawing a batch before swapping it lets the cache misses of a large shuffle overlap.
  constexpr std::size_t batch = 64;
  std::array<std::size_t, batch> partners{};
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t last = std::min(first + batch, count);
    for (std::size_t i = first; i < last; ++i) {
      partners[i - first] = i + draw_below(items.size() - i, randomizer);
      __builtin_prefetch(&items[partners[i - first]]);
    }
    for (std::size_t i = first; i < last; ++i) {
      std::swap(items[i], items[partners[i - first]]);
    }
  }
  return items.first(count);
}

}  // namespace dungeon::maze
