#include "maze/advice_text.hpp"

#include <string_view>

#include <fmt/format.h>

#include "maze/maze_words.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon::maze {
namespace {

/// In each sentence, {0} is the direction and {1} how far off the goal of a walk is.
std::string_view sentence_for(HintReason reason) {
  switch (reason) {
    case HintReason::gather_arrows: return "An Otyugh takes two hits, so gather every arrow.";

    case HintReason::no_smell:
      return "No smell here, so no Otyugh is within two moves: {0} is safe.";
    case HintReason::faint_smell:
      return "Only a faint smell here, so no Otyugh is next door: {0} is safe.";
    case HintReason::weak_smell_nearby:
      return "An Otyugh to the {0} would have made a stronger smell in a place that you have "
             "been, so that way is safe.";
    case HintReason::arrow_missed:
      return "Your arrow would have hit any Otyugh to the {0}, and it missed, so that way is safe.";
    case HintReason::arrow_killed:
      return "Your arrow killed the Otyugh to the {0}, so that way is safe.";
    case HintReason::only_a_tunnel:
      return "The way {0} can only be a tunnel, and Otyughs live in caves, so it is safe.";
    case HintReason::no_placement_fits:
      return "With an Otyugh to the {0}, the smells and the number of Otyughs would not add up, so "
             "that way is safe.";

    case HintReason::towards_arrows: return "Arrows lie {1} away, and the way there is safe.";
    case HintReason::towards_unexplored:
      return "Nothing next door is both new and provably safe; the nearest such place is {1} away.";
    case HintReason::towards_stale_smell:
      return "A kill changes the smells, and smelling costs no arrow, so revisit a place {1} away.";
    case HintReason::towards_shot:
      return "Every way on may hide an Otyugh, and the best place to shoot from is {1} away.";
    case HintReason::towards_gamble:
      return "No way on is provably safe and you have no arrows; this step is safe, and leads "
             "towards the least bad way on.";

    case HintReason::finish_injured:
      return "The Otyugh to the {0} is injured, and a second hit kills it.";
    case HintReason::attack_possible_end:
      return "The smells prove an Otyugh to the {0}, which may guard the way out; it takes two "
             "hits.";
    case HintReason::attack_blocker:
      return "The smells prove an Otyugh to the {0}; it is too near the start to guard the way "
             "out, but it bars the way on.";
    case HintReason::probe_with_spare_arrow:
      return "The smell is strong and you have arrows to spare: a roar means an Otyugh to the {0}, "
             "and a miss makes that way safe.";
    case HintReason::probe:
      return "Every way on may hide an Otyugh, so let an arrow tell: a miss makes {0} safe.";
    case HintReason::last_arrow:
      return "Spend your last arrow to the {0}: a miss makes that way safe, and a hit gives you an "
             "even chance there.";

    case HintReason::gamble_on_empty:
      return "Nothing is provably safe and you have no arrows; {0} is the best gamble.";
    case HintReason::gamble_on_injured:
      return "Nothing is provably safe and you have no arrows; the best gamble is {0}, because an "
             "injured Otyugh kills only half the time.";
    case HintReason::hopeless: break;
  }
  return "Nothing is safe and you have no arrows: a healthy Otyugh waits to the {0}, so undo is "
         "the better way out.";
}

}  // namespace

std::string explain(const DungeonHint& advice) {
  const Overloaded direction_of{
      [](const Walk& walk) { return name_of(walk.direction); },
      [](const Shoot& shot) { return name_of(shot.direction); },
      [](const auto&) { return std::string_view{}; },
  };
  return fmt::format(fmt::runtime(sentence_for(advice.reason)),
                     std::visit(direction_of, advice.action),
                     text::counted(advice.moves, "move", "moves"));
}

}  // namespace dungeon::maze
