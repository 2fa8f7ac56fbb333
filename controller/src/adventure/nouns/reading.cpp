#include "adventure/nouns/reading.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/directions.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

Role role_of_thing(const Reading& reading) {
  if (reading.means("go,type")) {
    return Role::way;
  }
  if (reading.means("take,take from")) {
    return Role::item_here;
  }
  if (reading.means("open,close,lock,unlock")) {
    return Role::lock;
  }
  if (reading.means("use")) {
    return reading.sentence.other.empty() ? Role::any_item : Role::held_item;
  }
  const auto verb = standard_verb(reading.sentence.meaning);
  const bool is_handled =
      reading.means("take off,throw in") || (verb && verb_info(*verb).thing == Need::held);
  return is_handled ? Role::held_item : Role::thing;
}

Role role_of_other(const Reading& reading) {
  const auto verb = standard_verb(reading.sentence.meaning);
  if (verb && verb_info(*verb).takes_tool()) {
    return Role::held_item;
  }
  return reading.means("use") || (reading.means("put in") &&
                                  is_one_of(phrase_key(reading.sentence.other), "door lock"))
             ? Role::lock
             : Role::thing;
}

/// What "all" means: what the verb could sensibly be done to.
std::vector<ItemId> everything_for(const State& game, const Reading& reading, Role role) {
  const Among among = role == Role::held_item ? Among::held : Among::here;
  std::vector<ItemId> items = items_among(game, role == Role::thing ? Among::both : among);
  const std::optional<ItemId> other = reading.other.item();
  const bool is_emptying = reading.means("take from") && other &&
                           game.definition().items[*other].holds != ItemDefinition::Holds::nothing;
  std::erase_if(items, [&](ItemId id) {
    const ItemDefinition& item = game.definition().items[id];
    const ItemLocation place = game.items().location(id);
    if (role == Role::item_here) {
      const bool is_packed = is_inside(place) && !is_here(game, holder_at(place));
      const bool is_carried =
          is_inside(place) && !game.definition().items[holder_at(place)].fixed_in_place;
      return item.fixed_in_place ||
             (is_emptying ? place != inside(*other) : is_packed || is_carried);
    }
    const bool is_worn = item.worn && game.value(*item.worn) != 0;
    return id == other || (role == Role::held_item && is_worn != reading.means("take off")) ||
           (reading.means("wear") && !item.worn);
  });
  return items;
}

bool is_plausible_order(const Reading& reading) {
  const Sentence& sentence = reading.sentence;
  std::string_view words = sentence.words;
  const bool is_command = words.empty() || !reading.means("order") || starts_with_verb(words) ||
                          is_direction(pop_word(words));
  const bool is_name = !starts_with_verb(sentence.thing) && !is_direction(sentence.thing) &&
                       split_words(sentence.thing).size() <= 3;
  return (reading.thing.fit <= Fit::words && !reading.thing.is_exit()) || (is_name && is_command);
}

/// "move rug" is not about an exit, even if there is no rug.
bool is_moving_a_thing(const Reading& reading) {
  const std::string& typed = reading.sentence.thing;
  return reading.means("go") && reading.sentence.verb == "move" && !typed.empty() &&
         !reading.thing.is_in_sight() && !is_direction(typed) && without_way_word(typed) == typed;
}

Fit likely_fit(const Reading& reading) {
  // An exit that is not there is still what "go" is about.
  if (reading.means("go") && !reading.thing.is_in_sight() && reading.thing.is_given()) {
    return is_direction(reading.thing.typed) ? Fit::alias : Fit::qualified;
  }
  // Free words fit anything, so they say less than a name does.
  Fit fit = reading.thing.is_given() ? Fit::described : Fit::qualified;
  fit = reading.sentence.words.empty() ? Fit::exact : fit;
  for (const Noun* noun : {&reading.thing, &reading.other}) {
    fit = noun->is_given() ? std::max(fit, noun->fit) : fit;
  }
  return fit;
}

}  // namespace

