#include "adventure/binding/noun_binder.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/grammar.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// A list fits as well as its best member, so one slip does not hide it.
Noun list_of(std::string_view typed, std::vector<Noun> members,
             Noun::Number number = Noun::Number::several) {
  const bool is_there = members.empty() || std::ranges::any_of(members, &Noun::is_in_sight);
  return {absent_noun(typed).typed,
          is_there ? Fit::described : Fit::absent,
          {},
          number,
          std::move(members)};
}

std::vector<Noun> members_of(Noun noun) {
  return noun.is_list() && noun.number != Noun::Number::more_than_there_are
             ? std::move(noun.members)
             : std::vector{std::move(noun)};
}

/// "chair" for "chairs", and the other way round.
std::vector<std::string> in_other_number(std::string_view typed) {
  const std::string key = phrase_key(typed);
  std::vector<std::string> forms = singulars_of(key);
  if (key.size() > 2) {
    forms.push_back(plural_of(key));
  }
  return forms;
}

bool is_room_scenery(const Surroundings& here, std::string_view typed) {
  const auto is_mentioned = [&](const std::string& form) { return here.room_mentions(form); };
  return !starts_with_preposition(typed) &&
         (here.room_mentions(typed) || std::ranges::any_of(in_other_number(typed), is_mentioned));
}

}  // namespace

Noun NounBinder::bind(std::string_view typed) const {
  // Each name in a list costs a search.
  constexpr std::size_t most_words = 200;
  if (typed.empty()) {
    return {};
  }
  Noun named = by_name(here, typed, role);
  if (named.fit <= Fit::alias || role == Role::way) {
    return named;
  }
  const std::vector<Word> words = split_words(named.typed);
  if (words.size() == 1 && is_one_of(words[0].key, "me myself self yourself")) {
    return {std::string{yourself}, Fit::scenery};
  }
  if (named.fit < Fit::modifier) {
    return named;
  }
  if (is_pronoun(typed)) {
    return of_pronoun(named.typed);
  }
  const NounPhrase phrase = noun_phrase(words);
  if (is_among_all && words.size() <= most_words && (phrase.is_all || !named.is_in_sight())) {
    if (std::optional<Noun> list = phrase.is_all ? std::nullopt : listed(words)) {
      return *std::move(list);
    }
    if (std::optional<Noun> many = counted(phrase, typed)) {
      return *std::move(many);
    }
  }
  if (named.is_in_sight()) {
    return named;
  }
  Noun kind = phrase.is_all || phrase.count > 1 ? Noun{} : of_kind(phrase);
  if (kind.fit > Fit::described && is_room_scenery(here, typed)) {
    return {named.typed, Fit::scenery};
  }
  kind.typed = named.typed;
  if (!kind.is_in_sight() && !looks_like_name(words) && !here.game().index().item_name(typed)) {
    kind.fit = Fit::unparsed;
  }
  return kind;
}

Noun NounBinder::of_pronoun(std::string_view typed) const {
  if (is_among_all && phrase_key(typed) == "them" && !pronouns.them().empty()) {
    return list_of(typed, pronouns.them());
  }
  const std::optional<Noun> earlier = pronouns.antecedent(here, typed);
  if (!earlier) {
    return absent_noun(typed);
  }
  if (const auto item = earlier->item()) {
    return is_at_hand(here.game(), *item) ? noun_for(here.item_referent(*item))
                                          : absent_noun(here.item(*item).name);
  }
  Noun noun = by_name(here, earlier->typed, role);
  noun.fit = !noun.is_in_sight() && is_room_scenery(here, noun.typed) ? Fit::scenery : noun.fit;
  return noun;
}

Noun NounBinder::of_kind(const NounPhrase& phrase) const {
  const bool has_place = !phrase.place.empty();
  if (phrase.name.empty() ||
      (has_place && !by_name(here, phrase.place, Role::any_item).is_in_sight() &&
       !here.room_mentions(phrase.place))) {
    return {};
  }
  Noun noun = by_name(here, phrase.name, role);
  for (const std::string& form : in_other_number(phrase.name)) {
    if (noun.fit > Fit::head_of_alias) {
      // Every key is one of the "keys", even beside one that is called just "key".
      std::vector<Referent> alike = here.items_called(form);
      std::erase_if(alike, [](const Referent& it) { return it.fit > Fit::head_of_alias; });
      if (!alike.empty()) {
        std::ranges::for_each(alike, [](Referent& it) { it.fit = Fit::head; });
        noun = ranked(here, form, std::move(alike), role);
      }
    }
  }
  noun.fit = std::max(noun.fit, has_place ? Fit::placed : Fit::described);
  return noun;
}

