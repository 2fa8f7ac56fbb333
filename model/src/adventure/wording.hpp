#pragma once

#include <string>
#include <string_view>

#include "adventure/standard_verbs.hpp"
#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/adventure/events.hpp"

// The plain words for an action, and the forms in which words are compared.
namespace dungeon::adventure {

namespace action = adventure_action;
namespace event = adventure_event;
using Action = AdventureAction;
using Event = AdventureEvent;

bool is_article(std::string_view folded_word);

/// The form in which codes are compared: folded, and with control characters as they are shown, so
/// that whatever is printed can be typed back. Quotes round a word are left out, and an apostrophe
/// within one is straight.
std::string code_key(std::string_view code);

/// The form in which phrases are compared: as codes, with no full stop at the end, and with no
/// articles, unless one is the last word ("press a").
std::string phrase_key(std::string_view phrase);

// The same with quotes as they were written. A world may tell two codes or phrases apart by those
// alone, so a match by these keys comes first.
std::string exact_code_key(std::string_view code);
std::string exact_phrase_key(std::string_view phrase);

/// A verb as it is written round its things: "put" X "in" Y, "look under" X.
struct VerbWords {
  std::string_view before;
  /// Empty unless the verb takes a second thing or words after its first.
  std::string_view between;
};
VerbWords words_of(const StandardVerb& verb);

/// Whether the verb's first or second thing must be held, unless it is fixed in place.
bool handles_first(const StandardVerb& verb);
bool handles_second(const StandardVerb& verb);

/// "go north", "take key", "use key with north", "enter 1234", "wait", "give coin to ferryman", or
/// a phrase itself.
std::string plain_spelling(const Action& action);

}  // namespace dungeon::adventure
