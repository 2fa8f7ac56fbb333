#include "maze/judging/careful_player.hpp"

#include <algorithm>

#include "maze/deduction/pit_solver.hpp"
#include "maze/reach.hpp"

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
  }
  return highest == Skill::linking && frees_any() ? std::optional{Skill::linking} : std::nullopt;
}

bool Ground::set_free(Index at, Known how) {
  const bool is_news = !is_pit_free(at);
  if (is_news) {
    free_.push_back(at);
  }
  known_[at] = std::max(known_[at], how);
  return is_news;
}

CarefulPlayer::CarefulPlayer(const Layout& layout, Skill skill, WorkBudget& budget)
    : Ground{layout}, skill_{skill}, killed_(layout.contents.size()) {
  explore(budget);
}

void CarefulPlayer::clear(Doorway doorway, WorkBudget& budget) {
  arrows_shot_ += arrows_to_clear(doorway);
  if (const std::optional<Index> cave = otyugh_hit_through(doorway)) {
    killed_[*cave] = true;
  }
  take(layout_->maze.beyond(doorway.from, doorway.direction));
  explore(budget);
}

int CarefulPlayer::arrows_to_clear(Doorway doorway) const {
  const std::optional<Index> cave = otyugh_hit_through(doorway);
  return cave ? layout_->contents[*cave].otyugh_health : 1;
}

bool CarefulPlayer::smells_strong(Index at) const {
  const auto lives_at = [&](Index other) { return other != at && otyugh_lives_at(other); };
  return smell_at(layout_->maze, at, lives_at) == Smell::strong;
}

std::vector<bool> CarefulPlayer::progress() const {
  std::vector<bool> bits = killed_;
  bits.resize(2 * killed_.size());
  for (Index at = 0; at < killed_.size(); ++at) {
    bits[killed_.size() + at] = at == layout_->end ? end_is_clear_ : contains(at);
  }
  return bits;
}

std::optional<Index> CarefulPlayer::otyugh_hit_through(Doorway doorway) const {
  const auto landing = landing_of(layout_->maze, doorway.from, doorway.direction, 1);
  return landing && otyugh_lives_at(landing->cave) ? std::optional{landing->cave} : std::nullopt;
}

/// The end is kept for last, since entering it would end the game.
void CarefulPlayer::take(Index at) {
  if (at == layout_->end) {
    end_is_clear_ = true;
  } else {
    enter(at);
  }
}

/// Whether there were any. It lists the ways into the other places as doorways.
bool CarefulPlayer::take_safe_places(WorkBudget& budget) {
  bool any = false;
  doorways_.clear();
  budget.spend(free_.size());
  std::erase_if(free_, [&](Index at) { return contains(at); });
  for (const Index at : std::vector{free_}) {
    const bool is_done = at == layout_->end && end_is_clear_;
    for (const Move direction : is_done ? Exits{} : layout_->maze.exits(at)) {
      const Index from = layout_->maze.beyond(at, direction);
      if (!contains(from)) {
        continue;
      }
      if (!smells_strong(from)) {
        take(at);
        any = true;
        break;
      }
      doorways_.push_back({from, opposite(direction)});
    }
  }
  return any;
}

void CarefulPlayer::explore(WorkBudget& budget) {
  // Deducing comes last only because it is dear: any order ends on the same ground.
  bool going = true;
  while (going && !budget.exhausted()) {
    going = take_safe_places(budget) || deduce(skill_, budget).has_value();
  }
}

}  // namespace dungeon::maze
