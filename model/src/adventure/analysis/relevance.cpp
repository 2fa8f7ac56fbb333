#include "adventure/analysis/relevance.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <utility>

#include "overloaded.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// Sets a mark, and returns whether it was unset.
bool first_time(std::vector<bool>& marks, std::size_t index) {
  const bool marked = marks[index];
  marks[index] = true;
  return !marked;
}

/// A rule that matters needs its conditions to hold and the cases before it to fail. That makes
/// what they test matter, and so the rules that change it, and so on. A side effect may be
/// unwelcome, so its tests matter both ways.
class RelevanceFinder {
 public:
  RelevanceFinder(const State& game, const Rulebook& book, const Goal& goal, Relevance::Need least)
      : game_{game}, world_{game.definition()}, book_{book}, goal_{goal}, least_{least} {
    found_.names.resize(world_.namesakes.size());
    found_.stages.resize(world_.namesakes.size());
    found_.variables.resize(world_.variables.size());
    found_.rules.resize(book.rules.size());
    found_.awaited.resize(book.rules.size());
  }

  Relevance find() && {
    for (RuleId id = 0; id < book_.rules.size(); ++id) {
      const Rule& rule = book_.rules[id];
      if (goal_.is_met_by(rule) || first_of<effect::MovePlayer>(rule.effects()) != nullptr ||
          (rule.when != When::chosen && rule.end() != nullptr)) {
        need_rule(id);
      }
    }
    for (const ExitDefinition& exit : world_.exits) {
      need(exit.shown);
    }
    for (ItemId item = 0; item < world_.items.size(); ++item) {
      if (world_.items[item].fatal_at_last_stage) {
        need_stages(name_of(item));
      }
    }
    follow_needs();
    if (time_matters_) {
      need_waiting();
    }
    return std::move(found_);
  }

 private:
  using Need = Relevance::Need;
  using When = Rule::When;

  // Chains of needs can be as long as the world, so they wait in lists and do not recurse.
  void follow_needs() {
    while (!pending_rules_.empty() || !pending_names_.empty()) {
      for (const RuleId rule : std::exchange(pending_rules_, {})) {
        follow_rule(book_.rules[rule]);
      }
      for (const NameId name : std::exchange(pending_names_, {})) {
        follow_name(name);
      }
    }
  }

  void need_rule(RuleId id) {
    const Rule& rule = book_.rules[id];
    if ((rule.when != When::chosen || !goal_.is_spoiled_by(rule)) && first_time(found_.rules, id)) {
      pending_rules_.push_back(id);
    }
  }

  void need_rules(const std::vector<RuleId>& rules) {
    std::ranges::for_each(rules, [&](RuleId rule) { need_rule(rule); });
  }

  void follow_rule(const Rule& rule) {
    for (const bool to_happen : {true, false}) {
      if (to_happen ? !goal_.is_spoiled_by(rule) : rule.when != When::chosen) {
        need(rule.conditions, to_happen);
        need(rule.earlier_cases, !to_happen);
      }
    }
    time_matters_ = time_matters_ || rule.when == When::each_turn;
    if (rule.when == When::afterwards) {
      std::ranges::for_each(rule.action->triggers,
                            [&](const ResolvedAction& one) { need_causes(one); });
    } else if (rule.is_detour) {
      need_any_detour(rule);
    } else if (rule.is_built_in(VerbId::put_in)) {
      need(book_.before_putting, false);
      need_all(book_.holders, Need::holding, holders_needed_);
    } else if (rule.is_built_in(VerbId::go) && world_.exits[*rule.move.exit].door) {
      need(name_of(*world_.exits[*rule.move.exit].door), Need::holding);
    }
    if (rule.move.verb == VerbId::unlock_exit && world_.exits[*rule.move.exit].door &&
        world_.namesakes[name_of(*rule.move.thing)].size() > 1) {
      need(name_of(*rule.move.thing), Need::placing);
    }
  }

