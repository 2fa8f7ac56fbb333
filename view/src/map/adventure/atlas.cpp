#include "map/adventure/atlas.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "adventure/action_text.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

/// The cases of an action often do the same thing, and a map should say it once.
template <class Value>
void add_unless_repeated(std::vector<Value>& values, const Value& value) {
  if (values.empty() || values.back() != value) {
    values.push_back(value);
  }
}

template <class Key, class Value>
const std::vector<Value>& listed_under(const std::map<Key, std::vector<Value>>& lists,
                                       const Key& key) {
  static const std::vector<Value> none;
  const auto found = lists.find(key);
  return found == lists.end() ? none : found->second;
}

std::string cause_of(const ActionDefinition& action, const Definition& world) {
  if (!action.phrases.empty()) {
    return '"' + action.phrases.front() + '"';
  }
  return action.triggers.empty() ? "in time"
                                 : '"' + plain_spelling(world, action.triggers.front()) + '"';
}

std::string hidden_note(const std::vector<std::string>& revealers) {
  return revealers.empty() ? "hidden for good"
                           : fmt::format("hidden: {}", fmt::join(revealers, " or "));
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line = text::printable(text);
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

void add_to_list(std::string& list, std::string_view separator, std::string_view entry) {
  list.append(list.empty() ? "" : separator).append(entry);
}

Atlas::Atlas(const Definition& world) : world_{world}, is_door_(world.items.size()) {
  note_homes();
  std::map<ActionId, RoomId> on_entering;
  std::map<ActionId, RoomId> each_turn;
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    for (const ActionId id : world.rooms[room].on_enter) {
      on_entering.emplace(id, room);
    }
    for (const ActionId id : world.rooms[room].each_turn) {
      each_turn.emplace(id, room);
    }
  }
  // A slot makes many actions from one text, and the first stands for them all.
  std::set<std::string_view> texts_seen;
  for (ActionId id = 0; id < world.actions.size(); ++id) {
    const ActionDefinition& action = world.actions[id];
    if (action.built_in) {
      note_lock(action);
      continue;
    }
    const bool is_on_entering = on_entering.contains(id);
    const std::string cause = is_on_entering ? "on entering" : cause_of(action, world);
    const std::map<ActionId, RoomId>& events = is_on_entering ? on_entering : each_turn;
    const std::optional<RoomId> room = events.contains(id) ? events.at(id) : room_of(action);
    for (const Case& one : action.cases) {
      if (one.place.path.empty() || texts_seen.insert(one.place.path).second) {
        note_case(one, cause, room_of(one, room));
      }
    }
  }
}

/// The room that it was written in, or else the one where a fixed item that it is about stands.
std::optional<RoomId> Atlas::room_of(const ActionDefinition& action) const {
  const auto second = action.triggers.empty() ? std::nullopt : action.triggers.front().second;
  for (const std::optional<ItemId> item : {action.item, second}) {
    if (!action.room && item && world_.items[*item].fixed_in_place && is_room(homes_[*item])) {
      return homes_[*item];
    }
  }
  return action.room;
}

/// The room that it names, or its action's, or else the one where a fixed item that it needs
/// stands.
std::optional<RoomId> Atlas::room_of(const Case& one, std::optional<RoomId> of_action) const {
  if (const auto named = one.room_needed(); named || of_action) {
    return named ? named : of_action;
  }
  for (const Condition& test : one.conditions) {
    std::optional<ItemId> item;
    if (const auto* near = std::get_if<condition::AtHand>(&test.fact)) {
      item = near->item;
    } else if (const auto* here = std::get_if<condition::Here>(&test.fact);
               here && world_.namesakes[here->item].size() == 1) {
      item = world_.namesakes[here->item].front();
    }
    if (item && !test.negated && world_.items[*item].fixed_in_place &&
        world_.items[*item].also_in.empty() && is_room(homes_[*item])) {
      return homes_[*item];
    }
  }
  return std::nullopt;
}

void Atlas::note_homes() {
  homes_.assign(world_.items.size(), out_of_play);
  const auto settle = [&](const std::vector<ItemId>& items, ItemLocation home) {
    for (const ItemId item : items) {
      homes_[item] = home;
    }
  };
  settle(world_.held, in_inventory);
  for (RoomId room = 0; room < world_.rooms.size(); ++room) {
    settle(world_.rooms[room].items, room);
  }
  for (ItemId item = 0; item < world_.items.size(); ++item) {
    settle(world_.items[item].contents, inside(item));
  }
  for (const ExitDefinition& exit : world_.exits) {
    if (exit.door) {
      is_door_[*exit.door] = true;
    }
  }
  for (ItemId item = 0; item < world_.items.size(); ++item) {
    homes_[item] = world_.items[item].hiding_place.value_or(homes_[item]);
    if (!is_door_[item]) {
      items_by_home_[homes_[item]].push_back(item);
    }
  }
}

