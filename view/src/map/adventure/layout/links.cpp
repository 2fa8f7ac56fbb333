#include "map/adventure/layout/links.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace dungeon::adventure {
namespace {

class ExitPairer {
 public:
  ExitPairer(const MapSketch& sketch, const Placement& placement) : placement_{placement} {
    for (std::size_t room = 0; room < sketch.rooms.size(); ++room) {
      for (const MapSketch::Exit& exit : sketch.rooms[room].exits) {
        const bool stays_on_floor =
            exit.to && exit.to != room &&
            placement.cell_of(*exit.to).floor == placement.cell_of(room).floor;
        if (stays_on_floor || (exit.untried && exit.heading.bearing.is_compass())) {
          unpaired_.try_emplace({room, exit.to, exit.heading.bearing}, &exit);
        }
      }
    }
  }

  std::vector<MapLink> links() && {
    for_each_unpaired([&](const Side& side) {
      if (const Side back{side.to.value_or(0), side.room, side.bearing.opposite()};
          side.to && side.bearing.is_compass() && unpaired_.contains(back)) {
        link(side, back);
      }
    });
    for_each_unpaired([&](const Side& side) {
      if (side.to && side.bearing.is_compass()) {
        link(side, any_way_back(side.room, *side.to, side.bearing));
      }
    });
    for_each_unpaired([&](const Side& side) {
      if (!side.to) {
        link(side, std::nullopt);
      } else if (are_neighbours(side.room, *side.to) &&
                 !linked_.contains(std::minmax(side.room, *side.to))) {
        link(side, any_way_back(side.room, *side.to, side.bearing));
      }
    });
    return std::move(links_);
  }

 private:
  using End = WorldLayout::Way::End;

  struct Side {
    std::size_t room;
    std::optional<std::size_t> to;
    Bearing bearing;

    bool operator<(const Side& other) const {
      return std::tie(room, to, bearing) < std::tie(other.room, other.to, other.bearing);
    }
  };

  /// The visitor may pair any of them.
  template <class Visitor>
  void for_each_unpaired(Visitor visit) {
    for (auto next = unpaired_.begin(); next != unpaired_.end();) {
      const Side side = next->first;
      visit(side);
      next = unpaired_.upper_bound(side);
    }
  }

  /// Failing one that is known to lead back, an untried exit that faces the way in will do.
  std::optional<Side> any_way_back(std::size_t home, std::size_t away, Bearing outwards) const {
    std::vector<Side> candidates;
    candidates.reserve(compass_bearings.size() + 2);
    for (const Bearing bearing : compass_bearings) {
      candidates.push_back({away, home, bearing});
    }
    candidates.push_back({away, home, {}});
    candidates.push_back({away, std::nullopt, outwards.opposite()});
    const auto found = std::ranges::find_if(
        candidates, [&](const Side& side) { return unpaired_.contains(side); });
    return found == candidates.end() ? std::nullopt : std::optional{*found};
  }

  bool are_neighbours(std::size_t one, std::size_t other) const {
    const auto& [floor, column, row] = placement_.cell_of(one);
    return std::abs(placement_.cell_of(other).column - column) <= 1 &&
           std::abs(placement_.cell_of(other).row - row) <= 1;
  }

  static End end_of(const MapSketch::Exit& exit) {
    if (exit.locked) {
      return End::locked;
    }
    return exit.untried ? End::untried : End::open;
  }

  void link(const Side& side, const std::optional<Side>& back) {
    const MapSketch::Exit& exit = *unpaired_.extract(side).mapped();
    MapLink made{{.from = side.room,
                  .to = side.to,
                  .at_from = end_of(exit),
                  .by_compass = side.bearing.is_compass(),
                  .hidden = exit.hidden},
                 side.bearing,
                 {}};
    if (back) {
      made.way.at_to = end_of(*unpaired_.extract(*back).mapped());
      made.to_side = back->bearing;
    }
    if (side.to) {
      linked_.insert(std::minmax(side.room, *side.to));
    }
    links_.push_back(std::move(made));
  }

  const Placement& placement_;
  std::map<Side, const MapSketch::Exit*> unpaired_;
  std::set<std::pair<std::size_t, std::size_t>> linked_;
  std::vector<MapLink> links_;
};

}  // namespace

std::vector<MapLink> links_of(const MapSketch& sketch, const Placement& placement) {
  return ExitPairer{sketch, placement}.links();
}

}  // namespace dungeon::adventure
