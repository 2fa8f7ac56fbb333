#include <set>

#include <doctest/doctest.h>

#include "dungeon/view/wording.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

TEST_CASE("a hint's reason names its direction, or how far off its goal is") {
  CHECK(explain({Walk{Move::north}, HintReason::faint_smell}) ==
        "Only a faint smell here, so no Otyugh is next door: north is safe.");
  CHECK(explain({Shoot{Move::west, 1}, HintReason::finish_injured}) ==
        "The Otyugh to the west is injured, and a second hit kills it.");
  CHECK(explain({Walk{Move::east}, HintReason::towards_arrows, false, 1}) ==
        "Arrows lie 1 move away, and the way there is safe.");
  CHECK(explain({Walk{Move::east}, HintReason::towards_arrows, false, 3}) ==
        "Arrows lie 3 moves away, and the way there is safe.");
}

TEST_CASE("each reason for a hint has a sentence of its own") {
  std::set<std::string> sentences;
  for (int reason = 0; reason <= static_cast<int>(HintReason::hopeless); ++reason) {
    const std::string sentence = explain({Walk{Move::south}, static_cast<HintReason>(reason)});
    CHECK(sentence.ends_with('.'));
    CHECK(sentences.insert(sentence).second);
  }
}

}  // namespace dungeon::maze
