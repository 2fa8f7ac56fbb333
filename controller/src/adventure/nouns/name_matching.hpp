#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::adventure {

struct Candidate {
  std::string_view name;
  std::span<const std::string> aliases = {};
  std::string description = {};
};

/// How well typed words fit a name, from best to worst.
enum class Fit {
  exact,
  /// But for letter case and spacing.
  folded,
  /// But for articles, quotes and a full stop too.
  loose,
  alias,
  /// "#2" is the second candidate, which gives every name a spelling that can be typed.
  position,
  /// Each typed word is one of the name's.
  words,
  /// The start of a word, or four or more letters from anywhere.
  part,
  /// Each typed word is in its name, its aliases or its description: "rusty key".
  described,
  /// They name no item or exit, but the room's description has them.
  scenery,
  /// They name something and go on to name another thing in sight: "key on the table".
  qualified,
  none,
};

struct Match {
  Fit fit = Fit::none;
  /// The candidates that fit best, in order.
  std::vector<std::size_t> indexes;
};

Match match_name(std::string_view typed, std::span<const Candidate> candidates);

/// As `match_name`, but "ne" finds "North East", and "north" does not.
Match match_direction(std::string_view typed, std::span<const Candidate> candidates);

/// Whether each typed word, articles aside, is a word of the text.
bool mentions(std::string_view text, std::string_view typed);

}  // namespace dungeon::adventure
