#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "adventure/analysis/relevance.hpp"
#include "adventure/analysis/state_facts.hpp"

namespace dungeon::adventure::analysis {

/// An easier game, in which whatever has been true stays true: the player keeps all that they had,
/// and is everywhere they have been. What is out of reach in it is impossible in play, and its way
/// to the goal is a good guide to the real one. Each question takes about linear time.
class Relaxation {
 public:
  /// Of all the rules, with no goal. The book and the game's world must outlive this.
  Relaxation(const State& game, const Rulebook& book);
  /// Of the rules that bear on a goal.
  Relaxation(const State& game, const Rulebook& book, const Goal& goal, const Relevance& relevance);

  /// About how many actions away the goal is, or nothing if it is proved out of reach.
  std::optional<Cost> estimate(const State& game);
  /// The plan behind the last estimate.
  RelaxedPlan plan() const;
  std::size_t actions_planned() const;
  /// About how many steps an estimate takes.
  std::size_t size() const { return facts_.size(); }

  // With no goal, these tell what the last estimate found might happen.
  bool may_enter(RoomId room) const;
  /// Leaving aside its case's own conditions and the cases before it.
  bool may_be_tried(RuleId rule) const { return facts_.follows(rules_[rule].is_tried); }
  /// Leaving the cases before it aside.
  bool may_hold_good(RuleId rule) const { return facts_.follows(rules_[rule].holds_good); }
  bool may_apply(RuleId rule) const { return facts_.follows(rules_[rule].applies); }
  bool may_be(VariableId variable, bool on) {
    return facts_.follows(facts_.is(variable, on ? 1 : 0));
  }
  bool may_hold(ItemId item) { return facts_.follows(facts_.of(item).held); }
  bool may_find(ItemId item) { return facts_.follows(facts_.of(item).at_hand); }

 private:
  struct RuleFacts {
    Fact is_tried;
    Fact holds_good;
    Fact applies;
  };

  void add_rooms(const std::vector<std::vector<Fact>>& precautions);
  void add_rule(RuleId id, const std::optional<Goal>& goal);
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
  std::vector<RuleFacts> rules_;
  std::map<ResolvedAction, Fact> announced_;
  /// That an effect moves an item of a name to a location, or with none, to wherever the player is.
  std::map<std::pair<NameId, std::optional<ItemLocation>>, Fact> arrivals_;

  /// The facts that the last estimate rested on.
  std::vector<Fact> used_;
  /// By fact: its place in `used_`, if it is there.
  std::vector<std::uint32_t> places_;
};

}  // namespace dungeon::adventure::analysis
