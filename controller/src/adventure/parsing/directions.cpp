#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {

std::optional<std::string_view> compass_point(std::string_view typed) {
  std::string letters = phrase_key(typed);
  std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '-'; });
  for (const auto& [short_for, point] : compass_points) {
    if (letters == short_for || letters == point) {
      return point;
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
