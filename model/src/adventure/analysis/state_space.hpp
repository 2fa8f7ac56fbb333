#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "adventure/analysis/situations.hpp"
#include "adventure/rules.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure::analysis {

using StateId = std::uint32_t;

struct Step {
  /// It lasts as long as the search.
  const ResolvedAction* move;
  StateId to;
};
using Path = std::vector<Step>;

/// Each includes those before it.
enum class ActionSet : std::uint8_t {
  walking,
  /// Nothing is dropped or put away.
  keeping_things,
  /// Every move that a shortest way to the goal could need.
  complete,
};

/// The states of a game, as far as they bear on a goal, and the steps between them. It learns where
/// a move leads by making it in its own copy of the game and taking it back. A unit of its work is
/// a step through an open exit, and a turn of the engine is a few.
class StateSpace {
 public:
  static constexpr StateId start = 0;
  static constexpr StateId goal_reached = std::numeric_limits<StateId>::max();

  /// The book must outlive this.
  StateSpace(State game, const Rulebook& book, const Goal& goal, Relevance::Need least);

  /// The steps worth taking, but for those that end the game in another way. Some are missing if
  /// the budget runs out.
  Path steps_from(StateId state, ActionSet actions, WorkBudget& budget);
  /// Nothing if the move is refused, or ends the game in another way. Nor, if a case is meant,
  /// unless the move comes to that, or with null, to its built-in meaning.
  std::optional<StateId> after(StateId state, const ResolvedAction& move, WorkBudget& budget,
                               std::optional<const Case*> meant = {});
  /// The game in that state. It is valid until the next call.
  const State& game_at(StateId state, WorkBudget& budget);

  RoomId room(StateId state) const { return states_[state].second; }
  std::vector<Situations::Entry> differences(StateId from, StateId to) const {
    return situations_.differences(states_[from].first, states_[to].first);
  }
  const Definition& world() const { return game_.definition(); }
  const Relevance& relevance() const { return relevance_; }
  const ResolvedAction& waiting() const { return book_.rules.back().move; }

 private:
  using Choice = std::pair<const ResolvedAction*, RuleId>;

  void find_plain_walks();
  void weigh_work();
  Work looks_in_room() const;
  std::vector<RuleId> rules_that_hold(ActionSet actions, WorkBudget& budget) const;
  std::vector<Choice> choices(ActionSet actions, WorkBudget& budget);

  State game_;
  const Rulebook& book_;
  Goal goal_;
  Relevance relevance_;
  /// By rule: it is a walk that can change nothing that matters but the player's room and the
  /// stages of what is held. Most moves are such, and a search need not play them.
  std::vector<bool> plain_walks_ = std::vector<bool>(book_.rules.size());
  /// The moves that have been made of those with `any_second`.
  std::set<ResolvedAction> filled_moves_;
  Situations situations_{game_, relevance_};
  SituationId arranged_ = Situations::first;
  /// Pairs of a situation and a room.
  PairTable states_;

  // The rules that the player may choose and that matter, by what they need to be at hand.
  std::vector<std::vector<RuleId>> rules_in_{world().rooms.size()};
  std::map<ItemId, std::vector<RuleId>> rules_about_;
  std::vector<RuleId> rules_anywhere_;
  std::vector<RuleId> walks_anywhere_;
  // How many looks it takes to test each rule, and for what happens unasked in each room.
  std::vector<Work> looks_at_rule_;
  std::vector<Work> looks_in_room_;
  Work looks_per_turn_ = 0;
  Work work_per_decision_ = 1;
};

}  // namespace dungeon::adventure::analysis
