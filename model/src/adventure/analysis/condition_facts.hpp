#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "adventure/analysis/state_facts.hpp"

namespace dungeon::adventure::analysis {

/// Puts one rule's tests as facts. Each fact follows if its test can pass, and `always` stands in
/// for a test that is too hard to express.
class ConditionFacts {
 public:
  /// `room` is where the player is. All of the arguments must outlive this.
  ConditionFacts(StateFacts& facts, const Rule& rule, std::optional<RoomId> room)
      : facts_{facts}, rule_{rule}, room_{room} {}

  Fact all_hold(const Conditions& conditions) { return of(conditions, true); }

  Fact earlier_cases_fail() {
    rule_holds_ = true;
    Facts all;
    for (const EarlierCases earlier : rule_.earlier_cases) {
      for (const QueuedCase& queued : last_of(earlier)) {
        const std::optional<RoomId> needed = queued.source->room_needed();
        if (!(room_ && needed && needed != room_) && !contradicts_rule(queued.needs)) {
          all.push_back(of(queued, false));
        }
      }
    }
    rule_holds_ = false;
    return facts_.all_of(all);
  }

  /// That a condition fails or an earlier case holds.
  Fact rule_is_averted() {
    Facts any{of(rule_.conditions, false)};
    for (const EarlierCases earlier : rule_.earlier_cases) {
      if (earlier.count > most_cases) {
        return Deduction::always;
      }
      std::ranges::for_each(book_[earlier],
                            [&](const QueuedCase& one) { any.push_back(of(one, true)); });
    }
    return facts_.any_of(any);
  }

  /// Values of a variable at which a condition fails or an earlier case holds, whatever else is so.
  std::vector<NumberFacts::Range> values_that_avert(VariableId id) const {
    std::vector<NumberFacts::Range> values;
    const auto add_where = [&](const Condition& test, bool holds) {
      const auto* range = std::get_if<condition::InRange>(&test.fact);
      if (range == nullptr || range->variable != id) {
        return;
      }
      if (holds != test.negated) {
        values.emplace_back(range->least, range->most);
      } else {
        values.emplace_back(world_.variables[id].least, std::int64_t{range->least} - 1);
        values.emplace_back(std::int64_t{range->most} + 1, world_.variables[id].most);
      }
    };
    std::ranges::for_each(rule_.conditions, [&](const Condition& test) { add_where(test, false); });
    for (const EarlierCases earlier : rule_.earlier_cases) {
      for (const QueuedCase& queued : last_of(earlier)) {
        Conditions in_doubt = queued.needs;
        in_doubt.insert(in_doubt.end(), queued.source->conditions.begin(),
                        queued.source->conditions.end());
        std::erase_if(in_doubt, [&](const Condition& test) { return is_own(test); });
        if (in_doubt.size() == 1) {
          add_where(in_doubt.front(), true);
        }
      }
    }
    return values;
  }

 private:
  // Past these, earlier cases and items are left out, so that the facts stay linear in the world's
  // size.
  static constexpr std::size_t most_cases = 128;
  static constexpr std::size_t most_namesakes = 32;

  static Fact if_so(bool is_so) { return is_so ? Deduction::always : Deduction::never; }

  std::span<const QueuedCase> last_of(EarlierCases earlier) const {
    return book_[earlier].last(std::min<std::size_t>(earlier.count, most_cases));
  }

  /// That all of the parts follow, or that any does.
  template <class Parts, class FactOf>
  Fact joined(const Parts& parts, bool all, const FactOf& fact_of) {
    Facts each;
    std::ranges::for_each(parts, [&](const auto& part) { each.push_back(fact_of(part)); });
    return facts_.joined(each, all);
  }

  bool is_own(const Condition& test) const {
    const auto is_this = [&](const Condition& own) { return is_same_test(own, test); };
    return rule_.conditions.size() <= most_cases && std::ranges::any_of(rule_.conditions, is_this);
  }

  /// Whether they need a variable to have another value than the rule does, as the replies of
  /// another conversation do.
  bool contradicts_rule(const Conditions& needs) const {
    const auto range_of = [](const Condition& test) {
      return test.negated ? nullptr : std::get_if<condition::InRange>(&test.fact);
    };
    return rule_.conditions.size() <= most_cases &&
           std::ranges::any_of(needs, [&](const Condition& need) {
             const auto* theirs = range_of(need);
             return theirs != nullptr &&
                    std::ranges::any_of(rule_.conditions, [&](const Condition& test) {
                      const auto* own = range_of(test);
                      return own != nullptr && own->variable == theirs->variable &&
                             (own->most < theirs->least || theirs->most < own->least);
                    });
           });
  }

