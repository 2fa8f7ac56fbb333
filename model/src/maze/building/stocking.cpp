#include "maze/building/stocking.hpp"

#include <numeric>

#include <fmt/format.h>

#include "maze/building/chance.hpp"

namespace dungeon::maze {
namespace {

/// Moves `location` to the back, and returns the places before it.
std::span<Index> all_but(Index location, std::span<Index> places) {
  std::swap(*std::ranges::find(places, location), places.back());
  return places.first(places.size() - 1);
}

/// Draws a percentage of the places, rounded up. Nobody can pick up loot in the end cave, so it is
/// among them only if all places are.
std::span<const Index> draw_loot_places(std::span<Index> places, int percent, Index end,
                                        Randomizer& randomizer) {
  const auto count = static_cast<std::size_t>(
      ((std::uint64_t{places.size()} * static_cast<unsigned>(percent)) + 99) / 100);
  if (count < places.size()) {
    shuffle_to_front(all_but(end, places), count, randomizer);
  }
  return places.first(count);
}

/// One draw picks both the kinds, as one of the seven sets, and 1 to 5 of each.
void draw_gems(Contents& cave, Randomizer& randomizer) {
  constexpr std::size_t sets = 7;
  constexpr std::size_t most = 5;
  const std::size_t drawn = draw_below(sets * most * most * most, randomizer);
  std::size_t kinds = (drawn % sets) + 1;
  std::size_t amounts = drawn / sets;
  for (std::uint8_t& gems : cave.gems) {
    gems = static_cast<std::uint8_t>((kinds % 2) * ((amounts % most) + 1));
    kinds /= 2;
    amounts /= most;
  }
}

}  // namespace

std::vector<Contents> stock(const Settings& settings, std::vector<Index> caves, Journey journey,
                            Randomizer& randomizer) {
  std::vector<Contents> contents(static_cast<Index>(settings.rows * settings.columns));
  for (const Index cave : draw_loot_places(caves, settings.percent, journey.end, randomizer)) {
    draw_gems(contents[cave], randomizer);
  }

  const std::span<Index> lairs = all_but(journey.start, all_but(journey.end, caves));
  const auto others = static_cast<std::size_t>(settings.otyughs() - 1);
  shuffle_to_front(lairs, others, randomizer);
  for (const Index cave : lairs.first(others)) {
    contents[cave].otyugh_health = hits_to_kill;
  }
  contents[journey.end].otyugh_health = hits_to_kill;

  std::vector<Index> locations = std::move(caves);
  locations.resize(contents.size());
  std::iota(locations.begin(), locations.end(), Index{0});
  for (const Index at : draw_loot_places(locations, settings.percent, journey.end, randomizer)) {
    contents[at].arrows = static_cast<std::uint8_t>(draw_below(3, randomizer) + 1);
  }
  return contents;
}

void dig_pits(Layout& layout, Randomizer& randomizer) {
  const auto pits = static_cast<std::size_t>(layout.settings.pits);
  if (pits == 0) {
    return;
  }
  std::vector<Index> empty;
  for (Index at = 0; at < layout.contents.size(); ++at) {
    if (at != layout.start && layout.contents[at] == Contents{}) {
      empty.push_back(at);
    }
  }
  if (empty.size() < pits) {
    throw ImpossibleSettings{fmt::format(
        "--pits is {}, but this dungeon has room for {}, since a pit is never at the start, with "
        "an Otyugh or with loot; lower --pits, PERCENT or MONSTERS",
        pits, empty.size())};
  }
  shuffle_to_front(std::span{empty}, pits, randomizer);
  for (const Index at : std::span{empty}.first(pits)) {
    layout.contents[at].pit = true;
  }
}

}  // namespace dungeon::maze
