#include "adventure/binding/surroundings.hpp"

#include <algorithm>

#include "adventure/observation.hpp"

namespace dungeon::adventure {
namespace {

template <class Named>
std::vector<std::string> keys_of(const Named& thing) {
  std::vector keys{name_key(thing.name)};
  for (const std::string& alias : thing.aliases) {
    keys.push_back(name_key(alias));
  }
  return keys;
}

}  // namespace

ItemNames::ItemNames(const Definition& world) {
  for (ItemId id = 0; id < world.items.size(); ++id) {
    for (const std::string& key : keys.emplace_back(keys_of(world.items[id]))) {
      for (const TypedName name{key}; const std::string& word : name.words()) {
        if (auto& items = items_with_word[word]; items.empty() || items.back() != id) {
          items.push_back(id);
        }
      }
    }
  }
}

std::optional<ItemId> Surroundings::item_or_door(const Referent& thing) const {
  const auto door = thing.exit ? world.exits[*thing.exit].door : std::nullopt;
  return door && is_at_hand(game, *door) ? door : thing.item;
}

const std::vector<ItemId>& Surroundings::items() const {
  return items_ ? *items_ : items_.emplace(things_at_hand(game));
}

std::vector<ItemId> Surroundings::characters() const {
  std::vector<ItemId> people = items();
  std::erase_if(people, [&](ItemId id) {
    return world.items[id].holds != ItemDefinition::Holds::as_character;
  });
  return people;
}

std::vector<std::string_view> Surroundings::names() const {
  std::vector<std::string_view> all;
  for (const ItemId id : items()) {
    all.push_back(item(id).name);
  }
  for (const ExitId id : exits_in_sight(game)) {
    all.push_back(exit(id).name);
  }
  return all;
}

bool Surroundings::room_mentions(std::string_view typed) const {
  return !typed.empty() &&
         TypedName{typed}.is_in(room_key_ ? *room_key_
                                          : room_key_.emplace(name_key(room_description(game))));
}

Fit Surroundings::fit(const TypedName& typed, const Referent& thing) const {
  return thing.item ? typed.fit(thing.name, item_names().keys[*thing.item])
                    : typed.fit(thing.name, keys_of(world.exits[*thing.exit]));
}

// It costs the items that have the rarest of the words, or those at hand if they are fewer.
Referents Surroundings::items_named(std::string_view typed) const {
  constexpr std::size_t few = 8;
  const TypedName name{typed};
  const std::vector<ItemId>* rarest = nullptr;
  for (const std::string& word : name.words()) {
    const auto found = item_names().items_with_word.find(word);
    if (found == item_names().items_with_word.end()) {
      return {};
    }
    rarest = rarest == nullptr || found->second.size() < rarest->size() ? &found->second : rarest;
  }
  const bool is_rare =
      rarest != nullptr && (rarest->size() <= few || rarest->size() < items().size());
  Referents found;
  for (const ItemId id : is_rare ? *rarest : items()) {
    if (const Fit how = !is_rare || is_at_hand(game, id) ? fit(name, item(id)) : Fit::absent;
        how != Fit::absent) {
      found.push_back(item(id, how));
    }
  }
  return found;
}

Referents Surroundings::items_called(std::string_view typed) const {
  Referents found = items_named(typed);
  if (!found.empty() || last_word(typed) == typed || starts_with_preposition(typed)) {
    return found;
  }
  // The last word must be a name, or "take rusty label" would take whatever has a label.
  for (const Referent& named : items_named(last_word(typed))) {
    std::string about = seen(game, *named.item).description;
    for (const std::string& key : item_names().keys[*named.item]) {
      about += ' ' + key;
    }
    if (mentions(about, typed)) {
      found.push_back(item(*named.item, Fit::described));
    }
  }
  return found;
}

}  // namespace dungeon::adventure
