#include "adventure/binding/reading.hpp"

#include <algorithm>
#include <utility>

namespace dungeon::adventure {
namespace {

Role role_of_thing(const Sentence& sentence) {
  using enum VerbId;
  const Meaning& meaning = sentence.meaning;
  const bool is_handled = meaning.is(take_off, OtherVerb::throw_in) ||
                          (meaning.is(use) && !sentence.other_typed.empty()) ||
                          (meaning.verb() != nullptr && meaning.verb()->thing == Need::held);
  return is_handled                              ? Role::held_item
         : meaning.is(go)                        ? Role::way
         : meaning.is(take, take_from)           ? Role::item_here
         : meaning.is(open, close, lock, unlock) ? Role::lock
         : meaning.is(use)                       ? Role::any_item
                                                 : Role::thing;
}

Role role_of_other(const Sentence& sentence) {
  const Meaning& meaning = sentence.meaning;
  if (meaning.verb() != nullptr && meaning.verb()->takes_tool()) {
    return Role::held_item;
  }
  const bool is_for_lock =
      meaning.is(VerbId::use) ||
      (meaning.is(VerbId::put_in) && is_one_of(phrase_key(sentence.other_typed), "door lock"));
  return is_for_lock ? Role::lock : Role::thing;
}

/// "All" is what the verb could sensibly be done to.
bool is_among_all(const State& game, const Reading& reading, ItemId id) {
  const auto& items = game.definition().items;
  const Meaning& meaning = reading.meaning;
  const std::optional<ItemId> other = reading.other.choice().item;
  if (meaning.is(VerbId::take, VerbId::take_from)) {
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
         (role_of_thing(reading) != Role::held_item ||
          (is_held(game, id) && is_worn == meaning.is(VerbId::take_off)));
}

void bind_nouns(Reading& reading, const Surroundings& here, const Pronouns& pronouns) {
  const auto bind = [&](std::string_view typed, Role role, const std::function<bool(ItemId)>& all) {
    Noun noun = bind_noun(here, pronouns, typed, role, all);
    // In "give troll sword" the first word is no adjective.
    if (noun.is_given() && !noun.is_in_sight() && reading.missing == Slot::none &&
        !reading.side_by_side && role != Role::way) {
      return embellished(here, noun.typed).value_or(noun);
    }
    return noun;
  };
  std::function<bool(ItemId)> all;
  reading.other = bind(reading.other_typed, role_of_other(reading), all);
  if (!reading.verb.empty() && !reading.meaning.is(VerbId::enter, OtherVerb::type)) {
    all = [&](ItemId id) { return is_among_all(here.game, reading, id); };
  }
  reading.thing = bind(reading.thing_typed, role_of_thing(reading), all);
}

/// Nearly any line fits a pattern that has no verb, so its words must be of the right sort.
bool is_plausible_alone(const Sentence& sentence, const Surroundings& here) {
  const std::string& thing = sentence.thing_typed;
  if (sentence.meaning.is(VerbId::go)) {
    return is_direction(thing) ||
           (!thing.starts_with('#') && by_name(here, thing, Role::way).fit <= Fit::alias);
  }
  if (sentence.meaning.is(OtherVerb::type)) {
    return is_number(without_end_marks(thing)) && awaits_code(here.game);
  }
  if (sentence.meaning.is(VerbId::say)) {
    return starts_with_quote(sentence.words) ||
           (is_number(without_end_marks(sentence.words)) && !here.characters().empty());
  }
  const bool is_command = !sentence.meaning.is(VerbId::order) || starts_with_verb(sentence.words) ||
                          is_direction(first_word(sentence.words));
  const bool is_name =
      !starts_with_verb(thing) && !is_direction(thing) && split_words(thing).size() <= 3;
  return (is_name && is_command) || by_name(here, thing, Role::any_item).fit <= Fit::modifier;
}

bool is_plausible(const Reading& reading) {
  const std::string& typed = reading.thing_typed;
  // "move rug" is not about an exit, even if there is no rug.
  if (reading.meaning.is(VerbId::go) && reading.verb == "move") {
    return typed.empty() || reading.thing.is_in_sight() || is_direction(typed) ||
           without_way_word(typed) != typed;
  }
  // "give troll sword" is known by its form even when there is no troll, but "use red key" is not.
  return !reading.side_by_side || reading.fit() <= Fit::modifier ||
         !(reading.meaning.is(VerbId::use) ||
           is_article(phrase_key(reading.words.empty() ? reading.other_typed : typed)));
}

/// The lowest is the likeliest.
auto rank_of(const Reading& reading) {
  const Noun& thing = reading.thing;
  Fit fit = std::max(thing.is_given() ? thing.fit : Fit::exact,
                     reading.other.is_given() ? reading.other.fit : Fit::exact);
  if (reading.meaning.is(VerbId::go) && fit == Fit::absent) {
    // An exit that is not there is still what "go" is about.
    fit = is_direction(thing.typed) ? Fit::alias : Fit::placed;
  } else if (!reading.words.empty() || (reading.missing == Slot::words && thing.is_given())) {
    // Free words, or none yet, fit anything, so they say less than a name does.
    fit = std::max(fit, thing.is_given() ? Fit::described : Fit::placed);
  }
  // A quote or a verb shows where a name ends and speech begins.
  const bool is_guess = reading.side_by_side && fit >= Fit::absent &&
                        !starts_with_quote(reading.words) && !starts_with_verb(reading.words);
  return std::tuple{reading.has_unknown_verb,
                    fit,
                    is_guess,
                    reading.missing != Slot::none,
                    -static_cast<int>(reading.small_words),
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
    Reading reading{std::move(sentence)};
    bind_nouns(reading, here, pronouns);
    if (is_plausible(reading)) {
      has_whole_names |= reading.fit() <= Fit::alias && reading.thing.is_given() &&
                         !reading.side_by_side && reading.missing == Slot::none;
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

}  // namespace dungeon::adventure