/// The loader leaves the keys and codes of doors and containers only in the actions that it writes.
void Atlas::note_lock(const ActionDefinition& built_in) {
  const std::optional<VariableId> unlocked =
      built_in.item ? world_.items[*built_in.item].unlocked : std::nullopt;
  if (!unlocked) {
    return;
  }
  for (const ResolvedAction& trigger : built_in.triggers) {
    if (trigger.verb == VerbId::unlock && trigger.second) {
      add_unless_repeated(setters_[*unlocked], world_.items[*trigger.second].name);
    } else if (trigger.verb == VerbId::enter_code) {
      add_unless_repeated(setters_[*unlocked], "code " + trigger.words);
    }
  }
}

void Atlas::note_case(const Case& one, const std::string& cause, std::optional<RoomId> room) {
  std::optional<ScriptedMove> scripted;
  bool wins = false;
  for (const Effect& effect : one.effects) {
    if (const auto* opening = std::get_if<effect::Set>(&effect); opening && opening->value != 0) {
      add_unless_repeated(setters_[opening->variable], cause);
    } else if (const auto* reveal = std::get_if<effect::Reveal>(&effect)) {
      add_unless_repeated(revealers_[reveal->item], cause);
    } else if (const auto* give = std::get_if<effect::Give>(&effect)) {
      note_brought(world_.namesakes[give->item].back(), cause, room);
    } else if (const auto* place = std::get_if<effect::Lay>(&effect)) {
      note_brought(world_.namesakes[place->item].back(), cause, room);
    } else if (const auto* put = std::get_if<effect::Put>(&effect); put && is_in_play(put->to)) {
      note_brought(put->item, cause, is_room(put->to) ? put->to : room);
    } else if (const auto* move = std::get_if<effect::MovePlayer>(&effect)) {
      scripted = {cause, move->room};
    } else if (const auto* end = std::get_if<effect::End>(&effect)) {
      wins = wins || end->wins;
    }
  }
  if (wins || scripted) {
    add_unless_repeated(scripted_moves_[room],
                        wins ? ScriptedMove{cause, std::nullopt} : *scripted);
  }
}

void Atlas::note_brought(ItemId item, const std::string& cause, std::optional<RoomId> room) {
  if (homes_[item] == out_of_play) {
    add_unless_repeated(brought_[room], fmt::format("{} ({})", world_.items[item].name, cause));
  }
}

std::string Atlas::room_note(RoomId room) const {
  std::string note = room == world_.start ? "start" : "";
  if (room == world_.ending) {
    add_to_list(note, ", ", "end");
  }
  if (world_.rooms[room].dark) {
    add_to_list(note, ", ", "dark");
  }
  return note;
}

std::string Atlas::items_in(ItemLocation location) const {
  std::string items;
  for (const ItemId item : listed_under(items_by_home_, location)) {
    const std::string note = item_note(item);
    add_to_list(items, ", ", world_.items[item].name + (note.empty() ? "" : " (" + note + ')'));
  }
  return items;
}

std::string Atlas::item_note(ItemId id) const {
  const ItemDefinition& item = world_.items[id];
  const bool is_character = item.holds == ItemDefinition::Holds::as_character;
  std::string note = is_character ? "character" : "";
  if (item.hiding_place) {
    add_to_list(note, "; ", hidden_note(listed_under(revealers_, id)));
  }
  if (item.unlocked && world_.variables[*item.unlocked].initial == 0) {
    add_to_list(note, "; ", lock_note(*item.unlocked, ""));
  }
  if (const std::string contents = items_in(inside(id)); !contents.empty()) {
    add_to_list(note, "; ", (is_character ? "has " : "holds ") + contents);
  }
  return note;
}

std::string Atlas::exit_note(ExitId exit) const {
  const ExitDefinition& way = world_.exits[exit];
  std::string note = way.door ? world_.items[*way.door].name : "";
  if (way.shown) {
    add_to_list(note, "; ", hidden_note(listed_under(setters_, *way.shown)));
  }
  if (world_.starts_open(exit)) {
    return note;
  }
  std::string keys;
  for (const NameId key : way.keys) {
    add_to_list(keys, " or ", world_.items[world_.namesakes[key].front()].name);
  }
  if (way.code) {
    add_to_list(keys, " or ", "code " + *way.code);
  }
  add_to_list(note, "; ", lock_note(way.open, way.door ? "" : keys));
  return note;
}

std::string Atlas::lock_note(VariableId unlocked, std::string keys) const {
  for (const std::string& cause : listed_under(setters_, unlocked)) {
    add_to_list(keys, " or ", cause);
  }
  return keys.empty() ? "locked for good" : "locked: " + keys;
}

const std::vector<Atlas::ScriptedMove>& Atlas::scripted_moves_from(
    std::optional<RoomId> room) const {
  return listed_under(scripted_moves_, room);
}

std::string Atlas::brought_into(std::optional<RoomId> room) const {
  return fmt::format("{}", fmt::join(listed_under(brought_, room), ", "));
}

}  // namespace dungeon::adventure
