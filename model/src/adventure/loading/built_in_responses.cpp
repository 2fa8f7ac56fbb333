#include <set>
#include <utility>
#include <vector>

#include "adventure/loading/readers.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon::adventure::loading {
namespace {

using Reason = adventure_event::Refused::Reason;
using Answered = std::set<std::pair<ItemId, VerbId>>;

Condition has_value(VariableId variable, std::int32_t value) {
  return {condition::InRange{variable, value, value}};
}

Condition in_hand(ItemId item) { return {condition::At{item, in_inventory}}; }

Case refusing(Conditions conditions, Reason reason, Text text = {}) {
  return {.conditions = std::move(conditions),
          .effects = {},
          .refusal = CaseRefusal{reason, std::move(text)}};
}

/// Writes the actions of one item. No shortcut, such as unlocking on the way to opening, gets round
/// a verb that the author has answered.
class ResponseWriter {
 public:
  ResponseWriter(ItemId id, const Answered& answered, PartialWorld& partial)
      : id_{id}, item_{partial.world.items[id]}, answered_{answered}, partial_{partial} {}

  void write() {
    const auto fields = partial_.unfinished_items.find(id_);
    const Lock lock = item_.unlocked ? partial_.locks.at(id_) : Lock{};
    const auto keys =
        item_.unlocked ? partial_.keys_of(id_, fields->second.object()) : std::vector<ItemId>{};
    if (item_.open) {
      add_opening(lock, keys);
    }
    if (item_.unlocked) {
      add_lock(lock, keys);
    }
    if (item_.on) {
      add_switching(VerbId::switch_on, VerbId::light, 1);
      add_switching(VerbId::switch_off, VerbId::extinguish, 0);
    }
    if (item_.worn) {
      add_setting(VerbId::wear, *item_.worn, 1, {in_hand(id_)});
      add_setting(VerbId::take_off, *item_.worn, 0);
    }
    if (fields != partial_.unfinished_items.end() && fields->second["edible"].is_true()) {
      add({VerbId::eat, id_}, {{{}, {announce(VerbId::eat), effect::Put{id_, out_of_play}}}});
    }
  }

 private:
  void add_switching(VerbId switching, VerbId lighting, std::int32_t value) {
    add_setting(switching, *item_.on, value);
    if (item_.gives_light) {
      add_setting(lighting, *item_.on, value);
    }
  }

  void add_opening(const Lock& lock, const std::vector<ItemId>& keys) {
    std::vector<Case> opening{refusing({has_value(*item_.open, 1)}, Reason::already_so)};
    if (item_.unlocked) {
      for (const ItemId key : is_answered(VerbId::unlock) ? std::vector<ItemId>{} : keys) {
        Case& both = opening.emplace_back(unlocking(key));
        both.effects.insert(both.effects.end(), {announce(VerbId::open), effect::Set{*item_.open}});
      }
      opening.push_back(refusing({has_value(*item_.unlocked, 0)}, Reason::item_locked, lock.text));
    }
    opening.push_back({{}, {announce(VerbId::open), effect::Set{*item_.open}}});
    add({VerbId::open, id_}, std::move(opening));
    add_setting(VerbId::close, *item_.open, 0);
  }

  void add_lock(const Lock& lock, const std::vector<ItemId>& keys) {
    const Case not_locked = refusing({has_value(*item_.unlocked, 1)}, Reason::already_so);
    const Case locked = refusing({has_value(*item_.unlocked, 0)}, Reason::already_so);
    std::vector<Case> to_unlock{not_locked};
    std::vector<Case> to_lock{locked};
    for (const ItemId key : keys) {
      to_unlock.push_back(unlocking(key));
      to_lock.push_back(locking(key));
      if (!is_answered(VerbId::unlock)) {
        add({VerbId::use, key, id_}, {unlocking(key)});
      }
      add({VerbId::unlock, id_, key}, {not_locked, unlocking(key)});
      add({VerbId::lock, id_, key}, {locked, locking(key)});
    }
    to_unlock.push_back(keys.empty() ? refusing({}, Reason::item_locked, lock.text)
                                     : refusing({}, Reason::no_key));
    to_lock.push_back(refusing({}, Reason::no_key));
    add({VerbId::unlock, id_}, std::move(to_unlock));
    add({VerbId::lock, id_}, std::move(to_lock));
    if (lock.code) {
      add({.verb = VerbId::enter_code, .words = phrase_key(*lock.code)},
          {{.conditions = {has_value(*item_.unlocked, 0)},
            .effects = {announce(VerbId::unlock), effect::Set{*item_.unlocked}},
            .secret = true}});
    }
  }

  bool is_answered(VerbId verb) const { return answered_.contains({id_, verb}); }

  Effect announce(VerbId verb, std::optional<ItemId> second = {}) const {
    return effect::Announce{{verb, id_, second}};
  }

  Case unlocking(ItemId key) const {
    return {{has_value(*item_.unlocked, 0), in_hand(key)},
            {announce(VerbId::unlock, key), effect::Set{*item_.unlocked}}};
  }

  Case locking(ItemId key) const {
    Case result{{in_hand(key)},
                {announce(VerbId::lock, key), effect::Set{*item_.open, 0},
                 effect::Set{*item_.unlocked, 0}}};
    if (is_answered(VerbId::close)) {
      result.conditions.push_back(has_value(*item_.open, 0));
    }
    return result;
  }

  void add_setting(VerbId verb, VariableId variable, std::int32_t value,
                   Conditions conditions = {}) {
    add({verb, id_}, {refusing({has_value(variable, value)}, Reason::already_so),
                      {std::move(conditions), {announce(verb), effect::Set{variable, value}}}});
  }

  void add(ResolvedAction trigger, std::vector<Case> cases) {
    partial_.add_action({.cases = std::move(cases),
                         .place = item_.place,
                         .triggers = {std::move(trigger)},
                         .built_in = true,
                         .needs = {{condition::AtHand{id_}}},
                         .item = id_});
  }

  ItemId id_;
  const ItemDefinition& item_;
  const Answered& answered_;
  PartialWorld& partial_;
};

Answered verbs_answered(const Definition& world) {
  Answered answered;
  for (const ActionDefinition& action : world.actions) {
    for (const ResolvedAction& trigger : action.triggers) {
      if (trigger.thing && !action.comes_after) {
        answered.emplace(*trigger.thing, trigger.verb);
      }
    }
  }
  return answered;
}

}  // namespace

void add_built_in_responses(PartialWorld& partial) {
  const Answered answered = verbs_answered(partial.world);
  for (ItemId id = 0; id < partial.world.items.size(); ++id) {
    ResponseWriter{id, answered, partial}.write();
  }
  for (ExitDefinition& exit : partial.world.exits) {
    exit.opens_door = !exit.door || !answered.contains({*exit.door, VerbId::open});
  }
}

}  // namespace dungeon::adventure::loading
