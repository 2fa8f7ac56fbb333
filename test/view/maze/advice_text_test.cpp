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

TEST_CASE("a deduction about pits is taught from its clues") {
  constexpr Walk east{Move::east};
  CHECK(
      explain(
          {east, HintReason::drafts_counted, false, 0, Place{0, 3}, {{0, 2}, {1, 1}}, {{1, 2}}}) ==
      "Count: the draft at (1, 1) has only as many ways left as pits, which proves a pit at "
      "(1, 2). That explains the whole draft at (0, 2), so its other ways are free: (0, 3), to "
      "the east, is safe.");
  CHECK(explain({east, HintReason::drafts_linked, false, 9, Place{3, 3}, {{4, 3}, {5, 2}}}) ==
        "Link the drafts at (4, 3) and (5, 2). All the pits of the first must be in the ways that "
        "they share, or the second would fall short. So the first's other ways are free: (3, 3), 9 "
        "moves away, is safe.");
  CHECK(
      explain({east, HintReason::drafts_linked, false, 0, Place{3, 3}, {{4, 3}, {5, 2}, {6, 1}}}) ==
      "No draft settles it alone, so link the drafts at (4, 3), (5, 2) and (6, 1). Suppose a pit "
      "at (3, 3) and count on from there: they cannot all come out right. So that place, to the "
      "east, is safe.");
}

TEST_CASE("a long proof is cut short, to fit four lines of a screen") {
  const std::vector<Place> many(20, {9, 9});
  for (const HintReason reason : {HintReason::drafts_counted, HintReason::drafts_linked}) {
    for (const auto count : {5, 6, 7, 20}) {
      const std::vector<Place> some(many.begin(), many.begin() + count);
      CHECK(explain({Walk{Move::south}, reason, false, 25, Place{9, 9}, some, some}).size() <= 270);
    }
  }
}

TEST_CASE("a death says whether it could have been known") {
  using enum DeathReview::Foresight;
  CHECK(explain(DeathReview{Hazard::pit, {1, 2}, proved, {{1, 1}, {0, 2}}}) ==
        "This could have been known: the drafts at (1, 1) and (0, 2) proved a pit at (1, 2).");
  CHECK(explain(DeathReview{Hazard::otyugh, {1, 2}, needless_risk, {{1, 1}}}) ==
        "This could have been avoided: the smell at (1, 1) warned that an Otyugh might be at "
        "(1, 2), and there was a safe step or shot to take instead.");
  CHECK(explain(DeathReview{Hazard::pit, {1, 2}, forced_risk, {{1, 1}}})
            .starts_with("This could not have been known: the draft at (1, 1) only warned"));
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
