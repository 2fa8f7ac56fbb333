#pragma once

#include <string>
#include <string_view>

namespace dungeon::app {

/// The path that a player means by the rest of a `save` line, where no shell has read it first.
/// Quotes around the name are not part of it, and a leading `~/` is the home folder.
std::string path_typed_as(std::string_view name);

/// Only the second of those, for `--save=~/game`, which a shell leaves as it is.
std::string with_home_expanded(std::string_view name);

}  // namespace dungeon::app