  /// Anything may serve as the tool, and any case may answer first. Few worlds have a detour.
  void need_any_detour(const Rule& rule) {
    if (rule.move.verb == VerbId::take_from) {
      need(name_of(*rule.move.thing), Need::placing);
    }
    if (std::exchange(has_detour_, true)) {
      return;
    }
    for (NameId name = 0; name < world_.namesakes.size(); ++name) {
      need(name, Need::holding);
    }
    for (QueueId queue = 0; queue < book_.queues.size(); ++queue) {
      need(std::vector{EarlierCases{queue, static_cast<std::uint32_t>(book_.queues[queue].size())}},
           false);
    }
  }

  /// To be done again, a thing must be undone first: what was taken dropped, or a door closed.
  void need_causes(const ResolvedAction& trigger) {
    for (const RuleId cause : book_.announcers.at(trigger)) {
      need_rule(cause);
      found_.awaited[cause] = true;
    }
    if (trigger.thing) {
      need(name_of(*trigger.thing), Need::placing);
      need(trigger.verb == VerbId::open ? world_.items[*trigger.thing].open : std::nullopt);
    }
  }

  void need(const std::vector<EarlierCases>& all, bool to_hold) {
    for (const auto [queue, count] : all) {
      for (std::uint32_t& done = cases_followed_[queue].at(to_hold ? 1 : 0); done < count; ++done) {
        need(book_.queues[queue][done].needs, to_hold);
        need(book_.queues[queue][done].source->conditions, to_hold);
      }
    }
  }

  void need(const Conditions& conditions, bool to_hold) {
    for (const Condition& test : conditions) {
      const bool wanted = to_hold != test.negated;
      const auto need_held = [&](NameId name, bool is_best) {
        need(name, is_best ? Need::holding : Need::placing);
      };
      const Need for_sight = wanted ? Need::holding : Need::hiding;
      std::visit(Overloaded{
                     [](condition::InRoom) {},
                     [&](condition::Here here) { need_held(here.item, !wanted); },
                     [&](condition::Held held) { need_held(held.item, wanted); },
                     [&](condition::AtStage at) { need_stages(at.item); },
                     [&](condition::InRange range) { need(range.variable); },
                     [&](condition::At at) {
                       need_held(name_of(at.item), wanted == (at.location == in_inventory));
                     },
                     [&](condition::AtHand near) { need(name_of(near.item), for_sight); },
                     [&](condition::Lit) { need_all(book_.lights, for_sight, lights_needed_); },
                     [&](const condition::Any& any) {
                       for (const Conditions& alternative : any.alternatives) {
                         need(alternative, wanted);
                       }
                     },
                 },
                 test.fact);
    }
  }

  void need(std::optional<VariableId> id) {
    if (!id || !first_time(found_.variables, *id)) {
      return;
    }
    need_rules(book_.writers[*id]);
    const Variable& variable = world_.variables[*id];
    time_matters_ = time_matters_ || variable.kind == Variable::Kind::timer;
    if (variable.kind == Variable::Kind::item_worn) {
      need(name_of(variable.subject), Need::placing);
    } else if (id == world_.score) {
      std::ranges::for_each(world_.awards, [&](const auto& award) { need(award.given); });
    }
  }

  void need_stages(NameId name) {
    need(name, Need::holding);
    const auto can_change = [&](ItemId item) { return world_.items[item].stages.size() > 1; };
    if (first_time(stages_asked_, name) &&
        std::ranges::any_of(world_.namesakes[name], can_change)) {
      found_.stages[name] = true;
      time_matters_ = true;
      need(name, Need::placing);
    }
  }

  void need(NameId name, Need level) {
    if (found_.names[name] < level) {
      found_.names[name] = std::max(level, least_);
      pending_names_.push_back(name);
    }
  }

