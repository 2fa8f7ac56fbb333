#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/state.hpp"

// An action as a line to type.

namespace dungeon::adventure {

/// "go north", "use key with north", "enter 1234", "give coin to ferryman", or a phrase itself. An
/// author's phrase stands in for the action that it spells so, and saves rely on that.
std::string plain_spelling(const Action& action);
std::string plain_spelling(const Definition& world, const ResolvedAction& action);

/// "!put in: coin#12, box#4". Only the verb, the numbers and the words are read, so no name or
/// phrase can hide it, and it reads back as itself wherever its things are at hand.
std::string reserved_spelling(const Definition& world, const ResolvedAction& action);
std::optional<ResolvedAction> read_reserved(const State& game, std::string_view line);

}  // namespace dungeon::adventure
