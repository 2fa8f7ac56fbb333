#include "maze/judging/ground.hpp"

#include "maze/deduction/pit_solver.hpp"
#include "sort_without_repeats.hpp"

namespace dungeon::maze {

Ground::Ground(const Layout& layout)
    : layout_{&layout},
      visited_(layout.contents.size()),
      treasures_left_{layout.treasures_to_fetch()} {
  enter(layout.start);
}

void Ground::enter(Index at) {
  visited_[at] = true;
  border_.push_back(at);
  arrows_found_ += layout_->contents[at].arrows;
  treasures_left_ -= layout_->contents[at].has_treasure() ? 1 : 0;
}

std::vector<Index> Ground::pit_free(Skill skill, WorkBudget& budget) {
  budget.spend(border_.size());
  std::vector<Index> free;
  std::vector<deduction::Draft> drafts;
  std::erase_if(border_, [&](Index at) {
    deduction::Draft draft{at};
    bool leads_on = false;
    for (const Move direction : layout_->maze.exits(at)) {
      const Index next = layout_->maze.grid().neighbour(at, direction);
      if (next == layout_->end && layout_->settings.daylight) {
        free.push_back(next);
      } else if (!visited_[next]) {
        draft.pits += layout_->contents[next].pit ? 1 : 0;
        draft.ways.push_back(next);
      }
      leads_on = leads_on || !visited_[next];
    }
    if (draft.pits == 0) {
      free.insert(free.end(), draft.ways.begin(), draft.ways.end());
    }
    if (skill > Skill::following) {
      drafts.push_back(draft);
    }
    return !leads_on;
  });
  if (skill > Skill::following) {
    deduction::PitSolver solver{drafts};
    solver.deduce(skill, budget);
    const std::vector<Index> proved = solver.places_where(deduction::Pit::ruled_out);
    free.insert(free.end(), proved.begin(), proved.end());
  }
  sort_without_repeats(free);
  return free;
}

}  // namespace dungeon::maze
