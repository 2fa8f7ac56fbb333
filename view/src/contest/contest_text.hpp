#pragma once

#include <string>
#include <string_view>

#include "contest/standings.hpp"

namespace dungeon::contest {

inline constexpr std::string_view csv_header =
    "game,result,cause,actions,gambles,par,hinted_actions\n";

/// With its newline.
std::string csv_row(const Score& score);
/// Some lines, without the last newline.
std::string summary(const Standings& standings);

/// The cause of a game that was lost by talking nonsense.
std::string nonsense_cause(int lines, std::string_view last);

}  // namespace dungeon::contest
