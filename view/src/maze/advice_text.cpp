#include "maze/hunt/hunt_words.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

/// "(1, 2), (1, 3) and (2, 3)". A long list is cut short, so that the sentence fits a screen.
std::string listed(std::span<const Place> places) {
  constexpr std::size_t most = 5;
  Phrases names = each_of(places, in_brackets);
  if (places.size() > most) {
    names.resize(most);
    names.back() = fmt::format("{} more", places.size() - most + 1);
  }
  return in_a_row(names);
}

/// "the draft at (1, 2)" or "the drafts at (1, 2) and (1, 3)".
std::string clues_at(std::string_view kind, std::span<const Place> places) {
  return fmt::format("the {}{} at {}", kind, places.size() == 1 ? "" : "s", listed(places));
}

/// How a count finds the pits that the first clue then accounts for.
std::string pits_counted(const DungeonHint& hint) {
  const auto others = std::span{hint.clues}.subspan(hint.clues.empty() ? 0 : 1);
  const std::string pits =
      fmt::format("{} at {}", hint.pits.size() == 1 ? "a pit" : "pits", listed(hint.pits));
  return others.size() == 1
             ? fmt::format("{} has only as many ways left as pits, which proves {}",
                           clues_at("draft", others), pits)
             : fmt::format("{}, taken one at a time, prove {}", clues_at("draft", others), pits);
}

std::string_view sentence_for(const DungeonHint& hint) {
  switch (hint.reason) {
    case HintReason::gather_arrows: return "An Otyugh takes two hits, so gather every arrow.";
    case HintReason::gather_treasure:
      return "A puzzle is solved by leaving with all the treasure, so take this.";

    case HintReason::no_draft:
      return "There is no draft at {clue}, so no pit is next to it, and the smell here is not "
             "strong: {way} is safe.";
    case HintReason::drafts_counted:
      return "Count: {count}. That explains the whole draft at {clue}, so its other ways are free: "
             "{place}, {where}, is safe.";
    case HintReason::drafts_linked:
      if (hint.clues.size() == 2 && hint.pits.empty()) {
        return "Link {drafts}. All the pits of the first must be in the ways that they share, or "
               "the second would fall short. So the first's other ways are free: {place}, {where}, "
               "is safe.";
      }
      return "No draft settles it alone, so link {drafts}. Suppose a pit at {place} and count on "
             "from there: they cannot all come out right. So that place, {where}, is safe.";

    case HintReason::no_smell:
      return "No smell here, so no Otyugh is within two moves: {way} is safe.";
    case HintReason::faint_smell:
      return "Only a faint smell here, so no Otyugh is next door: {way} is safe.";
    case HintReason::weak_smell_nearby:
      return "An Otyugh to the {way} would have made a stronger smell in a place that you have "
             "been, so that way is safe.";
    case HintReason::arrow_missed:
      return "Your arrow would have hit any Otyugh to the {way}, and it missed, so that way is "
             "safe.";
    case HintReason::arrow_killed:
      return "Your arrow killed the Otyugh to the {way}, so that way is safe.";
    case HintReason::only_a_tunnel:
      return "The way {way} can only be a tunnel, and Otyughs live in caves, so it is safe.";
    case HintReason::no_placement_fits:
      return "With an Otyugh to the {way}, the smells and the number of Otyughs would not add up, "
             "so that way is safe.";

    case HintReason::leave:
      return "Daylight shows the way out to the {way}, and no Otyugh guards it now.";
    case HintReason::leave_without_treasure:
      return "Every other way on is deadly, so undo if you want all the treasure; the way out is "
             "{way}.";

    case HintReason::towards_arrows: return "Arrows lie {moves} away, and the way there is safe.";
    case HintReason::towards_treasure:
      return "You left treasure at {place}, {moves} away, and the way there is safe.";
    case HintReason::towards_unexplored:
      return "The nearest new place that is plainly safe is {place}, {moves} away.";
    case HintReason::towards_stale_smell:
      return "A kill changes the smells, and smelling costs no arrow, so revisit a place {moves} "
             "away.";
    case HintReason::towards_shot:
      return "A strong smell bars every way on that an arrow can clear, and the best place to "
             "shoot from is {moves} away.";
    case HintReason::towards_end:
      return "Nothing is left to do but leave, and daylight showed the way out at {place}, {moves} "
             "away.";
    case HintReason::towards_gamble:
      return "No way on can be proved safe; this step is safe, and leads "
             "towards the least bad way on.";

    case HintReason::finish_injured:
      return "The Otyugh to the {way} is injured, and a second hit kills it.";
    case HintReason::attack_end:
      return "Daylight shows the way out to the {way}, and the Otyugh that guards it takes two "
             "hits.";
    case HintReason::attack_possible_end:
      return "The smells prove an Otyugh to the {way}, which may guard the way out; it takes two "
             "hits.";
    case HintReason::attack_blocker:
      return "The smells prove an Otyugh to the {way}; it cannot be guarding the way "
             "out, but it bars the way on.";
    case HintReason::probe:
      return "A strong smell bars the way on, so let an arrow tell: a miss means no Otyugh to the "
             "{way}.";
    case HintReason::last_arrow:
      return "Spend your last arrow to the {way}: a miss means no Otyugh there, and a hit gives "
             "you an even chance with it.";

    case HintReason::gamble_on_no_pit:
      return "No way on can be proved safe; {way} may be a pit, but it is the best gamble.";
    case HintReason::gamble_on_empty:
      return "Nothing is provably safe and you have no arrows; {way} is the best gamble.";
    case HintReason::gamble_on_injured:
      return "Nothing is provably safe and you have no arrows; the best gamble is {way}, because "
             "an injured Otyugh kills only half the time.";
    case HintReason::hopeless_pit:
      return "Nothing is safe: the drafts prove a pit to the {way}, so undo is the better way out.";
    case HintReason::hunt_step: return "A careful hunter would go on at {place}.";
    case HintReason::hopeless: break;
  }
  return "Nothing is safe and you have no arrows: a healthy Otyugh waits to the {way}, so undo is "
         "the better way out.";
}

