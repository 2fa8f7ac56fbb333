#include "maze/console_text.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>

#include <fmt/format.h>

#include "dungeon/view/turn_summary.hpp"
#include "maze/maze_words.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon::maze {
namespace {

constexpr std::string_view death =
    "You were killed. You died a gruesome death at the hands of the Otyugh\n";
constexpr std::string_view fall = "You were killed. The floor gives way and you fall into a pit\n";
constexpr std::string_view escape =
    "The injured Otyugh lunges at you and misses. You are lucky to be alive\n";

void append_capitals(std::string& text, std::string_view lower_case_word) {
  for (const char letter : lower_case_word) {
    text += static_cast<char>(letter - 'a' + 'A');
  }
}

/// Unlike the buffer's own `append`, this comes to a few instructions for a literal.
void append(fmt::memory_buffer& text, std::string_view piece) {
  const std::size_t end = text.size();
  text.resize(end + piece.size());
  std::memcpy(text.data() + end, piece.data(), piece.size());
}

void append(fmt::memory_buffer& text, int number) {
  const fmt::format_int digits{number};
  std::copy_n(digits.data(), digits.size(), std::back_inserter(text));
}

void append_hoard(fmt::memory_buffer& text, const Hoard& hoard) {
  const std::size_t start = text.size();
  for (const Treasure kind : all_treasures) {
    if (const int count = hoard[kind]; count > 0) {
      if (text.size() > start) {
        text.push_back(' ');
      }
      append(text, count);
      text.push_back(' ');
      append(text, count == 1 ? singular_of(kind) : plural_of(kind));
    }
  }
}

std::string arrows_text(int count) { return text::counted(count, "arrow", "arrows"); }

std::string quiver_text(const Player& player) {
  return fmt::format("You have {} left\n",
                     player.arrows() == 0 ? "no arrows" : arrows_text(player.arrows()));
}

std::string victory_text(const Player& player) {
  std::string text = "You have escaped the mines of Moria\n";
  if (!player.has_treasure()) {
    return text;
  }
  text += "You collected these treasures on your journey";
  for (const Treasure kind : all_treasures) {
    if (player.treasure(kind) > 0) {
      text += ' ';
      append_capitals(text, plural_of(kind));
      text += fmt::format(": {}", player.treasure(kind));
    }
  }
  return text + '\n';
}

std::string shot_text(ArrowHitOutcome outcome) {
  switch (outcome) {
    case ArrowHitOutcome::miss:
      return "Your arrow goes whistling through the dungeon and there's a clunk as it falls to the "
             "ground after hitting a cave wall\n";
    case ArrowHitOutcome::injured:
      return "You hear a painful roar in the distance. It seems your arrow hit an Otyugh\n";
    case ArrowHitOutcome::killed: break;
  }
  return "You hear a painful roar and wild thrashing in the darkness and then silence. It seems "
         "you've killed an Otyugh\n";
}

std::string ways_text(Exits exits) {
  std::string ways;
  for (const Move direction : exits) {
    ways += fmt::format("{}{} ({})", ways.empty() ? "" : ", ", name_of(direction),
                        letter_of(direction));
  }
  return ways;
}

std::string refusal_text(Refusal reason, const Sight& sight) {
  switch (reason) {
    case Refusal::game_over: return "The game is over\n";
    case Refusal::wall:
      return fmt::format("There is a wall that way. Open here: {}\n", ways_text(sight.exits));
    case Refusal::out_of_arrows:
      return "You have no arrows to shoot. When you find some, P A picks them up\n";
    case Refusal::bad_distance: return "An arrow can be shot through 1 to 5 caves\n";
    case Refusal::no_treasure_here:
      return fmt::format("There is no treasure here{}\n", sight.has_loot()
                                                              ? ", but P A picks up the arrows"
                                                              : ". Look in other caves");
    case Refusal::marked_as_deadly:
      return "You have marked that place as deadly. To go there, lift the mark first\n";
    case Refusal::arrow_would_fall:
    case Refusal::side_is_guarded:
      return summarize(std::array{Event{event::Refused{reason}}}) + '\n';
    case Refusal::no_arrows_here: break;
  }
  return fmt::format("There are no arrows here{}\n",
                     sight.has_loot() ? ", but P T picks up the treasure" : ". Look further on");
}

}  // namespace

