#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/text.hpp"

namespace dungeon::text {

/// The form in which names are compared: NFKC, case-folded, trimmed, with single spaces.
/// Bytes that are not UTF-8 become U+FFFD.
std::string fold(std::string_view name);

/// Folded text without double quotes, or single ones at either end of a word, straight or curly. An
/// apostrophe within a word becomes a straight one. Text that is nothing but quotes stays.
std::string without_quotes(std::string folded);

/// Folded text without its accents: "eclair" for "éclair".
std::string without_accents(std::string folded);

/// How many characters must be added, removed, changed or swapped to turn one name into the other.
/// Only the first 64 bytes of each are compared.
std::size_t edit_distance(std::string_view first, std::string_view second);

struct NearestName {
  std::string_view name;
  std::size_t distance = 0;
};

/// The first of the candidates with the least `edit_distance` from `name`, when all are folded.
std::optional<NearestName> nearest_name(std::string_view name,
                                        std::span<const std::string_view> candidates);

}  // namespace dungeon::text
