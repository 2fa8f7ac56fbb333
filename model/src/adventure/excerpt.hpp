#pragma once

#include <string>
#include <string_view>

namespace dungeon::adventure {

/// An author's words, fit for a message: on one line, without control characters, and cut short.
std::string excerpt(std::string_view words);
/// The excerpt in single quotes.
std::string cite(std::string_view words);

}  // namespace dungeon::adventure
