#include "maze/console_text.hpp"

#include <array>
#include <utility>

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

using namespace std::string_view_literals;

/// Adds "4 sapphires 1 ruby".
std::string with_hoard(std::string text, const Hoard& hoard) {
  for (bool is_first = true; const Treasure kind : all_treasures) {
    if (const int count = hoard[kind]; count > 0) {
      if (!std::exchange(is_first, false)) {
        text += ' ';
      }
      (text += std::to_string(count)) += ' ';
      text += count == 1 ? singular_of(kind) : plural_of(kind);
    }
  }
  return text;
}

std::string quiver_text(const Player& player) {
  return fmt::format("You have {} left\n",
                     player.arrows() == 0 ? "no arrows" : how_many(player.arrows(), "arrow"));
}

std::string winnings_text(const Player& player) {
  const Phrases kinds = each_of(all_treasures, [&](Treasure kind) {
    const std::string_view name = word_in(kind, {"SAPPHIRES", "DIAMONDS", "RUBIES"});
    return player.treasure(kind) > 0 ? fmt::format("{}: {}", name, player.treasure(kind)) : "";
  });
  return player.has_treasure()
             ? "You collected these treasures on your journey " + joined(kinds, " ") + '\n'
             : "";
}

std::string_view shot_text(ArrowHitOutcome outcome) {
  switch (outcome) {
    case ArrowHitOutcome::miss:
      return "Your arrow goes whistling through the dungeon and there's a clunk as it falls to the "
             "ground after hitting a cave wall";
    case ArrowHitOutcome::injured:
      return "You hear a painful roar in the distance. It seems your arrow hit an Otyugh";
    case ArrowHitOutcome::killed: break;
  }
  return "You hear a painful roar and wild thrashing in the darkness and then silence. It seems "
         "you've killed an Otyugh";
}

/// What follows the headline of the last event.
std::string sequel_to(Events last, const Sight& after) {
  if (has_any<event::Moved, event::Escaped>(last)) {
    return location_text(after);
  }
  if (has_any<event::TookArrows, event::TookTreasure>(last)) {
    return inventory_text(after.player);
  }
  if (has_any<event::Won>(last)) {
    return winnings_text(after.player);
  }
  return has_any<event::Shot>(last) ? quiver_text(after.player) : "";
}

}  // namespace

std::string opening_text(Status status, const Sight& sight) {
  switch (status) {
    case Status::playing: return std::string{welcome} + location_text(sight);
    case Status::won: return events_text(std::array<Event, 1>{event::Won{}}, sight);
    case Status::lost: return events_text(std::array<Event, 1>{event::Eaten{}}, sight);
    case Status::quit: break;
  }
  return "";
}

// Every move makes one, so it is put together without formatting.
std::string location_text(const Sight& sight, std::string lines) {
  const Location& here = sight.here;
  lines +=
      here.kind() == LocationKind::cave ? "You are in a cave,\n"sv : "You are in a tunnel,\n"sv;
  if (sight.smell != Smell::none) {
    lines += sight.smell == Smell::faint ? "There is a faint rancid smell somewhere near\n"sv
                                         : "There is a very strong rancid smell somewhere near\n"sv;
  }
  if (here.draft() > 0) {
    lines += sentence::draft(here.draft()) + '\n';
  }
  if (const auto way_out = here.daylight()) {
    lines += sentence::daylight(*way_out) + '\n';
  }
  if (here.has_treasure()) {
    lines += "There is treasure here\nYou find "sv;
    lines = with_hoard(std::move(lines), here.treasure());
    lines += '\n';
  }
  if (here.arrows() == 1) {
    lines += "There is 1 arrow here\n\n"sv;
  } else if (here.arrows() > 1) {
    lines.append("There are "sv).append(std::to_string(here.arrows())).append(" arrows here\n\n"sv);
  }
  lines += "You can move in\n"sv;
  static constexpr std::array ways{"NORTH: N\n"sv, "SOUTH: S\n"sv, "EAST: E\n"sv, "WEST: W\n"sv};
  for (const Move direction : sight.exits) {
    lines += ways[static_cast<std::size_t>(direction)];
  }
  return lines;
}

std::string inventory_text(const Player& player) {
  const std::string treasure =
      player.has_treasure() ? with_hoard("You now have the following treasure ", player.treasure())
                            : "Player has no treasure";
  return treasure + '\n' + quiver_text(player);
}

std::string headline(const Event& event) {
  using namespace event;
  const Overloaded words{
      [](Moved) { return ""; },
      [](Escaped) {
        return "The injured Otyugh lunges at you and misses. You are lucky to be alive";
      },
      [](Eaten) { return "You were killed. You died a gruesome death at the hands of the Otyugh"; },
      [](Fell) { return "You were killed. The floor gives way and you fall into a pit"; },
      [](TooFewArrows) { return sentence::hunt_is_lost; },
      [](Won) { return "You have escaped the mines of Moria"; },
      [](Shot shot) { return shot_text(shot.outcome); },
      [](TookArrows took) { return "You have picked up " + how_many(took.count, "arrow"); },
      [](TookTreasure took) { return with_hoard("You picked up ", took.treasure); },
      [](event::Refused refused) { return sentence::refusal(refused.reason); },
  };
  return std::visit([&](auto happened) { return std::string{words(happened)}; }, event);
}

std::string events_text(Events events, const Sight& after) {
  std::string text;
  for (const Event& event : events) {
    if (const auto* refused = std::get_if<event::Refused>(&event)) {
      text += headline(event) + refusal_ending(refused->reason, after);
    } else if (const std::string line = headline(event); !line.empty()) {
      text += line + '\n';
    }
  }
  return text + sequel_to(events.last(1), after);
}

std::string refusal_ending(Refusal reason, const Sight& sight) {
  const auto named = [](Move way) { return fmt::format("{} ({})", name_of(way), letter_of(way)); };
  switch (reason) {
    case Refusal::wall: return ". Open here: " + joined(each_of(sight.exits, named), ", ") + '\n';
    case Refusal::out_of_arrows: return ". When you find some, P A picks them up\n";
    case Refusal::no_treasure_here:
      return sight.has_loot() ? ", but P A picks up the arrows\n" : ". Look in other caves\n";
    case Refusal::no_arrows_here:
      return sight.has_loot() ? ", but P T picks up the treasure\n" : ". Look further on\n";
    case Refusal::nothing_to_undo: return ".\n";
    default: return "\n";
  }
}

std::string_view prompt_text(Events last_events, bool can_shoot, bool offer_pickup) {
  static constexpr std::array<std::string_view, 4> prompts{
      "\nWhat do you want to do? MOVE: M QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M PICKUP: P QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M SHOOT: S QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M SHOOT: S PICKUP: P QUIT: Q\n"};
  const bool shot = !last_events.empty() && std::holds_alternative<event::Shot>(last_events.back());
  return prompts[(can_shoot ? 2U : 0U) + (offer_pickup ? 1U : 0U)].substr(shot ? 1 : 0);
}

}  // namespace dungeon::maze
