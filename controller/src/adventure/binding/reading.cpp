#include "adventure/binding/reading.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "adventure/binding/noun_binder.hpp"
#include "adventure/binding/ways.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

Role role_of_thing(const Sentence& sentence) {
  using enum VerbId;
  const Meaning& meaning = sentence.meaning;
  if (meaning.is(go)) {
    return Role::way;
  }
  if (meaning.is(take, take_from)) {
    return Role::item_here;
  }
  if (meaning.is(open, close, lock, unlock)) {
    return Role::lock;
  }
  if (meaning.is(use)) {
    return sentence.other.empty() ? Role::any_item : Role::held_item;
  }
  const bool is_handled = meaning.is(drop, take_off, OtherVerb::throw_in) ||
                          (meaning.verb() != nullptr && meaning.verb()->thing == Need::held);
  return is_handled ? Role::held_item : Role::thing;
}

Role role_of_other(const Sentence& sentence) {
  const Meaning& meaning = sentence.meaning;
  if (meaning.verb() != nullptr && meaning.verb()->second == Need::held) {
    return Role::held_item;
  }
  const bool is_for_lock =
      meaning.is(VerbId::use) ||
      (meaning.is(VerbId::put_in) && is_one_of(phrase_key(sentence.other), "door lock"));
  return is_for_lock ? Role::lock : Role::thing;
}

/// "All" is what the verb could sensibly be done to.
bool is_among_all(const State& game, const Reading& reading, ItemId id) {
  const auto& items = game.definition().items;
  const Meaning& meaning = reading.sentence.meaning;
  const std::optional<ItemId> other = reading.other.item();
  const Role role = role_of_thing(reading.sentence);
  if (role == Role::item_here) {
    const ItemLocation place = game.items().location(id);
    if (meaning.is(VerbId::take_from) && other &&
        items[*other].holds != ItemDefinition::Holds::nothing) {
      return !items[id].fixed_in_place && place == inside(*other);
    }
    const bool is_packed = is_inside(place) && !(is_here(game, holder_at(place)) &&
                                                 items[holder_at(place)].fixed_in_place);
    return !items[id].fixed_in_place && !is_held(game, id) && !is_packed;
  }
  const bool is_worn = items[id].worn && game.value(*items[id].worn) != 0;
  return id != other && (!meaning.is(VerbId::wear) || items[id].worn) &&
         (role != Role::held_item ||
          (is_held(game, id) && is_worn == meaning.is(VerbId::take_off)));
}

Reading bound(Sentence sentence, const Surroundings& here, const Pronouns& pronouns) {
  Reading reading{std::move(sentence)};
  const Sentence& said = reading.sentence;
  const auto bind = [&](const std::string& typed, const NounBinder& binder) {
    Noun noun = binder.bind(typed);
    // In "give troll sword" the first word is no adjective.
    if (noun.is_given() && !noun.is_in_sight() && said.missing == Slot::none &&
        !said.side_by_side && binder.role != Role::way) {
      return binder.embellished(noun.typed).value_or(noun);
    }
    return noun;
  };
  if (!said.other.empty()) {
    reading.other = bind(said.other, {here, pronouns, role_of_other(said)});
  }
  NounBinder of_thing{here, pronouns, role_of_thing(said)};
  if (!said.verb.empty() && !said.meaning.is(VerbId::enter, OtherVerb::type)) {
    of_thing.is_among_all = [&](ItemId id) { return is_among_all(here.game(), reading, id); };
  }
  reading.thing = bind(said.thing, of_thing);
  return reading;
}

/// Nearly any line fits a pattern that has no verb, so its words must be of the right sort.
bool is_plausible_alone(const Sentence& sentence, const Surroundings& here) {
  if (sentence.meaning.is(VerbId::go)) {
    return is_direction(sentence.thing) ||
           by_name(here, sentence.thing, Role::way).fit <= Fit::unaccented;
  }
  if (sentence.meaning.is(OtherVerb::type)) {
    return is_number(without_end_marks(sentence.thing)) && awaits_code(here.game());
  }
  if (sentence.meaning.is(VerbId::say)) {
    return starts_with_quote(sentence.words) ||
           (is_number(without_end_marks(sentence.words)) && !here.characters().empty());
  }
  const Noun hearer = by_name(here, sentence.thing, Role::any_item);
  std::string_view words = sentence.words;
  const bool is_command = !sentence.meaning.is(VerbId::order) || starts_with_verb(words) ||
                          is_direction(pop_word(words));
  const bool is_name = !starts_with_verb(sentence.thing) && !is_direction(sentence.thing) &&
                       split_words(sentence.thing).size() <= 3;
  return hearer.fit <= Fit::modifier || (is_name && is_command);
}

