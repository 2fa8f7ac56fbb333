#include <iostream>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "dungeon/view/text.hpp"

namespace dungeon::app {

ExitCode run_worlds(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.size() > 1) {
    throw Failure{fmt::format("{} is one word too many; usage: dungeon worlds [NAME]",
                              text::in_quotes(words[1]))};
  }
  std::string names;
  for (const BundledWorld& bundled : bundled_worlds()) {
    if (words.empty()) {
      std::cout << fmt::format("{:<12} {}\n", bundled.name,
                               load_world(bundled.text).world.value().title());
    } else if (words.front() == bundled.name) {
      std::cout << bundled.text;
      return ExitCode::done;
    }
    names += fmt::format("{}{}", names.empty() ? "" : ", ", bundled.name);
  }
  if (!words.empty()) {
    throw Failure{fmt::format("{} is not a bundled world; they are: {}",
                              text::in_quotes(words.front()), names)};
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
