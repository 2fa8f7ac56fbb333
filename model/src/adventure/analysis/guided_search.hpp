#pragma once

#include <optional>
#include <set>

#include "adventure/analysis/frontier.hpp"
#include "adventure/analysis/relaxation.hpp"
#include "adventure/analysis/search_tree.hpp"

namespace dungeon::adventure::analysis {

/// What a search for the goal came to.
struct SearchResult {
  /// Its last step reaches the goal.
  std::optional<Path> path = {};
  /// With no path: there is none, for it has seen every state that could lead to one.
  bool is_exhausted = false;
};

/// Looks for any path to the goal, by following relaxed plans and trying other moves where they
/// fail. It skips only states that are proved hopeless, so given the budget it finds a path if
/// there is one.
class GuidedSearch {
 public:
  /// The game and the book must outlive this. See `find_relevance` for the need.
  GuidedSearch(const State& from, const Rulebook& rules, const Goal& wanted = {},
               Relevance::Need least = Relevance::Need::holding)
      : game{from}, book{rules}, goal{wanted}, space{from, rules, wanted, least} {}

  /// Whether the relaxation proves that the goal cannot be reached from a state.
  bool is_hopeless(StateId state, WorkBudget& budget) { return !estimate(state, budget); }
  /// How many actions, walking aside, are in the plan for the last state that was not hopeless.
  std::size_t actions_planned() const { return relaxation_.actions_planned(); }
  SearchResult run(StateId from, WorkBudget& budget);
  /// Lets later runs end their paths at this state.
  void assume_it_leads_to_goal(StateId state);

  const State& game;
  const Rulebook& book;
  const Goal goal;
  StateSpace space;

 private:
  std::optional<Cost> estimate(StateId state, WorkBudget& budget);
  std::optional<Path> expand(Frontier::Entry entry, WorkBudget& budget);
  std::optional<Path> probe(std::uint32_t node, Cost estimated, WorkBudget& budget);
  std::optional<Path> add(std::uint32_t& node, const Path& path, Cost estimated, Cost at_end);

  Relaxation relaxation_{game, book, goal, space.relevance()};
  SearchTree tree_;
  Frontier frontier_;
  /// By state.
  std::vector<bool> leads_to_goal_;
  /// The moves that have been seen to throw the goal away.
  std::set<ResolvedAction> risky_;
  /// The work on probes that were not promising, less the work on all else.
  std::int64_t idle_probing_ = 0;
};

/// Carries out a relaxed plan in the real game, the nearest task first, for as long as it works.
/// Only if nothing else can be done from the start does it wait or make a risky move, and then it
/// stops, since the plan is out of date. The path may be empty, and may reach the goal.
Path follow_plan(StateSpace& space, StateId from, RelaxedPlan plan,
                 const std::set<ResolvedAction>& risky, WorkBudget& budget);

}  // namespace dungeon::adventure::analysis
