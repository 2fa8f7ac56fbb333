#include "adventure/lexicon.hpp"

#include <algorithm>
#include <type_traits>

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

}  // namespace

Lexicon::Lexicon(const Definition& definition)
    : name_of_(definition.items.size()), which_(definition.items.size()) {
  for (NameId name = 0; name < definition.namesakes.size(); ++name) {
    std::uint32_t count = 0;
    for (const ItemId item : definition.namesakes[name]) {
      name_of_[item] = name;
      which_[item] = ++count;
      item_names_.emplace(definition.items[item].name, name);
    }
  }
  std::map<std::pair<RoomId, std::string>, ExitId> unquoted;
  for (RoomId room = 0; room < definition.rooms.size(); ++room) {
    for (const ExitId exit : definition.rooms[room].exits) {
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

void Lexicon::add_action(ActionId id, const ActionDefinition& action) {
  for (const std::string& phrase : action.phrases) {
    const std::string exact = exact_phrase_key(phrase);
    phrases_[exact].push_back({id, phrase});
    if (std::string key = phrase_key(phrase); key != exact) {
      quoted_phrases_.emplace(std::move(key), exact);
    }
  }
  for (const Trigger& trigger : action.triggers) {
    triggers_[{action.room, trigger}].push_back(id);
  }
  if (!action.comes_after && !(action.phrases.empty() && action.triggers.empty())) {
    (action.item ? by_item_[*action.item] : by_room_[only_room_for(action)]).push_back(id);
  }
}

std::optional<NameId> Lexicon::item_name(std::string_view name) const {
  const auto found = item_names_.find(name);
  return found == item_names_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<ExitId> Lexicon::exit(RoomId room, std::string_view name) const {
  const std::string folded = text::fold(name);
  auto found = exits_.find({room, folded});
  if (found == exits_.end()) {
    found = exits_.find({room, text::without_quotes(folded)});
  }
  return found == exits_.end() ? std::nullopt : std::optional{found->second};
}

std::span<const Lexicon::PhraseUse> Lexicon::uses_of(std::string_view phrase) const {
  if (const auto exact = exact_uses_of(phrase); !exact.empty() || !has_phrases()) {
    return exact;
  }
  const std::string key = phrase_key(phrase);
  const auto quoted = phrases_.contains(key) ? quoted_phrases_.end() : quoted_phrases_.find(key);
  return entries_under(phrases_, quoted == quoted_phrases_.end() ? key : quoted->second);
}

std::span<const Lexicon::PhraseUse> Lexicon::exact_uses_of(std::string_view phrase) const {
  return has_phrases() ? entries_under(phrases_, exact_phrase_key(phrase))
                       : std::span<const PhraseUse>{};
}

std::span<const ActionId> Lexicon::answering(const Trigger& trigger,
                                             std::optional<RoomId> room) const {
  return entries_under(triggers_, {room, trigger});
}

std::span<const ActionId> Lexicon::actions_about(ItemId item) const {
  return entries_under(by_item_, item);
}

std::span<const ActionId> Lexicon::actions_in(std::optional<RoomId> room) const {
  return entries_under(by_room_, room);
}

}  // namespace dungeon::adventure
