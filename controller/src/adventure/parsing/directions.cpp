#include <array>

#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {

std::optional<std::string_view> compass_point(std::string_view typed) {
  static constexpr std::array<std::string_view, 10> points{
      "north", "south",     "east",      "west",      "up",
      "down",  "northeast", "northwest", "southeast", "southwest"};
  static constexpr std::array<std::string_view, 10> short_for{"n", "s",  "e",  "w",  "u",
                                                              "d", "ne", "nw", "se", "sw"};
  std::string letters = phrase_key(typed);
  std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '-'; });
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (letters == short_for.at(i) || letters == points.at(i)) {
      return points.at(i);
    }
  }
  return std::nullopt;
}

std::string_view names_for_direction(std::string_view typed) {
  const std::string key = phrase_key(without_end_marks(typed));
  for (const std::string_view names :
       {"up upstairs upward upwards", "down downstairs downward downwards", "in inside indoors",
        "out outside outdoors exit", "north northward northwards", "south southward southwards",
        "east eastward eastwards", "west westward westwards", "forward forwards ahead fore",
        "aft astern", "port", "starboard sb", "left", "right"}) {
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
