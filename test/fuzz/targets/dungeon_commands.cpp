// The first byte is the seed of a small dungeon, and the rest is typed to it.
#include "invariants.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dungeon;
  if (size > 0) {
    const std::uint64_t seed = data[0];
    const Deal deal{{.wrapped = seed % 2 == 0}, seed};
    fuzz::require_sound_play(DungeonSession::start(deal).value(),
                             fuzz::as_text(data, size).substr(1));
  }
  return 0;
}
