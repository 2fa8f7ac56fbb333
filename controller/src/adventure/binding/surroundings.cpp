#include "adventure/binding/surroundings.hpp"

#include <algorithm>

#include "adventure/observation.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {

Referent Surroundings::item_referent(ItemId id, Fit fit) const {
  return {.name = item(id).name, .item = id, .fit = fit};
}

Referent Surroundings::exit_referent(ExitId id, Fit fit) const {
  return {.name = exit(id).name, .exit = id, .fit = fit};
}

const std::vector<ItemId>& Surroundings::items() const {
  return items_ ? *items_ : items_.emplace(things_at_hand(game_));
}

std::vector<ItemId> Surroundings::characters() const {
  std::vector<ItemId> people = items();
  std::erase_if(people,
                [&](ItemId id) { return item(id).holds != ItemDefinition::Holds::as_character; });
  return people;
}

std::vector<std::string_view> Surroundings::names() const {
  std::vector<std::string_view> all;
  for (const ItemId id : items()) {
    all.emplace_back(item(id).name);
  }
  for (const ExitId id : exits_in_sight(game_)) {
    all.emplace_back(exit(id).name);
  }
  return all;
}

/// Nothing if the words are common in the world, or fit several things, whose order is this room's.
std::optional<std::vector<Referent>> Surroundings::by_rare_word(std::string_view typed) const {
  constexpr std::size_t few = 8;
  if (!*all_items_) {
    NameFinder& finder = all_items_->emplace();
    for (ItemId id = 0; id < game_.definition().items.size(); ++id) {
      finder.add(item_referent(id), item(id).aliases);
    }
  }
  if ((*all_items_)->cost(typed) > few) {
    return std::nullopt;
  }
  std::vector<Referent> found = (*all_items_)->find(typed);
  std::erase_if(found, [&](const Referent& it) { return !is_at_hand(game_, *it.item); });
  return found.size() > 1 ? std::nullopt : std::optional{std::move(found)};
}

std::vector<Referent> Surroundings::items_named(std::string_view typed) const {
  if (auto found = all_items_ != nullptr && !item_names_ ? by_rare_word(typed) : std::nullopt) {
    return *std::move(found);
  }
  if (!item_names_) {
    item_names_.emplace();
    for (const ItemId id : items()) {
      item_names_->add(item_referent(id), item(id).aliases);
    }
  }
  return item_names_->find(typed);
}

std::vector<Referent> Surroundings::items_called(std::string_view typed) const {
  std::vector<Referent> found = items_named(typed);
  if (!found.empty() || last_word(typed) == typed || starts_with_preposition(typed)) {
    return found;
  }
  // The last word must be a name, or "take rusty label" would take whatever has a label.
  for (const Referent& named : items_named(last_word(typed))) {
    std::string about = joined(named.name, seen(game_, *named.item).description);
    for (const std::string& alias : item(*named.item).aliases) {
      about += ' ' + alias;
    }
    if (mentions(about, typed)) {
      found.push_back(item_referent(*named.item, Fit::described));
    }
  }
  return found;
}

std::vector<Referent> Surroundings::exits_called(std::string_view typed) const {
  if (const auto id = exit_named(game_, typed)) {
    return {exit_referent(*id)};
  }
  const auto point = compass_point(typed);
  if (const auto id = point ? exit_named(game_, *point) : std::nullopt) {
    return {exit_referent(*id, Fit::alias)};
  }
  if (!exit_names_) {
    exit_names_.emplace();
    for (const ExitId id : exits_in_sight(game_)) {
      exit_names_->add(exit_referent(id));
    }
  }
  if (!point) {
    return exit_names_->find(typed);
  }
  std::vector<Referent> found;
  for (const ExitId id : exits_in_sight(game_)) {
    if (compass_point(exit(id).name) == point) {
      found.push_back(exit_referent(id, Fit::alias));
    }
  }
  if (found.empty()) {
    found = exit_names_->find(*point);
    std::erase_if(found, [](const Referent& it) { return compass_point(it.name).has_value(); });
    std::ranges::for_each(found, [](Referent& it) { it.fit = Fit::head; });
  }
  return found;
}

bool Surroundings::room_mentions(std::string_view typed) const {
  if (!room_words_) {
    room_words_ = words_to_match(room_description(game_));
  }
  return !typed.empty() && std::ranges::includes(*room_words_, words_to_match(typed));
}

bool Surroundings::item_mentions(std::string_view typed) const {
  return std::ranges::any_of(
      items(), [&](ItemId id) { return mentions(seen(game_, id).description, typed); });
}

bool mentions(std::string_view text, std::string_view typed) {
  return !typed.empty() && std::ranges::includes(words_to_match(text), words_to_match(typed));
}

}  // namespace dungeon::adventure
