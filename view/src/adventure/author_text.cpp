// What is shown of a world beside its story: its title, and its values in a test game.

#include <fmt/core.h>

#include "dungeon/view/text.hpp"
#include "dungeon/view/wording.hpp"

namespace dungeon::adventure {
namespace {

std::string in_words(const NamedValue& named) {
  switch (named.kind) {
    case NamedValue::Kind::flag: return named.value != 0 ? "set" : "not set";
    case NamedValue::Kind::timer:
      return named.value < 0 ? "stopped" : fmt::format("{} left", named.value);
    case NamedValue::Kind::counter: break;
  }
  return std::to_string(named.value);
}

}  // namespace

std::string title_line(const AdventureSession& game) {
  const World& world = game.world();
  if (world.title().empty() || (game.turn() == 0 && !world.author().empty())) {
    return "";
  }
  return text::printable(world.title() + (world.author().empty() ? "" : ", by " + world.author())) +
         "\n\n";
}

std::string values_line(std::span<const NamedValue> now, std::span<const NamedValue> before) {
  std::string list;
  for (std::size_t each = 0; each < now.size(); ++each) {
    if (before.empty() || now[each] != before[each]) {
      list +=
          fmt::format("{}{}: {}", list.empty() ? "" : ", ", now[each].name, in_words(now[each]));
    }
  }
  return list.empty() ? "" : text::printable('[' + list + "]\n");
}

}  // namespace dungeon::adventure
