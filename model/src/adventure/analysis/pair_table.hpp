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

  std::uint32_t number(Pair pair);
  Pair operator[](std::uint32_t number) const { return pairs_[number]; }
  std::size_t size() const { return pairs_.size(); }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  /// The one that has the pair's number, or where it belongs.
  std::uint32_t& bucket_of(Pair pair);

  std::vector<Pair> pairs_;
  /// There are a power of two of them, and at least half are vacant.
  std::vector<std::uint32_t> buckets_{vacant, vacant};
};

}  // namespace dungeon::adventure::analysis
