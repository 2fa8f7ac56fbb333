#pragma once

#include <optional>
#include <vector>

#include "adventure/analysis/state_facts.hpp"

namespace dungeon::adventure::analysis {

/// Puts one rule's tests as facts. Each fact follows if its test can pass, and `always` stands in
/// for a test that is too hard to express.
class ConditionFacts {
 public:
  /// `room` is where the player is. All of the arguments must outlive this.
  ConditionFacts(StateFacts& facts, const Definition& world, const Rulebook& book, const Rule& rule,
                 std::optional<RoomId> room);

  Fact conditions_hold();
  /// Of an authored rule: those of its conditions that all its action's cases share.
  Fact needs_hold();
  Fact earlier_cases_fail();
  /// That a condition fails or an earlier case holds.
  Fact rule_is_averted();
  /// Values of a variable at which a condition fails or an earlier case holds, whatever else is so.
  std::vector<NumberFacts::Range> values_that_avert(VariableId id) const;

 private:
  bool is_own(const Condition& test) const;
  Fact of(const Conditions& conditions, bool to_hold);
  Fact of(const QueuedCase& queued, bool to_hold);
  Fact of(const Condition& test, bool to_hold);
  template <class OfItem>
  Fact of_any_item(NameId name, bool to_hold, OfItem of_item);

  Fact of(condition::InRoom in, bool wanted) const;
  Fact of(condition::Here here, bool wanted);
  Fact of(condition::Held held, bool wanted);
  Fact of(condition::AtStage at, bool wanted);
  Fact of(condition::InRange range, bool wanted);
  Fact of(condition::At at, bool wanted);
  Fact of(condition::AtHand near, bool wanted);
  Fact of(condition::Lit lit, bool wanted) const;
  Fact of(const condition::Any& any, bool wanted);

  StateFacts& facts_;
  const Definition& world_;
  const Rulebook& book_;
  const Rule& rule_;
  std::optional<RoomId> room_;
  /// The rule's own conditions are taken to hold, so no earlier case can fail by one of them.
  bool rule_holds_ = false;
};

}  // namespace dungeon::adventure::analysis
