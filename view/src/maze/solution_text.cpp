#include <fmt/core.h>

#include "dungeon/view/wording.hpp"
#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

std::string length_of(const SureWin& win) {
  return fmt::format(
      "A sure win in {} actions, {}.", win.actions.size(),
      win.proved_shortest ? "which is par: none is shorter" : "not proved the shortest");
}

std::string reason_for(const NoSureWin& proof) {
  const std::string need = fmt::format(
      "There is no sure win: killing the Otyughs on the least guarded way to the end takes {} "
      "arrows",
      proof.arrows_needed);
  switch (proof.cause) {
    case NoSureWin::Cause::too_few_arrows:
      return fmt::format("{}, and no more than {} can be had safely.", need,
                         proof.arrows_to_be_had);
    case NoSureWin::Cause::arrows_cost_too_much:
      return need + ", and getting at that many uses up too many on other Otyughs.";
    case NoSureWin::Cause::pits_in_the_way:
      return "There is no sure win: every way to the end leads through a pit.";
    case NoSureWin::Cause::cut_off: break;
  }
  return "There is no sure win: no passage leads to the end.";
}

std::string_view what_is_proved(SeedSearch::Assurance assurance) {
  switch (assurance) {
    case SeedSearch::Assurance::guess_free: return "This one is guess-free.";
    case SeedSearch::Assurance::fair:
      return "The hints win this one, but other sound play may run out of arrows.";
    case SeedSearch::Assurance::winnable: return "This one can be won, but it may take luck.";
    case SeedSearch::Assurance::nothing: break;
  }
  return "This one may take luck, or have no sure win at all.";
}

}  // namespace

std::string caveat_on(const SeedSearch& search) {
  const auto after = [&](std::string_view outcome) {
    return fmt::format("{} {}", outcome, what_is_proved(search.assurance));
  };
  switch (search.outcome) {
    case SeedSearch::Outcome::none_found:
      return after("None of the dungeons tried with these settings is guess-free.");
    case SeedSearch::Outcome::undecided:
      return after("No dungeon was proved guess-free before the search stopped at its budget.");
    case SeedSearch::Outcome::too_large: return after("These dungeons are too large to judge.");
    case SeedSearch::Outcome::found: break;
  }
  return {};
}

std::string verdict_on(const DungeonSolution& solution) {
  return std::visit(Overloaded{[](const SureWin& win) { return length_of(win); },
                               [](const NoSureWin& proof) { return reason_for(proof); },
                               [](Undecided) -> std::string {
                                 return "The search stopped at its budget, undecided. With fewer "
                                        "Otyughs or more arrows it has less to try.";
                               }},
                    solution);
}

}  // namespace dungeon::maze
