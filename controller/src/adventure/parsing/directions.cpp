#include "adventure/parsing/directions.hpp"

#include <array>
#include <string>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {

std::optional<std::string_view> compass_point(std::string_view typed) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> points{{
      {"n", "north"},
      {"s", "south"},
      {"e", "east"},
      {"w", "west"},
      {"ne", "northeast"},
      {"nw", "northwest"},
      {"se", "southeast"},
      {"sw", "southwest"},
      {"u", "up"},
      {"d", "down"},
  }};
  std::string letters = is_plain_word(typed) ? std::string{typed} : phrase_key(typed);
  std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '-'; });
  for (const auto& [abbreviation, point] : points) {
    if (letters == abbreviation || letters == point) {
      return point;
    }
  }
  return std::nullopt;
}

bool is_level_direction(std::string_view typed) {
  const auto point = compass_point(typed);
  return point && point != "up" && point != "down";
}

std::string_view names_for_direction(std::string_view typed) {
  constexpr auto directions = std::to_array<std::string_view>({
      "up upstairs upward upwards",
      "down downstairs downward downwards",
      "in inside indoors",
      "out outside outdoors exit",
      "north northward northwards",
      "south southward southwards",
      "east eastward eastwards",
      "west westward westwards",
      "forward forwards ahead fore",
      "aft astern",
      "port",
      "starboard sb",
      "left",
      "right",
  });
  const std::string key = phrase_key(without_end_marks(typed));
  for (const std::string_view names : directions) {
    if (is_one_of(key, names)) {
      return names;
    }
  }
  return {};
}

bool is_direction(std::string_view typed) {
  return compass_point(typed) || !names_for_direction(typed).empty();
}

}  // namespace dungeon::adventure
