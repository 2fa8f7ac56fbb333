#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace dungeon::adventure::analysis {

/// Numbers pairs from 0, in the order in which they are first seen. A search keeps millions, so it
/// takes 16 to 24 bytes for each, where `std::unordered_map` takes twice that and an allocation.
class PairTable {
 public:
  using Pair = std::pair<std::uint32_t, std::uint32_t>;

  std::uint32_t number(Pair pair) {
    std::uint32_t& bucket = bucket_of(pair, false);
    if (bucket != vacant) {
      return bucket;
    }
    const auto added = bucket = static_cast<std::uint32_t>(pairs_.size());
    pairs_.push_back(pair);
    if (2 * pairs_.size() > buckets_.size()) {
      buckets_.assign(2 * buckets_.size(), vacant);
      for (std::uint32_t each = 0; each <= added; ++each) {
        bucket_of(pairs_[each], true) = each;
      }
    }
    return added;
  }
  Pair operator[](std::uint32_t number) const { return pairs_[number]; }
  std::size_t size() const { return pairs_.size(); }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  /// The one that has the pair's number, or where it belongs. If it is known to be new, there is no
  /// need to fetch any other from memory.
  std::uint32_t& bucket_of(Pair pair, bool is_new) {
    // The high bits of a product with an odd constant depend on all the bits of the other factor.
    const auto hash = (pair.first * 0x9E3779B97F4A7C15U) + (pair.second * 0xC2B2AE3D27D4EB4FU);
    for (auto index = static_cast<std::size_t>(hash >> 32U);; ++index) {
      std::uint32_t& bucket = buckets_[index & (buckets_.size() - 1)];
      if (bucket == vacant || (!is_new && pairs_[bucket] == pair)) {
        return bucket;
      }
    }
  }

  std::vector<Pair> pairs_;
  /// There are a power of two of them, and at least half are vacant.
  std::vector<std::uint32_t> buckets_{vacant, vacant};
};

}  // namespace dungeon::adventure::analysis
