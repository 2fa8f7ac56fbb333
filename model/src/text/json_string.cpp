#include "text/json_string.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace dungeon::text {

std::string json_string(std::string_view text, bool as_ascii) {
  // A JSON value would cost more than the turn that a plain word belongs to.
  const auto needs_no_escape = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  if (std::ranges::all_of(text, needs_no_escape)) {
    return '"' + std::string{text} + '"';
  }
  return nlohmann::json(text).dump(-1, ' ', as_ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace dungeon::text
