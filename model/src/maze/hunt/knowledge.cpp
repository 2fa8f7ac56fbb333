#include "maze/hunt/knowledge.hpp"

#include <algorithm>

namespace dungeon::maze::hunt {

Dangers::Dangers(const Layout& layout) {
  for (Index at = 0; at < layout.contents.size(); ++at) {
    pits_ |= layout.contents[at].pit ? Places::only(at) : Places{};
    otyughs_ |= layout.contents[at].otyugh_health > 0 ? Places::only(at) : Places{};
  }
}

void Dangers::enter(Places places, Knowledge& known) const {
  const Places living = otyughs_ - known.slain;
  known.ground |= places;
  for (const Index at : places) {
    const Places near = known.board.near(at);
    const int stench = (2 * (near & living).size()) + (known.board.ring(at) & living).size();
    known.drafts[at] = static_cast<std::uint8_t>((near & pits_).size());
    known.smells[at] = static_cast<Smell>(std::min(stench, 2));
  }
}

void Dangers::slay(Places lairs, Knowledge& known) const {
  known.slain |= lairs;
  known.wounded -= lairs;
  enter(known.ground, known);
}

Knowledge knowledge_in(const Game& game) {
  const Engine& engine = game.engine();
  const Layout& layout = engine.layout();
  Knowledge known{Board{layout.maze}, layout.settings.otyughs(), engine.position()};
  for (const Landing& wound : engine.first_wounds()) {
    if (engine.contents(wound.cave).otyugh_health == 0) {
      known.slain |= Places::only(wound.cave);
    } else {
      known.wounded |= Places::only(wound.cave);
      known.guarded[wound.cave] = wound.side;
    }
  }
  Places ground;
  for (const Visited& visited : game.knowledge().visited()) {
    ground |= Places::only(visited.location);
  }
  Dangers{layout}.enter(ground, known);
  return known;
}

}  // namespace dungeon::maze::hunt
