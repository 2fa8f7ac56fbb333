#include "adventure/check_report.hpp"

#include <doctest/doctest.h>

namespace dungeon::adventure {
namespace {

AdventureSolution win_of_length(std::size_t length, bool proved_shortest) {
  return {Verdict::winnable, std::vector<AdventureAction>(length, adventure_action::Wait{}),
          proved_shortest};
}

TEST_CASE("a report lists the loader's warnings, then the checker's, then the verdict") {
  const std::vector<Diagnostic> from_loading{{Diagnostic::Severity::warning, "$.a", "first"}};
  const WorldReport findings{{{}, win_of_length(3, false), true},
                             {{Diagnostic::Severity::warning, "$.b", "second"}}};
  CHECK(check_report("w.json", from_loading, findings) ==
        "w.json: $.a: warning: first\n"
        "w.json: $.b: warning: second\n"
        "0 errors, 2 warnings.\n"
        "The search for places to get stuck stopped early, so it may have missed some.\n"
        "w.json can be won in 3 actions; a shorter win may exist.\n");
}

TEST_CASE("a report on a world that did not load keeps control characters off the terminal") {
  const std::vector<Diagnostic> from_loading{{Diagnostic::Severity::error, "$", "no rooms"}};
  CHECK(check_report("w\x1b", from_loading) ==
        "w\uFFFD: $: error: no rooms\n1 error, 0 warnings.\nw\uFFFD cannot be played.\n");
}

TEST_CASE("each verdict has its sentence") {
  CHECK(verdict_sentence("w", win_of_length(1, true)) == "w can be won in 1 action, and no fewer.");
  CHECK(verdict_sentence("w", {Verdict::unwinnable, {}, false}) == "w cannot be won.");
  CHECK(verdict_sentence("w", {}) == "w is undecided: the search for a win stopped at its budget.");
}

TEST_CASE("a hint suggests undo only when it is proved that no win is left") {
  CHECK(hint_reason(win_of_length(1, true)) == "That wins the game.");
  CHECK(hint_reason(win_of_length(4, true)) == "That is the first step of a win in 4 actions.");
  CHECK(
      hint_reason(win_of_length(4, false)).ends_with("4 actions, though a shorter one may exist."));
  CHECK(hint_reason({Verdict::unwinnable, {}, false}).find("'undo'") != std::string::npos);
  CHECK(hint_reason({}) == "The search stopped before it found a win. There may still be one.");
}

}  // namespace
}  // namespace dungeon::adventure