  Fact of(const Conditions& conditions, bool to_hold) {
    return joined(conditions, to_hold, [&](const Condition& test) { return of(test, to_hold); });
  }

  Fact of(const QueuedCase& queued, bool to_hold) {
    return facts_.joined({of(queued.needs, to_hold), of(queued.source->conditions, to_hold)},
                         to_hold);
  }

  Fact of(const Condition& test, bool to_hold) {
    if (rule_holds_ && is_own(test)) {
      return if_so(to_hold);
    }
    return std::visit([&](const auto& fact) { return of(fact, to_hold != test.negated); },
                      test.fact);
  }

  /// A test of a name holds if it does for any of its items, and fails if it does for all.
  template <class OfItem>
  Fact of_any_item(NameId name, bool to_hold, OfItem of_item) {
    const std::vector<ItemId>& items = world_.namesakes[name];
    return items.size() > most_namesakes ? Deduction::always : joined(items, !to_hold, of_item);
  }

  Fact of(condition::InRoom in, bool wanted) const {
    if (room_) {
      return if_so((room_ == in.room) == wanted);
    }
    return wanted ? facts_.in_room(in.room) : Deduction::always;
  }

  Fact of(condition::Here here, bool wanted) {
    return of_any_item(here.item, wanted, [&](ItemId item) {
      if (room_ && world_.items[item].also_in.empty()) {
        return of(condition::At{item, *room_}, wanted);
      }
      return wanted ? facts_.of(item).here : Deduction::always;
    });
  }

  Fact of(condition::Held held, bool wanted) {
    if (wanted) {
      return facts_.any_held(held.item);
    }
    return of_any_item(held.item, false,
                       [&](ItemId item) { return facts_.not_at(item, in_inventory); });
  }

  Fact of(condition::AtStage at, bool wanted) {
    return of_any_item(at.item, wanted, [&](ItemId item) {
      NumberFacts& stage = facts_.stage(item);
      return wanted ? facts_.all_of(
                          {facts_.of(item).in_play, stage.within(facts_, at.stage, at.stage)})
                    : facts_.any_of({stage.outside(facts_, at.stage, at.stage),
                                     facts_.at(item, out_of_play), facts_.at(item, concealed)});
    });
  }

  Fact of(condition::InRange range, bool wanted) {
    NumberFacts& number = facts_.variable(range.variable);
    return wanted ? number.within(facts_, range.least, range.most)
                  : number.outside(facts_, range.least, range.most);
  }

  Fact of(condition::At at, bool wanted) {
    return wanted ? facts_.at(at.item, at.location) : facts_.not_at(at.item, at.location);
  }

  Fact of(condition::AtHand near, bool wanted) {
    const ItemDefinition& item = world_.items[near.item];
    const StateFacts::Item& it = facts_.of(near.item);
    if (!wanted) {
      const bool would_be_seen = room_ && !world_.rooms[*room_].dark;
      return facts_.all_of({facts_.not_at(near.item, in_inventory),
                            would_be_seen ? facts_.not_at(near.item, *room_) : Deduction::always});
    }
    if (room_ && item.fixed_in_place && book_.movable[near.item] && item.also_in.empty()) {
      return facts_.all_of(
          {it.at_hand, facts_.any_of({facts_.at(near.item, *room_), it.held, it.inside_another})});
    }
    return room_ || rule_.item != near.item ? it.brought : it.at_hand;
  }

  Fact of(condition::Lit /*lit*/, bool wanted) const {
    if (!room_) {
      return Deduction::always;
    }
    return wanted ? facts_.lit(*room_) : if_so(world_.rooms[*room_].dark);
  }

  Fact of(const condition::Any& any, bool wanted) {
    return joined(any.alternatives, !wanted,
                  [&](const Conditions& one) { return of(one, wanted); });
  }

  StateFacts& facts_;
  const Definition& world_ = facts_.game().definition();
  const Rulebook& book_ = facts_.book();
  const Rule& rule_;
  std::optional<RoomId> room_;
  /// The rule's own conditions are taken to hold, so no earlier case can fail by one of them.
  bool rule_holds_ = false;
};

}  // namespace dungeon::adventure::analysis
