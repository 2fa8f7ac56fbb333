#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "adventure/binding/reading.hpp"

namespace dungeon::adventure {
namespace {

/// A list fits as well as its best member, so one slip does not hide it.
Noun list_of(std::vector<Noun> members, Noun::Number number = Noun::Number::several) {
  const bool is_there = members.empty() || std::ranges::any_of(members, &Noun::is_in_sight);
  return {"", is_there ? Fit::described : Fit::absent, {}, number, std::move(members)};
}

std::vector<Noun> members_of(Noun noun) {
  return noun.is_list() && noun.number != Noun::Number::more_than_there_are
             ? std::move(noun.members)
             : std::vector{std::move(noun)};
}

struct NounBinder {
  const Surroundings& here;
  const Pronouns& pronouns;
  Role role;
  const std::function<bool(ItemId)>& is_among_all;

  Noun bind(std::string_view typed) const {
    Noun named = by_name(here, typed, role);
    if (named.fit <= Fit::alias || role == Role::way) {
      return named;
    }
    const std::vector<Word> words = split_words(named.typed);
    if (words.size() == 1 && is_one_of(words[0].key, "me myself self yourself")) {
      return {std::string{yourself}, Fit::scenery};
    }
    std::optional<Noun> noun = named.fit < Fit::modifier ? std::nullopt
                               : is_pronoun(typed)       ? of_pronoun(words[0].key)
                                                         : of_phrase(named, words);
    if (noun && !noun->is_given()) {
      noun->typed = named.typed;
    }
    return noun ? *std::move(noun) : std::move(named);
  }

  /// Nothing if the words are best taken as just a name.
  std::optional<Noun> of_phrase(const Noun& named, WordRun words) const {
    // Each name in a list costs a search.
    constexpr std::size_t most_words = 200;
    const NounPhrase phrase{words};
    std::optional<Noun> many;
    if (is_among_all && words.size() <= most_words && (phrase.is_all || !named.is_in_sight())) {
      many = phrase.is_all ? std::nullopt : listed(words);
      many = many ? std::move(many) : counted(phrase);
    }
    if (many || named.is_in_sight()) {
      return many;
    }
    Noun kind = phrase.is_all || phrase.count > 1 ? Noun{} : of_kind(phrase);
    if (kind.fit > Fit::described && is_scenery(named.typed)) {
      return Noun{.fit = Fit::scenery};
    }
    if (!kind.is_in_sight() && !looks_like_name(words) &&
        !here.game.index().item_name(named.typed)) {
      kind.fit = Fit::unparsed;
    }
    return Noun{"", kind.fit, std::move(kind.choices)};
  }

  bool is_scenery(std::string_view typed) const {
    const auto is_mentioned = [&](std::string_view form) { return here.room_mentions(form); };
    return !starts_with_preposition(typed) &&
           (is_mentioned(typed) || std::ranges::any_of(in_other_number(typed), is_mentioned));
  }

  /// It may no longer be at hand.
  Noun recalled(const Pronouns::Mention& earlier) const {
    if (earlier.item) {
      return is_at_hand(here.game, *earlier.item) ? noun_for(here.item(*earlier.item))
                                                  : Noun{earlier.name};
    }
    Noun noun = by_name(here, earlier.name, role);
    noun.fit = !noun.is_in_sight() && is_scenery(noun.typed) ? Fit::scenery : noun.fit;
    return noun;
  }

  std::optional<Noun> of_pronoun(std::string_view pronoun) const {
    if (is_among_all && pronoun == "them" && !pronouns.them.empty()) {
      std::vector<Noun> members(pronouns.them.size());
      std::ranges::transform(pronouns.them, members.begin(),
                             [&](auto& it) { return recalled(it); });
      return list_of(std::move(members));
    }
    if (pronoun == "him" || pronoun == "her") {
      // In a world with no characters, a person is an item that is fixed in place.
      const std::vector<ItemId> people = here.characters();
      const auto person =
          std::ranges::find_if(pronouns.recent.rbegin(), pronouns.recent.rend(), [&](auto& it) {
            return it.item && is_at_hand(here.game, *it.item) &&
                   (here.world.has_characters ? std::ranges::count(people, *it.item) > 0
                                              : here.world.items[*it.item].fixed_in_place);
          });
      if (person != pronouns.recent.rend()) {
        return recalled(*person);
      }
      if (here.world.has_characters) {
        return people.size() == 1 ? noun_for(here.item(people.front())) : Noun{};
      }
    }
    return pronouns.recent.empty() ? Noun{} : recalled(pronouns.recent.back());
  }

  /// By its name in either number, and perhaps its place.
  Noun of_kind(const NounPhrase& phrase) const {
    const bool has_place = !phrase.place.empty();
    if (phrase.name.empty() ||
        (has_place && !by_name(here, phrase.place, Role::any_item).is_in_sight() &&
         !here.room_mentions(phrase.place))) {
      return {};
    }
    Noun noun = by_name(here, phrase.name, role);
    for (const std::string& form : in_other_number(phrase.name)) {
      // Every key is one of the "keys", even beside one that is called just "key".
      Referents alike = noun.fit > Fit::head_of_alias ? here.items_called(form) : Referents{};
      std::erase_if(alike, [](const Referent& it) { return it.fit > Fit::head_of_alias; });
      std::ranges::for_each(alike, [](Referent& it) { it.fit = Fit::head; });
      noun = alike.empty() ? std::move(noun) : ranked(here, form, std::move(alike), role);
    }
    noun.fit = std::max(noun.fit, has_place ? Fit::placed : Fit::described);
    return noun;
  }

