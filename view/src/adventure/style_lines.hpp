#pragma once

#include <string_view>

#include "adventure/lines.hpp"

namespace dungeon::adventure {

/// All that the styles say differently. The defaults are the classic style. An empty line is not
/// said.
struct StyleLines {
  std::string_view room = "{text}";
  std::string_view journey_begins = "Your journey begins here";
  /// Whether entering a room shows its items and exits, as `look` does.
  bool enters_in_full = true;
  std::string_view items = "You can see {text} here.";
  Joiners item_joiners = {", ", " and ", ", and "};
  bool article_before_items = true;
  std::string_view exits = "From here, you can go: {list}";
  std::string_view no_exits = "There is no way on from here.";
  Joiners exit_joiners = with_or;
  /// Whether north, south, east and west are listed first, in that order.
  bool compass_first = false;
  /// Whether a refusal names an item in lower case, or as it was typed.
  bool refuses_in_lower_case = false;
  std::string_view inventory = "You are carrying {text}.";
  std::string_view empty_inventory = "You are carrying nothing.";
  std::string_view won = "You have reached your final destination";
  std::string_view lost = "Your journey ends here. You have lost.";
  std::string_view no_such_exit = "I can't go {name}";
  std::string_view not_here = "There {is} no {text} here.";
  std::string_view not_held = "You are not carrying any {text}.";
  std::string_view already_held = "You already have {the}.";
  std::string_view scenery_stays = "That is not something you can take.";
  /// Here {text} is the line as it was typed, and {name} its first word in lower case.
  std::string_view not_understood = "I don't understand '{text}'";
};

inline constexpr StyleLines classic_lines{};
inline constexpr StyleLines brief_lines{.enters_in_full = false};
inline constexpr StyleLines compact_lines{
    .room = "[{name}] {text}",
    .journey_begins = "",
    .items = "You see: {text}",
    .item_joiners = {},
    .article_before_items = false,
    .exits = "Exits: {list}",
    .no_exits = "Exits: none",
    .exit_joiners = {},
    .compass_first = true,
    .refuses_in_lower_case = true,
    .inventory = "In your backpack: {text}",
    .empty_inventory = "Your backpack is empty.",
    .won = "You made it. You win!",
    .lost = "Game over. You have lost.",
    .no_such_exit = "There is no exit that way.",
    .not_here = "There is no {text} here.",
    .not_held = "There is no {text} in your backpack.",
    .already_held = "There is no {text} here.",
    .scenery_stays = "There is no {text} here.",
    .not_understood = "I don't understand \"{name}\".",
};

constexpr const StyleLines& lines_in(Style style) {
  switch (style) {
    case Style::compact: return compact_lines;
    case Style::brief: return brief_lines;
    case Style::classic: break;
  }
  return classic_lines;
}

}  // namespace dungeon::adventure