  /// For a holder or a light, on which it depends whether something else is at hand.
  void need_fitting(ItemId id, Need level) {
    const ItemDefinition& item = world_.items[id];
    // Where a holder is when it goes decides where its contents are left.
    need(name_of(id), book_.names[name_of(id)].spills ? std::max(level, Need::placing) : level);
    need(item.holds == ItemDefinition::Holds::inside ? item.open : std::nullopt);
    need(item.gives_light ? item.on : std::nullopt);
  }

  void need_all(const std::vector<ItemId>& fittings, Need level, Need& so_far) {
    if (so_far < level) {
      so_far = level;
      std::ranges::for_each(fittings, [&](ItemId item) { need_fitting(item, level); });
    }
  }

  void follow_name(NameId id) {
    const Rulebook::Name& name = book_.names[id];
    const std::vector<ItemId>& items = world_.namesakes[id];
    const auto any_item = [&](auto test) {
      return std::ranges::any_of(items, [&](ItemId item) { return test(world_.items[item]); });
    };
    // What is in sight decides which namesake is meant, and nothing can be put inside itself.
    const auto holds = [](const auto& item) {
      return item.holds != ItemDefinition::Holds::nothing;
    };
    if ((items.size() > 1 &&
         (name.is_picked_by_name || any_item(std::mem_fn(&ItemDefinition::used_up)))) ||
        (!name.holders.empty() && any_item(holds))) {
      need(id, Need::hiding);
    }
    need_rules(name.movers);

    const Need for_fittings = found_.names[id] == Need::hiding ? Need::hiding : Need::holding;
    need_all(book_.lights, for_fittings, lights_needed_);
    std::ranges::for_each(name.holders, [&](ItemId holder) { need_fitting(holder, for_fittings); });
    for (const ItemId item : items) {
      if (const ItemLocation location = game_.items().location(item); is_inside(location)) {
        need_fitting(holder_at(location), for_fittings);
      }
    }
    if (found_.names[id] >= Need::placing && !name.putters_down.empty()) {
      need_rules(name.putters_down);
      need_all(book_.holders, for_fittings, holders_needed_);
    }
  }

  /// If `wait` can do more or less than pass a turn, any action may be the only way to pass one.
  void need_waiting() {
    const auto wait = static_cast<RuleId>(book_.rules.size() - 1);
    std::set<const Case*> with_consequences;
    for (RuleId id = 0; id < wait; ++id) {
      const Rule& rule = book_.rules[id];
      if (rule.source && (found_.rules[id] || rule.end() != nullptr || rule.source->refusal)) {
        with_consequences.insert(rule.source);
      }
    }
    const auto has_consequence = [&](EarlierCases earlier) {
      return std::ranges::any_of(book_[earlier], [&](const QueuedCase& one) {
        return with_consequences.contains(one.source);
      });
    };
    if (found_.awaited[wait] ||
        std::ranges::any_of(book_.rules[wait].earlier_cases, has_consequence)) {
      for (RuleId id = 0; id <= wait; ++id) {
        if (book_.rules[id].when == When::chosen) {
          need_rule(id);
        }
      }
      follow_needs();
    }
    found_.rules[wait] = true;
  }

  NameId name_of(ItemId item) const { return game_.index().name_of(item); }

  const State& game_;
  const Definition& world_;
  const Rulebook& book_;
  const Goal& goal_;
  Need least_;
  Relevance found_;
  bool time_matters_ = false;
  bool has_detour_ = false;

  std::vector<RuleId> pending_rules_;
  std::vector<NameId> pending_names_;

  // What has been followed already, so that nothing is followed twice.
  std::vector<std::array<std::uint32_t, 2>> cases_followed_{book_.queues.size()};
  std::vector<bool> stages_asked_ = std::vector<bool>(world_.namesakes.size());
  Need lights_needed_ = Need::none;
  Need holders_needed_ = Need::none;
};

}  // namespace

Relevance find_relevance(const State& game, const Rulebook& book, const Goal& goal,
                         Relevance::Need least) {
  return RelevanceFinder{game, book, goal, least}.find();
}

}  // namespace dungeon::adventure::analysis