  /// "all", "two coins", "the keys".
  std::optional<Noun> counted(const NounPhrase& phrase) const {
    const bool is_counted = phrase.is_all || phrase.count;
    if (!is_counted && (!phrase.place.empty() || in_other_number(phrase.name, false).empty())) {
      return std::nullopt;
    }
    std::vector<ItemId> items = here.items();
    const auto keep = [&](bool if_among, const Referents& some) {
      std::set<std::optional<ItemId>> ids;
      std::ranges::transform(some, std::inserter(ids, ids.end()), &Referent::item);
      std::erase_if(items, [&](ItemId item) { return ids.contains(item) != if_among; });
    };
    if (!phrase.name.empty() || !phrase.place.empty()) {
      keep(true, of_kind(phrase).choices);
      if (items.empty()) {
        return is_counted && phrase.place.empty() ? std::optional{Noun{std::string{phrase.name}}}
                                                  : std::nullopt;
      }
    }
    // If none of a kind is where the verb needs it, the refusals say where they are.
    if (phrase.name.empty() || std::ranges::any_of(items, is_among_all)) {
      std::erase_if(items, [&](ItemId item) { return !is_among_all(item); });
    }
    Referents kept_back;
    for (const Noun& exception : members_of(
             bind_noun(here, pronouns, phrase.exceptions, role, [](ItemId) { return true; }))) {
      // A slip must not drop what was to be kept.
      if (exception.is_given() && !exception.is_in_sight()) {
        return exception;
      }
      std::ranges::copy(exception.choices, std::back_inserter(kept_back));
    }
    keep(false, kept_back);
    if (phrase.count == 0U || phrase.count > items.size()) {
      return list_of({}, Noun::Number::more_than_there_are);
    }
    std::vector<Noun> members;
    for (const ItemId item : std::span{items}.first(phrase.count.value_or(items.size()))) {
      members.push_back(noun_for(here.item(item)));
    }
    return members.size() == 1 && !phrase.is_all
               ? Noun{"", Fit::described, members.front().choices}
               : list_of(std::move(members),
                         phrase.is_all ? Noun::Number::all : Noun::Number::several);
  }

  /// "key, rope and coin".
  std::optional<Noun> listed(WordRun words) const {
    const auto is_joiner = [](const Word& word) { return is_one_of(word.key, ", and &"); };
    const auto past = [&](WordRun::iterator at) {
      return std::find_if_not(at, words.end(), is_joiner);
    };
    if (std::ranges::none_of(words, is_joiner)) {
      return std::nullopt;
    }
    std::vector<Noun> members;
    for (auto start = past(words.begin()); start != words.end();) {
      // Up to four neighbours that make one name together stay together: "salt and pepper".
      auto end = std::find_if(start, words.end(), is_joiner);
      auto longer = end;
      for (int more = 3; more > 0 && past(longer) != words.end(); --more) {
        longer = std::find_if(past(longer), words.end(), is_joiner);
        end = by_name(here, as_typed({start, longer}), role).fit < Fit::modifier ? longer : end;
      }
      std::ranges::move(members_of(bind(as_typed({start, end}))), std::back_inserter(members));
      start = past(end);
    }
    return std::ranges::any_of(members, &Noun::is_in_sight)
               ? std::optional{list_of(std::move(members))}
               : std::nullopt;
  }
};

}  // namespace

Noun bind_noun(const Surroundings& here, const Pronouns& pronouns, std::string_view typed,
               Role role, const std::function<bool(ItemId)>& is_among_all) {
  return typed.empty() ? Noun{} : NounBinder{here, pronouns, role, is_among_all}.bind(typed);
}

std::optional<Noun> embellished(const Surroundings& here, std::string_view typed) {
  const std::string key = phrase_key(typed);
  std::string_view name = std::string_view{key}.substr(key.starts_with("my ") ? 3 : 0);
  const bool names_another = here.game.index().item_name(name).has_value();
  const std::string extra{pop_word(name)};
  if (name.empty() || names_another || grammar().small_words.contains(extra) || is_number(extra) ||
      is_one_of(extra, "other another second third")) {
    return std::nullopt;
  }
  const Referents found = here.items_called(name);
  const auto has_adjective = [](std::string_view it) { return TypedName{it}.words().size() > 1; };
  if (found.size() != 1 || found[0].fit > Fit::alias || !is_held(here.game, *found[0].item) ||
      has_adjective(found[0].name) || !here.items_called(extra).empty() ||
      std::ranges::any_of(here.world.items[*found[0].item].aliases, has_adjective)) {
    return std::nullopt;
  }
  return Noun{std::string{typed}, Fit::described, found};
}

}  // namespace dungeon::adventure
