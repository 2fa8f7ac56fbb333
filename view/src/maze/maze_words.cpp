#include "maze/maze_words.hpp"

#include <utility>

#include "dungeon/model/maze/puzzle.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"

namespace dungeon::maze {

std::string joined(const Phrases& parts, std::string_view separator) {
  std::string whole;
  for (const std::string& part : parts) {
    whole.append(whole.empty() || part.empty() ? "" : separator).append(part);
  }
  return whole;
}

std::string in_a_row(Phrases parts, std::string_view last_link) {
  std::erase(parts, "");
  const std::string last = parts.empty() ? "" : std::exchange(parts.back(), "");
  return joined({joined(parts, ", "), last}, fmt::format(" {} ", last_link));
}

std::string capitalised(std::string words) {
  words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

std::string how_many(long long count, std::string_view thing) {
  return text::counted(count, thing, std::string{thing} + 's');
}

std::string_view singular_of(Treasure kind) {
  return word_in(kind, {"sapphire", "diamond", "ruby"});
}

std::string_view plural_of(Treasure kind) {
  return word_in(kind, {"sapphires", "diamonds", "rubies"});
}

std::string_view letter_of(Move direction) { return word_in(direction, {"N", "S", "E", "W"}); }

std::string letters_of(Exits exits) { return joined(each_of(exits, letter_of), ""); }

std::string ways_in_words(Exits exits) {
  return in_a_row(each_of(exits, [](Move way) { return name_of(way); }));
}

std::string in_brackets(Place place) { return fmt::format("({}, {})", place.row, place.column); }

std::string spell(const Action& action) {
  return std::visit(Overloaded{
                        [](Walk step) { return fmt::format("move {}", name_of(step.direction)); },
                        [](Shoot shot) {
                          return fmt::format("shoot {} {}", name_of(shot.direction), shot.distance);
                        },
                        [](PickArrows) { return std::string{"pickup arrows"}; },
                        [](PickTreasure) { return std::string{"pickup treasure"}; },
                    },
                    action);
}

std::string spell(const DungeonSettings& settings) {
  return fmt::format("{} {} {} {} {} {}{}{}", settings.rows, settings.columns, settings.wrapped,
                     settings.interconnectivity, settings.percent, settings.monsters,
                     settings.pits > 0 ? fmt::format(" --pits {}", settings.pits) : "",
                     settings.daylight ? " --daylight" : "");
}

std::string command_for(const Deal& deal) {
  if (const auto& puzzle = deal.puzzle) {
    const std::string_view start = view_of(deal).command;
    if (puzzle == guided_hunt) {
      return fmt::format("{} --puzzle guided", start);
    }
    return puzzle->date ? fmt::format("{} --daily={}", start, iso_date(*puzzle->date))
                        : fmt::format("{} --level {} --puzzle {}", start, level_name(puzzle->level),
                                      puzzle->number);
  }
  if (!deal.drawing.empty()) {
    return "dungeon --drawing FILE";
  }
  return fmt::format("dungeon {}{}", spell(deal.settings),
                     deal.has_seed ? fmt::format(" --seed {}", deal.seed) : "");
}

std::string sentence::draft(int pits) { return "You feel a draft from " + how_many(pits, "pit"); }

std::string sentence::daylight(Move way_out) {
  return fmt::format("You see daylight to the {}", name_of(way_out));
}

std::string sentence::refusal(Refusal reason, const std::string& it) {
  switch (reason) {
    case Refusal::game_over: return "The game is over";
    case Refusal::wall: return "There is a wall that way";
    case Refusal::out_of_arrows: return "You have no arrows to shoot";
    case Refusal::bad_distance: return "An arrow can be shot through 1 to 5 caves";
    case Refusal::no_treasure_here: return "There is no treasure here";
    case Refusal::no_arrows_here: return "There are no arrows here";
    case Refusal::marked_as_deadly: return it + " is marked as deadly: lift the mark to go there";
    case Refusal::arrow_would_fall: return "That arrow would hit a wall first, so you keep it";
    case Refusal::side_is_guarded:
      return "The Otyugh guards that passage now. The second arrow must come by another";
    case Refusal::nothing_to_pick_up: return "There is nothing here to pick up";
    case Refusal::nothing_to_explore:
      return "Nothing more is plainly safe, so the next step takes thought, or an arrow";
    case Refusal::nothing_to_undo: return std::string{session_text::no_action_to_undo};
    case Refusal::off_the_map: return it + " is off the map";
    case Refusal::no_known_way: return it + " cannot be reached over known ground";
    case Refusal::already_there: return it + " is where you are";
    case Refusal::not_visited: return it + " has not been visited, so you cannot shoot from there";
    case Refusal::already_visited: break;
  }
  return it + " has been visited, and needs no mark";
}

std::string sentence::refusal(const dungeon_reply::Refused& refused, const Deal& deal) {
  const KindView& kind = view_of(deal);
  const std::string words =
      refused.place ? refusal(refused.reason, kind.name(*refused.place)) : refusal(refused.reason);
  const std::string extent = kind.of_size(kind.extent, deal.settings.rows, deal.settings.columns);
  return refused.reason == Refusal::off_the_map ? words + ", which " + extent : words;
}

}  // namespace dungeon::maze
