#pragma once

#include <cstddef>
#include <string_view>

namespace dungeon::app {

inline constexpr std::size_t most_world_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr std::string_view world_too_large = "it is larger than the limit of 64 MiB";

}  // namespace dungeon::app
