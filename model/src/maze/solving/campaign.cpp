#include "maze/solving/campaign.hpp"

namespace dungeon::maze {

Campaign::Campaign(const Layout& layout, const WaysToEnd& shots, WorkBudget& budget)
    : layout_{layout}, shots_{shots}, budget_{budget}, zones_{layout}, standing_(zones_.size()) {
  for (ZoneId zone = 0; zone < zones_.size(); ++zone) {
    if (health_in(zone) > 0) {
      least_health_ = std::min(least_health_, health_in(zone));
    }
  }
  enter(zones_.zone_of(layout.start));
}

std::optional<Campaign::Target> Campaign::next_target(const std::optional<Target>& tried) const {
  if (now_.arrows < least_health_) {
    return std::nullopt;
  }
  for (auto it = tried ? targets_.upper_bound(*tried) : targets_.begin(); it != targets_.end();
       ++it) {
    budget_.spend(1);
    // The game ends in the end cave, so it opens the way to nothing.
    if (health_in(it->zone) <= now_.arrows && cave_of(*it) != layout_.end) {
      return *it;
    }
  }
  return std::nullopt;
}

void Campaign::kill(const Target& target) {
  kills_.push_back(target);
  before_kills_.push_back(now_);
  targets_.erase(target);
  now_.arrows -= health_in(target.zone);
  enter(target.zone);
}

Campaign::Target Campaign::take_back() {
  now_ = before_kills_.back();
  before_kills_.pop_back();
  for (; opened_.size() > now_.opened; opened_.pop_back()) {
    standing_[opened_.back()] = Standing::out_of_reach;
  }
  for (; reached_.size() > now_.reached; reached_.pop_back()) {
    standing_[reached_.back().zone] = Standing::out_of_reach;
    targets_.erase(reached_.back());
  }
  const Target target = kills_.back();
  kills_.pop_back();
  standing_[target.zone] = Standing::within_reach;
  targets_.insert(target);
  return target;
}

std::optional<Index> Campaign::way_to_win() const {
  return now_.arrows >= now_.least_toll ? std::optional{now_.least_toll_cave} : std::nullopt;
}

void Campaign::enter(ZoneId zone) {
  open(zone);
  for (const ZoneId next : zones_.neighbours(zone)) {
    if (!zones_[next].guarded && standing_[next] != Standing::open) {
      open(next);
    }
  }
  for (const ZoneId opened : std::span{opened_}.subspan(now_.opened)) {
    budget_.spend(zones_.neighbours(opened).size());
    for (const ZoneId next : zones_.neighbours(opened)) {
      if (standing_[next] == Standing::out_of_reach) {
        reach(next);
      }
    }
  }
  now_.opened = opened_.size();
  now_.reached = reached_.size();
}

void Campaign::open(ZoneId zone) {
  standing_[zone] = Standing::open;
  opened_.push_back(zone);
  now_.arrows += zones_[zone].arrows;
  now_.gathered += zones_[zone].arrows;
}

void Campaign::reach(ZoneId zone) {
  const Index cave = zones_[zone].location;
  const Target target{yield_of(zone), health_in(zone) + shots_.cost[cave], zone};
  standing_[zone] = Standing::within_reach;
  reached_.push_back(target);
  targets_.insert(target);
  if (target.toll < now_.least_toll) {
    now_.least_toll = target.toll;
    now_.least_toll_cave = cave;
  }
}

/// An estimate, which only orders the search.
Campaign::Target::Yield Campaign::yield_of(ZoneId zone) const {
  int gain = zones_[zone].arrows - health_in(zone);
  for (const ZoneId next : zones_.neighbours(zone)) {
    if (!zones_[next].guarded && standing_[next] != Standing::open) {
      gain += zones_[next].arrows;
    }
  }
  if (gain == 0) {
    return Target::Yield::even;
  }
  return gain > 0 ? Target::Yield::gain : Target::Yield::loss;
}

}  // namespace dungeon::maze
