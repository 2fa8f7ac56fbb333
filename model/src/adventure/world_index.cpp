#include "adventure/world_index.hpp"

#include <algorithm>
#include <type_traits>

#include "adventure/matching_keys.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

template <class Key, class Entry>
std::span<const Entry> entries_under(const std::map<Key, std::vector<Entry>>& lists,
                                     const std::type_identity_t<Key>& key) {
  const auto found = lists.find(key);
  return found == lists.end() ? std::span<const Entry>{} : found->second;
}

std::optional<RoomId> only_room_for(const ActionDefinition& action) {
  if (action.room || action.cases.empty()) {
    return action.room;
  }
  const auto room = action.cases.front().room_needed();
  const auto needs_it = [&](const Case& one) { return one.room_needed() == room; };
  return std::ranges::all_of(action.cases, needs_it) ? room : std::nullopt;
}

bool can_spell(const Verb& verb, std::string_view key) {
  const std::string_view start = verb.id == VerbId::unlock_exit ? "use" : verb.before;
  return verb.id != VerbId::enter_code && verb.id != VerbId::phrase && key.starts_with(start);
}

}  // namespace

WorldIndex::WorldIndex(const Definition& definition)
    : world_{definition}, name_of_(definition.items.size()), which_(definition.items.size()) {
  for (NameId name = 0; name < definition.namesakes.size(); ++name) {
    std::uint32_t count = 0;
    for (const ItemId item : definition.namesakes[name]) {
      name_of_[item] = name;
      which_[item] = ++count;
      item_names_.emplace(definition.items[item].name, name);
      has_holders_ = has_holders_ || definition.items[item].putting_verb();
    }
  }
  std::map<std::pair<RoomId, std::string>, ExitId> unquoted;
  for (RoomId room = 0; room < definition.rooms.size(); ++room) {
    for (const ExitId exit : definition.rooms[room].exits) {
      if (const std::optional<ItemId> door = definition.exits[exit].door) {
        by_door_[*door].push_back(exit);
      }
      std::string folded = text::fold(definition.exits[exit].name);
      if (std::string plain = text::without_quotes(folded); plain != folded) {
        unquoted.emplace(std::pair{room, std::move(plain)}, exit);
      }
      exits_.emplace_hint(exits_.end(), std::pair{room, std::move(folded)}, exit);
    }
  }
  exits_.merge(unquoted);
  for (ActionId action = 0; action < definition.actions.size(); ++action) {
    add_action(action, definition.actions[action]);
  }
}

void WorldIndex::add_action(ActionId id, const ActionDefinition& action) {
  for (const std::string& phrase : action.phrases) {
    const std::string exact = exact_phrase_key(phrase);
    phrases_[exact].push_back({id, phrase});
    std::string key = phrase_key(phrase);
    note_used(key);
    for (const Verb& verb : verbs) {
      if (can_spell(verb, key)) {
        stand_ins_.set(static_cast<std::size_t>(verb.id));
      }
    }
    if (key != exact) {
      quoted_phrases_.emplace(std::move(key), exact);
    }
  }
  for (const ResolvedAction& trigger : action.triggers) {
    triggers_.resize(world_.items.size() + 1);
    (trigger.thing ? triggers_[*trigger.thing] : triggers_.back())[{action.room, trigger}]
        .push_back(id);
    note_used(trigger.words);
  }
  if (!action.comes_after && !(action.phrases.empty() && action.triggers.empty())) {
    (action.item ? by_item_[*action.item] : by_room_[only_room_for(action)]).push_back(id);
  }
}

void WorldIndex::note_used(std::string_view key) {
  while (key.find(unused_word_) != std::string_view::npos) {
    unused_word_ += 'e';
  }
}

std::optional<NameId> WorldIndex::item_name(std::string_view name) const {
  const auto found = item_names_.find(name);
  return found == item_names_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<ExitId> WorldIndex::exit(RoomId room, std::string_view name) const {
  // Most names come just as they were written, and most rooms have few exits.
  constexpr std::size_t few = 12;
  if (const std::vector<ExitId>& exits = world_.rooms[room].exits; exits.size() <= few) {
    const auto named = std::ranges::find(
        exits, name, [&](ExitId id) -> std::string_view { return world_.exits[id].name; });
    if (named != exits.end()) {
      return *named;
    }
  }
  const bool is_own_key = is_plain(name);
  auto found = exits_.find({room, is_own_key ? std::string{name} : text::fold(name)});
  if (found == exits_.end() && !is_own_key) {
    found = exits_.find({room, text::without_quotes(text::fold(name))});
  }
  return found == exits_.end() ? std::nullopt : std::optional{found->second};
}

std::span<const WorldIndex::PhraseUse> WorldIndex::uses_of(std::string_view phrase) const {
  if (const auto exact = exact_uses_of(phrase);
      !exact.empty() || !has_phrases() || (quoted_phrases_.empty() && is_plain(phrase))) {
    return exact;
  }
  const std::string key = phrase_key(phrase);
  const auto quoted = phrases_.contains(key) ? quoted_phrases_.end() : quoted_phrases_.find(key);
  return entries_under(phrases_, quoted == quoted_phrases_.end() ? key : quoted->second);
}

std::span<const WorldIndex::PhraseUse> WorldIndex::exact_uses_of(std::string_view phrase) const {
  return has_phrases() ? entries_under(phrases_, exact_phrase_key(phrase))
                       : std::span<const PhraseUse>{};
}

std::span<const WorldIndex::PhraseUse> WorldIndex::standing_in_for(
    std::string_view spelling) const {
  return world_.conventions.stand_ins_ignore_quotes ? uses_of(spelling) : exact_uses_of(spelling);
}

std::span<const ExitId> WorldIndex::exits_with_door(ItemId door) const {
  return entries_under(by_door_, door);
}

std::span<const ActionId> WorldIndex::answering(const ResolvedAction& trigger,
                                                std::optional<RoomId> room) const {
  if (triggers_.empty()) {
    return {};
  }
  return entries_under(trigger.thing ? triggers_[*trigger.thing] : triggers_.back(),
                       {room, trigger});
}

std::span<const ActionId> WorldIndex::actions_about(ItemId item) const {
  return entries_under(by_item_, item);
}

std::span<const ActionId> WorldIndex::actions_in(std::optional<RoomId> room) const {
  return entries_under(by_room_, room);
}

}  // namespace dungeon::adventure
