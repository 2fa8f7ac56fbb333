#include "adventure/loading/usual_meanings.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "adventure/wording.hpp"

namespace dungeon::adventure::loading {
namespace {

using Reason = adventure_event::Refused::Reason;
using Answered = std::set<std::pair<ItemId, std::string_view>>;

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
class UsualMeanings {
 public:
  UsualMeanings(ItemId id, const Answered& answered, Definition& world)
      : id_{id}, item_{world.items[id]}, answered_{answered}, world_{world} {}

  void add_opening(const Lock& lock, const std::vector<ItemId>& keys) {
    std::vector<Case> opening{refusing({has_value(*item_.open, 1)}, Reason::already_so)};
    if (item_.unlocked) {
      for (const ItemId key : is_answered("unlock") ? std::vector<ItemId>{} : keys) {
        Case& both = opening.emplace_back(unlocking(key));
        both.effects.insert(both.effects.end(), {report("open"), effect::Set{*item_.open}});
      }
      opening.push_back(refusing({has_value(*item_.unlocked, 0)}, Reason::item_locked, lock.text));
    }
    opening.push_back({{}, {report("open"), effect::Set{*item_.open}}});
    add({"open", id_}, std::move(opening));
    add_setting("close", *item_.open, 0);
  }

  void add_lock(const Lock& lock, const std::vector<ItemId>& keys) {
    const Case not_locked = refusing({has_value(*item_.unlocked, 1)}, Reason::already_so);
    const Case locked = refusing({has_value(*item_.unlocked, 0)}, Reason::already_so);
    std::vector<Case> to_unlock{not_locked};
    std::vector<Case> to_lock{locked};
    for (const ItemId key : keys) {
      to_unlock.push_back(unlocking(key));
      to_lock.push_back(locking(key));
      if (!is_answered("unlock")) {
        add({"use", key, id_}, {unlocking(key)});
      }
      add({"unlock", id_, key}, {not_locked, unlocking(key)});
      add({"lock", id_, key}, {locked, locking(key)});
    }
    to_unlock.push_back(keys.empty() ? refusing({}, Reason::item_locked, lock.text)
                                     : refusing({}, Reason::no_key));
    to_lock.push_back(refusing({}, Reason::no_key));
    add({"unlock", id_}, std::move(to_unlock));
    add({"lock", id_}, std::move(to_lock));
    if (lock.code) {
      add({.verb = code_verb, .words = phrase_key(*lock.code)},
          {{.conditions = {has_value(*item_.unlocked, 0)},
            .effects = {report("unlock"), effect::Set{*item_.unlocked}},
            .secret = true}});
    }
  }

  void add_switch() {
    for (const auto& [switching, lighting, value] : switch_verbs) {
      add_setting(switching, *item_.on, value);
      if (is_lamp(item_)) {
        add_setting(lighting, *item_.on, value);
      }
    }
  }

  void add_wearing() {
    add_setting("wear", *item_.worn, 1, {in_hand(id_)});
    add_setting("take off", *item_.worn, 0);
  }

  void add_eating() { add({"eat", id_}, {{{}, {report("eat"), effect::Put{id_, out_of_play}}}}); }

 private:
  bool is_answered(std::string_view verb) const { return answered_.contains({id_, verb}); }

  Effect report(std::string_view verb, std::optional<ItemId> second = {}) const {
    return effect::Report{verb, id_, second};
  }

  Case unlocking(ItemId key) const {
    return {{has_value(*item_.unlocked, 0), in_hand(key)},
            {report("unlock", key), effect::Set{*item_.unlocked}}};
  }

  Case locking(ItemId key) const {
    Case result{
        {in_hand(key)},
        {report("lock", key), effect::Set{*item_.open, 0}, effect::Set{*item_.unlocked, 0}}};
    if (is_answered("close")) {
      result.conditions.push_back(has_value(*item_.open, 0));
    }
    return result;
  }

  void add_setting(std::string_view verb, VariableId variable, std::int32_t value,
                   Conditions conditions = {}) {
    add({verb, id_}, {refusing({has_value(variable, value)}, Reason::already_so),
                      {std::move(conditions), {report(verb), effect::Set{variable, value}}}});
  }

  void add(Trigger trigger, std::vector<Case> cases) {
    ActionDefinition& action = world_.actions[add_built_in(world_, {{condition::AtHand{id_}}},
                                                           std::move(cases), item_.place)];
    action.triggers = {std::move(trigger)};
    action.item = id_;
  }

  ItemId id_;
  const ItemDefinition& item_;
  const Answered& answered_;
  Definition& world_;
};

Answered verbs_answered(const Definition& world) {
  Answered answered;
  for (const ActionDefinition& action : world.actions) {
    for (const Trigger& trigger : action.triggers) {
      if (trigger.item && !action.comes_after) {
        answered.emplace(*trigger.item, trigger.verb);
      }
    }
  }
  return answered;
}

}  // namespace

bool has_usual_meaning(const std::optional<Trigger>& trigger) {
  constexpr auto verbs = std::to_array<std::string_view>(
      {"close", "drop", "eat", "extinguish", "give", "go", "light", "lock", "open", "put in",
       "put on", "switch off", "switch on", "take", "take off", "unlock", "use", "wait", "wear"});
  return trigger && std::ranges::count(verbs, trigger->verb) > 0;
}

std::vector<ItemId> keys_of(ItemId item, const Value& place, Draft& draft) {
  // About this many values would go into writing out what one key does.
  constexpr std::size_t values_for_a_key = 20;
  std::vector<ItemId> keys;
  if (const auto lock = draft.locks.find(item); lock != draft.locks.end()) {
    for (const NameId name : lock->second.keys) {
      const std::vector<ItemId>& namesakes = draft.world.namesakes[name];
      if (draft.may_repeat((namesakes.size() - 1) * values_for_a_key, place)) {
        keys.insert(keys.end(), namesakes.begin(), namesakes.end());
      }
    }
  }
  return keys;
}

void add_usual_meanings(Draft& draft) {
  const Answered answered = verbs_answered(draft.world);
  for (ItemId id = 0; id < draft.world.items.size(); ++id) {
    const ItemDefinition& item = draft.world.items[id];
    const auto fields = draft.unfinished_items.find(id);
    UsualMeanings meanings{id, answered, draft.world};
    const Lock lock = item.unlocked ? draft.locks.at(id) : Lock{};
    const auto keys =
        item.unlocked ? keys_of(id, fields->second.object(), draft) : std::vector<ItemId>{};
    if (item.open) {
      meanings.add_opening(lock, keys);
    }
    if (item.unlocked) {
      meanings.add_lock(lock, keys);
    }
    if (item.on) {
      meanings.add_switch();
    }
    if (item.worn) {
      meanings.add_wearing();
    }
    if (fields != draft.unfinished_items.end() && fields->second["edible"].boolean() == true) {
      meanings.add_eating();
    }
  }
  for (ExitDefinition& exit : draft.world.exits) {
    exit.opens_door = !exit.door || !answered.contains({*exit.door, "open"});
  }
}

}  // namespace dungeon::adventure::loading
