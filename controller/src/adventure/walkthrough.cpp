#include "adventure/spelling.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "session/adventure_state.hpp"

namespace dungeon {

std::vector<std::string> spell_walkthrough(const AdventureSession& from,
                                           std::span<const AdventureAction> actions) {
  // What a line means depends on what is at hand, so the game is played along, with no save kept.
  adventure::Engine game = engine_of(from);
  const adventure::LineReader reader{game};
  std::vector<std::string> lines;
  lines.reserve(actions.size());
  for (const AdventureAction& action : actions) {
    lines.push_back(adventure::spell(reader, action));
    game.apply(action);
  }
  return lines;
}

}  // namespace dungeon