std::vector<ItemId> NounBinder::items_for(const NounPhrase& phrase) const {
  std::vector<ItemId> items = here.items();
  if (!phrase.name.empty() || !phrase.place.empty()) {
    std::set<std::optional<ItemId>> of_its_kind;
    for (const Referent& it : of_kind(phrase).choices) {
      of_its_kind.insert(it.item);
    }
    std::erase_if(items, [&](ItemId item) { return !of_its_kind.contains(item); });
  }
  // If none of a kind is where the verb needs it, the refusals say where they are.
  if (phrase.name.empty() || std::ranges::any_of(items, is_among_all)) {
    std::erase_if(items, [&](ItemId item) { return !is_among_all(item); });
  }
  return items;
}

std::optional<Noun> NounBinder::counted(const NounPhrase& phrase, std::string_view typed) const {
  const bool is_plural = !singulars_of(phrase_key(phrase.name)).empty();
  if (!phrase.is_all && !phrase.count && (!is_plural || !phrase.place.empty())) {
    return std::nullopt;
  }
  const std::vector<ItemId> items = items_for(phrase);
  if (items.empty() && !phrase.place.empty()) {
    return std::nullopt;
  }
  if (items.empty() && !phrase.name.empty()) {
    return phrase.is_all || phrase.count ? std::optional{absent_noun(phrase.name)} : std::nullopt;
  }
  std::set<std::optional<ItemId>> kept_back;
  const NounBinder of_exceptions{here, pronouns, role, [](ItemId) { return true; }};
  for (const Noun& exception : members_of(of_exceptions.bind(phrase.exceptions))) {
    // A slip must not drop what was to be kept.
    if (exception.is_given() && !exception.is_in_sight()) {
      return exception;
    }
    for (const Referent& it : exception.choices) {
      kept_back.insert(it.item);
    }
  }
  std::vector<Noun> members;
  for (const ItemId item : items) {
    if (!kept_back.contains(item) && members.size() != phrase.count) {
      members.push_back(noun_for(here.item_referent(item)));
    }
  }
  if (phrase.count && members.size() < std::max<std::size_t>(*phrase.count, 1)) {
    return list_of(typed, {}, Noun::Number::more_than_there_are);
  }
  if (members.size() == 1 && !phrase.is_all) {
    return Noun{absent_noun(typed).typed, Fit::described, members.front().choices};
  }
  return list_of(typed, std::move(members),
                 phrase.is_all ? Noun::Number::all : Noun::Number::several);
}

std::optional<Noun> NounBinder::listed(std::span<const Word> words) const {
  constexpr std::size_t most_entries_in_a_name = 4;
  const auto entries = list_entries(words);
  if (entries.empty() || entries.front().size() == words.size()) {
    return std::nullopt;
  }
  std::vector<Noun> members;
  for (std::size_t first = 0, count = 0; first < entries.size(); first += count) {
    // Neighbours that make one name together stay together: "salt and pepper".
    const auto run = [&] {
      return as_typed({entries[first].begin(), entries[first + count - 1].end()});
    };
    count = std::min(most_entries_in_a_name, entries.size() - first);
    while (count > 1 && by_name(here, run(), role).fit >= Fit::modifier) {
      --count;
    }
    std::ranges::move(members_of(bind(run())), std::back_inserter(members));
  }
  return std::ranges::any_of(members, &Noun::is_in_sight)
             ? std::optional{list_of(as_typed(words), std::move(members))}
             : std::nullopt;
}

std::optional<Noun> NounBinder::embellished(std::string_view typed) const {
  const std::string key = phrase_key(typed);
  std::string_view name = key;
  name.remove_prefix(name.starts_with("my ") ? 3 : 0);
  const bool names_another = here.game().index().item_name(name).has_value();
  const std::string_view extra = pop_word(name);
  if (name.empty() || names_another || is_small_word(extra) || is_number(extra) ||
      is_one_of(extra, "other another second third")) {
    return std::nullopt;
  }
  const std::vector<Referent> found = here.items_called(name);
  if (found.size() != 1 || found[0].fit > Fit::alias || !is_held(here.game(), *found[0].item)) {
    return std::nullopt;
  }
  const auto has_adjective = [](std::string_view it) { return words_to_match(it).size() > 1; };
  const ItemDefinition& item = here.item(*found[0].item);
  if (!here.items_called(extra).empty() || has_adjective(item.name) ||
      std::ranges::any_of(item.aliases, has_adjective)) {
    return std::nullopt;
  }
  return Noun{absent_noun(typed).typed, Fit::described, found};
}

}  // namespace dungeon::adventure
