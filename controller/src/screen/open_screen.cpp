#include "dungeon/controller/screen.hpp"
#include "screen/dungeon_screen.hpp"
#include "screen/hunt_screen.hpp"
#include "screen/puzzle_screen.hpp"

namespace dungeon::screen {

std::unique_ptr<Screen> open_screen(DungeonSession& session, Storage& storage, Charset charset) {
  if (session.is_hunt()) {
    return std::make_unique<HuntScreen>(session, storage, charset);
  }
  if (session.origin().puzzle) {
    return std::make_unique<PuzzleScreen>(session, storage, charset);
  }
  return std::make_unique<DungeonScreen>(session, storage, charset);
}

}  // namespace dungeon::screen
