#include "maze/maze_hint.hpp"

#include "maze/advice/advice.hpp"
#include "maze/advice_text.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {

SpokenHint next_hint(const Knowledge& knowledge) {
  const DungeonHint advice = advise(knowledge);
  return {spell(advice.action), explain(advice), advice.risky};
}

}  // namespace dungeon::maze
