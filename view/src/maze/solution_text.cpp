#include "maze/solution_text.hpp"

#include <fmt/format.h>

#include "overloaded.hpp"

namespace dungeon::maze {
namespace {

std::string length_of(const SureWin& win) {
  return fmt::format("A sure win in {} actions, {}.", win.actions.size(),
                     win.shortest ? "which is par: none is shorter" : "not proved the shortest");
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

}  // namespace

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
