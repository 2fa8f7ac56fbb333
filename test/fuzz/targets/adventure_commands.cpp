// The first byte picks a bundled world ('0' is the first), and the rest is typed to it.
#include <array>
#include <fstream>
#include <sstream>

#include "invariants.hpp"
#include "target.hpp"

namespace {

dungeon::World bundled_world(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream{DUNGEON_WORLDS "/" + name + ".json"}.rdbuf();
  return dungeon::load_world(bytes.str()).world.value();
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dungeon;
  static const std::array worlds{bundled_world("house"), bundled_world("lab"),
                                 bundled_world("troll"), bundled_world("drizzle")};
  if (size > 0) {
    fuzz::require_sound_play(worlds.at(data[0] % worlds.size()),
                             fuzz::as_text(data, size).substr(1));
  }
  return 0;
}