Fit Reading::fit() const {
  Fit worst = other.is_given() ? other.fit : Fit::exact;
  if (!list) {
    return thing.is_given() ? std::max(worst, thing.fit) : worst;
  }
  for (const Noun& member : list->members) {
    worst = std::max(worst, member.fit);
  }
  return worst;
}

bool Reading::means(std::string_view meanings) const {
  return (',' + std::string{meanings} + ',').find(',' + sentence.meaning + ',') !=
         std::string::npos;
}

std::optional<Reading> reading_of(const NounFinder& finder, Sentence sentence) {
  Reading reading{std::move(sentence)};
  const Sentence& said = reading.sentence;
  const Role role = role_of_thing(reading);
  reading.thing = finder.find(said.thing, role);
  reading.other = finder.find(said.other, role_of_other(reading));
  // In "give troll sword" the first word is no adjective.
  const bool is_whole = said.missing == Slot::none && !said.side_by_side && role != Role::way;
  for (Noun* noun : {&reading.thing, &reading.other}) {
    if (is_whole && noun->is_given() && !noun->is_in_sight()) {
      *noun = match_embellished(finder.game(), noun->typed).value_or(*noun);
    }
  }
  const bool may_be_list = reading.thing.fit > Fit::words || is_pronoun(said.thing);
  if (reading.thing.is_given() && may_be_list && role != Role::way && !said.verb.empty() &&
      !reading.means("enter")) {
    reading.list =
        read_list(finder, said.thing, role, everything_for(finder.game(), reading, role));
  }
  if (reading.list) {
    const std::vector<Noun>& members = reading.list->members;
    const bool is_there = members.empty() || std::ranges::any_of(members, &Noun::is_in_sight);
    reading.thing = {unmatched(said.thing).typed, is_there ? Fit::described : Fit::none};
  }
  if ((said.verb.empty() && !is_plausible_order(reading)) || is_moving_a_thing(reading)) {
    return std::nullopt;
  }
  // "give troll sword" is known by its form even when there is no troll, but "use red key" is not.
  if (said.side_by_side && reading.fit() > Fit::words) {
    const std::string& first = said.words.empty() ? said.other : said.thing;
    if (reading.means("use") || is_article(phrase_key(first))) {
      return std::nullopt;
    }
  }
  return reading;
}

std::optional<Reading> reading_without_verb(const State& game, std::string_view line) {
  const std::string typed{line};
  Noun exit = match_exit(game, line);
  if (exit.fit > Fit::loose && !is_direction(line)) {
    const bool is_figure = is_number(without_end_marks(line));
    if (is_figure && awaits_code(game)) {
      return Reading{{.meaning = "type", .thing = typed}, unmatched(line)};
    }
    const bool is_speech =
        starts_with_quote(line) || (is_figure && !characters_at_hand(game).empty());
    return is_speech ? std::optional{Reading{{.meaning = "say", .words = typed}}} : std::nullopt;
  }
  if (const auto point = compass_point(line)) {
    exit.typed = *point;
  } else if (exit.fit > Fit::loose) {
    exit = match_sure_way(game, line);
  }
  return Reading{{.meaning = "go", .thing = typed}, std::move(exit)};
}

void sort_by_likelihood(std::vector<Reading>& readings) {
  std::ranges::stable_sort(readings, {}, [](const Reading& reading) {
    const Sentence& sentence = reading.sentence;
    const Fit fit = likely_fit(reading);
    // A quote or a verb shows where a name ends and speech begins.
    const bool is_guess = sentence.side_by_side && fit == Fit::none &&
                          !starts_with_quote(sentence.words) && !starts_with_verb(sentence.words);
    return std::tuple{sentence.foreign,
                      fit,
                      is_guess,
                      sentence.missing != Slot::none,
                      -static_cast<int>(sentence.small_words),
                      reading.thing.is_given() ? reading.thing.fit : reading.other.fit};
  });
}

}  // namespace dungeon::adventure
