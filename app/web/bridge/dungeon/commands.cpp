#include "dungeon/controller/maze/commands.hpp"

#include <algorithm>
#include <array>

#include "dungeon/view/names.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

template <class Enum, std::size_t count>
Enum named_in(const std::array<Enum, count>& values, const Json& json) {
  const auto name = json.get<std::string>();
  const auto found =
      std::ranges::find(values, name, [](Enum value) { return maze::name_of(value); });
  if (found == values.end()) {
    throw Error{"the page sent an unknown name: " + name};
  }
  return *found;
}

maze::Command command_from(const Json& json) {
  using namespace dungeon_action;
  using namespace dungeon_command;
  using ByKind = std::map<std::string_view, maze::Command>;
  const auto kind = json.at("kind").get<std::string>();
  const auto way = [&] { return named_in(all_moves, json.at("direction")); };
  const auto shot = [&] { return Shoot{way(), json.at("distance").get<int>()}; };
  if (kind == "act") {
    return command_from(json.at("action"));
  }
  if (kind == "walk" || kind == "shoot") {
    return kind == "walk" ? DungeonAction{Walk{way()}} : shot();
  }
  if (!json.contains("place")) {
    return ByKind{
        {"explore", Explore{}},       {"followHint", FollowHint{}},     {"hint", Hint{}},
        {"pickArrows", PickArrows{}}, {"pickTreasure", PickTreasure{}}, {"pickUp", PickUpAll{}},
        {"restart", Restart{}},       {"showMap", ShowMap{}},           {"undo", Undo{}}}
        .at(kind);
  }
  const Place place{json["place"].at("row").get<int>(), json["place"].at("column").get<int>()};
  if (kind == "shootFrom") {
    return AimedShot{place, shot()};
  }
  if (kind == "mark") {
    constexpr std::array marks{Mark::none, Mark::pit, Mark::otyugh, Mark::safe};
    return SetMark{place, named_in(marks, json.at("mark"))};
  }
  return ByKind{
      {"cycleMark", CycleMark{place}}, {"face", Approach{place}}, {"travel", Travel{place}}}
      .at(kind);
}

}  // namespace

Json outcome_of(const Json& command, DungeonSession& session) {
  const auto confirmed = command.contains("confirmed") ? maze::Confirmed::yes : maze::Confirmed::no;
  const maze::Reply reply = maze::carry_out_on_board(session, command_from(command), confirmed);
  Json outcome{{"accepted", maze::is_accepted(reply)}, {"text", maze::summarize(reply, session)}};
  // What the page draws from a reply, besides its words.
  if (const auto* acted = std::get_if<dungeon_reply::Acted>(&reply)) {
    for (const DungeonEvent& event : acted->events) {
      if (const auto* moved = std::get_if<dungeon_event::Moved>(&event)) {
        outcome["steps"].push_back(maze::name_of(moved->direction));
      }
    }
    if (acted->facing) {
      outcome["facing"] = maze::name_of(*acted->facing);
    }
  } else if (const auto* given = std::get_if<dungeon_reply::Hinted>(&reply)) {
    outcome["hint"] = hint_json(given->hint, session);
  } else if (const auto* marked = std::get_if<dungeon_reply::Marked>(&reply)) {
    outcome["mark"] = maze::name_of(marked->mark);
  } else if (std::holds_alternative<dungeon_reply::AskedBeforeLeaving>(reply)) {
    outcome["isQuestion"] = true;
  }
  return outcome;
}

}  // namespace dungeon::web
