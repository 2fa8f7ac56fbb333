#include "maze/advice_text.hpp"

namespace dungeon::maze {

std::string explain(const Advice& advice) {
  switch (advice.reason) {
    case Reason::gather_arrows: return "An Otyugh takes two hits, so gather every arrow.";
    case Reason::explore: return "No Otyugh can be next door that way.";
    case Reason::probe: return "An Otyugh may be next door, and an arrow will tell.";
    case Reason::gamble: break;
  }
  return "Nothing is provably safe and you have no arrows, so this is a gamble.";
}

}  // namespace dungeon::maze
