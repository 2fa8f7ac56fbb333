#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dungeon/model/maze/hunt.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "maze/hunt/board.hpp"

// The three skills of a hunt. They choose every hunt's seed, so what they prove must never change.
namespace dungeon::maze::hunt {

/// What is proved of each place. An Otyugh stays a fact when it is slain.
struct Facts {
  Places pit = {};
  Places no_pit = {};
  Places otyugh = {};
  Places no_otyugh = {};

  /// Both lots, and what follows because no place holds both dangers.
  Facts operator+(const Facts& more) const {
    return {pit | more.pit, no_pit | more.no_pit | more.otyugh, otyugh | more.otyugh,
            no_otyugh | more.no_otyugh | more.pit};
  }
  Facts operator&(const Facts& other) const {
    return {pit & other.pit, no_pit & other.no_pit, otyugh & other.otyugh,
            no_otyugh & other.no_otyugh};
  }
  Facts operator-(const Facts& other) const {
    return {pit - other.pit, no_pit - other.no_pit, otyugh - other.otyugh,
            no_otyugh - other.no_otyugh};
  }
  bool operator==(const Facts&) const = default;

  bool includes(const Facts& other) const { return other - *this == Facts{}; }
  bool is_contradictory() const { return !((pit & no_pit) | (otyugh & no_otyugh)).empty(); }

  static Facts safe_at(Index at) {
    return {.no_pit = Places::only(at), .no_otyugh = Places::only(at)};
  }
};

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
Facts follow(const Board& known);
/// The places that can be entered.
Places safe_places(const Board& known, const Facts& facts);

/// Those that still have an open place. The tally is last. `facts` must include `follow`'s.
std::vector<Clue> open_clues(const Board& known, const Facts& facts);

// Each of these gives the facts with all that it adds.
/// Nothing if the clue cannot hold.
std::optional<Facts> count(const Clue& clue, const Facts& facts);
/// Until nothing new is proved. Nothing if a clue cannot hold.
std::optional<Facts> count_all(std::span<const Clue> clues, Facts facts);
/// What is the same in every filling of both.
Facts link(const Clue& one, const Clue& other, const Facts& facts);
/// Every pair at once, from the same facts.
Facts link_all(std::span<const Clue> clues, const Facts& facts);

/// Whether some placement of the dangers agrees with all that is known, and with `supposed`. It
/// may have any number of pits. The answer is exact.
bool is_possible(const Facts& supposed, const Board& known);

}  // namespace dungeon::maze::hunt
