#include "adventure/analysis/writes.hpp"

#include "overloaded.hpp"

namespace dungeon::adventure::analysis {

Writes writes_of(const State& game, const Effect& effect) {
  const auto by_name = [](NameId name) { return Writes{.name = name, .picks_by_name = true}; };
  const auto moving = [&](ItemId item, ItemLocation to) {
    return Writes{game.index().name_of(item),
                  is_inside(to) ? std::optional{holder_at(to)} : std::nullopt};
  };
  return std::visit(Overloaded{
                        [](const effect::Say&) { return Writes{}; },
                        [&](effect::Remove removal) { return by_name(removal.item); },
                        [&](effect::Give give) { return by_name(give.item); },
                        [&](effect::Lay place) { return by_name(place.item); },
                        [&](effect::Put put) { return moving(put.item, put.to); },
                        [&](effect::Reveal reveal) {
                          const auto& to = game.definition().items[reveal.item].hiding_place;
                          return to ? moving(reveal.item, *to) : Writes{};
                        },
                        [](effect::Set set) { return Writes{.variable = set.variable}; },
                        [&](effect::OpenDoor opening) {
                          return Writes{.variable = game.definition().items[opening.door].open};
                        },
                        [](effect::Add add) { return Writes{.variable = add.variable}; },
                        [](effect::Award award) { return Writes{.variable = award.given}; },
                        [](effect::MovePlayer) { return Writes{.moves_player = true}; },
                        [](effect::End) { return Writes{}; },
                        [](const effect::Announce&) { return Writes{}; },
                    },
                    effect);
}

}  // namespace dungeon::adventure::analysis
