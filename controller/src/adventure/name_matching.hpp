#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::adventure {

struct Candidate {
  std::string_view name;
  std::span<const std::string> aliases = {};
};

/// How well typed words fit a name, from best to worst.
enum class Fit {
  exact,
  /// But for letter case and spacing.
  folded,
  /// But for articles and a full stop too.
  loose,
  alias,
  /// "#2" is the second candidate, which gives every name a spelling that can be typed.
  position,
  /// Each typed word is one of the name's.
  words,
  /// The start of a word, or four or more letters from anywhere.
  part,
  none,
};

struct Match {
  Fit fit = Fit::none;
  /// The different names that fit best, in the candidates' order.
  std::vector<std::string> names;
};

Match match_name(std::string_view typed, std::span<const Candidate> candidates);

/// As `match_name`, but "ne" finds "North East", and "north" does not.
Match match_direction(std::string_view typed, std::span<const Candidate> candidates);

/// "northeast" for "NE" or "north-east", and so on round the compass, with up and down.
std::optional<std::string_view> compass_point(std::string_view typed);

/// Whether each typed word, articles aside, is a word of the text.
bool mentions(std::string_view text, std::string_view typed);

}  // namespace dungeon::adventure
