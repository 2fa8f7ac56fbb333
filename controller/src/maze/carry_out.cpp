#include <array>
#include <utility>

#include "dungeon/controller/maze/commands.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

using dungeon_reply::Acted;
using dungeon_reply::AskedBeforeLeaving;
using dungeon_reply::Refused;

/// The marks go round in the order of their enum.
constexpr Mark mark_after(Mark mark) {
  return std::array{Mark::pit, Mark::otyugh, Mark::safe, Mark::none}[static_cast<unsigned>(mark)];
}

Refused refused_by(const Error& error, std::optional<Place> place = {}) {
  return {error.refusal().value(), place};
}

Reply acted(DungeonSession::Outcome outcome, bool is_walk) {
  if (!outcome.accepted) {
    return Refused{std::get<dungeon_event::Refused>(outcome.events.front()).reason};
  }
  return Acted{std::move(outcome.events), is_walk};
}

Reply walked(Expected<std::vector<DungeonEvent>> events, std::optional<Place> destination = {}) {
  if (!events) {
    return refused_by(events.error(), destination);
  }
  return Acted{*std::move(events), true};
}

bool explores_unasked(const DungeonSession& session) { return session.is_hunt(); }

/// Takes back the last command that the board would not at once do again by exploring.
Reply undo_past_exploring(DungeonSession& hunt) {
  for (DungeonSession earlier = hunt; earlier.undo();) {
    DungeonSession explored = earlier;
    explored.explore_as_well();
    if (explored.status() != hunt.status() || explored.explored() != hunt.explored()) {
      hunt = std::move(explored);
      return dungeon_reply::Undone{};
    }
  }
  return Refused{Refusal::nothing_to_undo};
}

}  // namespace

Reply carry_out(DungeonSession& session, const Command& command, Confirmed confirmed) {
  using namespace dungeon_command;
  using namespace dungeon_reply;
  const auto must_ask = [&](const auto& way) {
    return confirmed == Confirmed::no && session.leaves_treasure_behind(way);
  };
  const auto set_mark = [&](SetMark wanted) {
    const Expected<Mark> before = session.mark(wanted.place, wanted.mark);
    return before ? Reply{Marked{wanted.place, wanted.mark}}
                  : refused_by(before.error(), wanted.place);
  };
  const Overloaded handle{
      [&](const DungeonAction& action) {
        return must_ask(action) ? AskedBeforeLeaving{} : acted(session.apply(action), false);
      },
      [&](PickUpAll) {
        auto events = session.pick_up_all();
        return events ? Reply{Acted{*std::move(events)}} : refused_by(events.error());
      },
      [&](Explore) { return walked(session.explore()); },
      [&](Travel to) {
        return must_ask(to.place) ? AskedBeforeLeaving{}
                                  : walked(session.travel(to.place), to.place);
      },
      [&](Approach to) {
        auto arrival = session.approach(to.place);
        return arrival ? Reply{Acted{std::move(arrival->events), true, arrival->facing}}
                       : refused_by(arrival.error(), to.place);
      },
      [&](const AimedShot& aim) { return walked(session.shoot_from(aim), aim.from); },
      set_mark,
      [&](CycleMark at) { return set_mark({at.place, mark_after(session.mark_at(at.place))}); },
      [&](Hint) {
        std::optional<DungeonHint> hint = session.hint();
        return hint ? Reply{Hinted{*std::move(hint)}} : Refused{Refusal::game_over};
      },
      [&](FollowHint) -> Reply {
        // To ask again for the hint on show is free.
        const std::optional<DungeonHint> hint = session.hint();
        if (!hint) {
          return Refused{Refusal::game_over};
        }
        return must_ask(hint->action) ? AskedBeforeLeaving{} : acted(session.follow(*hint), true);
      },
      [&](ShowMap) -> Reply {
        session.reveal_map();
        return MapShown{};
      },
      [&](Undo) { return session.undo() ? Reply{Undone{}} : Refused{Refusal::nothing_to_undo}; },
      [&](Restart) -> Reply {
        session = session.same_game();
        return Restarted{};
      },
  };
  return std::visit(handle, command);
}

Reply carry_out_on_board(DungeonSession& session, const Command& command, Confirmed confirmed) {
  // A map that came unasked has been seen as well, which matters only if the player goes on.
  if (shows_whole_map(session)) {
    session.reveal_map();
  }
  if (!explores_unasked(session)) {
    return carry_out(session, command, confirmed);
  }
  if (std::holds_alternative<dungeon_command::Undo>(command)) {
    return undo_past_exploring(session);
  }
  Reply reply = carry_out(session, command, confirmed);
  const auto more = is_accepted(reply) ? session.explore_as_well() : std::vector<DungeonEvent>{};
  if (auto* acted = std::get_if<Acted>(&reply)) {
    acted->events.insert(acted->events.end(), more.begin(), more.end());
  }
  return reply;
}

bool shows_whole_map(const DungeonSession& session) {
  return session.status() != Status::playing &&
         (session.goal().is_reached() || session.is_map_revealed());
}

void open_board(DungeonSession& session) {
  if (explores_unasked(session)) {
    session.explore_as_well();
  }
}

}  // namespace dungeon::maze
