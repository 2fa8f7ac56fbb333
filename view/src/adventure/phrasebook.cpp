#include "adventure/phrasebook.hpp"

namespace dungeon::adventure {
namespace {

constexpr Phrasebook classic_phrases{};

constexpr Phrasebook brief_phrases{.enters_in_full = false};

constexpr Phrasebook compact_phrases{
    .room = "[{name}] {text}",
    .journey_begins = "",
    .items = "You see: {text}",
    .item_joiners = {},
    .article_before_items = false,
    .exits = "Exits: {text}",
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

}  // namespace

const Phrasebook& phrasebook(Style style) {
  switch (style) {
    case Style::compact: return compact_phrases;
    case Style::brief: return brief_phrases;
    case Style::classic: break;
  }
  return classic_phrases;
}

}  // namespace dungeon::adventure
