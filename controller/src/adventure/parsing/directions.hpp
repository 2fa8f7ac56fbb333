#pragma once

#include <optional>
#include <string_view>

namespace dungeon::adventure {

/// "northeast" for "NE" or "north-east", and so on round the compass, with up and down.
std::optional<std::string_view> compass_point(std::string_view typed);

/// A point of the compass, but not up or down.
bool is_level_direction(std::string_view typed);

/// The names that an exit may have if it leads this way, the usual one first and with spaces
/// between them: "out outside outdoors exit" for "outside". Empty if the word is no direction.
std::string_view names_for_direction(std::string_view typed);

bool is_direction(std::string_view typed);

}  // namespace dungeon::adventure
