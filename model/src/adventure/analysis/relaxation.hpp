#pragma once

#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "adventure/analysis/relevance.hpp"
#include "adventure/analysis/state_facts.hpp"

namespace dungeon::adventure::analysis {

/// A part of a way to the goal that would work if no task undid another.
struct PlanNode {
  /// Null for a fact that follows as soon as its premises do.
  const Task* task = nullptr;
  std::uint32_t premises = 0;
  /// The nodes that have this one as a premise.
  std::vector<std::uint32_t> enables = {};
};
using RelaxedPlan = std::vector<PlanNode>;

/// An easier game, in which whatever has been true stays true: the player keeps all that they had,
/// and is everywhere they have been. What is out of reach in it is impossible in play, and its way
/// to the goal is a good guide to the real one. Each question takes about linear time.
class Relaxation {
 public:
  /// Of the rules that bear on a goal, or with none, of all. The game and book must outlive this.
  Relaxation(const State& game, const Rulebook& book, const std::optional<Goal>& goal = {},
             const Relevance& relevance = {});

  /// About how many actions away the goal is, or nothing if it is proved out of reach.
  std::optional<Cost> estimate(const State& game);
  /// The plan behind the last estimate.
  RelaxedPlan plan() const;
  std::size_t actions_planned() const;
  /// About how many steps an estimate takes.
  std::size_t size() const { return facts_.size(); }

  // With no goal, these tell what the last estimate found might happen.
  bool may_enter(RoomId room) const;
  /// How near a rule comes to happening. Each step is past its needs, its conditions, or the cases
  /// before it.
  enum class Chance : std::uint8_t { never_tried, never_holds, always_beaten, may_apply };
  Chance chance_of(RuleId rule) const;
  bool may_be(VariableId variable, bool on) {
    return facts_.follows(facts_.is(variable, on ? 1 : 0));
  }
  bool may_hold(ItemId item) { return facts_.follows(facts_.of(item).held); }
  bool may_find(ItemId item) { return facts_.follows(facts_.of(item).at_hand); }

 private:
  void add_rooms(const std::vector<Facts>& precautions);
  void add_rule(const Rule& rule, const std::optional<Goal>& goal);
  Fact is_tried_at_all(const Rule& rule);
  Fact add_task(const Rule& rule, Fact applies);
  void add_effect(const Effect& effect, Fact done, const Rule& rule);
  std::vector<NumberFacts::Range> stops_for(const Rule& rule, VariableId counter);
  void add_arrival(Fact done, ItemId item, ItemLocation to);
  void add_arrival_by_name(Fact done, NameId name, std::optional<ItemLocation> to);
  Fact announced(const ResolvedAction& trigger);

  const Definition& world_;
  const Rulebook& book_;
  StateFacts facts_;
  Fact goal_ = facts_.add_facts();
  /// By rule: the fact for each step of its `Chance`.
  std::vector<std::array<Fact, 3>> steps_;
  std::map<ResolvedAction, Fact> announced_;
  /// That an effect moves an item of a name to a location, or with none, to wherever the player is.
  std::map<std::pair<NameId, std::optional<ItemLocation>>, Fact> arrivals_;

  /// The facts that the last estimate rested on.
  std::vector<Fact> used_;
  /// By fact: its place in `used_`, if it is there.
  std::vector<std::uint32_t> places_;
};

}  // namespace dungeon::adventure::analysis
