#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "game.hpp"

// The library's findings as plain values. dungeon/reports.py names the fields of each tuple.
namespace dungeon::python {

/// Nothing if it is unknown.
using Truth = std::optional<bool>;
using Count = std::optional<std::size_t>;

std::tuple<Truth, std::vector<std::string>, bool> solution_of(Game& game);
std::tuple<std::size_t, Count, std::size_t, std::size_t, Count> result_of(Game& game);
std::tuple<Truth, Count, Truth, Count, Count> grade_of(const DungeonSession& session);
std::tuple<Truth, Count, std::vector<std::string>> grade_of(const World& world);

std::optional<std::string> expert_command(AdventureSession& session);

}  // namespace dungeon::python
