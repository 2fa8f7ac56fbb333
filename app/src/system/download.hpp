#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace dungeon::app {

inline constexpr std::size_t most_world_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr std::string_view world_too_large = "it is larger than the limit of 64 MiB";

/// The body at an http or https URL. Throws an Error that names the cause, or the limit passed.
std::string download_world(const std::string& url);

}  // namespace dungeon::app
