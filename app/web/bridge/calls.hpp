#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

// What the page can ask of the library. Each file of calls has a file of types in ../src/core.
namespace dungeon::web {

using Json = nlohmann::json;

struct Request {
  Json arguments;
  /// A file as it was picked, since only the library knows how to decode it.
  std::string_view bytes;

  std::string text(const char* name) const { return arguments.at(name).get<std::string>(); }
};

/// A call's answer depends on its request alone, so the page may end a worker and start another.
/// What it throws reaches the page as an error.
using Calls = std::map<std::string, Json (*)(const Request&), std::less<>>;

void add_adventure_calls(Calls& calls);
void add_desk_calls(Calls& calls);
void add_dungeon_calls(Calls& calls);
void add_records_calls(Calls& calls);

/// FNV-1a, which can go on from the hash of an earlier part. Stored games are found by it, so it
/// may never change.
inline std::uint64_t hash_of(std::string_view text, std::uint64_t hash = 14695981039346656037U) {
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
  }
  return hash;
}

/// Null for nothing.
template <class Value, class Convert>
Json json_or_null(const std::optional<Value>& value, Convert convert) {
  return value ? Json(convert(*value)) : Json{};
}

}  // namespace dungeon::web
