#include "map/adventure/layout/heading.hpp"

#include <algorithm>
#include <string>

#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

struct HeadingWord {
  std::string_view word;
  std::string_view short_form;
  Heading heading;
};

constexpr auto heading_words = std::to_array<HeadingWord>({
    {"north", "n", {{0, -1}}},
    {"south", "s", {{0, 1}}},
    {"east", "e", {{1, 0}}},
    {"west", "w", {{-1, 0}}},
    {"northeast", "ne", {{1, -1}}},
    {"northwest", "nw", {{-1, -1}}},
    {"southeast", "se", {{1, 1}}},
    {"southwest", "sw", {{-1, 1}}},
    {"up", "u", {{}, 1}},
    {"down", "d", {{}, -1}},
    {"upstairs", "upwards", {{}, 1}},
    {"downstairs", "downwards", {{}, -1}},
});

bool parts_words(char letter) { return letter == ' ' || letter == '-' || letter == '_'; }

/// The first word that is a heading decides: "far west", "down the well".
Heading heading_among(std::string_view words) {
  while (!words.empty()) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(words, parts_words) - words.begin());
    for (const HeadingWord& known : heading_words) {
      if (known.word == words.substr(0, length)) {
        return known.heading;
      }
    }
    words.remove_prefix(std::min(length + 1, words.size()));
  }
  return {};
}

}  // namespace

Heading heading_of(std::string_view exit_name) {
  const std::string words = text::fold(exit_name);
  std::string joined = words;
  std::erase_if(joined, parts_words);
  for (const auto& [word, short_form, heading] : heading_words) {
    if (joined == word || joined == short_form) {
      return {heading.bearing, heading.floors_up, true};
    }
  }
  return heading_among(words);
}

}  // namespace dungeon::adventure
