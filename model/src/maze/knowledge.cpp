#include "maze/knowledge.hpp"

#include "overloaded.hpp"

namespace dungeon::maze {

Knowledge::Knowledge(const Settings& settings, const Sight& at_start, int treasures_to_fetch)
    : settings_{settings},
      treasures_to_fetch_{treasures_to_fetch},
      loot_on_entry_{at_start.has_loot()} {
  learn({}, at_start);
}

[[gnu::flatten]] Knowledge::Change Knowledge::learn(std::span<const Event> events,
                                                    const Sight& after) {
  const std::size_t clues_before = clues_.size();
  const std::size_t visited_before = visited_.size();
  Visited& here = stand_at(after);
  Change change{here.kills_when_smelt, here.smell, 0, visited_.size() > visited_before,
                loot_on_entry_};

  const Overloaded note{
      [&](const event::Moved&) { loot_on_entry_ = after.has_loot(); },
      [&](const event::Escaped&) { clues_.emplace_back(clue::Escape{here.location}); },
      [&](const event::Shot& fired) {
        clues_.emplace_back(clue::Arrow{here.location, fired.shot.direction,
                                        static_cast<std::uint8_t>(fired.shot.distance),
                                        fired.outcome});
        kills_ += fired.outcome == ArrowHitOutcome::killed ? 1 : 0;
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
  here.smell = after.smell;
  here.kills_when_smelt = kills_;
  change.clues_added = static_cast<std::uint8_t>(clues_.size() - clues_before);
  return change;
}

void Knowledge::forget(const Change& change, const Sight& before) {
  for (int i = 0; i < change.clues_added; ++i) {
    const auto* shot = std::get_if<clue::Arrow>(&clues_.back());
    kills_ -= shot != nullptr && shot->outcome == ArrowHitOutcome::killed ? 1 : 0;
    clues_.pop_back();
  }
  if (change.first_visit) {
    visit_numbers_.erase(position());
    visited_.pop_back();
    if (first_daylight_ == visited_.size()) {
      first_daylight_.reset();
    }
  } else {
    Visited& here = visited_[visit_numbers_.at(position())];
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

const Visited* Knowledge::find(Index location) const {
  const auto found = visit_numbers_.find(location);
  return found == visit_numbers_.end() ? nullptr : &visited_[found->second];
}

Visited& Knowledge::stand_at(const Sight& sight) {
  sight_ = sight;
  const auto [entry, is_new] =
      visit_numbers_.try_emplace(position(), static_cast<std::uint32_t>(visited_.size()));
  Visited& here = is_new ? visited_.emplace_back() : visited_[entry->second];
  here.location = entry->first;
  here.exits = sight.exits;
  here.arrows = static_cast<std::uint8_t>(sight.here.arrows());
  here.has_treasure = sight.here.has_treasure();
  here.draft = static_cast<std::uint8_t>(sight.here.draft());
  here.daylight = sight.here.daylight();
  if (here.daylight && !first_daylight_) {
    first_daylight_ = entry->second;
  }
  return here;
}

}  // namespace dungeon::maze
