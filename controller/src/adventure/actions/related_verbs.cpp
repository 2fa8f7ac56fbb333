#include "adventure/actions/related_verbs.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace dungeon::adventure {
namespace {

/// What becomes of the sentence's slots.
enum class Slots { same, both, swapped, thing_only, words_only };

struct Relation {
  /// With commas between them.
  std::string_view typed;
  std::string_view meant;
  Slots slots = Slots::same;
  bool needs_phrase = false;
};

constexpr bool by_phrase = true;

constexpr auto relations = std::to_array<Relation>({
    {"read,look in", "examine"},
    {"look in,look under,look behind", "search"},
    {"search,look through", "look in"},
    {"consult", "read", Slots::thing_only, by_phrase},
    {"switch on,burn", "light"},
    {"light,toggle", "switch on"},
    {"light", "burn"},
    {"switch off,blow", "extinguish"},
    {"extinguish,toggle", "switch off"},
    {"push,pull,lift", "move"},
    {"move,toggle,ring", "push"},
    {"move,toggle", "pull"},
    {"move", "lift"},
    {"lift,move", "look under"},
    {"toggle", "turn"},
    {"set", "turn", Slots::thing_only, by_phrase},
    {"buy", "buy", Slots::thing_only, by_phrase},
    {"type on", "set"},
    {"clean", "rub"},
    {"rub", "clean"},
    {"attack", "break"},
    {"get off", "leave"},
    {"leave", "drop"},
    {"throw in", "throw"},
    {"throw in,empty", "put in", Slots::both},
    {"empty,put in", "fill", Slots::swapped},
    {"fill", "empty", Slots::swapped},
    {"fill", "put in", Slots::swapped},
    {"tie", "tie", Slots::swapped},
    {"use,put in", "unlock", Slots::swapped},
    {"use", "use", Slots::swapped},
    {"ask about,consult", "tell about"},
    {"tell about,ask for,say to,consult", "ask about"},
    {"order", "say to"},
    {"say to", "order"},
    {"say to,order", "say", Slots::words_only},
    {"hug", "kiss"},
    {"kiss", "hug"},
    {"ask about,tell about,ask for,say to,order", "talk to", Slots::thing_only, by_phrase},
    {"give,show,put in,put on,put under,tie,empty", "use", Slots::both, by_phrase},
    {"attack,break,burn,clean,cut,dig,fill,light,repair,rub,turn", "use", Slots::swapped,
     by_phrase},
    {"use", "give", Slots::both, by_phrase},
    {"use", "put in", Slots::both, by_phrase},
    {"use", "put on", Slots::both, by_phrase},
    {"use", "attack", Slots::swapped, by_phrase},
    {"use", "cut", Slots::swapped, by_phrase},
    {"use", "open", Slots::swapped, by_phrase},
    {"open", "unlock", Slots::same, by_phrase},
    {"unlock", "open", Slots::same, by_phrase},
    {"enter,climb,cross", "go", Slots::same, by_phrase},
});

}  // namespace

std::vector<RelatedReading> related_to(const Reading& reading) {
  std::vector<RelatedReading> related;
  for (const auto& [typed, meant, slots, needs_phrase] : relations) {
    const bool needs_two = slots == Slots::both || slots == Slots::swapped;
    const bool lacks_hearer = slots == Slots::words_only && !reading.thing.is_in_sight();
    if (!reading.means(typed) || (needs_two && !reading.other.is_given()) || lacks_hearer) {
      continue;
    }
    Reading other = reading;
    other.sentence.meaning = meant;
    if (slots == Slots::swapped) {
      std::swap(other.thing, other.other);
    } else if (slots == Slots::thing_only) {
      other.sentence.words.clear();
      other.sentence.nuance.clear();
      other.other = {};
    } else if (slots == Slots::words_only) {
      other.thing = {};
    }
    related.push_back({std::move(other), needs_phrase});
  }
  return related;
}

}  // namespace dungeon::adventure
