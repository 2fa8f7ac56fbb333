#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

// What the readers of saves and of records share.
namespace dungeon::stored {

using Json = nlohmann::json;

/// Discarded if the text is not JSON. Null if it is unlike anything stored, in its depth or in the
/// number of its parts, which cost far more memory than the text that asks for them.
Json parse(std::string_view text, std::size_t most_parts);

/// Null if it is not there.
const Json& member(const Json& object, const char* name);
/// Empty unless it is a string.
std::string_view text_in(const Json& object, const char* name);
/// Throws an Error unless it is a whole number from 0 to `most`.
std::uint64_t count_in(const Json& object, const char* name,
                       std::uint64_t most = std::numeric_limits<int>::max());

}  // namespace dungeon::stored
