#include "adventure/binding/names.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "adventure/binding/ways.hpp"
#include "adventure/parsing/breaks.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

using Choices = std::vector<Referent>;

int surprise_at(const Surroundings& here, const Referent& thing, Role role) {
  if (thing.exit) {
    return role == Role::lock && thing.fit > Fit::alias ? 1 : 0;
  }
  switch (role) {
    case Role::held_item: return is_held(here.game(), *thing.item) ? 0 : 1;
    case Role::item_here: return is_held(here.game(), *thing.item) ? 1 : 0;
    case Role::lock: return here.item(*thing.item).open ? 0 : 2;
    case Role::any_item:
    case Role::thing:
    case Role::way: break;
  }
  return 0;
}

bool has_expected(const Surroundings& here, const Choices& choices, Role role) {
  return std::ranges::any_of(choices,
                             [&](const Referent& it) { return surprise_at(here, it, role) == 0; });
}

/// It needs no search of what is at hand.
Choices of_exact_name(const Surroundings& here, std::string_view typed) {
  Choices choices;
  if (const auto name = here.game().index().item_name(typed)) {
    for (const ItemId item : namesakes_at_hand(here.game(), *name)) {
      choices.push_back(here.item_referent(item));
    }
  }
  return choices;
}

/// "key #2" is the second key in the world's file, and "#2" the second thing that the role expects.
Choices of_number(const Surroundings& here, std::string_view typed, Role role) {
  const std::string_view last = without_end_marks(last_word(typed));
  const auto number = last.starts_with('#') ? text::number_in<std::size_t>(last.substr(1)) : 0;
  if (number.value_or(0) == 0) {
    return {};
  }
  const State& game = here.game();
  Choices counted;
  if (const std::size_t space = typed.rfind(' '); space != std::string_view::npos) {
    const auto name = game.index().item_name(typed.substr(0, space));
    const auto* twins = name && role != Role::way ? &game.definition().namesakes[*name] : nullptr;
    if (twins != nullptr && *number <= twins->size() && is_at_hand(game, (*twins)[*number - 1])) {
      counted.push_back(here.item_referent((*twins)[*number - 1], Fit::alias));
    }
    return counted;
  }
  if (role == Role::way || role == Role::lock) {
    for (const ExitId exit : exits_in_sight(game)) {
      counted.push_back(here.exit_referent(exit, Fit::alias));
    }
  } else {
    for (const ItemId item : here.items()) {
      counted.push_back(here.item_referent(item, Fit::alias));
    }
    std::erase_if(counted, [&](const Referent& it) { return surprise_at(here, it, role) > 0; });
  }
  return *number <= counted.size() ? Choices{counted[*number - 1]} : Choices{};
}

/// The exits that a name can mean where an item is looked for too.
Choices exits_beside(const Surroundings& here, std::string_view typed, Role role,
                     const Choices& items) {
  Choices exits = here.exits_called(typed);
  const auto opens = [&](const Referent& it) {
    return it.fit < Fit::modifier && here.item(*it.item).open;
  };
  const bool may_be_doorway = role == Role::lock ? std::ranges::none_of(items, opens)
                                                 : items.empty() && !here.room_mentions(typed) &&
                                                       !starts_with_preposition(typed);
  if (exits.empty() && may_be_doorway) {
    exits = doorways_called(here, typed);
  }
  return exits.empty() && items.empty() && role == Role::lock ? ways_to(here, typed) : exits;
}

Choices all_called(const Surroundings& here, std::string_view typed, Role role) {
  Choices choices = role == Role::way ? Choices{} : of_exact_name(here, typed);
  if (has_expected(here, choices, role)) {
    return choices;
  }
  if (Choices counted = of_number(here, typed, role);
      !counted.empty() && !exit_named(here.game(), typed)) {
    return counted;
  }
  choices = role == Role::way ? ways_called(here, typed) : here.items_called(typed);
  if (role == Role::thing || role == Role::lock) {
    std::ranges::copy(exits_beside(here, typed, role, choices), std::back_inserter(choices));
  }
  // A name's words may come in any order, but not from two commands, as in "open door. door".
  const auto is_loose = [](const Referent& it) { return it.fit > Fit::alias; };
  if (std::ranges::any_of(choices, is_loose) &&
      std::ranges::any_of(breaks_in(typed), &Break::strong)) {
    std::erase_if(choices, is_loose);
  }
  return choices;
}

}  // namespace

Noun by_name(const Surroundings& here, std::string_view typed, Role role) {
  return ranked(here, typed, all_called(here, typed, role), role);
}

Noun ranked(const Surroundings& here, std::string_view typed, Choices found, Role role) {
  Noun noun = absent_noun(typed);
  Choices& choices = noun.choices = std::move(found);
  for (Referent& choice : choices) {
    choice.surprise = surprise_at(here, choice, role);
    noun.fit = std::min(noun.fit, choice.fit);
  }
  if (choices.size() > 1) {
    const Fit worst = std::max(noun.fit, Fit::head_of_alias);
    std::erase_if(choices, [&](const Referent& it) { return it.fit > worst; });
    std::ranges::sort(choices, {},
                      [](const Referent& it) { return std::tuple{it.rank(), it.item, it.exit}; });
    if (const Referent best = choices.front(); best.surprise == 0 && best.fit <= Fit::unaccented) {
      std::erase_if(choices, [&](const Referent& it) { return it.fit > best.fit; });
    }
  }
  return noun;
}

}  // namespace dungeon::adventure
