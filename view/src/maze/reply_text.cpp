#include "maze/reply_text.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "maze/console_text.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "maze/maze_words.hpp"
#include "maze/sentences.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"
#include "text/printable.hpp"

namespace dungeon::maze {
namespace {

bool is_move(const Event& event) { return std::holds_alternative<event::Moved>(event); }
bool is_treasure(const Event& event) { return std::holds_alternative<event::TookTreasure>(event); }
bool is_pickup(const Event& event) {
  return is_treasure(event) || std::holds_alternative<event::TookArrows>(event);
}

// Among pits, hints and marks name places, so the player must know where they stand.
bool tells_position(const Deal& deal, ConsoleStyle style) {
  return style.in_words || deal.settings.pits > 0;
}

std::string position_text(const Sight& sight, const Deal& deal) {
  if (deal.is_hunt()) {
    return fmt::format("You are at {}.\n", square_name(sight.here.place()));
  }
  return fmt::format("You are at row {}, column {}.\n", sight.here.row(), sight.here.column());
}

std::string treasure_left_text(int treasures_left) {
  return treasures_left == 0 ? "You have all the treasure\n"
                             : fmt::format("Treasure still lies in {}\n",
                                           text::counted(treasures_left, "place", "places"));
}

std::string walk_text(std::span<const Event> events, const Sight& after) {
  std::string text;
  if (const auto moves = std::ranges::count_if(events, is_move); moves > 0) {
    text = fmt::format("You walk {}\n", text::counted(moves, "step", "steps"));
  }
  if (const auto pickups = std::ranges::count_if(events, is_pickup); pickups > 0) {
    text += fmt::format("You pick up {}\n{}", text::counted(pickups, "find", "finds"),
                        inventory_text(after.player));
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

/// What follows the fixed line of a death or a win.
std::string verdict_text(const DungeonSession& session, ConsoleStyle style) {
  const std::optional<PuzzleResult> result = session.puzzle_result();
  if (session.status() == Status::lost) {
    return style.is_watched || result ? explain(session.death_review().value()) + '\n' : "";
  }
  return result ? result_text(*result) : "";
}

std::string acted_text(const dungeon_reply::Acted& acted, const DungeonSession& session,
                       ConsoleStyle style) {
  const Sight after = session.observe();
  const Deal& deal = session.origin();
  std::string text = deal.is_hunt() && has_a_shot(acted.events)
                         ? last_shot_text(session) + '\n'
                         : (acted.is_walk ? walk_text : events_text)(acted.events, after);
  if (session.status() != Status::playing) {
    text += verdict_text(session, style);
    return text;
  }
  if (deal.puzzle && std::ranges::any_of(acted.events, is_treasure)) {
    text += treasure_left_text(session.treasures_left());
  }
  if (tells_position(deal, style) && std::ranges::any_of(acted.events, is_move)) {
    text.insert(0, position_text(after, deal));
  }
  return text;
}

std::string hint_text(const DungeonHint& hint) {
  const std::optional<std::string> command = shown(hint).command;
  return command ? session_text::hint(*command, explain(hint), hint.risky)
                 : explain(hint) + "\nType hint again for more.\n";
}

}  // namespace

void word_reply(const Reply& reply, const DungeonSession& session, ConsoleStyle style,
                std::string& text) {
  // Nearly every reply is one safe step, which is told by its location alone.
  const auto* acted = std::get_if<dungeon_reply::Acted>(&reply);
  if (acted != nullptr && !acted->is_walk && is_move(acted->events.back()) &&
      !tells_position(session.origin(), style)) {
    text.clear();
    add_location(session.observe(), text);
  } else {
    text = reply_text(reply, session, style);
  }
}

std::string reply_text(const Reply& reply, const DungeonSession& session, ConsoleStyle style) {
  using namespace dungeon_reply;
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
            const std::string place = sentence::name_of_place(marked.place, session.origin());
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
    return std::string{welcome} + added_rules(session, style) + look_text(session, style);
  }
  const std::optional<DeathReview> death = session.death_review();
  if (session.is_hunt() && !death) {
    return last_shot_text(session) + '\n' + verdict_text(session, style);
  }
  return acted_text({{death ? loss_to(death->hazard) : event::Won{}}}, session, style);
}

std::string look_text(const DungeonSession& session, ConsoleStyle style) {
  const Sight sight = session.observe();
  return (tells_position(session.origin(), style) ? position_text(sight, session.origin()) : "") +
         location_text(sight);
}

std::string inventory_text(const DungeonSession& session) {
  return inventory_text(session.observe().player) +
         (session.origin().puzzle && !session.is_hunt()
              ? treasure_left_text(session.treasures_left())
              : "");
}

std::string added_rules(const DungeonSession& session, ConsoleStyle style) {
  const DungeonSettings& settings = session.origin().settings;
  if (session.is_hunt()) {
    return std::string{hunt_rules()} +
           fmt::format("Otyughs alive: {}.\n", session.explored().otyughs_left);
  }
  std::string rules;
  if (settings.pits > 0) {
    rules +=
        "Pits are deadly. A draft counts the pits one passage away, and where none is\n"
        "told of there are none.";
    rules += style.is_unaided ? "\n" : " Type explore to walk all that is plainly safe.\n";
  }
  if (settings.daylight) {
    rules += "From next door to the end cave, you see its daylight.\n";
  }
  if (session.treasures_left() > 0) {
    rules +=
        "An Otyugh guards it, and others may lurk where the smell is strong. Two arrows\n"
        "kill one. To solve the puzzle, leave with all the treasure. It takes no guess.\n" +
        treasure_left_text(session.treasures_left());
  }
  return rules;
}

}  // namespace dungeon::maze
