#pragma once

#include <string>
#include <string_view>

#include "dungeon/view/names.hpp"
#include "dungeon/view/wording.hpp"
#include "maze/maze_action.hpp"
#include "maze/refusal.hpp"
#include "maze/settings.hpp"
#include "text/word_for.hpp"

// The names of things in a dungeon. Commands and JSON use them, so they are fixed.
namespace dungeon::maze {

std::string_view name_of(LocationKind kind);
std::string_view name_of(ArrowHitOutcome outcome);

inline std::string_view singular_of(Treasure kind) {
  return text::word_for(kind, {"sapphire", "diamond", "ruby"});
}

inline std::string_view plural_of(Treasure kind) {
  return text::word_for(kind, {"sapphires", "diamonds", "rubies"});
}

/// 'N', 'S', 'E' or 'W'.
char letter_of(Move direction);
/// "NSE".
std::string letters_of(Exits exits);
/// "(2, 3)".
std::string in_brackets(Place place);

}  // namespace dungeon::maze
