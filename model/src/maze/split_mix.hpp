#pragma once

#include <cstdint>

namespace dungeon::maze {

/// Output number `index`, from 0, of SplitMix64 (Steele, Lea and Flood, 2014) for a seed.
constexpr std::uint64_t split_mix(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed + ((index + 1) * 0x9E3779B97F4A7C15);
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

}  // namespace dungeon::maze
