#include "dungeon/model/maze/puzzle.hpp"
#include "json/answer_json.hpp"
#include "maze/maze_words.hpp"
#include "overloaded.hpp"

namespace dungeon {
namespace {

JsonText treasure_json(const Hoard& hoard) {
  JsonText kinds(JsonText::Fields{});
  for (const Treasure kind : all_treasures) {
    kinds.emplace_if(hoard[kind] > 0, maze::plural_of(kind), hoard[kind]);
  }
  return kinds;
}

JsonText loot_json(const Loot& loot) {
  return {{"arrows", loot.arrows()}, {"treasure", treasure_json(loot.treasure())}};
}

JsonText maze_event_json(const maze::Event& happened) {
  using namespace maze::event;
  using maze::name_of;
  return std::visit(
      Overloaded{
          [](Moved e) { return typed_json("moved", {{"direction", name_of(e.direction)}}); },
          [](const Escaped&) { return typed_json("escaped"); },
          [](const Eaten&) { return typed_json("lost"); },
          [](const Fell&) { return typed_json("lost", {{"cause", "pit"}}); },
          [](const TooFewArrows&) { return typed_json("lost", {{"cause", "miss"}}); },
          [](const Won&) { return typed_json("won"); },
          [](const Shot& e) {
            return typed_json("shot", {{"direction", name_of(e.shot.direction)},
                                       {"distance", e.shot.distance},
                                       {"outcome", name_of(e.outcome)}});
          },
          [](TookArrows e) { return typed_json("took_arrows", {{"arrows", e.count}}); },
          [](const TookTreasure& e) {
            return typed_json("took_treasure", {{"treasure", treasure_json(e.treasure)}});
          },
          [](Refused e) { return typed_json("refused", {{"reason", name_of(e.reason)}}); },
      },
      happened);
}

void add_hunt(const DungeonMap& map, JsonText& seen) {
  std::vector<maze::Phrases> passages(static_cast<std::size_t>(map.rows));
  std::vector<JsonText> visited;
  std::vector<JsonText> guarded;
  std::vector<Place> slain;
  for (const MapPlace& known : map.places) {
    passages[static_cast<std::size_t>(known.place.row)].push_back(maze::letters_of(known.exits));
    if (known.visited) {
      visited.emplace_back(known.place)
          .emplace("draft", known.draft)
          .emplace("smell", maze::name_of(known.smell));
    }
    if (known.guarded) {
      guarded.emplace_back(known.place).emplace("side", maze::name_of(*known.guarded));
    }
    if (known.slain) {
      slain.push_back(known.place);
    }
  }
  seen.emplace("otyughs_left", map.otyughs_left).emplace("passages", passages);
  seen.emplace("visited", visited).emplace("guarded", guarded).emplace("slain", slain);
}

JsonText observation_json(const DungeonSession& session) {
  const Sight sight = session.observe();
  const Deal& deal = session.origin();
  const std::optional<Move> way_out = sight.here.daylight();
  JsonText seen{{"row", sight.here.row()},
                {"column", sight.here.column()},
                {"kind", maze::name_of(sight.here.kind())},
                {"exits", maze::letters_of(sight.exits)},
                {"smell", maze::name_of(sight.smell)},
                {"here", loot_json(sight.here)},
                {"player", loot_json(sight.player)}};
  seen.emplace_if(deal.settings.pits > 0, "draft", sight.here.draft());
  seen.emplace_if(deal.settings.daylight, "daylight",
                  way_out ? maze::letter_of(*way_out) : JsonText());
  if (deal.puzzle) {
    switch (deal.puzzle->kind) {
      case PuzzleKind::treasure: seen.emplace("treasures_left", session.treasures_left()); break;
      case PuzzleKind::hunt: add_hunt(session.explored(), seen); break;
    }
  }
  return seen;
}

/// A seed, or a puzzle's number, would tell a bot the whole dungeon.
JsonText settings_json(const Deal& deal) {
  const DungeonSettings& settings = deal.settings;
  const PuzzleKind kind = deal.puzzle ? deal.puzzle->kind : PuzzleKind::treasure;
  JsonText json{{"rows", settings.rows},
                {"columns", settings.columns},
                {"wrapped", settings.wrapped},
                {"interconnectivity", settings.interconnectivity},
                {"percent", settings.percent},
                {"monsters", settings.monsters},
                {"pits", settings.pits},
                {"daylight", settings.daylight},
                {"level", deal.puzzle ? level_name(deal.puzzle->level) : JsonText()}};
  return json.emplace_if(kind != PuzzleKind::treasure, "kind", kind_name(kind));
}

}  // namespace

std::string json_line(CommonFields common, const DungeonSession& session,
                      std::span<const DungeonEvent> events,
                      const std::optional<DungeonHint>& hint) {
  if (common.settings) {
    common.settings = settings_json(session.origin());
  }
  if (hint) {
    const maze::ShownHint seen = maze::shown(*hint);
    common.hint.value().emplace("place", seen.place).emplace("clues", seen.clues);
    common.hint->emplace_if(hint->hunt.has_value(), "stage", maze::name_of(hint->stage));
  }
  JsonText line =
      answer_json(common, JsonText::list(events, maze_event_json), observation_json(session));
  line.emplace_if(session.status() == Status::lost, "death", session.death_review());
  if (common.status != Status::playing && session.origin().puzzle) {
    line.emplace("result", session.puzzle_result());
  }
  return line.line();
}

}  // namespace dungeon
