#pragma once

#include <cstddef>

#include "adventure/loading/json/document.hpp"

namespace dungeon::adventure::loading {

/// Each entry of a list costs far more memory than its few bytes in the file, so they are limited.
inline constexpr std::size_t most_entries = 4'000'000;

/// The entries of all a world's lists, but for those that are null. In version 1, what is inside an
/// unknown field does not count.
std::size_t count_entries(const Document& document, std::size_t format_version);

}  // namespace dungeon::adventure::loading
