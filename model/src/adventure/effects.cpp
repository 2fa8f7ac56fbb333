#include "adventure/effects.hpp"

#include <algorithm>
#include <iterator>

#include "adventure/built_in_rules.hpp"
#include "adventure/conditions.hpp"
#include "adventure/observation.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {

void EffectPlayer::play(std::span<const Effect> effects) {
  for (const Effect& effect : effects) {
    std::visit(*this, effect);
  }
  for (const auto& [item, holder] : spilled_) {
    if (is_at_hand(game_, item)) {
      tell(event::Spilled{name(item), name(holder)});
    }
  }
  spilled_.clear();
}

void EffectPlayer::operator()(const effect::Say& say) {
  std::vector<VariableId> cycles;
  tell(event::Said{filled_in(game_, say.text, &cycles)});
  for (const VariableId count : cycles) {
    set(count, game_.value(count) + 1);
  }
}

void EffectPlayer::operator()(effect::Remove removal) {
  if (const auto item = first(removal.item, in_inventory, game_.room())) {
    move_in_view(*item, out_of_play);
  }
}

void EffectPlayer::operator()(effect::Give give) {
  if (const auto item = first(give.item, game_.room(), out_of_play)) {
    move(*item, in_inventory);
    tell(event::Received{name(*item)});
  }
}

void EffectPlayer::operator()(effect::Lay place) {
  if (const auto item = first(place.item, in_inventory, out_of_play)) {
    move(*item, game_.room());
    if (is_lit(game_)) {
      const bool walks = world_.items[*item].holds == ItemDefinition::Holds::as_character;
      tell(walks ? Event{event::Arrived{name(*item)}} : event::Appeared{name(*item)});
    }
  }
}

void EffectPlayer::operator()(effect::Put put) {
  if (put.is_silent) {
    move(put.item, put.to);
  } else if (game_.items().location(put.item) != put.to &&
             !game_.items().is_within(put.to, put.item)) {
    move_in_view(put.item, put.to);
  }
}

void EffectPlayer::operator()(effect::Reveal reveal) {
  if (game_.items().location(reveal.item) == concealed) {
    (*this)(effect::Put{reveal.item, *world_.items[reveal.item].hiding_place});
  }
}

void EffectPlayer::operator()(effect::Set setting) {
  if (!set(setting.variable, setting.value) || setting.value == 0 || setting.is_silent) {
    return;
  }
  const Variable& variable = world_.variables[setting.variable];
  if (variable.kind == Variable::Kind::exit_open || variable.kind == Variable::Kind::exit_shown) {
    for (const ExitId id : exits_in_sight(game_)) {
      if (const ExitDefinition& exit = world_.exits[id]; exit.open == setting.variable) {
        tell(event::Opened{exit.name});
      } else if (exit.shown == setting.variable) {
        tell(event::FoundExit{exit.name});
      }
    }
  } else if (variable.kind == Variable::Kind::item_open && is_at_hand(game_, variable.subject)) {
    if (Scene::Item holder = seen(game_, variable.subject); !holder.contents.empty()) {
      tell(event::FoundInside{std::move(holder)});
    }
  }
}

void EffectPlayer::operator()(effect::OpenDoor opening) {
  if (is_in_play(game_.items().location(opening.door)) &&
      set(*world_.items[opening.door].open, 1)) {
    (*this)(effect::Announce{{VerbId::open, opening.door}});
  }
}

void EffectPlayer::operator()(effect::Add add) {
  const Variable& variable = world_.variables[add.variable];
  const std::int64_t sum = std::int64_t{game_.value(add.variable)} + add.amount;
  set(add.variable,
      static_cast<std::int32_t>(std::clamp<std::int64_t>(sum, variable.least, variable.most)));
}

void EffectPlayer::operator()(effect::Award award) {
  if (set(award.given, 1)) {
    (*this)(effect::Add{*world_.score, award.points});
    tell(event::Scored{award.points});
  }
}

void EffectPlayer::operator()(effect::MovePlayer move) {
  if (move.room != game_.room()) {
    record(game_.move_player(move.room));
  }
  tell(event::Entered{world_.rooms[move.room].name});
}

void EffectPlayer::operator()(const effect::Announce& announcement) {
  if (std::optional<Event> event = event_for(announcement.done)) {
    tell(*std::move(event));
  }
  if (game_.index().has_triggers()) {
    std::ranges::move(triggers_following(world_, announcement.done), std::back_inserter(done_));
  }
}

