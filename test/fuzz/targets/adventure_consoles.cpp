// The first byte picks a bundled world ('0' is the first), and the rest is typed to it.
#include <algorithm>
#include <array>

#include "invariants.hpp"
#include "target.hpp"

namespace {

dungeon::AnySession opening_of(std::string_view name) {
  using namespace dungeon;
  const auto world = std::ranges::find(bundled_worlds(), name, &BundledWorld::name);
  return AdventureSession{load_world(world->text).world.value()};
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dungeon;
  static const std::array openings{opening_of("house"), opening_of("lab"), opening_of("troll"),
                                   opening_of("drizzle")};
  if (size > 0) {
    fuzz::require_sound_play(openings.at(data[0] % openings.size()),
                             fuzz::as_text(data, size).substr(1));
  }
  return 0;
}
