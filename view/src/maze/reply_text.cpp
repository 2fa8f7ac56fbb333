#include <algorithm>
#include <optional>
#include <utility>

#include "maze/console_text.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"

namespace dungeon::maze {
namespace {

bool is_move(const Event& event) { return std::holds_alternative<event::Moved>(event); }
bool is_pickup(const Event& event) {
  return has_any<event::TookArrows, event::TookTreasure>({&event, 1});
}

// Among pits, hints and marks name places, so the player must know where they stand.
bool tells_position(const Deal& deal, ConsoleStyle style) {
  return style.in_words || deal.settings.pits > 0;
}

std::string position_text(const DungeonSession& session, ConsoleStyle style) {
  const Deal& deal = session.origin();
  return tells_position(deal, style)
             ? "You are at " + view_of(deal).position(session.observe().here.place()) + ".\n"
             : "";
}

std::string walk_text(Events events, const Sight& after) {
  std::string text;
  if (const auto moves = std::ranges::count_if(events, is_move); moves > 0) {
    text = fmt::format("You walk {}\n", how_many(moves, "step"));
  }
  if (const auto pickups = std::ranges::count_if(events, is_pickup); pickups > 0) {
    text +=
        fmt::format("You pick up {}\n{}", how_many(pickups, "find"), inventory_text(after.player));
  }
  // Only the last step can meet anything.
  const auto ending = std::ranges::find_if(
      events, [](const Event& event) { return !is_move(event) && !is_pickup(event); });
  return text + (ending == events.end() ? location_text(after)
                                        : events_text({ending, events.end()}, after));
}

Event loss_to(Hazard hazard) {
  switch (hazard) {
    case Hazard::otyugh: return event::Eaten{};
    case Hazard::pit: return event::Fell{};
    case Hazard::miss: break;
  }
  return event::TooFewArrows{};
}

std::string acted_text(const dungeon_reply::Acted& acted, const DungeonSession& session,
                       ConsoleStyle style) {
  const KindView& kind = view_of(session.origin());
  std::string text = kind.own_account(acted.events, session);
  text = text.empty() ? (acted.is_walk ? walk_text : events_text)(acted.events, session.observe())
                      : text + '\n';
  if (session.status() == Status::playing) {
    return (has_any<event::Moved>(acted.events) ? position_text(session, style) : "") + text +
           (has_any<event::TookTreasure>(acted.events) ? kind.goal_left(session) : "");
  }
  const std::optional<PuzzleResult> result = session.puzzle_result();
  if (session.status() == Status::lost) {
    return style.is_watched || result ? text + explain(*session.death_review()) + '\n' : text;
  }
  return result ? text + result_text(*result) : text;
}

std::string hint_text(const DungeonHint& hint) {
  const std::optional<std::string> command = shown(hint).command;
  return command ? session_text::hint(*command, explain(hint), hint.risky)
                 : explain(hint) + "\nType hint again for more.\n";
}

}  // namespace

std::string reply_text(const Reply& reply, const DungeonSession& session, ConsoleStyle style,
                       std::string&& spare) {
  using namespace dungeon_reply;
  // Nearly every reply is one safe step, which is told by its location alone.
  if (const auto* acted = std::get_if<Acted>(&reply); acted != nullptr && !acted->is_walk &&
                                                      is_move(acted->events.back()) &&
                                                      !tells_position(session.origin(), style)) {
    return location_text(session.observe(), std::move(spare));
  }
  return std::visit(
      Overloaded{
          [&](const Acted& acted) { return acted_text(acted, session, style); },
          [&](const Refused& refused) {
            return sentence::refusal(refused, session.origin()) +
                   (refused.place ? "\n" : refusal_ending(refused.reason, session.observe()));
          },
          [&](const AskedBeforeLeaving&) {
            return leaving_question(session.treasures_left()) +
                   "\nTo leave, make the same move again\n";
          },
          [](const Hinted& given) { return hint_text(given.hint); },
          [&](const Marked& marked) {
            const std::string place = view_of(session.origin()).name(marked.place);
            return marked.mark == Mark::none
                       ? fmt::format("{} has no mark\n", place)
                       : fmt::format("{} is marked: {}\n", place, name_of(marked.mark));
          },
          [&](const Undone&) {
            return std::string{session_text::undone} + look_text(session, style);
          },
          [&](const MapShown&) { return summarize(reply, session) + '\n'; },
          [&](const Restarted&) { return opening_text(session, style); },
      },
      reply);
}

std::string opening_text(const DungeonSession& session, ConsoleStyle style) {
  if (session.status() == Status::playing) {
    return std::string{welcome} + view_of(session.origin()).rules(session, style.is_unaided) +
           look_text(session, style);
  }
  const std::optional<DeathReview> death = session.death_review();
  return acted_text({{death ? loss_to(death->hazard) : event::Won{}}}, session, style);
}

std::string look_text(const DungeonSession& session, ConsoleStyle style) {
  return location_text(session.observe(), position_text(session, style));
}

}  // namespace dungeon::maze