std::optional<Event> EffectPlayer::event_for(const ResolvedAction& done) const {
  if (done.verb == VerbId::go) {
    return std::nullopt;
  }
  if (done.exit) {
    return event::Unlocked{world_.exits[*done.exit].name, done.thing ? name(*done.thing) : ""};
  }
  if (done.verb == VerbId::wait) {
    return event::Waited{};
  }
  const ItemDefinition& item = world_.items[*done.thing];
  if (done.verb == VerbId::take) {
    return event::Taken{item.name, filled_in(game_, item.description)};
  }
  if (done.verb == VerbId::drop) {
    return event::Dropped{item.name, !is_listed(game_, *done.thing)};
  }
  if (done.verb == VerbId::use) {
    return event::Used{item.name, filled_in(game_, *item.use_text)};
  }
  return event::Did{std::string{verb_info(done.verb).name}, item.name,
                    done.second ? name(*done.second) : ""};
}

void EffectPlayer::tell_of_lost_contents() {
  for (const ItemId holder : vanished_holders_) {
    for (const ItemId item : game_.items().at(inside(holder))) {
      if (!is_in_play(game_.items().location(holder))) {
        tell(event::Vanished{name(item), name(holder)});
      }
    }
  }
}

void EffectPlayer::move(ItemId item, ItemLocation to) {
  record(game_.move_item(item, to));
  if (const auto& worn = world_.items[item].worn; worn && to != in_inventory) {
    set(*worn, 0);
  }
  if (const auto& held = world_.items[item].has_been_held; held && to == in_inventory) {
    set(*held, 1);
  }
}

bool EffectPlayer::set(VariableId variable, std::int32_t value) {
  if (game_.value(variable) == value) {
    return false;
  }
  record(game_.set(variable, value));
  return true;
}

std::optional<ItemId> EffectPlayer::first(NameId name, ItemLocation preferred,
                                          ItemLocation otherwise) const {
  const ItemLocations& items = game_.items();
  if (const auto item = items.first_at(name, preferred)) {
    return item;
  }
  const auto first_inside = items.first_inside_another(name);
  for (const ItemId item : first_inside ? namesakes_at_hand(game_, name) : std::vector<ItemId>{}) {
    if (is_inside(items.location(item))) {
      return item;
    }
  }
  if (const auto item = items.first_at(name, otherwise)) {
    return item;
  }
  auto item = items.first_in_a_room(name);
  while (item && items.location(*item) == game_.room()) {
    item = items.first_in_a_room(name, *item + 1);
  }
  if (item || first_inside) {
    return item ? item : first_inside;
  }
  return items.first_at(name, concealed);
}

void EffectPlayer::move_in_view(ItemId item, ItemLocation to) {
  const ItemLocation from = game_.items().location(item);
  const bool was_seen = is_at_hand(game_, item);
  move(item, to);
  if (to == out_of_play && is_in_play(from) && world_.conventions.spills_contents &&
      world_.items[item].putting_verb()) {
    spill(item, from);
  }
  if (was_seen == is_at_hand(game_, item)) {
    return;
  }
  const bool walks = world_.items[item].holds == ItemDefinition::Holds::as_character &&
                     is_room(from) && is_room(to);
  if (walks) {
    tell(was_seen ? Event{event::Left{name(item), way_to(to)}} : event::Arrived{name(item)});
  } else if (was_seen) {
    tell(event::Vanished{name(item)});
    if (shows_contents(game_, item)) {
      vanished_holders_.push_back(item);
    }
  } else {
    tell(to == in_inventory ? Event{event::Received{name(item)}} : event::Appeared{name(item)});
  }
}

void EffectPlayer::spill(ItemId holder, ItemLocation to) {
  for (const ItemId item : game_.items().ids_at(inside(holder))) {
    if (!world_.items[item].fixed_in_place) {
      move(item, to);
      spilled_.emplace_back(item, holder);
    }
  }
}

std::string EffectPlayer::way_to(ItemLocation location) const {
  for (const ExitId exit : exits_in_sight(game_)) {
    if (world_.exits[exit].to == location) {
      return world_.exits[exit].name;
    }
  }
  return "";
}

}  // namespace dungeon::adventure
