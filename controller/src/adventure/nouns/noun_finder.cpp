#include "adventure/nouns/noun_finder.hpp"

#include <algorithm>
#include <span>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {

Noun NounFinder::find(std::string_view typed, Role role) const {
  if (typed.empty()) {
    return {};
  }
  Noun noun = by_name(typed, role);
  if (noun.fit <= Fit::alias || role == Role::way) {
    return noun;
  }
  if (is_one_of(phrase_key(noun.typed), "me myself self yourself")) {
    return {std::string{yourself}, Fit::scenery};
  }
  if (noun.fit <= Fit::words) {
    return noun;
  }
  if (is_pronoun(typed)) {
    const auto earlier = pronouns_.antecedent(game_, typed);
    return earlier ? again(*earlier, role) : unmatched(typed);
  }
  // In "knock on door" the thing is not "on door".
  if (noun.is_in_sight() || starts_with_preposition(typed)) {
    return noun;
  }
  if (is_scenery(game_, typed)) {
    return {noun.typed, Fit::scenery};
  }
  // "take keys" is content with the one that is left.
  for (const std::string& singular : singulars_of(phrase_key(noun.typed))) {
    if (const Noun one = by_name(singular, role); one.fit <= Fit::words && one.item()) {
      return {noun.typed, Fit::described, one.choices};
    }
  }
  const std::string& words = noun.typed;
  const std::string other_number =
      words.ends_with('s') ? words.substr(0, words.size() - 1) : words + 's';
  if (words.size() > 3 && is_scenery(game_, other_number)) {
    return {noun.typed, Fit::scenery};
  }
  return qualified(typed, role).value_or(noun);
}

Noun NounFinder::by_name(std::string_view typed, Role role) const {
  switch (role) {
    case Role::held_item: return match_item(game_, typed, Among::held);
    case Role::item_here: return match_item(game_, typed, Among::here);
    case Role::any_item: return match_item(game_, typed);
    case Role::thing: return item_or_exit(typed);
    case Role::lock: return lock_or_item(typed);
    case Role::way: break;
  }
  return match_way(game_, typed);
}

Noun NounFinder::item_or_exit(std::string_view typed) const {
  Noun item = match_item(game_, typed);
  if (item.fit == Fit::exact) {
    return item;
  }
  Noun exit = match_exit(game_, typed);
  if (!exit.is_in_sight() && !item.is_in_sight() && !is_scenery(game_, typed) &&
      !starts_with_preposition(typed)) {
    exit = match_door(game_, typed);
  }
  return exit.fit < item.fit ? exit : item;
}

// "Door" is an exit rather than a part of the name "door key".
Noun NounFinder::lock_or_item(std::string_view typed) const {
  Noun exit = match_exit(game_, typed);
  if (exit.fit == Fit::exact) {
    return exit;
  }
  if (exit.fit > Fit::part) {
    exit = match_door(game_, typed);
  }
  Noun item = match_item(game_, typed);
  Noun opening = item;
  std::erase_if(opening.choices,
                [&](const Referent& it) { return !game_.definition().items[*it.item].open; });
  if (!opening.choices.empty() && item.fit <= std::min(exit.fit, Fit::described)) {
    return opening;
  }
  if (!exit.is_in_sight() && !item.is_in_sight()) {
    return match_place(game_, typed);
  }
  return exit.fit <= item.fit ? exit : item;
}

Noun NounFinder::again(const Noun& earlier, Role role) const {
  if (const auto item = earlier.item()) {
    const bool is_there = is_at_hand(game_, *item);
    return is_there ? Noun{earlier.name(), Fit::alias, noun_for(game_, *item).choices}
                    : unmatched(earlier.name());
  }
  Noun noun = by_name(earlier.name(), role);
  noun.fit = !noun.is_in_sight() && is_scenery(game_, noun.typed) ? Fit::scenery : noun.fit;
  return noun;
}

std::optional<Noun> NounFinder::qualified(std::string_view typed, Role role) const {
  const std::vector<Word> words = split_words(typed);
  const auto preposition = std::ranges::find_if(words, [](const Word& word) {
    return is_one_of(word.key, "in on under behind beside by near at from with");
  });
  if (preposition == words.begin() || words.end() - preposition < 2) {
    return std::nullopt;
  }
  Noun noun = by_name(as_typed({words.begin(), preposition}), role);
  const std::string_view place = as_typed({preposition + 1, words.end()});
  if (noun.fit > Fit::words ||
      !(match_item(game_, place).is_in_sight() || is_scenery(game_, place))) {
    return std::nullopt;
  }
  return Noun{unmatched(typed).typed, Fit::qualified, noun.choices};
}

}  // namespace dungeon::adventure
