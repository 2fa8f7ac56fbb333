#include "adventure/analysis/pair_table.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// The high bits of a product with an odd constant depend on all the bits of the other factor.
std::size_t hash_of(PairTable::Pair pair) {
  return static_cast<std::size_t>(
      ((pair.first * 0x9E3779B97F4A7C15U) + (pair.second * 0xC2B2AE3D27D4EB4FU)) >> 32U);
}

}  // namespace

std::uint32_t PairTable::number(Pair pair) {
  std::uint32_t& bucket = bucket_of(pair);
  if (bucket != vacant) {
    return bucket;
  }
  const auto added = bucket = static_cast<std::uint32_t>(pairs_.size());
  pairs_.push_back(pair);
  if (2 * pairs_.size() > buckets_.size()) {
    buckets_.assign(2 * buckets_.size(), vacant);
    for (std::uint32_t each = 0; each <= added; ++each) {
      // No two are equal, so there is no need to fetch any other from memory.
      std::size_t index = hash_of(pairs_[each]);
      while (buckets_[index & (buckets_.size() - 1)] != vacant) {
        ++index;
      }
      buckets_[index & (buckets_.size() - 1)] = each;
    }
  }
  return added;
}

std::uint32_t& PairTable::bucket_of(Pair pair) {
  for (std::size_t index = hash_of(pair);; ++index) {
    std::uint32_t& bucket = buckets_[index & (buckets_.size() - 1)];
    if (bucket == vacant || pairs_[bucket] == pair) {
      return bucket;
    }
  }
}

}  // namespace dungeon::adventure::analysis
