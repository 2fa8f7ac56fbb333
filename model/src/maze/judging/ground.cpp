#include "maze/judging/ground.hpp"

#include <algorithm>

#include "maze/deduction/pit_solver.hpp"

namespace dungeon::maze {

Ground::Ground(const Layout& layout)
    : layout_{&layout},
      known_(layout.contents.size()),
      treasures_left_{layout.treasures_to_fetch()} {
  enter(layout.start);
}

void Ground::enter(Index at) {
  known_[at] = Known::visited;
  arrows_found_ += layout_->contents[at].arrows;
  treasures_left_ -= layout_->contents[at].has_treasure() ? 1 : 0;
  const bool has_draft = layout_->draft(at) > 0;
  if (has_draft) {
    with_a_draft_.push_back(at);
  }
  for (const Move direction : layout_->maze.exits(at)) {
    const Index next = layout_->maze.beyond(at, direction);
    if (!has_draft || (next == layout_->end && layout_->settings.daylight)) {
      set_free(next, Known::followed);
    }
  }
}

void Ground::spread(WorkBudget& budget) {
  while (!free_.empty()) {
    const Index at = free_.back();
    free_.pop_back();
    if (at != layout_->end && !contains(at)) {
      budget.spend(1);
      enter(at);
    }
  }
}

std::optional<Skill> Ground::deduce(Skill highest, WorkBudget& budget) {
  if (highest == Skill::following) {
    return std::nullopt;
  }
  budget.spend(with_a_draft_.size());
  std::vector<deduction::PitClue> clues(with_a_draft_.size());
  for (std::size_t i = 0; const Index at : with_a_draft_) {
    deduction::PitClue& clue = clues[i++];
    for (const Move direction : layout_->maze.exits(at)) {
      if (const Index next = layout_->maze.beyond(at, direction); known_[next] < Known::followed) {
        clue.pits += layout_->contents[next].pit ? 1 : 0;
        clue.ways.push_back(next);
      }
    }
  }
  deduction::PitSolver solver{clues};
  const auto frees_any = [&] {
    bool any = false;
    for (const Index at : solver.places_where(deduction::Pit::ruled_out)) {
      any = set_free(at, Known::deduced) || any;
    }
    return any;
  };
  if (frees_any()) {
    return Skill::counting;
  }
  if (highest == Skill::linking) {
    solver.link(budget);
    return frees_any() ? std::optional{Skill::linking} : std::nullopt;
  }
  return std::nullopt;
}

std::vector<Index> Ground::pit_free(WorkBudget& budget) {
  budget.spend(free_.size());
  std::erase_if(free_, [&](Index at) { return contains(at); });
  return free_;
}

bool Ground::set_free(Index at, Known how) {
  const bool is_news = !is_pit_free(at);
  if (is_news) {
    free_.push_back(at);
  }
  known_[at] = std::max(known_[at], how);
  return is_news;
}

}  // namespace dungeon::maze
