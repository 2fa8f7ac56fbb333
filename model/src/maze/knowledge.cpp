#include "maze/knowledge.hpp"

#include "overloaded.hpp"

namespace dungeon::maze {

Knowledge::Knowledge(const Settings& settings, const Sight& at_start, int treasures_to_fetch)
    : settings_{settings},
      treasures_to_fetch_{treasures_to_fetch},
      loot_on_entry_{at_start.has_loot()},
      seen_{grid()} {
  constexpr std::size_t visits_of_a_short_game = 8;
  visited_.reserve(visits_of_a_short_game);
  learn({}, at_start);
}

[[gnu::flatten]] Knowledge::Change Knowledge::learn(std::span<const Event> events,
                                                    const Sight& after) {
  const std::size_t clues_before = clues_.size();
  const std::size_t visited_before = visited_.size();
  Visited& here = stand_at(after);
  Change change{here.kills_when_smelt, here.smell, 0, false, visited_.size() > visited_before,
                loot_on_entry_};

  const Overloaded note{
      [&](const event::Moved&) { loot_on_entry_ = after.has_loot(); },
      [&](const event::Escaped&) { clues_.emplace_back(clue::Escape{here.location}); },
      [&](const event::Shot& fired) {
        clues_.emplace_back(clue::Arrow{here.location, fired.shot.direction,
                                        static_cast<std::uint8_t>(fired.shot.distance),
                                        fired.outcome});
        change.killed = fired.outcome == ArrowHitOutcome::killed;
      },
      [&](const event::TookTreasure&) { ++treasures_taken_; },
      // The sight tells all that these do.
      [](const event::TookArrows&) {},
      [](const event::Refused&) {},
      // The game is over, so nothing is left to reason about.
      [](const event::Eaten&) {},
      [](const event::Fell&) {},
      [](const event::TooFewArrows&) {},
      [](const event::Won&) {},
  };
  for (const Event& event : events) {
    std::visit(note, event);
  }
  kills_ += change.killed ? 1 : 0;
  here.smell = after.smell;
  here.kills_when_smelt = kills_;
  change.clues_added = static_cast<std::uint8_t>(clues_.size() - clues_before);
  return change;
}

void Knowledge::forget(const Change& change, const Sight& before) {
  clues_.erase(clues_.end() - change.clues_added, clues_.end());
  kills_ -= change.killed ? 1 : 0;
  if (change.first_visit) {
    remove_last_visit();
  } else {
    Visited& here = visited_[seen_.get(position()).visit - 1];
    here.kills_when_smelt = change.kills_when_smelt;
    here.smell = change.smell;
  }
  treasures_taken_ -= before.player.treasure() == sight_.player.treasure() ? 0 : 1;
  loot_on_entry_ = change.loot_on_entry;
  stand_at(before);
}

std::optional<Index> Knowledge::end() const {
  if (!first_daylight_) {
    return std::nullopt;
  }
  const Visited& lit = visited_[*first_daylight_];
  return grid().neighbour(lit.location, *lit.daylight);
}

Visited& Knowledge::stand_at(const Sight& sight) {
  sight_ = sight;
  if (find(position()) == nullptr) {
    add_visit();
  }
  Visited& here = visited_[seen_.get(position()).visit - 1];
  here.arrows = static_cast<std::uint8_t>(sight.here.arrows());
  here.has_treasure = sight.here.has_treasure();
  return here;
}

void Knowledge::add_visit() {
  if (sight_.here.daylight() && !first_daylight_) {
    first_daylight_ = visited_.size();
  }
  visited_.push_back({.location = position(),
                      .exits = sight_.exits,
                      .draft = static_cast<std::uint8_t>(sight_.here.draft()),
                      .daylight = sight_.here.daylight()});
  seen_[position()].visit = static_cast<std::uint32_t>(visited_.size());
  for (const Move direction : sight_.exits) {
    seen_[grid().neighbour(position(), direction)].ways_in.open(opposite(direction));
  }
}

void Knowledge::remove_last_visit() {
  const Visited& last = visited_.back();
  for (const Move direction : last.exits) {
    Exits& ways_in = seen_[grid().neighbour(last.location, direction)].ways_in;
    ways_in = ways_in.without(opposite(direction));
  }
  seen_[last.location].visit = 0;
  visited_.pop_back();
  if (first_daylight_ == visited_.size()) {
    first_daylight_.reset();
  }
}

}  // namespace dungeon::maze
