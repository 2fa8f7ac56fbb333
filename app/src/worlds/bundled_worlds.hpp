#pragma once

#include <span>
#include <string_view>

namespace dungeon::app {

struct BundledWorld {
  std::string_view name;
  std::string_view text;
};

/// The files of app/worlds/, compiled in, in order of name.
std::span<const BundledWorld> bundled_worlds();

}  // namespace dungeon::app
