#include "saving/facts.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include <fmt/format.h>

#include "adventure/observation.hpp"
#include "dungeon/model/maze/puzzle.hpp"

namespace dungeon {
namespace {

static_assert(Status{0} == Status::playing && Status{1} == Status::won &&
              Status{2} == Status::lost);
static_assert(Smell{0} == Smell::none && Smell{1} == Smell::faint && Smell{2} == Smell::strong);

using adventure::ItemId;

/// Adds a list: its length, and then each item that `for_each` visits.
template <class ForEach>
void add_items(CheckValue& check, const adventure::State& game, int depth, ForEach for_each);

void add_items_at(CheckValue& check, const adventure::State& game, int depth,
                  adventure::ItemLocations::Contents items) {
  add_items(check, game, depth, [&](auto visit) {
    for (const ItemId item : items) {
      visit(item);
    }
  });
}

void add_item(CheckValue& check, const adventure::State& game, int depth, ItemId id) {
  const adventure::ItemDefinition& item = game.definition().items[id];
  const auto is_set = [&](std::optional<adventure::VariableId> state) {
    return state && game.value(*state) != 0;
  };
  check.add(item.name);
  check.add(item.stages.empty() ? std::string_view{} : item.stages[game.items().stage(id)]);
  const auto contents = depth > 0 && game.shows_contents(id)
                            ? game.items().at(adventure::inside(id))
                            : adventure::ItemLocations::Contents{};
  // A world of format version 1 has none of these, so its check values stay as they were.
  if (item.open || item.on || is_set(item.worn) || contents.begin() != contents.end()) {
    check.add_number(is_set(item.open));
    check.add_number(is_set(item.on));
    check.add_number(is_set(item.worn));
    add_items_at(check, game, depth - 1, contents);
  }
}

template <class ForEach>
std::size_t count_of(ForEach for_each) {
  std::size_t count = 0;
  for_each([&](ItemId /*item*/) { ++count; });
  return count;
}

template <class ForEach>
void add_items(CheckValue& check, const adventure::State& game, int depth, ForEach for_each) {
  check.add_number(count_of(for_each));
  for_each([&](ItemId item) { add_item(check, game, depth, item); });
}

void add_deal(CheckValue& check, const Deal& deal) {
  const DungeonSettings& settings = deal.settings;
  check.add(fmt::format("{} {} {} {} {} {}", settings.rows, settings.columns, settings.wrapped,
                        settings.interconnectivity, settings.percent, settings.monsters));
  check.add_number(deal.seed);
  // A later rule counts only when it is on, so that older saves keep their values.
  if (!deal.has_seed) {
    check.add("no seed");
  }
  if (!deal.drawing.empty()) {
    check.add(deal.drawing);
  }
  if (settings.pits > 0) {
    check.add(fmt::format("pits {}", settings.pits));
  }
  if (settings.daylight) {
    check.add("daylight");
  }
  if (const auto& puzzle = deal.puzzle) {
    check.add(fmt::format("puzzle {} {} {}", level_name(puzzle->level), puzzle->number,
                          puzzle->date ? iso_date(*puzzle->date) : ""));
    if (puzzle->kind != PuzzleKind::treasure) {
      check.add(kind_name(puzzle->kind));
    }
  }
}

}  // namespace

CheckValue facts_of(const Origin& origin) {
  CheckValue check;
  if (const auto* deal = std::get_if<Deal>(&origin)) {
    add_deal(check, *deal);
  } else {
    check.add(std::get<World>(origin).text());
  }
  return check;
}

void add_facts(CheckValue& check, Status status) { check.add_number(static_cast<int>(status)); }

[[gnu::flatten]] void add_facts(CheckValue& check, const Sight& sight) {
  const Exits exits = sight.exits;
  const Hoard here = sight.here.treasure();
  const Hoard held = sight.player.treasure();
  check.add_numbers(sight.here.row(), sight.here.column(), exits.has(Move::north),
                    exits.has(Move::south), exits.has(Move::east), exits.has(Move::west),
                    static_cast<int>(sight.smell), sight.here.arrows(), here.sapphires,
                    here.diamonds, here.rubies, sight.player.arrows(), held.sapphires,
                    held.diamonds, held.rubies);
  if (sight.here.draft() > 0) {
    check.add_number(sight.here.draft());
  }
}

void add_observation(CheckValue& check, const adventure::Game& played) {
  const adventure::State& game = played.engine();
  constexpr int depth = adventure::deepest_contents_shown;
  const adventure::Definition& world = game.definition();
  const adventure::RoomDefinition& room = world.rooms[game.room()];
  const auto is_in_sight = [&](adventure::ExitId exit) { return is_exit_in_sight(game, exit); };
  check.add(room.name);
  check.add_number(std::ranges::count_if(room.exits, is_in_sight));
  for (const adventure::ExitId exit : room.exits) {
    if (is_in_sight(exit)) {
      check.add(world.exits[exit].name);
      check.add_number(game.is_open(exit));
    }
  }
  add_items(check, game, depth, [&](auto visit) { for_each_seen_here(game, false, visit); });
  add_items_at(check, game, depth, game.items().at(adventure::in_inventory));
  const auto scenery = [&](auto visit) { for_each_seen_here(game, true, visit); };
  const std::string_view ending =
      game.ending() ? std::string_view{world.endings[*game.ending()].name} : "";
  if (!is_lit(game) || !world.awards.empty() || !ending.empty() || count_of(scenery) > 0) {
    add_items(check, game, depth, scenery);
    check.add_number(!is_lit(game));
    check.add_number(world.awards.empty() ? 0 : game.value(*world.score));
    check.add(ending);
  }
}

}  // namespace dungeon
