#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "maze/hunt/facts.hpp"
#include "maze/hunt/knowledge.hpp"

// The three skills of a hunt. They choose every hunt's seed, so what they prove must never change.
namespace dungeon::maze::hunt {

/// A sum over some places, which holds of the living dangers of one kind. A strong smell's is a
/// least value, and every other is exact.
struct Clue {
  HuntClue::Kind kind;
  /// Where it is felt. The tally is nowhere.
  std::optional<Index> at;
  int sum;
  Places counted_once;
  /// Those next door to a strong smell.
  Places counted_twice = {};

  bool is_draft() const { return kind == HuntClue::Kind::draft; }
  Places places() const { return counted_once | counted_twice; }
  /// Its places that are known to hold its danger, and those that may yet.
  Places held(const Facts& facts) const {
    return places() & (is_draft() ? facts.pit : facts.otyugh);
  }
  Places open(const Facts& facts) const {
    return places() - held(facts) - (is_draft() ? facts.no_pit : facts.no_otyugh);
  }
  /// Its danger in the first places, and not in the second.
  Facts filling(Places with, Places without) const {
    return is_draft() ? Facts{.pit = with, .no_pit = without}
                      : Facts{.otyugh = with, .no_otyugh = without};
  }
};

/// All that takes no thought: the map, the hits, and what the absence of a clue clears.
Facts follow(const Knowledge& known);
/// The places that can be entered.
Places safe_places(const Knowledge& known, const Facts& facts);

/// Those that still have an open place. The tally is last. `facts` must include `follow`'s.
std::vector<Clue> open_clues(const Knowledge& known, const Facts& facts);

// Each of these gives the facts with all that it adds.
/// Nothing if the clue cannot hold.
std::optional<Facts> count(const Clue& clue, const Facts& facts);
/// Until nothing new is proved. Nothing if a clue cannot hold.
std::optional<Facts> count_all(std::span<const Clue> clues, Facts facts);
/// What is the same in every filling of both.
Facts link(const Clue& one, const Clue& other, const Facts& facts);
/// Every pair at once, from the same facts.
Facts link_all(std::span<const Clue> clues, const Facts& facts);

}  // namespace dungeon::maze::hunt
