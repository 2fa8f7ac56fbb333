#include "adventure/analysis/pair_table.hpp"

namespace dungeon::adventure::analysis {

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
      bucket_of(pairs_[each]) = each;
    }
  }
  return added;
}

std::uint32_t& PairTable::bucket_of(Pair pair) {
  // The high bits of a product with an odd constant depend on all the bits of the other factor.
  const std::uint64_t hash =
      (pair.first * 0x9E3779B97F4A7C15U) + (pair.second * 0xC2B2AE3D27D4EB4FU);
  for (auto index = static_cast<std::size_t>(hash >> 32U);; ++index) {
    std::uint32_t& bucket = buckets_[index & (buckets_.size() - 1)];
    if (bucket == vacant || pairs_[bucket] == pair) {
      return bucket;
    }
  }
}

}  // namespace dungeon::adventure::analysis
