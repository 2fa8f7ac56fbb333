#include "maze/judging/careful_player.hpp"

#include <algorithm>

#include "maze/smell.hpp"

namespace dungeon::maze {

CarefulPlayer::CarefulPlayer(const Layout& layout, Skill skill, WorkBudget& budget)
    : layout_{&layout}, skill_{skill}, ground_{layout}, killed_(layout.contents.size()) {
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
    bits[killed_.size() + at] = at == layout_->end ? end_is_clear_ : ground_.contains(at);
  }
  return bits;
}

bool CarefulPlayer::otyugh_lives_at(Index at) const {
  return layout_->contents[at].otyugh_health > 0 && !killed_[at];
}

std::optional<Index> CarefulPlayer::otyugh_hit_through(Doorway doorway) const {
  const std::optional<Index> cave = layout_->maze.arrow_lands(doorway.from, doorway.direction, 1);
  return cave && otyugh_lives_at(*cave) ? cave : std::nullopt;
}

/// The end is kept for last, since entering it would end the game.
void CarefulPlayer::take(Index at) {
  if (at == layout_->end) {
    end_is_clear_ = true;
  } else {
    ground_.enter(at);
  }
}

/// Whether there were any. It lists the ways into the other places as doorways.
bool CarefulPlayer::take_safe_places(WorkBudget& budget) {
  bool any = false;
  doorways_.clear();
  for (const Index at : ground_.pit_free(budget)) {
    if (at == layout_->end && end_is_clear_) {
      continue;
    }
    for (const Move direction : layout_->maze.exits(at)) {
      const Index from = layout_->maze.beyond(at, direction);
      if (!ground_.contains(from)) {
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
    going = take_safe_places(budget) || ground_.deduce(skill_, budget).has_value();
  }
}

}  // namespace dungeon::maze
