#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "adventure/analysis/check.hpp"
#include "adventure/analysis/guided_search.hpp"

// Why a world cannot be won is found by trial: lift some obstacles from a copy, and solve that.
namespace dungeon::adventure::analysis {
namespace {

struct Obstacle {
  WorldFinding finding;
  std::function<void(Definition&)> lift;
  /// The timer, if it is one.
  std::optional<VariableId> timer = {};
};
using Obstacles = std::vector<const Obstacle*>;

void add_exit(Definition& world, RoomId from, RoomId to) {
  const auto id = static_cast<ExitId>(world.exits.size());
  ExitDefinition& exit = world.exits.emplace_back();
  exit.from = from;
  exit.to = to;
  exit.open = world.add_variable({Variable::Kind::exit_open, id, 1});
  world.rooms[from].exits.push_back(id);
}

void set_turns(Definition& world, VariableId timer, std::int32_t turns) {
  world.variables[timer].most = turns;
  world.variables[timer].initial = world.variables[timer].initial > 0 ? turns : -1;
  for (ActionDefinition& action : world.actions) {
    for (Case& one : action.cases) {
      for (Effect& effect : one.effects) {
        if (auto* set = std::get_if<effect::Set>(&effect); set && set->variable == timer) {
          set->value = set->value > 0 ? turns : -1;
        }
      }
    }
  }
}

class ObstacleFinder {
 public:
  ObstacleFinder(const State& opening, const Rulebook& book, Work limit)
      : opening_{opening}, book_{book}, limit_{limit} {}

  std::vector<WorldFinding> find() && {
    list_ways();
    list_shut_lights();
    list_parts();
    list_cases();
    const Obstacles culprits = find_culprits();
    std::vector<WorldFinding> findings;
    for (const Obstacle* culprit : culprits) {
      WorldFinding& finding = findings.emplace_back(culprit->finding);
      finding.number = culprits.size() - 1;
      if (const auto turns = culprits.size() == 1 && culprit->timer ? turns_needed(*culprit->timer)
                                                                    : std::nullopt) {
        finding.fix = SetTurns{finding.place, *turns};
      }
    }
    return findings;
  }

 private:
  Obstacle& add(Cause cause, const SourcePlace& place, const std::string& subject,
                std::function<void(Definition&)> lift) {
    return add(placed(WorldFinding{Code::cannot_be_won, cause, subject}, place, world_),
               std::move(lift));
  }

  Obstacle& add(WorldFinding finding, std::function<void(Definition&)> lift) {
    return by_cause_[finding.cause].emplace_back(Obstacle{std::move(finding), std::move(lift)});
  }

  /// By room: whether exits and effects lead there from the start, whatever they need.
  std::vector<bool> rooms_led_to() const {
    std::vector<RoomId> pending{world_.start};
    for (const Rule& rule : book_.rules) {
      if (const auto* move = first_of<effect::MovePlayer>(rule.effects()); move && rule.source) {
        pending.push_back(move->room);
      }
    }
    std::vector<bool> led_to(world_.rooms.size());
    for (std::size_t next = 0; next < pending.size(); ++next) {
      if (const RoomId room = pending[next]; !led_to[room]) {
        led_to[room] = true;
        for (const ExitId exit : world_.rooms[room].exits) {
          pending.push_back(world_.exits[exit].to.value_or(room));
        }
      }
    }
    return led_to;
  }

  void list_ways() {
    Relaxation reach{opening_, book_};
    reach.estimate(opening_);
    const std::vector<bool> led_to = rooms_led_to();
    for (const ExitDefinition& exit : world_.exits) {
      const bool is_cut_off = !led_to[exit.from];
      if (const auto back = missing_way_back(exit, opening_);
          back && (is_cut_off || reach.may_enter(exit.from))) {
        WorldFinding finding = finding_about(
            exit, Code::cannot_be_won, is_cut_off ? Cause::no_way_in : Cause::no_way_back, world_);
        finding.subject = is_cut_off ? finding.setting : back->room;
        finding.rooms.push_back(back->room);
        finding.fix = AddExit{*back};
        add(std::move(finding), [&](Definition& world) { add_exit(world, *exit.to, exit.from); });
      }
    }
    for (RoomId id = 0; id < world_.rooms.size(); ++id) {
      const RoomDefinition& room = world_.rooms[id];
      if (!led_to[id]) {
        add(Cause::no_way_in, room.place, room.name, [id](Definition& world) {
          add_exit(world, world.start, id);
          add_exit(world, id, world.start);
        }).finding.rooms = {room.name};
      }
      if (room.dark) {
        add(Cause::dark, room.place, room.name, [id](Definition& world) {
          world.rooms[id].dark = false;
        }).finding.rooms = {room.name};
      }
    }
  }

