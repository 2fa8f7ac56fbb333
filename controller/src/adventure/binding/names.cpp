#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "adventure/binding/reading.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

int surprise_at(const Surroundings& here, const Referent& thing, Role role) {
  if (role == Role::lock) {
    return thing.exit ? (thing.fit > Fit::alias ? 1 : 0)
                      : (here.world.items[*thing.item].open ? 0 : 2);
  }
  return thing.item && role == (is_held(here.game, *thing.item) ? Role::item_here : Role::held_item)
             ? 1
             : 0;
}

/// "key #2" is the second key in the world's file, and "#2" the second thing that the role expects.
Referents of_number(const Surroundings& here, std::string_view typed, Role role) {
  const std::string_view last = without_end_marks(last_word(typed));
  const std::size_t number =
      last.starts_with('#') ? text::number_in<std::size_t>(last.substr(1)).value_or(0) : 0;
  if (number == 0 || exit_named(here.game, typed)) {
    return {};
  }
  const auto counted_among = [&](const std::vector<std::uint32_t>& ids, bool are_exits) {
    if (number > ids.size() || !(are_exits || is_at_hand(here.game, ids[number - 1]))) {
      return Referents{};
    }
    return Referents{are_exits ? here.exit(ids[number - 1], Fit::alias)
                               : here.item(ids[number - 1], Fit::alias)};
  };
  if (const std::size_t space = typed.rfind(' '); space != std::string_view::npos) {
    const auto name = here.game.index().item_name(typed.substr(0, space));
    return name && role != Role::way ? counted_among(here.world.namesakes[*name], false)
                                     : Referents{};
  }
  if (role == Role::way || role == Role::lock) {
    return counted_among(exits_in_sight(here.game), true);
  }
  std::vector<ItemId> items = here.items();
  std::erase_if(items, [&](ItemId id) { return surprise_at(here, here.item(id), role) > 0; });
  return counted_among(items, false);
}

/// The exits that a name can mean where an item is looked for too.
Referents exits_beside(const Surroundings& here, std::string_view typed, Role role,
                       const Referents& items) {
  const auto opens = [&](const Referent& it) {
    return it.fit < Fit::modifier && here.world.items[*it.item].open;
  };
  Referents exits = here.exits_called(typed);
  if (exits.empty() && (role == Role::lock ? std::ranges::none_of(items, opens)
                                           : items.empty() && !here.room_mentions(typed) &&
                                                 !starts_with_preposition(typed))) {
    exits = here.doorways_called(typed);
  }
  return exits.empty() && items.empty() && role == Role::lock ? here.ways_to(typed) : exits;
}

Referents all_called(const Surroundings& here, std::string_view typed, Role role) {
  Referents choices;
  // An exact name needs no search of what is at hand.
  if (const auto name = here.game.index().item_name(typed); name && role != Role::way) {
    for (const ItemId item : namesakes_at_hand(here.game, *name)) {
      choices.push_back(here.item(item));
    }
  }
  if (std::ranges::none_of(choices,
                           [&](const Referent& it) { return surprise_at(here, it, role) == 0; })) {
    choices = of_number(here, typed, role);
  }
  if (!choices.empty()) {
    return choices;
  }
  choices = role == Role::way ? here.ways_called(typed) : here.items_called(typed);
  if (role == Role::thing || role == Role::lock) {
    std::ranges::copy(exits_beside(here, typed, role, choices), std::back_inserter(choices));
  }
  // A name's words may come in any order, but not from two commands, as in "open door. door".
  if (!choices.empty() && std::ranges::any_of(breaks_in(typed), &Break::is_strong)) {
    std::erase_if(choices, [](const Referent& it) { return it.fit > Fit::alias; });
  }
  return choices;
}

}  // namespace

Referent Noun::choice(std::size_t place) const {
  Referent chosen = place < choices.size() ? choices[place] : Referent{.name = typed, .fit = fit};
  chosen.typed = typed;
  return chosen;
}

std::vector<std::string> Noun::likeliest_names() const {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Referent& it : choices) {
    if (it.rank() == choices.front().rank() && seen.insert(it.name).second) {
      names.emplace_back(it.name);
    }
  }
  return names;
}

Noun by_name(const Surroundings& here, std::string_view typed, Role role) {
  return ranked(here, typed, all_called(here, typed, role), role);
}

Noun ranked(const Surroundings& here, std::string_view typed, Referents found, Role role) {
  Fit fit = Fit::absent;
  for (Referent& choice : found) {
    choice.surprise = surprise_at(here, choice, role);
    fit = std::min(fit, choice.fit);
  }
  std::erase_if(found,
                [&](const Referent& it) { return it.fit > std::max(fit, Fit::head_of_alias); });
  std::ranges::sort(found, {},
                    [](const Referent& it) { return std::tuple{it.rank(), it.item, it.exit}; });
  if (!found.empty() && found[0].surprise == 0 && found[0].fit <= Fit::unaccented) {
    std::erase_if(found, [best = found[0].fit](const Referent& it) { return it.fit > best; });
  }
  const std::string_view words = without_end_marks(typed);
  return {std::string{words.empty() ? typed : words}, fit, std::move(found)};
}

}  // namespace dungeon::adventure
