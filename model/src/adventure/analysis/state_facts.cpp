#include "adventure/analysis/state_facts.hpp"

#include <algorithm>

namespace dungeon::adventure::analysis {
namespace {

// A plan that counts on one of these is likely to fail, so it takes any fair alternative.
constexpr std::uint32_t cost_of_leaving_behind = 3;
constexpr std::uint32_t cost_of_an_uncarried_light = 100;
constexpr std::uint32_t cost_of_a_spill = 5;

}  // namespace

StateFacts::StateFacts(const State& game, const Rulebook& book) : game_{game}, book_{book} {
  for (const ItemId id : book.holders) {
    const ItemDefinition& holder = world_.items[id];
    const bool has_lid = holder.holds == ItemDefinition::Holds::inside && holder.open;
    open_holders_[id] = has_lid ? is(*holder.open, 1) : always;
    entry(id);
    if (spills(id)) {
      add({at(id, out_of_play)}, any_spill_);
    }
  }
  const Fact carried_light = add_facts();
  for (RoomId room = 0; room < world_.rooms.size(); ++room) {
    if (world_.rooms[room].dark) {
      add({carried_light}, lit(room));
    }
  }
  for (const ItemId light : book.lights) {
    add_light(light, game.items().location(light), carried_light);
  }
}

Fact StateFacts::not_at(ItemId item, ItemLocation location) {
  Fact& fact = spot(item, location).not_there;
  if (fact == never) {
    fact = add_facts();
    add({location == in_inventory ? of(item).put_down : of(item).moved}, fact);
  }
  return fact;
}

Fact StateFacts::any_held(NameId name) {
  if (!held_names_[name]) {
    Facts each;
    for (const ItemId item : world_.namesakes[name]) {
      each.push_back(of(item).held);
    }
    held_names_[name] = any_of(each);
  }
  return *held_names_[name];
}

Fact StateFacts::putting(ItemId item, ItemId holder) {
  const VerbId verb = world_.items[holder].putting_verb().value_or(VerbId::put_in);
  return add_task(all_of({of(item).can_put, of(holder).at_hand, is_open(holder)}),
                  {.move = &moves_.emplace_back(ResolvedAction{verb, item, holder})});
}

NumberFacts& StateFacts::variable(VariableId id) {
  if (variables_[id]) {
    return *variables_[id];
  }
  const Variable& variable = world_.variables[variables_made_.emplace_back(id)];
  NumberFacts& number =
      *(variables_[id] = std::make_unique<NumberFacts>(variable.least, variable.most));
  if (variable.kind == Variable::Kind::timer) {
    add({add_task(always, {Task::Kind::pass_time})}, number.changes_by(*this, -1, {{-1, 0}}));
  } else if (variable.kind == Variable::Kind::item_worn) {
    add({of(variable.subject).put_down}, number.within(*this, 0, 0));
  }
  return number;
}

NumberFacts& StateFacts::stage(ItemId item) {
  const auto last = std::max<std::int64_t>(std::ssize(world_.items[item].stages) - 1, 0);
  const auto [found, is_new] = stages_.try_emplace(item, 0, last);
  if (is_new) {
    const Fact present = any_of({of(item).held, of(item).here});
    add({add_task(present, {.kind = Task::Kind::pass_time, .item = item})},
        found->second.changes_by(*this, 1));
  }
  return found->second;
}

Fact StateFacts::add_task(Fact premise, const Task& task) {
  const Fact done = add_facts();
  add({premise}, done, 1);
  tasks_.push_back(task);
  task_numbers_.resize(done + 1);
  task_numbers_[done] = static_cast<std::uint32_t>(tasks_.size());
  return done;
}

const Task* StateFacts::task_of(Fact fact) const {
  const bool is_task = fact < task_numbers_.size() && task_numbers_[fact] != 0;
  return is_task ? &tasks_[task_numbers_[fact] - 1] : nullptr;
}

void StateFacts::finish() {
  std::ranges::for_each(variables_made_, [&](VariableId id) { variables_[id]->finish(*this); });
  std::ranges::for_each(stages_, [&](auto& entry) { entry.second.finish(*this); });
  lasting_clauses_ = clause_count();
}

void StateFacts::assume(const State& game) {
  keep_clauses(lasting_clauses_);
  add({always}, in_room(game.room()));
  for (const VariableId id : variables_made_) {
    variables_[id]->assume(*this, game.value(id));
  }
  for (const auto& [item, number] : stages_) {
    number.assume(*this, game.items().stage(item));
  }
  for (const ItemId item : items_made_) {
    const Entry& known = *items_[item];
    const ItemLocation now = game.items().location(item);
    for (const auto& [location, facts] : known.spots) {
      if (const Fact fact = location == now ? facts.there : facts.not_there; fact != never) {
        add({always}, fact);
      }
    }
    if (!known.spots.contains(now)) {
      add_consequences(item, now, always);
    }
  }
}

StateFacts::Entry& StateFacts::entry(ItemId item) {
  if (items_[item]) {
    return *items_[item];
  }
  Entry& made = *(items_[items_made_.emplace_back(item)] = std::make_unique<Entry>());
  Item& it = made.facts;
  for (Fact* fact : {&it.in_play, &it.held, &it.here, &it.inside_another, &it.at_hand, &it.brought,
                     &it.moved, &it.put_down, &it.placed, &it.can_drop, &it.can_put, &it.spilled}) {
    *fact = add_facts();
  }
  made.spots[in_inventory].there = it.held;
  for (const Fact fact : {it.in_play, it.at_hand, it.brought}) {
    add({it.held}, fact);
  }
  for (const Fact fact : {it.in_play, it.here, it.at_hand, it.put_down}) {
    add({it.placed}, fact);
  }
  add({it.at_hand}, it.brought, world_.items[item].fixed_in_place ? 0 : cost_of_leaving_behind);
  add({it.put_down}, it.moved);
  if (can_spill_ && !world_.items[item].fixed_in_place) {
    add({it.inside_another, any_spill_}, it.spilled, cost_of_a_spill);
    for (const Fact fact : {it.held, it.placed}) {
      add({it.spilled}, fact);
    }
  }
  return made;
}

StateFacts::Spot& StateFacts::spot(ItemId item, ItemLocation location) {
  Spot& found = entry(item).spots[location];
  if (found.there != never) {
    return found;
  }
  found.there = add_facts();
  add_consequences(item, location, found.there);
  if (can_spill_ && is_in_play(location)) {
    add({of(item).spilled}, found.there);
  }
  if (is_room(location)) {
    const ResolvedAction& drop = moves_.emplace_back(ResolvedAction{VerbId::drop, item});
    add({add_task(all_of({of(item).can_drop, in_room(location)}),
                  {.move = &drop, .room = location})},
        found.there);
    add({of(item).placed, in_room(location)}, found.there);
  } else if (is_inside(location)) {
    add({putting(item, holder_at(location))}, found.there);
  }
  return found;
}

/// What a character holds is never shown.
Fact StateFacts::is_open(ItemId holder) const {
  const auto found = open_holders_.find(holder);
  return found == open_holders_.end() ? never : found->second;
}

void StateFacts::add_consequences(ItemId item, ItemLocation location, Fact is_there) {
  if (!is_in_play(location)) {
    return;
  }
  const Item& it = of(item);
  add({is_there}, it.in_play);
  if (is_inside(location)) {
    add({is_there}, it.inside_another);
    if (const Fact open = is_open(holder_at(location)); open != never) {
      add({is_there, of(holder_at(location)).at_hand, open}, it.at_hand);
      // What is in a bag comes along as well as what is in hand, and hands may be full.
      add({is_there, of(holder_at(location)).held, open}, it.brought);
    }
    return;
  }
  const auto add_room = [&](RoomId room) {
    add({is_there, in_room(room)}, it.here);
    add({is_there, in_room(room), lit(room)}, it.at_hand);
  };
  add_room(location);
  std::ranges::for_each(world_.items[item].also_in, add_room);
}

void StateFacts::add_light(ItemId light, ItemLocation location, Fact carried_light) {
  const ItemDefinition& item = world_.items[light];
  const Fact shines = item.on ? is(*item.on, 1) : always;
  if (!book_.movable[light] && is_room(location)) {
    add({shines}, lit_rooms_ + location);
    std::ranges::for_each(item.also_in, [&](RoomId room) { add({shines}, lit_rooms_ + room); });
    return;
  }
  add({shines, of(light).held}, carried_light);
  add({shines, of(light).here}, carried_light, cost_of_an_uncarried_light);
  add({shines, of(light).inside_another}, carried_light, cost_of_an_uncarried_light);
}

}  // namespace dungeon::adventure::analysis