std::string opening_text(Status status, const Sight& sight) {
  switch (status) {
    case Status::playing: return std::string{welcome} + location_text(sight);
    case Status::won: return victory_text(sight.player);
    case Status::lost: return std::string{death};
    case Status::quit: break;
  }
  return "";
}

[[gnu::flatten]] std::string location_text(const Sight& sight) {
  fmt::memory_buffer text;
  if (sight.here.kind() == LocationKind::cave) {
    append(text, "You are in a cave,\n");
  } else {
    append(text, "You are in a tunnel,\n");
  }
  if (sight.smell == Smell::strong) {
    append(text, "There is a very strong rancid smell somewhere near\n");
  } else if (sight.smell == Smell::faint) {
    append(text, "There is a faint rancid smell somewhere near\n");
  }
  if (sight.here.draft() == 1) {
    append(text, "You feel a draft from 1 pit\n");
  } else if (sight.here.draft() > 1) {
    fmt::format_to(fmt::appender{text}, "You feel a draft from {} pits\n", sight.here.draft());
  }
  if (const auto way_out = sight.here.daylight()) {
    fmt::format_to(fmt::appender{text}, "You see daylight to the {}\n", name_of(*way_out));
  }
  if (sight.here.has_treasure()) {
    append(text, "There is treasure here\nYou find ");
    append_hoard(text, sight.here.treasure());
    append(text, "\n");
  }
  if (sight.here.arrows() == 1) {
    append(text, "There is 1 arrow here\n\n");
  } else if (sight.here.arrows() > 1) {
    append(text, "There are ");
    append(text, sight.here.arrows());
    append(text, " arrows here\n\n");
  }
  append(text, "You can move in\n");
  for (const Move direction : sight.exits) {
    switch (direction) {
      case Move::north: append(text, "NORTH: N\n"); break;
      case Move::south: append(text, "SOUTH: S\n"); break;
      case Move::east: append(text, "EAST: E\n"); break;
      case Move::west: append(text, "WEST: W\n"); break;
    }
  }
  return fmt::to_string(text);
}

std::string inventory_text(const Player& player) {
  if (!player.has_treasure()) {
    return "Player has no treasure\n" + quiver_text(player);
  }
  return fmt::format("You now have the following treasure {}\n{}", hoard_text(player.treasure()),
                     quiver_text(player));
}

std::string events_text(std::span<const Event> events, const Sight& after) {
  if (std::holds_alternative<event::Moved>(events.back())) {
    return location_text(after);
  }
  const Overloaded tell{
      [](const event::Moved&) { return std::string{}; },
      [](const event::Escaped&) { return std::string{escape}; },
      [](const event::Eaten&) { return std::string{death}; },
      [](const event::Fell&) { return std::string{fall}; },
      [](const event::TooFewArrows& lost) { return summarize(std::array{Event{lost}}) + '\n'; },
      [&](const event::Won&) { return victory_text(after.player); },
      [&](const event::Shot& shot) { return shot_text(shot.outcome) + quiver_text(after.player); },
      [&](const event::TookArrows& took) {
        return fmt::format("You have picked up {}\n{}", arrows_text(took.count),
                           inventory_text(after.player));
      },
      [&](const event::TookTreasure& took) {
        return fmt::format("You picked up {}\n{}", hoard_text(took.treasure),
                           inventory_text(after.player));
      },
      [&](const event::Refused& refused) { return refusal_text(refused.reason, after); },
  };
  std::string text;
  for (const Event& event : events) {
    text += std::visit(tell, event);
  }
  if (std::holds_alternative<event::Escaped>(events.back())) {
    text += location_text(after);
  }
  return text;
}

std::string_view prompt_text(std::span<const Event> last_events, bool can_shoot,
                             bool offer_pickup) {
  constexpr std::array<std::string_view, 4> prompts{
      "\nWhat do you want to do? MOVE: M QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M PICKUP: P QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M SHOOT: S QUIT: Q\n",
      "\nWhat do you want to do? MOVE: M SHOOT: S PICKUP: P QUIT: Q\n"};
  const bool shot = !last_events.empty() && std::holds_alternative<event::Shot>(last_events.back());
  return prompts[(can_shoot ? 2U : 0U) + (offer_pickup ? 1U : 0U)].substr(shot ? 1 : 0);
}

std::string hoard_text(const Hoard& hoard) {
  fmt::memory_buffer text;
  append_hoard(text, hoard);
  return fmt::to_string(text);
}

}  // namespace dungeon::maze
