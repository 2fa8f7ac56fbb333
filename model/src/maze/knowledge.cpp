#include "maze/knowledge.hpp"

#include "overloaded.hpp"

namespace dungeon::maze {

Knowledge::Knowledge(const Settings& settings, const Sight& at_start, int treasures_to_fetch,
                     const Maze* given_map)
    : settings_{settings},
      given_map_{given_map},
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
  Change change{here.kills_when_smelt, here.smell,      0, false, visited_.size() > visited_before,
                loot_on_entry_,        end_.has_value()};
  if (after.here.daylight()) {
    end_ = next_door(*after.here.daylight());
  }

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
      [&](const event::Won&) { has_won_ = true; },
      // The sight tells all that these do.
      [](const event::TookArrows&) {},
      [](const event::Refused&) {},
      // The game is over, so nothing is left to reason about.
      [](const event::Eaten&) {},
      [](const event::Fell&) {},
      [](const event::TooFewArrows&) {},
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
    for (const Move direction : sight_.exits) {
      Exits& ways_in = seen_[next_door(direction)].ways_in;
      ways_in = ways_in.without(opposite(direction));
    }
    seen_[position()].visit = 0;
    visited_.pop_back();
  } else {
    Visited& here = visited_[seen_.get(position()).visit - 1];
    here.kills_when_smelt = change.kills_when_smelt;
    here.smell = change.smell;
  }
  treasures_taken_ -= before.player.treasure() == sight_.player.treasure() ? 0 : 1;
  loot_on_entry_ = change.loot_on_entry;
  end_ = change.knew_the_end ? end_ : std::nullopt;
  has_won_ = false;
  stand_at(before);
}

Visited& Knowledge::stand_at(const Sight& sight) {
  sight_ = sight;
  if (find(position()) == nullptr) {
    visited_.push_back({.location = position(),
                        .exits = sight.exits,
                        .draft = static_cast<std::uint8_t>(sight.here.draft()),
                        .daylight = sight.here.daylight()});
    seen_[position()].visit = static_cast<std::uint32_t>(visited_.size());
    for (const Move direction : sight.exits) {
      seen_[next_door(direction)].ways_in.open(opposite(direction));
    }
  }
  Visited& here = visited_[seen_.get(position()).visit - 1];
  here.arrows = static_cast<std::uint8_t>(sight.here.arrows());
  here.has_treasure = sight.here.has_treasure();
  return here;
}

}  // namespace dungeon::maze