  void list_shut_lights() {
    if (by_cause_[Cause::dark].empty()) {
      return;
    }
    const auto is_light = [&](ItemId id) { return world_.items[id].gives_light; };
    for (const ItemDefinition& item : world_.items) {
      if (item.open && opening_.value(*item.open) == 0 &&
          std::ranges::any_of(item.contents, is_light)) {
        add(Cause::light_shut_in, item.place, item.name,
            [open = *item.open, unlocked = item.unlocked.value_or(*item.open)](Definition& world) {
              world.variables[open].initial = 1;
              world.variables[unlocked].initial = 1;
            });
      }
    }
  }

  void list_parts() {
    // A door and both its exits have one lock.
    std::set<VariableId> listed;
    const auto is_shut = [&](std::optional<VariableId> id) {
      return id && opening_.value(*id) == 0 && listed.insert(*id).second;
    };
    const auto opening = [](VariableId id) {
      return [id](Definition& world) { world.variables[id].initial = 1; };
    };
    for (const ExitDefinition& exit : world_.exits) {
      for (const auto& [id, cause] :
           {std::pair{exit.shown, Cause::hidden}, {exit.open, Cause::locked}}) {
        if (is_shut(id)) {
          add(finding_about(exit, Code::cannot_be_won, cause, world_), opening(*id));
        }
      }
    }
    for (ItemId id = 0; id < world_.items.size(); ++id) {
      const ItemDefinition& item = world_.items[id];
      if (is_shut(item.unlocked)) {
        add(Cause::locked, item.place, item.name, opening(*item.unlocked));
      }
      if (item.hiding_place) {
        add(Cause::hidden, item.place, item.name, [id](Definition& world) {
          const ItemLocation to = *std::exchange(world.items[id].hiding_place, std::nullopt);
          (is_room(to)     ? world.rooms[to].items
           : is_inside(to) ? world.items[holder_at(to)].contents
                           : world.held)
              .push_back(id);
        });
      }
      if (item.fatal_at_last_stage) {
        add(Cause::too_little_time, item.place, item.name,
            [id](Definition& world) { world.items[id].fatal_at_last_stage = false; });
      }
    }
    for (std::size_t index = 0; index < world_.timer_sources.size(); ++index) {
      const auto& [name, place] = world_.timer_sources[index];
      const VariableId id = world_.timers[index];
      add(Cause::too_little_time, place, name, [id](Definition& world) {
        std::erase(world.timers, id);
      }).timer = id;
    }
  }

  /// The obstacle that is lifted by giving a rule's case other conditions.
  void add_case(const Rule& rule, Cause cause, const Conditions& conditions) {
    const std::uint32_t node = rule.source->place.node;
    Obstacle& added = add(cause, rule.source->place, "", [node, conditions](Definition& world) {
      for (ActionDefinition& action : world.actions) {
        for (Case& one : action.cases) {
          one.conditions = one.place.node == node ? conditions : one.conditions;
        }
      }
    });
    if (const auto room = rule.listed_in ? rule.listed_in : rule.room) {
      added.finding.rooms = {world_.rooms[*room].name};
    }
  }

  /// One case as written may be in many actions. Those that win come last, since it says least that
  /// their conditions are not met.
  void list_cases() {
    std::map<std::pair<bool, std::uint32_t>, const Rule*> by_place;
    for (const Rule& rule : book_.rules) {
      if (rule.source != nullptr && !rule.action->built_in) {
        by_place.try_emplace({Goal{}.is_met_by(rule), rule.source->place.node}, &rule);
      }
    }
    for (const auto& [key, rule] : by_place) {
      if (!key.first) {
        add_case(*rule, Cause::case_in_the_way, {{condition::Any{}}});
      }
      if (!rule->source->conditions.empty() && !rule->source->refusal) {
        add_case(*rule, Cause::condition_not_met, {});
      }
    }
  }

