#include <algorithm>
#include <array>

#include "maze/hunt/hunt_words.hpp"

namespace dungeon::maze {
namespace {

using Squares = std::vector<Place>;

/// The places, and then the words that agree with their number.
std::string squares_that(const Squares& places, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", squares(places), places.size() == 1 ? one : many);
}

std::string in_letters(int number, std::string_view one, std::string_view many) {
  constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
  return fmt::format("{} {}", words.at(static_cast<std::size_t>(number)), number == 1 ? one : many);
}

int still_to_find(const HuntClue& clue) { return clue.count - static_cast<int>(clue.held.size()); }

std::string left_to_find(const HuntClue& tally) {
  const std::string left = in_letters(still_to_find(tally), "Otyugh is", "Otyughs are");
  return tally.held.empty() ? capitalised(left) + " left"
                            : fmt::format("Besides {}, {} left", squares(tally.held), left);
}

std::string clue_name(const HuntClue& clue) {
  switch (clue.kind) {
    case HuntClue::Kind::draft: return "the draft at " + square_name(*clue.place);
    case HuntClue::Kind::faint_smell: return "the faint smell at " + square_name(*clue.place);
    case HuntClue::Kind::strong_smell: return "the strong smell at " + square_name(*clue.place);
    case HuntClue::Kind::tally: break;
  }
  return "the number of Otyughs";
}

std::string clues_of(const std::vector<Deduction>& proof) {
  Phrases names;
  for (const Deduction& deduction : proof) {
    for (const HuntClue& clue : deduction.clues) {
      if (std::ranges::count(names, clue_name(clue)) == 0) {
        names.push_back(clue_name(clue));
      }
    }
  }
  return in_a_row(names);
}

std::string findings_of(const Deduction& found) {
  const auto tell = [&](const Squares& places, std::string_view one, std::string_view many) {
    return places.empty() ? "" : squares_that(places, one, many);
  };
  return joined({tell(found.pits, "is a pit", "are pits"),
                 tell(found.otyughs, "holds an Otyugh", "hold Otyughs"),
                 tell(found.no_pit, "is no pit", "are no pits"),
                 tell(found.no_otyugh, "holds no Otyugh", "hold no Otyughs")},
                ", and ");
}

/// A sentence and a space, or nothing.
std::string exclusion_in(const HuntClue& clue) {
  if (clue.excluded.empty() || still_to_find(clue) == 0) {
    return "";
  }
  return clue.kind == HuntClue::Kind::draft
             ? squares_that(clue.excluded, "holds an Otyugh, so it is no pit. ",
                            "hold Otyughs, so they are no pits. ")
             : squares_that(clue.excluded, "is a pit, so no Otyugh lives there. ",
                            "are pits, so no Otyugh lives there. ");
}

/// What a clue still asks for, as a clause.
std::string demand_of(const HuntClue& clue) {
  const std::string name = capitalised(clue_name(clue));
  const int lacking = still_to_find(clue);
  const std::string besides = clue.held.empty() ? "" : ", besides " + squares(clue.held) + ",";
  const auto among = [&](std::string_view one, std::string_view many) {
    const bool fills_all = std::ssize(clue.open) == lacking;
    return fmt::format("{} {} {}", in_letters(lacking, one, many),
                       lacking == 1 || fills_all ? "at" : "among",
                       squares(clue.open, lacking == 1 ? "or" : "and"));
  };
  switch (clue.kind) {
    case HuntClue::Kind::draft:
      return fmt::format("{} needs{} {}", name, besides, among("pit", "pits"));
    case HuntClue::Kind::faint_smell:
      return fmt::format("{} is one Otyugh, at {}", name, squares(clue.open, "or"));
    case HuntClue::Kind::strong_smell: {
      const Squares& near = clue.open_next_door;
      const Phrases ways{near.empty() ? "" : "an Otyugh next door, at " + squares(near, "or"),
                         std::ssize(clue.open) < lacking ? "" : among("Otyugh", "Otyughs")};
      return fmt::format("{} needs{} {}", name, besides, joined(ways, ", or else "));
    }
    case HuntClue::Kind::tally: break;
  }
  return fmt::format("{}, among {}", left_to_find(clue), squares(clue.open));
}

/// A clue whose dangers are all found clears its other places.
std::string explained(const HuntClue& clue, const std::string& findings) {
  const bool is_one = clue.held.size() == 1;
  if (clue.kind == HuntClue::Kind::tally) {
    return fmt::format("Every Otyugh that is left is found, at {}, so {}.", squares(clue.held),
                       findings);
  }
  return fmt::format("The {}{} at {} {}, so {}.",
                     clue.kind == HuntClue::Kind::draft ? "pit" : "Otyugh", is_one ? "" : "s",
                     squares_that(clue.held, "explains", "explain"), clue_name(clue), findings);
}

/// A clue with no place to spare fills them all.
std::string cornered(const HuntClue& clue) {
  const std::string at = clue.place ? square_name(*clue.place) : "";
  switch (clue.kind) {
    case HuntClue::Kind::draft:
      return fmt::format(
          "The draft at {} is from {}{}. Only {}.", at, in_letters(clue.count, "pit", "pits"),
          clue.held.empty() ? "" : ", counting " + squares(clue.held),
          squares_that(clue.open, "is left, so it is a pit", "are left, so they are pits"));
    case HuntClue::Kind::faint_smell:
      return fmt::format(
          "The faint smell at {} is one Otyugh, two moves away. Of the lairs there, only {} can "
          "hold it.",
          at, squares(clue.open));
    case HuntClue::Kind::strong_smell: {
      Squares afar = clue.held;
      afar.insert(afar.end(), clue.open.begin(), clue.open.end());
      if (clue.open_next_door.empty()) {
        return fmt::format(
            "The smell at {} is strong, but nothing can be next door. So there are two at two "
            "moves: {}.",
            at, squares(afar));
      }
      return fmt::format(
          "The smell at {} is strong, and there cannot be two Otyughs two moves away. So one is "
          "next door, and only {} can hold it.",
          at, squares(clue.open_next_door));
    }
    case HuntClue::Kind::tally: break;
  }
  return fmt::format("{}, and {}.", left_to_find(clue),
                     squares_that(clue.open, "is the only lair that could hold it",
                                  "are the only lairs that could hold them"));
}

std::string told(const Deduction& deduction) {
  const HuntClue& first = deduction.clues.front();
  if (deduction.clues.size() == 1) {
    return exclusion_in(first) +
           (still_to_find(first) == 0 ? explained(first, findings_of(deduction)) : cornered(first));
  }
  const HuntClue& second = deduction.clues.back();
  const bool shares_exclusion = exclusion_in(first) == exclusion_in(second);
  return fmt::format("{}{}{}. {}. Both can be true only if {}.", exclusion_in(first),
                     shares_exclusion ? "" : exclusion_in(second), demand_of(first),
                     demand_of(second), findings_of(deduction));
}

std::string how_to_aim(const HuntStep& step) {
  const std::string lair = square_name(step.place);
  return fmt::format("The Otyugh at {} {}. Trace its {} passage back to where you have been.", lair,
                     step.guarded ? fmt::format("guards its {} passage", name_of(*step.guarded))
                                  : "is within reach",
                     name_of(step.side));
}

/// A place is safe from both dangers, and a proof leaves out the one that takes no thought.
std::string why_safe(const HuntStep& step) {
  const auto proves = [&](Squares Deduction::* free) {
    return std::ranges::any_of(step.proof, [&](const Deduction& found) {
      return std::ranges::count(found.*free, step.place) > 0;
    });
  };
  const std::string place = square_name(step.place);
  return joined(
      {proves(&Deduction::no_pit) ? "" : "A place beside it has no draft.",
       proves(&Deduction::no_otyugh) ? "" : "The map and the smells allow no Otyugh there.",
       fmt::format("So {} is safe.", place)},
      " ");
}

std::string what_to_do(const HuntStep& step) {
  const std::string place = square_name(step.place);
  switch (step.kind) {
    case HuntStep::Kind::explore: return fmt::format("Explore: {} is plainly safe.", place);
    case HuntStep::Kind::enter: return fmt::format("Enter {}.", place);
    case HuntStep::Kind::shoot: break;
  }
  return fmt::format("From {}, {}, into {}.", square_name(step.aim.from),
                     spell(DungeonAction{step.aim.shot}), place);
}

std::string what_was_sure(const HuntStep& step) {
  const std::string place = square_name(step.place);
  const std::string lead = step.proof.empty() ? "" : clues_of(step.proof) + " proved ";
  if (step.kind != HuntStep::Kind::shoot) {
    return lead.empty() ? place + " was plainly safe"
                        : fmt::format("{}that {} was safe", lead, place);
  }
  return fmt::format("{} at {}{} could be hit by shooting {} from {}",
                     lead.empty() ? "the Otyugh" : lead + "an Otyugh", place,
                     lead.empty() ? "" : ", which", name_of(step.aim.shot.direction),
                     square_name(step.aim.from));
}

}  // namespace

ShownHint shown(const DungeonHint& hint) {
  if (!hint.hunt) {
    return {hint.clues, hint.pits, {}, {}, hint.place, spell(hint.action)};
  }
  ShownHint seen{hint.clues};
  if (hint.stage == HintStage::clues) {
    return seen;
  }
  const HuntStep& step = *hint.hunt;
  seen.pits = hint.pits;
  seen.place = step.place;
  for (const Deduction& found : step.proof) {
    seen.otyughs.insert(seen.otyughs.end(), found.otyughs.begin(), found.otyughs.end());
    seen.clear.insert(seen.clear.end(), found.no_pit.begin(), found.no_pit.end());
    seen.clear.insert(seen.clear.end(), found.no_otyugh.begin(), found.no_otyugh.end());
  }
  if (hint.stage == HintStage::action) {
    switch (step.kind) {
      case HuntStep::Kind::explore: seen.command = "explore"; break;
      case HuntStep::Kind::enter: seen.command = "travel " + square_name(step.place); break;
      case HuntStep::Kind::shoot: seen.command = spell(seen.aim.emplace(step.aim)); break;
    }
  }
  return seen;
}

std::string explain_step(const HuntStep& step, HintStage stage) {
  switch (stage) {
    case HintStage::clues: return fmt::format("Look at {}.", clues_of(step.proof));
    case HintStage::reasoning:
      return joined({joined(each_of(step.proof, told), "\n"),
                     step.kind == HuntStep::Kind::shoot ? how_to_aim(step) : why_safe(step)},
                    "\n");
    case HintStage::action: break;
  }
  return what_to_do(step);
}

std::string explain_lost_hunt(const DeathReview& review) {
  const std::string place = square_name(review.place);
  const std::string_view truth =
      word_in(review.hazard, {"held an Otyugh", "was a pit", "held no living Otyugh"});
  if (review.foresight != DeathReview::Foresight::proved) {
    return fmt::format("This could have been avoided: nothing proved that {} {}, but {}.", place,
                       review.hazard == Hazard::miss ? "held an Otyugh" : "was safe",
                       what_was_sure(*review.instead));
  }
  if (review.proof.empty()) {
    return fmt::format("This could have been known: {} that {} {}.",
                       review.clues.empty() ? "the map showed" : "the clues together proved", place,
                       truth);
  }
  return fmt::format("This could have been known: {} {}.\n{}", place, truth,
                     joined(each_of(review.proof, told), "\n"));
}

}  // namespace dungeon::maze
