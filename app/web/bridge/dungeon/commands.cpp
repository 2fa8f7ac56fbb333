#include "commands.hpp"

#include <map>
#include <string>
#include <variant>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/view/names.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

template <class Kind>
maze::Command read_plain(const Json& /*command*/) {
  return Kind{};
}

template <class Kind>
maze::Command read_at_place(const Json& command) {
  return Kind{place_from(command.at("place"))};
}

maze::Command read_action(const Json& command) { return action_from(command.at("action")); }

maze::Command read_aimed_shot(const Json& command) {
  return AimedShot{place_from(command.at("place")), shot_from(command)};
}

maze::Command read_mark(const Json& command) {
  return dungeon_command::SetMark{place_from(command.at("place")), mark_from(command.at("mark"))};
}

maze::Command command_from(const Json& command) {
  using namespace dungeon_command;
  static const std::map<std::string, maze::Command (*)(const Json&)> readers{
      {"act", read_action},
      {"cycleMark", read_at_place<CycleMark>},
      {"explore", read_plain<Explore>},
      {"face", read_at_place<Approach>},
      {"followHint", read_plain<FollowHint>},
      {"hint", read_plain<Hint>},
      {"mark", read_mark},
      {"pickUp", read_plain<PickUpAll>},
      {"restart", read_plain<Restart>},
      {"shootFrom", read_aimed_shot},
      {"showMap", read_plain<ShowMap>},
      {"travel", read_at_place<Travel>},
      {"undo", read_plain<Undo>},
  };
  return readers.at(command.at("kind").get<std::string>())(command);
}

/// Adds what the page draws from a reply, besides its words.
struct ReplyFields {
  Json& outcome;
  const DungeonSession& session;

  void operator()(const dungeon_reply::Acted& acted) const {
    for (const DungeonEvent& event : acted.events) {
      if (const auto* moved = std::get_if<dungeon_event::Moved>(&event)) {
        outcome["steps"].push_back(maze::name_of(moved->direction));
      }
    }
    if (acted.facing) {
      outcome["facing"] = maze::name_of(*acted.facing);
    }
  }
  void operator()(dungeon_reply::AskedBeforeLeaving /*reply*/) const {
    outcome["isQuestion"] = true;
  }
  void operator()(const dungeon_reply::Hinted& given) const {
    outcome["hint"] = hint_json(given.hint, session);
  }
  void operator()(dungeon_reply::Marked marked) const {
    outcome["mark"] = maze::name_of(marked.mark);
  }
  void operator()(dungeon_reply::Refused /*reply*/) const {}
  void operator()(dungeon_reply::MapShown /*reply*/) const {}
  void operator()(dungeon_reply::Undone /*reply*/) const {}
  void operator()(dungeon_reply::Restarted /*reply*/) const {}
};

}  // namespace

Json outcome_of(const Json& command, DungeonSession& session) {
  const auto confirmed = command.contains("confirmed") ? maze::Confirmed::yes : maze::Confirmed::no;
  const maze::Reply reply = maze::carry_out_on_board(session, command_from(command), confirmed);
  Json outcome{{"accepted", maze::is_accepted(reply)}, {"text", maze::summarize(reply, session)}};
  std::visit(ReplyFields{outcome, session}, reply);
  return outcome;
}

}  // namespace dungeon::web