  /// One obstacle is a better answer than several, and the plainer kinds come first. More time,
  /// ways, light and open locks seldom do harm, so those are tried many at once. A case may do
  /// anything, so each is tried alone.
  Obstacles find_culprits() {
    Obstacles all;
    for (const Cause cause : {Cause::too_little_time, Cause::no_way_back, Cause::no_way_in,
                              Cause::light_shut_in, Cause::dark, Cause::hidden, Cause::locked}) {
      const auto before = std::ssize(all);
      std::ranges::for_each(by_cause_[cause], [&](const Obstacle& one) { all.push_back(&one); });
      if (Obstacles few = fewest({all.begin() + before, all.end()}); few.size() == 1) {
        return few;
      }
    }
    Obstacles several = fewest(all);
    for (const Cause cause : {Cause::case_in_the_way, Cause::condition_not_met}) {
      for (const Obstacle& one : by_cause_[cause]) {
        if ((several.empty() || cause == Cause::case_in_the_way) && wins_without({&one})) {
          return {&one};
        }
      }
    }
    return several;
  }

  /// Those that must be lifted, or none if lifting all is no use. Each is the last of the shortest
  /// run from the front that is enough, with those already found.
  Obstacles fewest(Obstacles suspects) {
    Obstacles needed;
    if (suspects.empty() || !wins_without(suspects)) {
      return {};
    }
    do {
      const auto last =
          std::partition_point(suspects.begin(), suspects.end() - 1, [&](const auto& one) {
            Obstacles lifted = needed;
            lifted.insert(lifted.end(), std::as_const(suspects).data(), &one + 1);
            return !wins_without(lifted);
          });
      needed.insert(needed.begin(), *last);
      suspects.erase(last, suspects.end());
    } while (!suspects.empty() && !budget_.exhausted() && !wins_without(needed));
    return budget_.exhausted() ? Obstacles{} : needed;
  }

  std::optional<std::int32_t> turns_needed(VariableId timer) {
    std::int32_t too_few = world_.variables[timer].most;
    std::int32_t enough = too_few + static_cast<std::int32_t>(last_win_);
    const auto wins_in = [&](std::int32_t turns) {
      const Obstacle haste{{}, [&](Definition& world) { set_turns(world, timer, turns); }};
      return wins_without({&haste});
    };
    if (!wins_in(enough)) {
      return std::nullopt;
    }
    while (enough - too_few > 1) {
      const std::int32_t middle = too_few + ((enough - too_few) / 2);
      (wins_in(middle) ? enough : too_few) = middle;
    }
    return enough;
  }

  /// Whether a win is found. No one trial may use up the budget.
  bool wins_without(const Obstacles& obstacles) {
    budget_.spend(setting_up_per_rule * book_.rules.size());
    if (budget_.exhausted()) {
      return false;
    }
    Definition changed = world_;
    std::ranges::for_each(obstacles, [&](const Obstacle* one) { one->lift(changed); });
    const State game{Access::world_from(std::move(changed))};
    const Rulebook book = rulebook_of(game);
    WorkBudget trial{limit_ / 16};
    const SearchResult result = GuidedSearch{game, book}.run(StateSpace::start, trial);
    budget_.spend(trial.spent());
    last_win_ = result.path ? result.path->size() : last_win_;
    return result.path.has_value();
  }

  const State& opening_;
  const Definition& world_ = opening_.definition();
  const Rulebook& book_;
  Work limit_;
  WorkBudget budget_{2 * limit_};
  std::map<Cause, std::vector<Obstacle>> by_cause_;
  /// The length of the last win that was found.
  std::size_t last_win_ = 0;
};

}  // namespace

std::vector<WorldFinding> find_obstacles(const State& opening, const Rulebook& book, Work limit) {
  // With too few trials to halve a list down to one, it is no use making any.
  const bool is_too_large = 8 * setting_up_per_rule * book.rules.size() > limit;
  return is_too_large ? std::vector<WorldFinding>{} : ObstacleFinder{opening, book, limit}.find();
}

}  // namespace dungeon::adventure::analysis
