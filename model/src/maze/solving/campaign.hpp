#pragma once

#include <compare>
#include <optional>
#include <set>
#include <vector>

#include "maze/solving/ways_to_end.hpp"
#include "maze/solving/zones.hpp"
#include "work_budget.hpp"

namespace dungeon::maze {

/// A game in which walking is free: the player kills one Otyugh after another, and at once gathers
/// every arrow that this brings within reach. Kills can be taken back, last first.
class Campaign {
 public:
  /// An Otyugh within reach. The more promising sorts first.
  struct Target {
    enum class Yield : std::uint8_t { gain, even, loss };

    Yield yield;
    /// The arrows it takes to win by way of this cave.
    int toll;
    ZoneId zone;

    auto operator<=>(const Target&) const = default;
  };

  /// All the arguments must outlive the campaign.
  Campaign(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget);

  /// The first target that the player can afford, of those that sort after `tried`.
  std::optional<Target> next_target(const std::optional<Target>& tried) const;
  void kill(const Target& target);
  /// Returns the target that lives again.
  Target take_back();

  const std::vector<Target>& kills() const { return kills_; }
  bool is_dead(ZoneId zone) const { return standing_[zone] == Standing::open; }
  Index cave_of(const Target& target) const { return zones_[target.zone].location; }
  /// Every arrow come by so far, spent or not.
  int arrows_gathered() const { return now_.gathered; }
  /// A cave within reach, from which the arrows in hand pay for all the way to the end.
  std::optional<Index> way_to_win() const;

 private:
  enum class Standing : std::uint8_t { out_of_reach, within_reach, open };

  struct Progress {
    int arrows = starting_arrows;
    int gathered = starting_arrows;
    int least_toll = WaysToEnd::cut_off;
    Index least_toll_cave = 0;
    std::size_t opened = 0;
    std::size_t reached = 0;
  };

  int health_in(ZoneId zone) const { return layout_.contents[zones_[zone].location].otyugh_health; }
  void enter(ZoneId zone);
  void open(ZoneId zone);
  void reach(ZoneId zone);
  Target::Yield yield_of(ZoneId zone) const;

  const Layout& layout_;
  const WaysToEnd& shots_;
  WorkBudget& budget_;
  Zones zones_;
  int least_health_ = hits_to_kill;
  std::vector<Standing> standing_;
  std::set<Target> targets_;
  Progress now_;

  // What `take_back` unwinds.
  std::vector<Target> kills_;
  std::vector<Progress> before_kills_;
  std::vector<ZoneId> opened_;
  std::vector<Target> reached_;
};

}  // namespace dungeon::maze
