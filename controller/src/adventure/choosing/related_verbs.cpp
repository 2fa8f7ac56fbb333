#include <algorithm>
#include <utility>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {
namespace {

/// What becomes of the sentence's slots.
enum class Slots { same, both, swapped, thing_only, words_only };

/// A far-fetched guess is only fair if the author wrote out a phrase for these very things.
enum class Guess { fair, far_fetched };

struct Relation {
  std::vector<Meaning> typed;
  Meaning meant;
  Slots slots = Slots::same;
  Guess guess = Guess::fair;
};

/// The nearest comes first.
std::vector<Relation> all_relations() {
  using enum VerbId;
  using enum Slots;
  using Guess::far_fetched;
  using OtherVerb::cross, OtherVerb::get_off, OtherVerb::hug, OtherVerb::throw_in,
      OtherVerb::toggle, OtherVerb::type, OtherVerb::type_on;
  return {
      {{read, look_in}, examine},
      {{look_in, look_under, look_behind}, search},
      {{search, look_through}, look_in},
      {{consult}, read, thing_only, far_fetched},
      {{switch_on, burn}, light},
      {{light, toggle}, switch_on},
      {{light}, burn},
      {{switch_off, blow}, extinguish},
      {{extinguish, toggle}, switch_off},
      {{push, pull, lift}, move},
      {{move, toggle, ring}, push},
      {{move, toggle}, pull},
      {{move}, lift},
      {{lift, move}, look_under},
      {{toggle}, turn},
      {{set}, turn, thing_only, far_fetched},
      {{buy}, buy, thing_only, far_fetched},
      {{type_on}, set},
      {{type}, enter, same, far_fetched},
      {{clean}, rub},
      {{rub}, clean},
      {{attack}, break_},
      {{get_off}, leave},
      {{leave}, drop},
      {{throw_in}, throw_},
      {{throw_in, empty}, put_in, both},
      {{empty, put_in}, fill, swapped},
      {{fill}, empty, swapped},
      {{fill}, put_in, swapped},
      {{tie}, tie, swapped},
      {{use, put_in}, unlock, swapped},
      {{use}, use, swapped},
      {{ask_about, consult}, tell_about},
      {{tell_about, ask_for, say_to, consult}, ask_about},
      {{order}, say_to},
      {{say_to}, order},
      {{say_to, order}, say, words_only},
      {{hug}, kiss},
      {{kiss}, hug},
      {{ask_about, tell_about, ask_for, say_to, order}, talk_to, thing_only, far_fetched},
      {{give, show, put_in, put_on, put_under, tie, empty}, use, both, far_fetched},
      {{attack, break_, burn, clean, cut, dig, fill, light, open, repair, rub, turn, unlock},
       use,
       swapped,
       far_fetched},
      {{use}, give, both, far_fetched},
      {{use}, put_in, both, far_fetched},
      {{use}, put_on, both, far_fetched},
      {{use}, attack, swapped, far_fetched},
      {{use}, cut, swapped, far_fetched},
      {{use}, open, swapped, far_fetched},
      {{open}, unlock, same, far_fetched},
      {{unlock}, open, same, far_fetched},
      {{enter, climb, cross}, go, same, far_fetched},
  };
}

/// Returns false if the attempt lacks what the relation needs.
bool turn_into(const Relation& relation, Attempt& attempt) {
  attempt.meaning = relation.meant;
  switch (relation.slots) {
    case Slots::swapped: std::swap(attempt.thing, attempt.other); [[fallthrough]];
    case Slots::both: return attempt.thing.is_given() && attempt.other.is_given();
    case Slots::words_only: return std::exchange(attempt.thing, {}).is_in_sight();
    case Slots::thing_only:
      attempt.other = {};
      attempt.words = attempt.particles = {};
      break;
    case Slots::same: break;
  }
  return true;
}

}  // namespace

Found Attempt::by_related_verb() const {
  static const std::vector<Relation> relations = all_relations();
  // What a bag holds is poured out, so only its author can say that the bag itself goes too.
  const bool is_poured = meaning.is(VerbId::empty) && thing.item &&
                         here.world.items[*thing.item].holds != ItemDefinition::Holds::nothing;
  Found refused;
  for (const Relation& relation : relations) {
    if (std::ranges::count(relation.typed, meaning) == 0) {
      continue;
    }
    if (Attempt related = *this; turn_into(relation, related)) {
      const bool is_fair = relation.guess == Guess::fair;
      Found decision = is_fair ? related.answered() : std::nullopt;
      decision = decision && (!is_poured || decision->response != nullptr)
                     ? decision
                     : related.by_just_phrase();
      if (decision) {
        return decision;
      }
      refused = is_fair && !refused ? related.refused_for_now() : refused;
    }
  }
  return refused;
}

}  // namespace dungeon::adventure
