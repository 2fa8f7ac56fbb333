#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "contest/referee.hpp"

namespace dungeon::app::contest {

struct Contest {
  std::vector<Entrant> entrants;
  Rules rules;
  std::uint64_t games = 1;
  /// How many games are played at once.
  std::uint64_t jobs = 1;
  std::optional<std::filesystem::path> keep_in = {};
};

/// Has every bot play every game, with a row for each on standard output, and sums them up on
/// standard error. If it is interrupted, it does that for the games that are finished. `like` and
/// `secret` choose the games, as `Schedule` says.
void hold(const Contest& contest, const AnySession& like, const std::optional<std::string>& secret);

}  // namespace dungeon::app::contest
