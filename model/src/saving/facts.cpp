#include "saving/facts.hpp"

#include <fmt/format.h>

#include "dungeon/model/maze/puzzle_names.hpp"

namespace dungeon {
namespace {

static_assert(Status{0} == Status::playing && Status{1} == Status::won &&
              Status{2} == Status::lost);
static_assert(Smell{0} == Smell::none && Smell{1} == Smell::faint && Smell{2} == Smell::strong);

inline void add_loot(CheckValue& check, const Loot& loot) {
  check.add_number(loot.arrows());
  for (const Treasure kind : all_treasures) {
    check.add_number(loot.treasure(kind));
  }
}

void add_items(CheckValue& check, const std::vector<Scene::Item>& items) {
  check.add_number(items.size());
  for (const Scene::Item& item : items) {
    check.add(item.name);
    check.add(item.line);
    // A world of format version 1 has none of these, so its check values stay as they were.
    if (item.open || item.on || item.worn || !item.contents.empty()) {
      check.add_number(item.open == true);
      check.add_number(item.on == true);
      check.add_number(item.worn);
      add_items(check, item.contents);
    }
  }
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

void add_facts(CheckValue& check, const Sight& sight) {
  check.add_number(sight.here.row());
  check.add_number(sight.here.column());
  for (const Move direction : all_moves) {
    check.add_number(sight.exits.has(direction));
  }
  check.add_number(static_cast<int>(sight.smell));
  add_loot(check, sight.here);
  add_loot(check, sight.player);
  if (sight.here.draft() > 0) {
    check.add_number(sight.here.draft());
  }
}

void add_facts(CheckValue& check, const Scene& scene) {
  check.add(scene.room);
  check.add_number(scene.exits.size());
  for (const Scene::Exit& exit : scene.exits) {
    check.add(exit.name);
    check.add_number(exit.open);
  }
  add_items(check, scene.items);
  add_items(check, scene.inventory);
  if (!scene.scenery.empty() || scene.dark || scene.score || !scene.ending.empty()) {
    add_items(check, scene.scenery);
    check.add_number(scene.dark);
    check.add_number(scene.score ? scene.score->points : 0);
    check.add(scene.ending);
  }
}

}  // namespace dungeon