bool is_plausible(const Reading& reading) {
  const Sentence& sentence = reading.sentence;
  const std::string& typed = sentence.thing;
  // "move rug" is not about an exit, even if there is no rug.
  if (sentence.meaning.is(VerbId::go) && sentence.verb == "move") {
    return typed.empty() || reading.thing.is_in_sight() || is_direction(typed) ||
           without_way_word(typed) != typed;
  }
  // "give troll sword" is known by its form even when there is no troll, but "use red key" is not.
  return !sentence.side_by_side || reading.fit() <= Fit::modifier ||
         !(sentence.meaning.is(VerbId::use) ||
           is_article(phrase_key(sentence.words.empty() ? sentence.other : typed)));
}

/// The lowest is the likeliest.
auto rank_of(const Reading& reading) {
  const Sentence& sentence = reading.sentence;
  const Noun& thing = reading.thing;
  Fit fit = std::max(thing.is_given() ? thing.fit : Fit::exact,
                     reading.other.is_given() ? reading.other.fit : Fit::exact);
  if (sentence.meaning.is(VerbId::go) && fit == Fit::absent) {
    // An exit that is not there is still what "go" is about.
    fit = is_direction(thing.typed) ? Fit::alias : Fit::placed;
  } else if (!sentence.words.empty() || (sentence.missing == Slot::words && thing.is_given())) {
    // Free words, or none yet, fit anything, so they say less than a name does.
    fit = std::max(fit, thing.is_given() ? Fit::described : Fit::placed);
  }
  // A quote or a verb shows where a name ends and speech begins.
  const bool is_guess = sentence.side_by_side && fit >= Fit::absent &&
                        !starts_with_quote(sentence.words) && !starts_with_verb(sentence.words);
  return std::tuple{sentence.has_unknown_verb,
                    fit,
                    is_guess,
                    sentence.missing != Slot::none,
                    -static_cast<int>(sentence.small_words),
                    thing.is_given() ? thing.fit : reading.other.fit};
}

}  // namespace

Fit Reading::fit() const {
  Fit worst = Fit::exact;
  for (const Noun* noun : {&thing, &other}) {
    worst = noun->is_given() && !noun->is_list() ? std::max(worst, noun->fit) : worst;
  }
  for (const Noun& member : thing.members) {
    worst = std::max(worst, member.fit);
  }
  return worst;
}

std::vector<Reading> readings_of(std::vector<Sentence> sentences, const Surroundings& here,
                                 const Pronouns& pronouns) {
  std::vector<Reading> readings;
  bool has_whole_names = false;
  for (Sentence& sentence : sentences) {
    // Names side by side are a last resort, since each place to part them costs a search.
    if ((sentence.side_by_side && has_whole_names) ||
        (sentence.verb.empty() && !is_plausible_alone(sentence, here))) {
      continue;
    }
    if (Reading reading = bound(std::move(sentence), here, pronouns); is_plausible(reading)) {
      has_whole_names |= reading.fit() <= Fit::alias && reading.thing.is_given() &&
                         !reading.sentence.side_by_side && reading.sentence.missing == Slot::none;
      readings.push_back(std::move(reading));
    }
  }
  if (readings.size() > 1) {
    std::ranges::stable_sort(readings, {}, rank_of);
    // "drop key in well" must not come down to dropping the key that is in the well.
    const auto is_placed = [](const Reading& it) { return it.thing.fit == Fit::placed; };
    readings.erase(std::remove_if(readings.begin() + 1, readings.end(), is_placed), readings.end());
  }
  return readings;
}

Reading brought_up_to_date(Reading reading, const State& game) {
  for (Noun* noun : {&reading.thing, &reading.other}) {
    const auto is_gone = [&](const Referent& it) {
      return it.item ? !is_at_hand(game, *it.item) : exit_named(game, it.name) != it.exit;
    };
    if (std::erase_if(noun->choices, is_gone) > 0 && noun->choices.empty()) {
      noun->fit = Fit::absent;
    }
  }
  return reading;
}

}  // namespace dungeon::adventure
