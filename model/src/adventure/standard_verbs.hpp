#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// The verbs that every world knows by name. Worlds and saves hold these names, so one may be added
// but none changed. The many ways to type each are the controller's affair.
namespace dungeon::adventure {

/// What a verb is done to. A thing is an item or an exit, and words are free text, such as a topic.
enum class Takes { nothing, thing, two_things, thing_and_words, words };

struct StandardVerb {
  std::string_view name;
  Takes takes = Takes::nothing;
  /// Whether the last of what it takes may be left out: "smell", "attack troll".
  bool last_is_optional = false;
};

inline constexpr bool or_less = true;

/// In alphabetical order. Things come in the order of the examples.
inline constexpr auto standard_verbs = std::to_array<StandardVerb>({
    {"ask about", Takes::thing_and_words},   // ask KEEPER about the storm
    {"ask for", Takes::thing_and_words},     // ask KEEPER for oil
    {"attack", Takes::two_things, or_less},  // attack TROLL with SWORD
    {"blow", Takes::thing},
    {"break", Takes::two_things, or_less},  // break WINDOW with BRICK
    {"burn", Takes::two_things, or_less},   // burn LETTER with MATCH
    {"buy", Takes::two_things, or_less},    // buy TICKET with COIN
    {"clean", Takes::two_things, or_less},  // clean LENS with RAG
    {"climb", Takes::thing},
    {"close", Takes::thing},
    {"consult", Takes::thing_and_words},  // consult ALMANAC about tides
    {"cut", Takes::two_things, or_less},  // cut ROPE with KNIFE
    {"dig", Takes::two_things, or_less},  // dig SAND with SPADE
    {"drink", Takes::thing},
    {"drop", Takes::thing},
    {"eat", Takes::thing},
    {"empty", Takes::two_things, or_less},  // empty CAN into LAMP; also "pour"
    {"enter", Takes::thing},
    {"examine", Takes::thing},
    {"extinguish", Takes::thing},
    {"fill", Takes::two_things, or_less},  // fill LAMP with OIL
    {"give", Takes::two_things},           // give COIN to FERRYMAN
    {"jump", Takes::thing, or_less},
    {"kiss", Takes::thing},
    {"knock", Takes::thing, or_less},
    {"leave", Takes::thing, or_less},
    {"lie on", Takes::thing, or_less},
    {"lift", Takes::thing},
    {"light", Takes::two_things, or_less},  // light CANDLE with MATCH
    {"listen", Takes::thing, or_less},
    {"lock", Takes::two_things, or_less},  // lock CHEST with KEY
    {"look behind", Takes::thing},
    {"look in", Takes::thing},
    {"look through", Takes::thing},
    {"look under", Takes::thing},
    {"move", Takes::thing},
    {"no"},
    {"open", Takes::two_things, or_less},  // open CRATE with CROWBAR
    {"order", Takes::thing_and_words},     // ROBOT, go north
    {"play", Takes::thing},
    {"pray"},
    {"pull", Takes::thing},
    {"push", Takes::thing},         // also "press"
    {"put in", Takes::two_things},  // put COIN in SLOT
    {"put on", Takes::two_things},  // put LAMP on TABLE
    {"put under", Takes::two_things},
    {"read", Takes::thing},
    {"repair", Takes::two_things, or_less},  // repair NET with TWINE
    {"ring", Takes::thing},
    {"rub", Takes::two_things, or_less},  // rub LAMP with CLOTH
    {"say", Takes::words},
    {"say to", Takes::thing_and_words},  // say hello to KEEPER; also "answer"
    {"search", Takes::thing, or_less},
    {"set", Takes::thing_and_words},  // set DIAL to 7
    {"shake", Takes::thing},
    {"shout"},
    {"show", Takes::two_things},  // show PASS to GUARD
    {"sing"},
    {"sit on", Takes::thing, or_less},
    {"sleep"},
    {"smell", Takes::thing, or_less},
    {"squeeze", Takes::thing},
    {"stand on", Takes::thing, or_less},
    {"swim", Takes::thing, or_less},
    {"switch off", Takes::thing},
    {"switch on", Takes::thing},
    {"take", Takes::thing},
    {"take from", Takes::two_things},  // take COIN from CHEST
    {"take off", Takes::thing},
    {"talk to", Takes::thing},
    {"taste", Takes::thing},
    {"tell about", Takes::thing_and_words},  // tell KEEPER about the wreck
    {"think"},
    {"throw", Takes::two_things, or_less},   // throw BRICK at WINDOW
    {"tie", Takes::two_things, or_less},     // tie ROPE to RAILING
    {"touch", Takes::two_things, or_less},   // touch WIRE with STICK
    {"turn", Takes::two_things, or_less},    // turn BOLT with WRENCH
    {"unlock", Takes::two_things, or_less},  // unlock CHEST with KEY
    {"untie", Takes::thing},
    {"use", Takes::two_things, or_less},  // use OIL with HINGE
    {"wake", Takes::thing, or_less},
    {"wave", Takes::thing, or_less},
    {"wear", Takes::thing},
    {"yes"},
});

static_assert(std::ranges::is_sorted(standard_verbs, {}, &StandardVerb::name));

/// The verb of exactly this name, or null.
constexpr const StandardVerb* standard_verb(std::string_view name) {
  const auto found = std::ranges::lower_bound(standard_verbs, name, {}, &StandardVerb::name);
  return found != standard_verbs.end() && found->name == name ? &*found : nullptr;
}

}  // namespace dungeon::adventure