std::string reason_for(const DungeonHint& hint) {
  if (hint.hunt) {
    return explain_step(*hint.hunt, hint.stage);
  }
  const Overloaded direction_of{
      [](const Walk& walk) { return name_of(walk.direction); },
      [](const Shoot& shot) { return name_of(shot.direction); },
      [](PickArrows) { return std::string_view{}; },
      [](PickTreasure) { return std::string_view{}; },
  };
  const std::string_view way = std::visit(direction_of, hint.action);
  const std::string moves = how_many(hint.moves, "move");
  const std::string where =
      hint.moves == 0 ? fmt::format("to the {}", way) : fmt::format("{} away", moves);
  const Place first_clue = hint.clues.empty() ? Place{} : hint.clues.front();
  return fmt::format(
      fmt::runtime(sentence_for(hint)), fmt::arg("way", way), fmt::arg("moves", moves),
      fmt::arg("where", where), fmt::arg("place", in_brackets(hint.place.value_or(Place{}))),
      fmt::arg("clue", in_brackets(first_clue)), fmt::arg("drafts", clues_at("draft", hint.clues)),
      fmt::arg("count", pits_counted(hint)));
}

}  // namespace

std::string explain(const DungeonHint& hint) {
  // Before its last stage, a hunt's hint must not say where it leads.
  if (!hint.barred_by_mark || hint.stage != HintStage::action) {
    return reason_for(hint);
  }
  const Place marked = *hint.barred_by_mark;
  return fmt::format("{} Your mark at {} {}.", reason_for(hint),
                     hint.hunt ? square_name(marked) : in_brackets(marked),
                     hint.risky ? "bars the way" : "is wrong and bars the way, so lift it");
}

std::string explain(const DeathReview& review) {
  if (review.instead) {
    return explain_lost_hunt(review);
  }
  const bool pit = review.hazard == Hazard::pit;
  const std::string_view hazard = pit ? "a pit" : "an Otyugh";
  const std::string place = in_brackets(review.place);
  const std::string warning = clues_at(pit ? "draft" : "smell", review.clues);
  switch (review.foresight) {
    case DeathReview::Foresight::proved:
      return fmt::format("This could have been known: {} proved {} at {}.",
                         pit ? warning : clues_at("clue", review.clues), hazard, place);
    case DeathReview::Foresight::needless_risk:
      return fmt::format(
          "This could have been avoided: {} warned that {} might be at {}, and there was "
          "a safe step or shot to take instead.",
          warning, hazard, place);
    case DeathReview::Foresight::forced_risk: break;
  }
  return fmt::format(
      "This could not have been known: {} only warned that {} might be at {}, and no way on could "
      "be proved safe.",
      warning, hazard, place);
}

}  // namespace dungeon::maze
