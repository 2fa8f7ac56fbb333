#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace dungeon::text {

/// The words are in the order of the enum.
template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<std::size_t>(value)];
}

}  // namespace dungeon::text
