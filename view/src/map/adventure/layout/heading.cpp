#include "map/adventure/layout/heading.hpp"

#include <algorithm>
#include <string>
#include <utility>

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

}  // namespace

Heading heading_of(std::string_view exit_name) {
  std::string words = ' ' + text::fold(exit_name) + ' ';
  std::ranges::replace_if(words, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  std::string joined = words;
  std::erase(joined, ' ');
  // Among other words, the first that is a heading decides: "far west", "down the well".
  std::pair<std::size_t, Heading> first{std::string::npos, {}};
  for (const auto& [word, short_form, heading] : heading_words) {
    if (joined == word || joined == short_form) {
      return {heading.bearing, heading.floors_up, true};
    }
    const std::size_t at = words.find(' ' + std::string{word} + ' ');
    first = at < first.first ? std::pair{at, heading} : first;
  }
  return first.second;
}

}  // namespace dungeon::adventure
