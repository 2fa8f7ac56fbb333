#include "maze/console_text.hpp"

#include <array>
#include <charconv>
#include <cstring>
#include <stdexcept>

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

/// A few lines, put together on the stack. Every move makes some, and to add a literal here comes
/// to a few instructions.
class ShortText {
 public:
  /// It is apart from the text's own fields, which can then stay in registers.
  using Room = std::array<char, 512>;

  explicit ShortText(Room& room) : room_{room} {}

  ShortText& operator<<(std::string_view piece) {
    if (piece.size() > room_.size() - size_) {
      throw std::length_error{"a place's description is too long"};
    }
    std::memcpy(room_.data() + size_, piece.data(), piece.size());
    size_ += piece.size();
    return *this;
  }

  ShortText& operator<<(int number) {
    size_ = static_cast<std::size_t>(
        std::to_chars(room_.data() + size_, room_.data() + room_.size(), number).ptr -
        room_.data());
    return *this;
  }

  ShortText& operator<<(const Hoard& hoard) {
    const std::size_t start = size_;
    for (const Treasure kind : all_treasures) {
      if (const int count = hoard[kind]; count > 0) {
        if (size_ > start) {
          *this << " ";
        }
        *this << count << " " << (count == 1 ? singular_of(kind) : plural_of(kind));
      }
    }
    return *this;
  }

  std::string_view view() const { return {room_.data(), size_}; }

 private:
  Room& room_;
  std::size_t size_ = 0;
};

/// "4 sapphires 1 ruby".
std::string hoard_text(const Hoard& hoard) {
  ShortText::Room room;
  return std::string{(ShortText{room} << hoard).view()};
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

[[gnu::flatten]] std::string location_text(const Sight& sight, std::string lines) {
  const Location& here = sight.here;
  ShortText::Room room;
  ShortText text{room};
  if (here.kind() == LocationKind::cave) {
    text << "You are in a cave,\n";
  } else {
    text << "You are in a tunnel,\n";
  }
  if (sight.smell == Smell::strong) {
    text << "There is a very strong rancid smell somewhere near\n";
  } else if (sight.smell == Smell::faint) {
    text << "There is a faint rancid smell somewhere near\n";
  }
  if (here.draft() > 0) {
    text << sentence::draft(here.draft()) << "\n";
  }
  if (const auto way_out = here.daylight()) {
    text << sentence::daylight(*way_out) << "\n";
  }
  if (here.has_treasure()) {
    text << "There is treasure here\nYou find " << here.treasure() << "\n";
  }
  if (here.arrows() == 1) {
    text << "There is 1 arrow here\n\n";
  } else if (here.arrows() > 1) {
    text << "There are " << here.arrows() << " arrows here\n\n";
  }
  text << "You can move in\n";
  for (const Move direction : sight.exits) {
    switch (direction) {
      case Move::north: text << "NORTH: N\n"; break;
      case Move::south: text << "SOUTH: S\n"; break;
      case Move::east: text << "EAST: E\n"; break;
      case Move::west: text << "WEST: W\n"; break;
    }
  }
  lines += text.view();
  return lines;
}

std::string inventory_text(const Player& player) {
  const std::string treasure =
      player.has_treasure() ? "You now have the following treasure " + hoard_text(player.treasure())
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
      [](TookTreasure took) { return "You picked up " + hoard_text(took.treasure); },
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
