#pragma once

#include <span>
#include <vector>

#include "maze/layout.hpp"

namespace dungeon::maze {

using ZoneId = std::uint32_t;

/// One guarded cave, or a stretch of the dungeon that can be roamed without meeting any.
struct Zone {
  /// The cave, or any location of the stretch.
  Index location = 0;
  int arrows = 0;
  /// An Otyugh's cave or the end: not to be walked through freely.
  bool guarded = false;
};

/// A dungeon reduced to what decides whether it can be won, where walking costs nothing.
class Zones {
 public:
  explicit Zones(const Layout& layout);

  std::size_t size() const { return zones_.size(); }
  const Zone& operator[](ZoneId zone) const { return zones_[zone]; }
  ZoneId zone_of(Index location) const { return zone_of_[location]; }
  /// May name a zone more than once.
  std::span<const ZoneId> neighbours(ZoneId zone) const {
    return std::span{neighbours_}.subspan(first_neighbour_[zone],
                                          first_neighbour_[zone + 1] - first_neighbour_[zone]);
  }

 private:
  /// Adds the zone that `first` lies in, and notes its neighbours as locations.
  void add_zone(const Layout& layout, Index first, std::vector<Index>& pending);

  std::vector<Zone> zones_;
  std::vector<ZoneId> zone_of_;
  std::vector<ZoneId> neighbours_;
  std::vector<std::uint32_t> first_neighbour_{0};
};

}  // namespace dungeon::maze
