#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "adventure/analysis/guided_search.hpp"

namespace dungeon::adventure::analysis {
namespace {

class PlanFollower {
 public:
  PlanFollower(StateSpace& space, RelaxedPlan plan, const std::set<ResolvedAction>& risky,
               WorkBudget& budget)
      : space_{space}, nodes_{std::move(plan)}, risky_{risky}, budget_{budget} {}

  Path follow(StateId from) && {
    state_ = from;
    std::vector<std::uint32_t> given;
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
      if (nodes_[node].premises == 0) {
        given.push_back(node);
      }
    }
    std::ranges::for_each(given, [&](std::uint32_t node) { complete(node); });
    while (state_ != StateSpace::goal_reached && do_nearest_task()) {
    }
    if (path_.empty()) {
      is_last_resort_ = true;
      do_nearest_task();
    }
    return std::move(path_);
  }

 private:
  using Tasks = std::vector<std::uint32_t>;

  /// Makes ready the tasks that waited only for this node.
  void complete(std::uint32_t node) {
    for (std::vector<std::uint32_t> done{node}; !done.empty();) {
      const std::uint32_t premise = done.back();
      done.pop_back();
      for (const std::uint32_t next : nodes_[premise].enables) {
        if (--nodes_[next].premises == 0) {
          (nodes_[next].task ? ready_[room_for(*nodes_[next].task)] : done).push_back(next);
        }
      }
    }
  }

  std::optional<RoomId> room_for(const Task& task) {
    if (task.room || !task.item) {
      return task.room;
    }
    const ItemLocations& items = space_.game_at(state_, budget_).items();
    ItemId outermost = *task.item;
    while (is_inside(items.location(outermost))) {
      outermost = holder_at(items.location(outermost));
    }
    const ItemLocation location = items.location(outermost);
    const bool is_in_one_room =
        is_room(location) && space_.world().items[outermost].also_in.empty();
    return is_in_one_room ? std::optional{location} : std::nullopt;
  }

  /// Walks breadth first, to each room once.
  bool do_nearest_task() {
    visits_.plant(state_, space_.room(state_));
    for (std::uint32_t visit = 0; visit < visits_.size() && !budget_.exhausted(); ++visit) {
      if (act(visit, space_.room(visits_.state(visit))) || act(visit, std::nullopt) ||
          walk_on(visit)) {
        return true;
      }
    }
    return false;
  }

  bool act(std::uint32_t visit, std::optional<RoomId> room) {
    return do_first_of(room, visit, [&](const Task& task) -> std::optional<Step> {
      const StateId state = visits_.state(visit);
      const bool waits = task.kind == Task::Kind::pass_time && is_last_resort_;
      if (!waits && (task.kind != Task::Kind::act || !is_allowed(*task.move))) {
        return std::nullopt;
      }
      const ResolvedAction& move = waits ? space_.waiting() : *task.move;
      const auto to =
          space_.after(state, move, budget_, waits ? std::nullopt : std::optional{task.source});
      return to && to != state ? std::optional{Step{&move, *to}} : std::nullopt;
    });
  }

  bool walk_on(std::uint32_t visit) {
    for (const Step step : space_.steps_from(visits_.state(visit), ActionSet::walking, budget_)) {
      if (step.to == StateSpace::goal_reached) {
        take(visit, step);
        return true;
      }
      if (!is_allowed(*step.move)) {
        continue;
      }
      // A room may send the player on at once, and yet it has been entered.
      const RoomId room = space_.room(step.to);
      const bool by_exit = step.move->exit && space_.world().exits[*step.move->exit].to;
      const auto enter = [&](const Task& task) {
        return task.kind == Task::Kind::enter_room ? std::optional{step} : std::nullopt;
      };
      if (do_first_of(by_exit ? space_.world().exits[*step.move->exit].to : room, visit, enter)) {
        return true;
      }
      visits_.add(visit, step, room);
    }
    return false;
  }

  /// Does the first task that is ready in a room and for which there is a step.
  template <class StepFor>
  bool do_first_of(std::optional<RoomId> room, std::uint32_t visit, StepFor step_for) {
    const auto found = ready_.find(room);
    if (found == ready_.end()) {
      return false;
    }
    Tasks& tasks = found->second;
    for (auto task = tasks.begin(); task != tasks.end(); ++task) {
      if (const std::optional<Step> step = step_for(*nodes_[*task].task)) {
        const std::uint32_t node = *task;
        tasks.erase(task);
        take(visit, *step);
        if (state_ != StateSpace::goal_reached) {
          complete(node);
        }
        return true;
      }
    }
    return false;
  }

  void take(std::uint32_t visit, Step last) {
    const Path walk = visits_.path_to(visit, last);
    path_.insert(path_.end(), walk.begin(), walk.end());
    state_ = last.to;
  }

  bool is_allowed(const ResolvedAction& move) const {
    return is_last_resort_ || !risky_.contains(move);
  }

  StateSpace& space_;
  RelaxedPlan nodes_;
  const std::set<ResolvedAction>& risky_;
  WorkBudget& budget_;

  /// By the room to do them in, or none.
  std::map<std::optional<RoomId>, Tasks> ready_;
  Path path_;
  StateId state_ = StateSpace::start;
  bool is_last_resort_ = false;
  SearchTree visits_;
};

}  // namespace

Path follow_plan(StateSpace& space, StateId from, RelaxedPlan plan,
                 const std::set<ResolvedAction>& risky, WorkBudget& budget) {
  return PlanFollower{space, std::move(plan), risky, budget}.follow(from);
}

}  // namespace dungeon::adventure::analysis
